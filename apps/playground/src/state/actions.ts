import type { AfmlError } from '@afml/core';
import type { StudyResult } from '@afml/study';
import { engines } from '../engine/engines.js';
import { ledgerName } from '../engine/ledger-name.js';
import type { MarketSource, StudyRequest, Upload } from '../engine/protocol.js';
import { requestOf, type RunRecord, signatureOf, update, useStore } from './store.js';

export function marketName(market: MarketSource): string {
  if (market.kind === 'files') return market.files.map(({ name }) => name).join(', ');
  return market.kind === 'sp500' ? 'S&P 500, daily' : `Synthetic, ${market.options.edge ? 'with an' : 'no'} edge`;
}

function recordOf(request: StudyRequest, result: StudyResult): RunRecord {
  const { verdict, trials, effectiveTrials, psr, dsr } = result;
  return {
    ...{ verdict, trials, effectiveTrials, psr, dsr },
    signature: signatureOf(request),
    ledger: ledgerName(request.market),
    market: marketName(request.market),
    best: result.search[result.bestTrial].label,
  };
}

export async function runStudy(): Promise<void> {
  const request = requestOf(useStore.getState());
  if (!request || useStore.getState().isRunning) return;
  const signature = signatureOf(request);
  update({ isRunning: true, failed: undefined });
  try {
    const result = await engines.study.call('run', request);
    const record = recordOf(request, result);
    update(({ history }) => ({
      finished: { signature, result },
      trial: result.bestTrial,
      // The same study against the same count is the same run.
      history: [...history.filter((old) => old.signature !== signature || old.trials !== record.trials), record],
    }));
  } catch (error) {
    update({ failed: { signature, error: error as AfmlError } });
  } finally {
    update({ isRunning: false });
  }
}

export const uploadOf = (files: File[]): Upload => ({ id: String(Date.now()), files, options: {} });

/** Makes files the study's market, but only once they have been read: a bad one changes nothing. */
export async function openUpload(upload: Upload): Promise<void> {
  update({ pendingUpload: { upload } });
  const error = await engines.study.call('openMarket', { kind: 'files', ...upload }).catch((cause: AfmlError) => cause);
  if (useStore.getState().pendingUpload?.upload !== upload) return;
  update(
    error ? { pendingUpload: { upload, error } } : { pendingUpload: undefined, upload, market: { kind: 'files' } },
  );
}

/** Only a synthetic market's trials can be forgotten. */
export async function resetTrials(market: MarketSource & { kind: 'synthetic' }): Promise<void> {
  await engines.study.call('resetLedger', { market });
  update(({ history }) => ({ history: history.filter(({ ledger }) => ledger !== ledgerName(market)) }));
  await runStudy();
}

/** While the user asks for it, runs the study whenever its settings are not those of the last run. */
export function runOnChanges(): void {
  useStore.subscribe((state) => {
    if (!state.runsOnChange || state.isRunning) return;
    const signature = signatureOf(requestOf(state));
    if (signature !== state.finished?.signature && signature !== state.failed?.signature) void runStudy();
  });
}
