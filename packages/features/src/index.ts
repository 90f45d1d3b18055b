export * from '@afml/core/audit';
export { components } from './components.js';
export {
  brownDurbinEvans,
  RollingBrownDurbinEvans,
  rollingBrownDurbinEvans,
  type BrownDurbinEvansResult,
} from './breaks/brown-durbin-evans.js';
export { chowTest, SupremumChow, supremumChow } from './breaks/chow.js';
export {
  ChuStinchcombeWhite,
  chuStinchcombeWhite,
  chuStinchcombeWhiteProfile,
  type CusumStatistic,
} from './breaks/chu-stinchcombe-white.js';
export { MartingaleTest, martingaleTest } from './breaks/martingale.js';
export { ConditionalAdf, conditionalAdf, QuantileAdf, quantileAdf } from './breaks/robust-adf.js';
export { sadfCriticalValues, type SadfCriticalValues } from './breaks/sadf-critical-values.js';
export { Sadf, sadf } from './breaks/sadf.js';
export { joinKnown, KnownColumns, type Known } from './columns/known-columns.js';
export { UserColumn } from './columns/user-column.js';
export {
  BinaryEncoding,
  binaryEncoding,
  QuantileEncoding,
  quantileEncoding,
  SigmaEncoding,
  sigmaEncoding,
} from './entropy/encodings.js';
export { kontoyiannisEntropy, lempelZivEntropy, lempelZivPhrases, plugInEntropy } from './entropy/estimators.js';
export {
  entropyImpliedVolatility,
  gaussianEntropy,
  RollingGaussianEntropy,
  rollingGaussianEntropy,
  RollingImpliedVolatility,
  rollingImpliedVolatility,
} from './entropy/gaussian.js';
export { FeatureEntropy, featureEntropy, RollingEntropy, rollingEntropy } from './entropy/rolling-entropy.js';
export { AutoFracDiff, autoFracDiff } from './fracdiff/auto-frac-diff.js';
export { ExpandingFracDiff, expandingFracDiff } from './fracdiff/expanding.js';
export { FracDiff, fracDiff } from './fracdiff/frac-diff.js';
export { minimumD, type MinimumDOptions, type MinimumDRow, type MinimumD } from './fracdiff/minimum-d.js';
export { fracDiffWeights } from './fracdiff/weights.js';
export { Atr, atr } from './indicators/atr.js';
export { FeatureSet } from './indicators/feature-set.js';
export { Momentum, momentum } from './indicators/momentum.js';
export { Returns, returns } from './indicators/returns.js';
export { RollingMoments, rollingMoments } from './indicators/rolling-moments.js';
export { Rsi, rsi } from './indicators/rsi.js';
export { SerialCorrelation, serialCorrelation } from './indicators/serial-correlation.js';
export { ZScore, zScore } from './indicators/z-score.js';
export { CorwinSchultz, corwinSchultz, ParkinsonVolatility, parkinsonVolatility } from './microstructure/high-low.js';
export { MicrostructuralInformation, microstructuralInformation } from './microstructure/information.js';
export {
  AmihudLambda,
  amihudLambda,
  HasbrouckLambda,
  hasbrouckLambda,
  KyleLambda,
  kyleLambda,
  type Lambda,
} from './microstructure/lambdas.js';
export { MakerOutcome } from './microstructure/maker-outcome.js';
export { CancellationRate, cancellationRate, RoundSizeShare, roundSizeShare } from './microstructure/order-counts.js';
export {
  OrderFlowAutocorrelation,
  orderFlowAutocorrelation,
  OrderFlowImbalance,
  orderFlowImbalance,
} from './microstructure/order-flow.js';
export { pin, RollingPin, rollingPin, type PinFit } from './microstructure/pin.js';
export { pricingErrorVariance, RollingPricingError, rollingPricingError } from './microstructure/pricing-error.js';
export { RollSpread, rollSpread } from './microstructure/roll.js';
export {
  bulkVolumeClassification,
  SignedVolume,
  signedVolume,
  type VolumeColumns,
} from './microstructure/signed-volume.js';
export { TickRule, tickRule } from './microstructure/tick-rule.js';
export { Vpin, vpin } from './microstructure/vpin.js';
export { BollingerReversion, bollingerReversion } from './primaries/bollinger-reversion.js';
export { Breakout, breakout } from './primaries/breakout.js';
export { MovingAverageCrossover, movingAverageCrossover } from './primaries/moving-average-crossover.js';
export { adfTest, type AdfOptions, type AdfResult } from './stationarity/adf.js';
export type { AdfCriticalValues } from './stationarity/mackinnon.js';
export { RollingAdf, rollingAdf } from './stationarity/rolling-adf.js';
export { ColumnSelector } from './transformers/column-selector.js';
export { Pca } from './transformers/pca.js';
export { RobustScaler, StandardScaler, type Scaling } from './transformers/scalers.js';
export { SimpleImputer } from './transformers/simple-imputer.js';
