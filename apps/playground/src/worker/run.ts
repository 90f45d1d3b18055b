import { runStudy, type StudyProgress, type StudyResult } from '@afml/study';
import type { CallContext, StudyRequest } from '../engine/protocol.js';
import { wholeStudy } from '../engine/whole-study.js';
import { ledgerFor } from './ledgers.js';
import { loadMarket } from './markets.js';
import { sessionFor } from './session.js';

const STAGES: Record<StudyProgress['stage'], string> = {
  data: 'Making bars',
  trials: 'Running trials',
  paths: 'Fitting CPCV paths',
  'walk-forward': 'Walking forward',
  importance: 'Ranking features',
  'final model': 'Fitting the final model',
};

export async function run(request: StudyRequest, context: CallContext): Promise<StudyResult> {
  const { result } = await runStudy(wholeStudy(request), {
    ...sessionFor(request.plugin),
    // Passed in memory, a synthetic market's trials are counted too, in a ledger of its own.
    market: await loadMarket(request.market, context),
    ledger: ledgerFor(request.market),
    signal: context.signal,
    onProgress: ({ stage, ...progress }) => context.report({ stage: STAGES[stage], ...progress }),
  });
  return { ...result, synthetic: request.market.kind === 'synthetic' };
}
