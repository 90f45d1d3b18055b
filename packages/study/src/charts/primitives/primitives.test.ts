import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { barChart, dendrogram, heatMap, histogramChart, lineChart, type LineChart } from '../index.js';

const words = { title: 'Title', description: 'Description' };
const axes = { x: { label: 'x' }, y: { label: 'y' } };

/** The attributes of each element of a class. */
const shapes = (svg: string, kind: string) =>
  [...svg.matchAll(new RegExp(`<\\w+ class="${kind}[ "][^>]*>`, 'g'))].map(([tag]) =>
    Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value])),
  );
const numbersIn = (path: string) => (path.match(/-?[\d.]+/g) ?? []).map(Number);
const tickAt = (svg: string, text: string, axis: 'x' | 'y') =>
  Number(
    new RegExp(`<text[^>]*class="tick ${axis === 'x' ? 'middle' : 'end'}"[^>]* ${axis}="([\\d.]+)"[^>]*>${text}<`).exec(
      svg,
    )?.[1],
  );
const lines = (spec: Partial<LineChart>) => lineChart({ ...words, ...axes, series: [], ...spec }, 600);

describe('lineChart', () => {
  test('puts each point level with the tick of its value', () => {
    const svg = lines({ y: { label: 'y', unit: 'percent' }, series: [{ name: 'a', x: [0, 4, 10], y: [0, 0.6, 1] }] });
    expect(numbersIn(shapes(svg, 'line')[0].d).slice(2, 4)).toEqual([tickAt(svg, '4', 'x'), tickAt(svg, '60%', 'y')]);
  });

  test('leaves a gap at an absent value instead of drawing through it', () => {
    const svg = lines({ series: [{ name: 'a', x: [1, 2, 3, 4, 5, 6, 7, 8], y: [1, 2, null, 1, 2, NaN, 1, 2] }] });
    expect(shapes(svg, 'line')[0].d.match(/M/g)).toHaveLength(3);
  });

  test('thins a long series but keeps a lone spike', () => {
    const x = Float64Array.from({ length: 100_000 }, (_, i) => i);
    const svg = lines({ series: [{ name: 'a', x, y: x.map((i) => (i === 54_321 ? 10 : 0)) }] });
    const points = numbersIn(shapes(svg, 'line')[0].d);
    expect(points.length).toBeLessThan(4 * 600);
    expect(points).toContain(tickAt(svg, '10', 'y'));
  });

  test('names times in UTC and gives the dates in the axis label', () => {
    const x = [Date.UTC(2020, 2, 5, 9), Date.UTC(2020, 2, 5, 16)];
    const svg = lines({ x: { label: 'Time', scale: 'time' }, series: [{ name: 'a', x, y: [1, 2] }] });
    expect(svg).toContain('>09:00<');
    expect(svg).toContain('>Time (UTC), 2020-03-05<');
  });

  test('gives seven series seven styles, each named at its end as well as in the legend', () => {
    const svg = lines({ series: [...'abcdefg'].map((name) => ({ name, x: [0, 1], y: [0, 1] })) });
    expect(new Set(shapes(svg, 'line').map((line) => line.class)).size).toBe(7);
    expect(svg.match(/>g<\/text>/g)).toHaveLength(2);
  });
});

test('bars start at 0, and whiskers reach one error to either side', () => {
  const panels = [{ axis: { label: 'v' }, values: [4, -2, null], errors: [2, null, null] }];
  const svg = barChart({ ...words, categories: ['a', 'b', 'c'], panels }, 600);
  const [up, down, ...others] = shapes(svg, 'fill');
  expect(others).toEqual([]);
  expect(Number(up.x)).toBe(tickAt(svg, '0', 'x'));
  expect(Number(up.x) + Number(up.width)).toBeCloseTo(tickAt(svg, '4', 'x'), 0);
  expect(Number(down.x)).toBe(tickAt(svg, '−2', 'x'));
  expect(shapes(svg, 'stroke').map(({ d }) => d)).toEqual([
    expect.stringMatching(`^M${tickAt(svg, '2', 'x')} .*H${tickAt(svg, '6', 'x')}m`),
  ]);
});

