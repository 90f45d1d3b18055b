import { logGamma, mean } from '@afml/core/stats';

/** The model of Easley, Hvidkjaer and O'Hara (2002), with rates in trades a period. */
export interface PinParameters {
  /** The probability that a period has news. */
  alpha: number;
  /** The probability that news is bad. */
  delta: number;
  /** The informed traders' rate. */
  mu: number;
  /** The uninformed buyers' and sellers' rates. */
  epsilonBuy: number;
  epsilonSell: number;
}

/** The expected number of periods with good and with bad news, and the trades on the informed side in them. */
interface Expectation {
  logLikelihood: number;
  good: number;
  bad: number;
  buysIfGood: number;
  sellsIfBad: number;
}

/** Keeps the logarithm of a rate finite when one side never trades. */
const LEAST_RATE = 1e-12;
const CONVERGED = 1e-9;
const MAX_ITERATIONS = 500;
/** Every start gets this many iterations, and only the best goes on. */
const TRIAL_ITERATIONS = 12;
/** Half the 99% point of χ²(3): the log-likelihood that the three parameters of news must add. */
const EVIDENCE_OF_NEWS = 5.672;

/**
 * Works in logarithms, relative to a period without news. The textbook form multiplies e^(−ε) by ε^B, which overflows
 * from a few hundred trades. The likelihood leaves out the factorials.
 */
function expect(
  buys: Float64Array,
  sells: Float64Array,
  { alpha, delta, mu, epsilonBuy, epsilonSell }: PinParameters,
): Expectation {
  const [quiet, goodPrior, badPrior] = [1 - alpha, alpha * (1 - delta), alpha * delta].map(Math.log);
  const [buyGain, sellGain] = [Math.log1p(mu / epsilonBuy), Math.log1p(mu / epsilonSell)];
  const [logBuy, logSell] = [Math.log(epsilonBuy), Math.log(epsilonSell)];
  const result = {
    logLikelihood: -buys.length * (epsilonBuy + epsilonSell),
    good: 0,
    bad: 0,
    buysIfGood: 0,
    sellsIfBad: 0,
  };
  for (let t = 0; t < buys.length; t++) {
    const logGood = goodPrior - mu + buys[t] * buyGain;
    const logBad = badPrior - mu + sells[t] * sellGain;
    const top = Math.max(quiet, logGood, logBad);
    const good = Math.exp(logGood - top);
    const bad = Math.exp(logBad - top);
    const total = Math.exp(quiet - top) + good + bad;
    result.logLikelihood += top + Math.log(total) + buys[t] * logBuy + sells[t] * logSell;
    result.good += good / total;
    result.bad += bad / total;
    result.buysIfGood += (good / total) * buys[t];
    result.sellsIfBad += (bad / total) * sells[t];
  }
  return result;
}

/** The ε that maximises informed·log(ε + μ) + (all − informed)·log ε − periods·ε: the root of a quadratic. */
function uninformedRate(informed: number, all: number, periods: number, mu: number): number {
  const half = (all / periods - mu) / 2;
  return Math.max(LEAST_RATE, half + Math.sqrt(half * half + (Math.max(0, all - informed) * mu) / periods));
}

/** The expected likelihood is concave in the rates, so bisection on its slope in μ finds them. */
function maximise(
  { good, bad, buysIfGood, sellsIfBad }: Expectation,
  buys: number,
  sells: number,
  periods: number,
): PinParameters {
  const news = Math.max(good + bad, Number.MIN_VALUE);
  let [low, high] = [0, (buysIfGood + sellsIfBad) / news];
  let [mu, epsilonBuy, epsilonSell] = [0, 0, 0];
  for (let halving = 0; halving < 40; halving++) {
    mu = (low + high) / 2;
    epsilonBuy = uninformedRate(buysIfGood, buys, periods, mu);
    epsilonSell = uninformedRate(sellsIfBad, sells, periods, mu);
    if (buysIfGood / (epsilonBuy + mu) + sellsIfBad / (epsilonSell + mu) > news) low = mu;
    else high = mu;
  }
  return { alpha: Math.min(1, news / periods), delta: bad / news, mu: low === 0 ? 0 : mu, epsilonBuy, epsilonSell };
}

/** Starts that match the mean buys and sells, spread over the probabilities and the informed share of the trades. */
function startingPoints(meanBuys: number, meanSells: number, largestGap: number): PinParameters[] {
  return [0.1, 0.5, 0.9].flatMap((alpha) =>
    [0.1, 0.5, 0.9].flatMap((delta) =>
      [0.25, 0.75].map((share) => {
        const mu = share * largestGap;
        const epsilonBuy = Math.max(LEAST_RATE, meanBuys / 10, meanBuys - alpha * (1 - delta) * mu);
        return {
          alpha,
          delta,
          mu,
          epsilonBuy,
          epsilonSell: Math.max(LEAST_RATE, meanSells / 10, meanSells - alpha * delta * mu),
        };
      }),
    ),
  );
}

type Fit = PinParameters & { logLikelihood: number };

/**
 * Expectation–maximisation from a grid of starts, since the likelihood has several peaks. News in every period looks
 * the same as news in none, so on counts without any the peak can lie at any PIN: then the fit without news is given.
 */
export function maximumLikelihood(buys: Float64Array, sells: Float64Array): Fit {
  const periods = buys.length;
  const [meanBuys, meanSells] = [mean(buys), mean(sells)];
  const climb = (start: PinParameters, iterations: number): Fit => {
    let parameters = start;
    let expected = expect(buys, sells, parameters);
    for (let gain = Infinity, done = 0; gain > CONVERGED * periods && done < iterations; done++) {
      const before = expected.logLikelihood;
      parameters = maximise(expected, periods * meanBuys, periods * meanSells, periods);
      expected = expect(buys, sells, parameters);
      gain = expected.logLikelihood - before;
    }
    return { ...parameters, logLikelihood: expected.logLikelihood };
  };
  const largestGap = buys.reduce(
    (most, count, t) => Math.max(most, Math.abs(count - meanBuys), Math.abs(sells[t] - meanSells)),
    0,
  );
  const trials = startingPoints(meanBuys, meanSells, largestGap).map((start) => climb(start, TRIAL_ITERATIONS));
  const withNews = climb(
    trials.reduce((leader, trial) => (trial.logLikelihood > leader.logLikelihood ? trial : leader)),
    MAX_ITERATIONS,
  );
  const [epsilonBuy, epsilonSell] = [meanBuys, meanSells].map((rate) => Math.max(LEAST_RATE, rate));
  const withoutNews = climb({ alpha: 0, delta: 0, mu: 0, epsilonBuy, epsilonSell }, 0);
  const best = withNews.logLikelihood - withoutNews.logLikelihood > EVIDENCE_OF_NEWS ? withNews : withoutNews;
  const factorials = buys.reduce((total, count, t) => total + logGamma(count + 1) + logGamma(sells[t] + 1), 0);
  return { ...best, logLikelihood: best.logLikelihood - factorials };
}
