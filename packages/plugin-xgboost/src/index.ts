import type { AnyComponentClass } from '@afml/core';
import { definePlugin } from '@afml/plugins';
import { version } from '#runtime';
import { XgboostClassifier } from './classifier.js';
import { XgboostRegressor } from './regressor.js';

export { XgboostClassifier, XgboostRegressor };

export const components: readonly AnyComponentClass[] = [XgboostClassifier, XgboostRegressor];

export default definePlugin({ name: '@afml/plugin-xgboost', version, apiVersion: 1, components });
