import type { AnyComponentClass } from '@afml/core';
import { definePlugin } from '@afml/plugins';
import { version } from '#runtime';
import { MlpClassifier } from './mlp/classifier.js';
import { MlpRegressor } from './mlp/regressor.js';

export { tfjsBackend, type TfjsBackend } from './backend/backend.js';
export type { BackendName } from './devices/names.js';
export type { TrainingRecord } from './mlp/perceptron.js';
export { MlpClassifier, MlpRegressor };

export const components: readonly AnyComponentClass[] = [MlpClassifier, MlpRegressor];

export default definePlugin({ name: '@afml/plugin-tfjs', version, apiVersion: 1, components });