test('a histogram’s bars are as tall as their counts', () => {
  const svg = histogramChart({ ...words, ...axes, edges: [0, 1, 2, 3], counts: [2, 0, 6] }, 600);
  const [low, high] = shapes(svg, 'fill').map(({ height }) => Number(height));
  expect(high / low).toBeCloseTo(3, 1);
  expect(svg).toContain('<title>2 to 3: 6</title>');
});

describe('heatMap', () => {
  test('shades by size, and marks a negative cell by more than its colour', () => {
    const svg = heatMap(
      { ...words, rows: ['r'], columns: ['a', 'b'], values: [[1, -0.5]], legend: 'v', limit: 2 },
      600,
    );
    expect(shapes(svg, 'fill').slice(0, 2)).toMatchObject([
      { class: 'fill s0', 'fill-opacity': '0.50' },
      { class: 'fill s1', 'fill-opacity': '0.25' },
    ]);
    expect(shapes(svg, 'sign')).toHaveLength(1);
  });

  test('averages a large matrix in blocks', () => {
    const names = Array.from({ length: 256 }, (_, i) => `n${i}`);
    const values = names.map((_, row) => names.map((_, column) => Number(row === column)));
    const svg = heatMap({ ...words, rows: names, columns: names, values, legend: 'v' }, 600);
    expect(svg).toContain('<title>n4 and 3 more\nn4 and 3 more\n0.25</title>');
    expect(svg.length).toBeLessThan(700_000);
  });
});

test('a dendrogram joins two branches at the height of their merge', () => {
  const tree = { left: [0, 1], right: [2, 3], height: [2, 8] };
  const svg = dendrogram({ ...words, names: ['a', 'b', 'c'], tree, order: [1, 0, 2], axis: 'd' }, 600);
  const [zero, two, eight] = ['0', '2', '8'].map((text) => tickAt(svg, text, 'x'));
  const [first, second] = shapes(svg, 'stroke').map(({ d }) => numbersIn(d));
  expect([first[0], first[2], first[4]]).toEqual([zero, two, zero]);
  expect([second[0], second[2], second[4]]).toEqual([zero, eight, two]);
  expect(second[3]).toBe((first[1] + first[3]) / 2);
  expect(svg).toMatch(/>b<.*>a<.*>c</);
});

describe('every chart', () => {
  const drawAll = (name: string, values: number[], width: number) => {
    const [text, axis] = [{ title: name, description: name }, { label: name }];
    const [x, names] = [values.map((_, i) => i), values.map(() => name)];
    const plot = { ...text, x: axis, y: axis, references: [{ axis: 'y' as const, value: 0, label: name }] };
    const series = [0, 1, 2, 3].map(() => ({ name, x, y: values }));
    const bands = [{ axis: 'x' as const, from: 0, to: 1, label: name }];
    return [
      lineChart({ ...plot, series, bands, markers: [{ x: 0, y: 0, label: name }] }, width),
      histogramChart({ ...plot, edges: [...x, x.length], counts: values.map(Math.abs) }, width),
      barChart({ ...text, categories: names, panels: [{ axis, values, errors: values.map(Math.abs) }] }, width),
      heatMap({ ...text, rows: [name], columns: names, values: [values], legend: name, rowAxis: name }, width),
      dendrogram({ ...text, names: [name], tree: { left: [], right: [], height: [] }, order: [0], axis: name }, width),
    ];
  };

  test('keeps names as text', () => {
    for (const svg of drawAll('<b a="1">R&D\u0000', [1, 2], 600)) {
      expect(svg).toContain('<title>&lt;b a=&quot;1&quot;&gt;R&amp;D\uFFFD</title><desc>');
      expect(svg).not.toMatch(/<b[ >]|R&D/);
    }
  });

  test('has finite, unsigned sizes for any data, constant and missing values included', () => {
    const value = fc.oneof(
      fc.constantFrom(0, NaN, 1),
      fc.integer({ min: -1e9, max: 1e9 }).map((n) => n / 1e4),
    );
    const data = fc.array(value, { minLength: 1, maxLength: 12 });
    const property = fc.property(data, fc.integer({ min: 340, max: 1100 }), fc.nat(80), (values, width, length) => {
      for (const svg of drawAll('w'.repeat(length), values, width))
        expect(svg).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
