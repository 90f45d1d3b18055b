/** Finished SVG or HTML. Anything else that is put inside an element is text, and is escaped. */
export interface Markup {
  readonly markup: string;
}

export type Content = Markup | string | false | null | undefined | readonly Content[];
export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Control characters go too: XML has no way to write them, and those that set direction could reorder a sentence. */
const escaped = (text: string): string =>
  text.replace(/[&<>"]|[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, (character) => ENTITIES[character] ?? '\uFFFD');

export const pixels = (value: number): number => Math.round(value * 10) / 10;

function rendered(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(content);
  return 'markup' in content ? content.markup : content.map(rendered).join('');
}

/** Numbers among the attributes are lengths, and are rounded to a tenth of a pixel. */
export function element(tag: string, attributes: Attributes, ...children: Content[]): Markup {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${typeof value === 'number' ? pixels(value) : escaped(value)}"`,
  );
  return { markup: `<${tag}${written.join('')}>${rendered(children)}</${tag}>` };
}
