import { type Task, tasks as core } from '@afml/core';
import { tasks as cv } from '@afml/cv';
import { tasks as data } from '@afml/data';
import { tasks as estimators } from '@afml/estimators';
import { tasks as portfolio } from '@afml/portfolio';
import { bootstrapTask, measureEdgeTask, rehearseTask } from './calibration/rehearse.js';
import { fitAndCallTask } from './trials/out-of-sample.js';
import { evaluateTrialTask } from './trials/search.js';

/** Every built-in task, for a browser or cluster worker to list. */
export const tasks: readonly Task[] = [
  ...core,
  ...data,
  ...estimators,
  ...cv,
  ...portfolio,
  fitAndCallTask,
  evaluateTrialTask,
  rehearseTask,
  measureEdgeTask,
  bootstrapTask,
];
