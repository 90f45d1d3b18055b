import { sum } from 'd3-array';
import { type Attributes, element, type Markup } from './markup.js';

export const LINE_HEIGHT = 16;

function characterWidth(character: string): number {
  if (/[ ilj.,:;'()|]/.test(character)) return 4;
  if (/[mwMW%@\u1100-\u{10FFFF}]/u.test(character)) return 12;
  return /[A-Z\d]/.test(character) ? 8 : 7;
}

/** A generous guess for 12-pixel type, since a chart is drawn without a page to measure on. */
export const textWidth = (text: string): number => sum(text, characterWidth);

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

/** Cuts out the middle, because related names tend to differ at one end. */
function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text];
  for (let kept = Math.min(characters.length, Math.floor(width / 4)); kept > 1; kept--) {
    const short = [...characters.slice(0, Math.ceil(kept / 2)), '…', ...characters.slice(-Math.floor(kept / 2))];
    if (textWidth(short.join('')) <= width) return short.join('');
  }
  return '…';
}

export const tooltip = (text: string): Markup => element('title', {}, text);

/** Text centred on its `y`. What does not fit in `room` is shortened, and given whole as a tooltip. */
export function label(text: string, attributes: Attributes, room = Infinity): Markup {
  const short = shortened(text, room);
  return element('text', { dy: '0.35em', ...attributes }, short, short !== text && tooltip(text));
}
