import { type Command, InvalidArgumentError } from 'commander';

/**
 * A command's module exports `define`, which adds its arguments, options and action. Only the module of the command
 * that was typed is loaded. `signal` aborts on Ctrl-C. Thrown AfmlErrors become one message and an exit code.
 */
export type DefineCommand = (command: Command, signal: AbortSignal) => void;

export function numberArgument(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError('Give a number, such as 2.5.');
  return value;
}

export function integerArgument(text: string): number {
  if (!Number.isSafeInteger(numberArgument(text))) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}
