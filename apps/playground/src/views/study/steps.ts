import type { StudyResult, Verdict } from '@afml/study';
import { entryOf, titleOf } from '../../forms/schema.js';
import { count } from '../../ui/formats.js';
import type { Outline } from '../../worker/stages.js';

export const VERDICTS: Record<Verdict, string> = { edge: 'Edge', 'no-edge': 'No edge', inconclusive: 'Inconclusive' };

export interface Step {
  id: 'data' | 'bars' | 'labels' | 'features' | 'model' | 'validation' | 'verdict';
  title: string;
  intro: string;
  /** The study's options that it sets. */
  options: string[];
  summary(outline?: Outline, result?: StudyResult): string | undefined;
}

function modelName({ resolved }: Outline): string {
  const id = entryOf(resolved.model, 'id');
  return typeof id === 'string' ? titleOf(id.replace(/-classifier$/, '')) : 'Primary alone';
}

export const STEPS: Step[] = [
  {
    id: 'data',
    title: 'Data',
    intro: 'Choose a market. Synthetic ones show what the method finds when you know the truth.',
    options: ['clean'],
    summary: (outline) => outline && `${count(outline.counts.rows)} ${outline.kind}`,
  },
  {
    id: 'bars',
    title: 'Bars',
    intro: 'Sampling by activity, not by the clock, gives returns that are closer to normal.',
    options: ['bars'],
    summary: (outline) => outline && `${count(outline.counts.bars)} bars`,
  },
  {
    id: 'labels',
    title: 'Labels',
    intro: 'At each event a primary rule calls a side, and barriers decide how the bet ends.',
    options: ['labels', 'events', 'primary', 'target'],
    summary: (outline) => outline && `${count(outline.counts.labels)} labels`,
  },
  {
    id: 'features',
    title: 'Features',
    intro: 'Series that are known at each event. The best are stationary and keep their memory.',
    options: ['features'],
    summary: (outline) => outline && `${count(outline.counts.features)} series`,
  },
  {
    id: 'model',
    title: 'Model',
    intro: 'A second model learns when the primary is right, and its confidence sizes each bet.',
    options: ['model', 'weighting', 'sizing', 'search'],
    summary: (outline) => outline && modelName(outline),
  },
  {
    id: 'validation',
    title: 'Validation',
    intro: 'Every bet is made by a model that never saw its outcome, nor any that overlaps it.',
    options: ['validation', 'allocator'],
    summary: (outline) => outline && `${entryOf(outline.resolved.validation, 'nSplits')} folds, CPCV`,
  },
  {
    id: 'verdict',
    title: 'Verdict',
    intro: 'The best trial, net of costs, judged against the luck of everything that you have tried.',
    options: ['rationale', 'costs', 'latency', 'capital', 'targetSharpe', 'seed', 'name'],
    summary: (_, result) => (result ? VERDICTS[result.verdict] : 'Not run yet'),
  },
];

/** The step that sets the option which an error names. */
export const stepOf = (option: string | undefined): Step | undefined =>
  STEPS.find(({ options }) => options.includes(option?.split(/[.:]/)[0] ?? ''));
