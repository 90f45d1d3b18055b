import { type ObservedRisk, strategyRisk, strategyRiskFromBets, type StrategyRisk } from '@afml/backtest';
import { AfmlError } from '@afml/core';
import { readFileBytes } from '@afml/core/node';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { formatTable, print, printJson, percent } from '../terminal.js';

interface Flags {
  precision?: number;
  frequency?: number;
  gain?: number;
  loss?: number;
  targetSharpe?: number;
  years?: number;
  seed?: number;
  json?: boolean;
}

async function readBets(file: string): Promise<{ returns: number[]; perYear?: number | null }> {
  const text = new TextDecoder().decode(await readFileBytes(file));
  const remedy = 'Give the result.json that afml run writes';
  let bets;
  try {
    bets = JSON.parse(text)?.bets;
  } catch (cause) {
    throw new AfmlError('bad-file', 'It is not JSON', { file, remedy, cause });
  }
  if (Array.isArray(bets?.returns) && bets.returns.every(Number.isFinite)) return bets;
  throw new AfmlError('bad-file', 'It has no list of numbers at bets.returns', { file, remedy });
}

async function fromStudy(file: string, flags: Flags): Promise<ObservedRisk> {
  const measured = (['precision', 'gain', 'loss'] as const).find((name) => flags[name] !== undefined);
  if (measured) {
    throw new AfmlError('bad-option', 'With a result file, this is measured from its bets', {
      option: `--${measured}`,
      remedy: 'Leave out either the option or the file',
    });
  }
  const bets = await readBets(file);
  const frequency = flags.frequency ?? bets.perYear;
  if (!frequency && flags.frequency === undefined) {
    throw new AfmlError('not-enough-data', 'The study does not show how many bets a year it makes', {
      file,
      remedy: 'Study at least 30 trading days, or give --frequency',
    });
  }
  const { targetSharpe, years, seed } = flags;
  return strategyRiskFromBets(bets.returns, { frequency: Number(frequency), targetSharpe, years, seed });
}

function fromParameters({ precision, frequency, gain, loss, targetSharpe, years, seed }: Flags): StrategyRisk {
  if (precision === undefined || frequency === undefined || gain === undefined || loss === undefined) {
    throw new AfmlError('bad-option', 'A strategy needs a precision, a frequency, a gain and a loss', {
      remedy: 'Give a result.json, or all four: --precision 0.7 --frequency 260 --gain 0.005 --loss -0.01',
    });
  }
  if (seed !== undefined) {
    throw new AfmlError('bad-option', 'Nothing is random without a result file', {
      option: '--seed',
      remedy: 'Leave the option out',
    });
  }
  return strategyRisk({ precision, frequency, gain, loss, targetSharpe, years });
}

const figure = (value: number, digits = 4): string => String(Number(value.toPrecision(digits)));
const signed = (value: number, decimals: number): string => `${value < 0 ? '' : '+'}${value.toFixed(decimals)}`;

function describe(risk: StrategyRisk | ObservedRisk): string {
  const { years, targetSharpe } = risk.strategy;
  const verdict =
    `${risk.tooRisky ? 'Too risky' : 'Acceptable'}: the chance of a Sharpe ratio below ${targetSharpe} over ` +
    `${years} ${years === 1 ? 'year' : 'years'} is ${percent(risk.probabilityOfFailure, 1)}, against a limit of 5%.` +
    (risk.sharpe < targetSharpe ? ' In the long run it falls short of that ratio.' : '');
  const facts = [
    ['Implied annual Sharpe ratio', figure(risk.sharpe, 3)],
    ['Break-even precision', figure(risk.breakEvenPrecision)],
  ];
  if ('observed' in risk) {
    facts.push(
      ['Bets', String(risk.observed.bets)],
      ['Their annual Sharpe ratio', figure(risk.observed.sharpe, 3)],
      ['Failure with fixed payouts', percent(risk.observed.binomialFailure, 1)],
      ['Failure by resampling the bets', percent(risk.observed.resampledFailure, 1)],
    );
  }
  const levers = risk.levers.map(({ name, value, required, sharpeChange, failureChange }) => [
    name,
    figure(value),
    required === null ? 'none' : figure(required),
    signed(sharpeChange, 3),
    `${signed(100 * failureChange, 1)} points`,
  ]);
  const heading = ['Lever', 'Now', 'Needed', '1% better: Sharpe', 'Failure'];
  return [verdict, formatTable(facts), formatTable([heading, ...levers])].join('\n\n');
}

export const define: DefineCommand = (command) => {
  command
    .argument('[result]', 'a study’s result.json, whose bets give the precision, frequency and payouts')
    .option('--precision <p>', 'the probability that a bet gains, such as 0.7', numberArgument)
    .option('--frequency <n>', 'bets a year', numberArgument)
    .option('--gain <return>', 'what a winning bet returns, such as 0.005', numberArgument)
    .option('--loss <return>', 'what a losing bet returns, such as -0.01', numberArgument)
    .option('--target-sharpe <ratio>', 'the annual Sharpe ratio below which it has failed (default: 0)', numberArgument)
    .option('--years <n>', 'how long it is given to prove itself (default: 2)', numberArgument)
    .option('--seed <n>', 'the seed for resampling a study’s bets', integerArgument)
    .option('--json', 'print the result as JSON')
    .action(async (file: string | undefined, flags: Flags) => {
      const risk = file === undefined ? fromParameters(flags) : await fromStudy(file, flags);
      return flags.json ? printJson(risk) : print(describe(risk));
    });
};
