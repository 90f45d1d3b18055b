import type { Note } from '@afml/core';
import { type Content, element, type Markup } from '../charts/drawing/markup.js';
import type { Figure } from '../charts/figures/figure.js';
import { chartStyles } from '../charts/styles.js';
import { DRAWING_WIDTHS, reportStyles } from './styles.js';

const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<style>${chartStyles}${reportStyles}</style>`;

/** A whole document, whose policy forbids every script and request. */
export function page(title: string, ...content: Content[]): string {
  const head = element('head', {}, { markup: HEAD }, element('title', {}, title));
  const body = element('body', {}, element('main', {}, content));
  return `<!doctype html>\n${element('html', { lang: 'en' }, head, body).markup}\n`;
}

export const paragraph = (...content: Content[]): Markup => element('p', {}, content);
export const aside = (...content: Content[]): Markup => element('p', { class: 'aside' }, content);
export const strong = (text: string): Markup => element('b', {}, text);

/** Only the top two levels get lines of their own, or a study would fill pages. */
export const jsonBlock = (value: unknown): Markup =>
  element('pre', {}, JSON.stringify(value, null, 2).replace(/\n {6,}|\n {4}(?=[\]}])/g, ' '));

/** What the report is, its answer in a few words, and the same in a sentence. */
export function opening(
  kicker: (string | null | undefined)[],
  headline: string,
  lead: string,
  ...rest: Content[]
): Markup {
  return element(
    'header',
    {},
    element('p', { class: 'kicker' }, kicker.filter(Boolean).join(' · ')),
    element('h1', {}, headline),
    element('p', { class: 'lead' }, lead),
    rest,
  );
}

export const section = (title: string, ...content: Content[]): Markup =>
  element('section', {}, element('h2', {}, title), content);

/** A grid of two columns. `beside` takes the cells after the figures. */
export function figures(list: readonly Figure[], ...beside: Content[]): Markup {
  const drawn = list.map(({ id, title, caption, wide, draw }) =>
    element(
      'figure',
      { id, class: wide ? 'wide' : undefined },
      element('figcaption', {}, element('h3', {}, title), aside(caption)),
      element(
        'div',
        { class: 'drawings' },
        DRAWING_WIDTHS[wide ? 'wide' : 'half'].map((width) =>
          element('div', { class: `drawing w${width}` }, { markup: draw(width) }),
        ),
      ),
    ),
  );
  return element('div', { class: 'figures' }, drawn, beside);
}

export function tiles(items: readonly (readonly [name: string, value: string, remark: string])[]): Markup {
  const drawn = items.map(([name, value, remark]) =>
    element(
      'div',
      {},
      element('dt', {}, name),
      element('dd', {}, strong(value), element('span', { class: 'aside' }, remark)),
    ),
  );
  return element('dl', { class: 'tiles' }, drawn);
}

export type Fact = readonly [name: string, value: string];

export const facts = (items: readonly Fact[]): Markup =>
  element(
    'dl',
    { class: 'facts' },
    items.map(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]),
  );

const MOST_UNBROKEN_ROWS = 25;

interface Table {
  title: string;
  caption?: string;
  headings: readonly string[];
  /** The first cell names the row. */
  rows: readonly (readonly string[])[];
  /** Cells hold sentences, not figures. */
  prose?: boolean;
  /** Too wide for a phone, which shows each row as a card instead. */
  cards?: boolean;
}

export function table({ title, caption, headings, rows, prose, cards }: Table): Markup {
  const kinds = [cards && 'cards', prose && 'prose', rows.length <= MOST_UNBROKEN_ROWS && 'short'];
  const row = ([name, ...cells]: readonly string[]): Markup =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, name),
      cells.map((cell, column) => element('td', { 'data-heading': cards ? headings[column + 1] : undefined }, cell)),
    );
  return element(
    'table',
    { class: kinds.filter(Boolean).join(' ') },
    element('caption', {}, strong(title), caption),
    element(
      'thead',
      {},
      element(
        'tr',
        {},
        headings.map((heading) => element('th', { scope: 'col' }, heading)),
      ),
    ),
    element('tbody', {}, rows.map(row)),
  );
}

export function notesSection(notes: readonly Note[]): Markup {
  const items = notes.map(({ message }) => element('li', {}, message));
  return section(
    'Notes',
    element(
      'div',
      { id: 'notes' },
      items.length > 0 ? element('ul', {}, items) : paragraph('There is nothing to note.'),
    ),
  );
}
