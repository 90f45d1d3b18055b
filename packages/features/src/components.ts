import type { AnyComponentClass } from '@afml/core';
import { RollingBrownDurbinEvans } from './breaks/brown-durbin-evans.js';
import { SupremumChow } from './breaks/chow.js';
import { ChuStinchcombeWhite } from './breaks/chu-stinchcombe-white.js';
import { MartingaleTest } from './breaks/martingale.js';
import { QuantileAdf, ConditionalAdf } from './breaks/robust-adf.js';
import { Sadf } from './breaks/sadf.js';
import { KnownColumns } from './columns/known-columns.js';
import { UserColumn } from './columns/user-column.js';
import { BinaryEncoding, QuantileEncoding, SigmaEncoding } from './entropy/encodings.js';
import { RollingGaussianEntropy, RollingImpliedVolatility } from './entropy/gaussian.js';
import { RollingEntropy, FeatureEntropy } from './entropy/rolling-entropy.js';
import { AutoFracDiff } from './fracdiff/auto-frac-diff.js';
import { ExpandingFracDiff } from './fracdiff/expanding.js';
import { FracDiff } from './fracdiff/frac-diff.js';
import { Atr } from './indicators/atr.js';
import { FeatureSet } from './indicators/feature-set.js';
import { Momentum } from './indicators/momentum.js';
import { Returns } from './indicators/returns.js';
import { RollingMoments } from './indicators/rolling-moments.js';
import { Rsi } from './indicators/rsi.js';
import { SerialCorrelation } from './indicators/serial-correlation.js';
import { ZScore } from './indicators/z-score.js';
import { ParkinsonVolatility, CorwinSchultz } from './microstructure/high-low.js';
import { MicrostructuralInformation } from './microstructure/information.js';
import { KyleLambda, AmihudLambda, HasbrouckLambda } from './microstructure/lambdas.js';
import { MakerOutcome } from './microstructure/maker-outcome.js';
import { RoundSizeShare, CancellationRate } from './microstructure/order-counts.js';
import { OrderFlowImbalance, OrderFlowAutocorrelation } from './microstructure/order-flow.js';
import { RollingPin } from './microstructure/pin.js';
import { RollingPricingError } from './microstructure/pricing-error.js';
import { RollSpread } from './microstructure/roll.js';
import { SignedVolume } from './microstructure/signed-volume.js';
import { TickRule } from './microstructure/tick-rule.js';
import { Vpin } from './microstructure/vpin.js';
import { BollingerReversion } from './primaries/bollinger-reversion.js';
import { Breakout } from './primaries/breakout.js';
import { MovingAverageCrossover } from './primaries/moving-average-crossover.js';
import { RollingAdf } from './stationarity/rolling-adf.js';
import { ColumnSelector } from './transformers/column-selector.js';
import { Pca } from './transformers/pca.js';
import { StandardScaler, RobustScaler } from './transformers/scalers.js';
import { SimpleImputer } from './transformers/simple-imputer.js';

/** Every component of this package, for a catalog. */
export const components: AnyComponentClass[] = [
  RollingBrownDurbinEvans,
  SupremumChow,
  ChuStinchcombeWhite,
  MartingaleTest,
  QuantileAdf,
  ConditionalAdf,
  Sadf,
  KnownColumns,
  UserColumn,
  BinaryEncoding,
  QuantileEncoding,
  SigmaEncoding,
  RollingGaussianEntropy,
  RollingImpliedVolatility,
  RollingEntropy,
  FeatureEntropy,
  AutoFracDiff,
  ExpandingFracDiff,
  FracDiff,
  Atr,
  FeatureSet,
  Momentum,
  Returns,
  RollingMoments,
  Rsi,
  SerialCorrelation,
  ZScore,
  ParkinsonVolatility,
  CorwinSchultz,
  MicrostructuralInformation,
  KyleLambda,
  AmihudLambda,
  HasbrouckLambda,
  MakerOutcome,
  RoundSizeShare,
  CancellationRate,
  OrderFlowImbalance,
  OrderFlowAutocorrelation,
  RollingPin,
  RollingPricingError,
  RollSpread,
  SignedVolume,
  TickRule,
  Vpin,
  BollingerReversion,
  Breakout,
  MovingAverageCrossover,
  RollingAdf,
  ColumnSelector,
  Pca,
  StandardScaler,
  RobustScaler,
  SimpleImputer,
];
