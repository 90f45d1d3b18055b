import type { StudyResult } from '../../result/result.js';
import { equityFigures } from './equity.js';
import type { Figure } from './figure.js';
import { dsrFigure, overfittingFigure, sharpesFigure, trialsFigure } from './luck.js';
import { calibrationFigure, importanceFigure, labelFigures, uniquenessFigure } from './model.js';
import { costsFigure, failureFigure } from './risk.js';

/** Every figure that a study's result can support, in the report's order. An inconclusive study has none. */
export function studyFigures(result: StudyResult): Figure[] {
  const { evidence } = result;
  if (!evidence) return [];
  return [
    ...equityFigures(evidence.curves),
    dsrFigure(result, evidence),
    overfittingFigure(result, evidence),
    sharpesFigure(result, evidence),
    trialsFigure(result, evidence),
    costsFigure(evidence),
    evidence.risk && failureFigure(evidence.risk),
    evidence.importance && importanceFigure(evidence.importance),
    calibrationFigure(evidence.calibration),
    ...labelFigures(evidence),
    uniquenessFigure(evidence.uniqueness),
  ].filter((figure) => figure !== null);
}
