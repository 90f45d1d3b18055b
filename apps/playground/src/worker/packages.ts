import * as core from '@afml/core';
import * as stats from '@afml/core/stats';
import * as cv from '@afml/cv';
import * as data from '@afml/data';
import * as estimators from '@afml/estimators';
import * as features from '@afml/features';
import * as labels from '@afml/labels';
import * as plugins from '@afml/plugins';
import * as portfolio from '@afml/portfolio';
import * as zod from 'zod';

/** What a plugin may import, and where an exported study finds its classes. */
export const PACKAGES = new Map<string, object>([
  ['@afml/core', core],
  ['@afml/core/stats', stats],
  ['@afml/data', data],
  ['@afml/labels', labels],
  ['@afml/features', features],
  ['@afml/estimators', estimators],
  ['@afml/cv', cv],
  ['@afml/portfolio', portfolio],
  ['@afml/plugins', plugins],
  ['zod', zod],
]);
