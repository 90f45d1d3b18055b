import type { AnyComponentClass } from '@afml/core';
import { KnownColumns } from './columns/known-columns.js';
import { UserColumn } from './columns/user-column.js';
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
import { OrderFlowImbalance, OrderFlowAutocorrelation } from './microstructure/order-flow.js';
import { SignedVolume } from './microstructure/signed-volume.js';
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
  KnownColumns,
  UserColumn,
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
  OrderFlowImbalance,
  OrderFlowAutocorrelation,
  SignedVolume,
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
