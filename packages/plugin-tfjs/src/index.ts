import type { AnyComponentClass } from '@afml/core';
import { definePlugin } from '@afml/plugins';
import { version } from '#runtime';
import { tfjsBackend } from './backend/backend.js';
import { MlpClassifier } from './mlp/classifier.js';
import { MlpRegressor } from './mlp/regressor.js';

export type { TfjsBackend } from './backend/backend.js';
export type { BackendName } from './devices/names.js';
export type { TrainingRecord } from './mlp/perceptron.js';
export { MlpClassifier, MlpRegressor, tfjsBackend };

export const components: readonly AnyComponentClass[] = [MlpClassifier, MlpRegressor];

/** `backend` serves callers that load the plugin by name, such as `afml allocate --backend tfjs`. */
export default {
  ...definePlugin({ name: '@afml/plugin-tfjs', version, apiVersion: 1, components }),
  backend: tfjsBackend,
};
