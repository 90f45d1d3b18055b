export { auditStudy, type StudyAudit } from './audit.js';
export { bootstrapStudy, type BootstrapStudyOptions } from './calibration/bootstrap.js';
export { calibrate, type Calibration, type CalibrationOptions, type Rate } from './calibration/calibrate.js';
export type { Rehearsal } from './calibration/rehearse.js';
export { components, studyCatalog } from './catalog.js';
export { optionsJsonSchema, studyJsonSchema } from './definition/json-schema.js';
export { parseStudy, type StudyJson, studyToJson } from './definition/parse.js';
export {
  defineStudy,
  type ResolvedStudy,
  type StrategySettings,
  type Study,
  type StudyInput,
  studySchema,
} from './definition/schema.js';
export { compareTrials, type TrialComparison } from './ledger/compare.js';
export { effectiveTrials } from './ledger/effective-trials.js';
export { type Declaration, Ledger, type TrialCount } from './ledger/ledger.js';
export type { LedgerStore, StoredTrial, TrialRecord } from './ledger/records.js';
export { DEMONSTRATION, type MarketInput } from './market/market.js';
export type { SourceOptions } from './open.js';
export { previewStudy, type StudyPreview } from './preview.js';
export type * from './result/result.js';
export { runStudy, type StudyOptions, type StudyRun } from './run.js';
export { StageCache } from './stage-cache.js';
export { tasks } from './tasks.js';
export type { Plan } from './trials/plan.js';
export type { TrialSetup } from './trials/setup.js';
export { type SplitRoles, splitRoles } from './trials/split-roles.js';
export type { StudyProgress } from './verdict/judge.js';
export type { Check, Verdict } from './verdict/verdict.js';
export { freezeStrategy, type StrategyInfo } from './strategy/frozen.js';
export { loadStrategy, type Strategy, strategyInfo } from './strategy/load.js';
export type { StrategyStream, StreamOptions, Tick } from './strategy/stream.js';
export type { OpenBet, Signal } from './strategy/trader.js';
