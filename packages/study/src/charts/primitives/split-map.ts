import { AXIS_HEIGHT, bottomAxis, horizontalScale } from '../drawing/axis.js';
import { count } from '../drawing/formats.js';
import { legend } from '../drawing/legend.js';
import { element, type Markup } from '../drawing/markup.js';
import { type Described, svg } from '../drawing/plot.js';
import { label, LINE_HEIGHT, tooltip } from '../drawing/text.js';

export interface SplitMap extends Described {
  /** When each label's bet opened, ascending. */
  time: ArrayLike<number>;
  /** For each split, the `RowRole` of every label. */
  splits: readonly ArrayLike<number>[];
}

// In the order of `RowRole`. Heights differ as well as colours. Unused labels are left blank.
const ROLES = [
  { name: 'Train', kind: 'fill faint s0', height: 0.4 },
  { name: 'Test', kind: 'fill s0', height: 0.8 },
  { name: 'Purged', kind: 'fill s1', height: 0.8 },
  { name: 'Embargoed', kind: 'fill s6', height: 0.55 },
];
const LEFT = 36;
/** A purge of a few labels would otherwise be thinner than a pixel. */
const LEAST_WIDTH = 2;

function runsOf(roles: ArrayLike<number>): { role: number; from: number; to: number }[] {
  const runs = [];
  for (let from = 0, to = 0; from < roles.length; from = to) {
    while (roles[to] === roles[from]) to++;
    if (roles[from] < ROLES.length) runs.push({ role: roles[from], from, to });
  }
  return runs.sort((a, b) => a.role - b.role);
}

/** A row for each split, showing along time which labels train, test, or are purged or embargoed. */
export function splitMap(spec: SplitMap, width: number): string {
  const { time, splits } = spec;
  const pitch = Math.max(3, Math.min(22, Math.floor(480 / splits.length)));
  const bar = (role: number, x: number, middle: number, length: number, room: number, text?: string): Markup => {
    const height = ROLES[role].height * room;
    return element(
      'rect',
      { class: ROLES[role].kind, x, y: middle - height / 2, width: length, height },
      text && tooltip(text),
    );
  };
  const key = legend(
    ROLES.map(({ name }, role) => ({ name, swatch: bar(role, 0, 0, 24, 16) })),
    width,
  );
  const top = key.height + 20;
  const box = { left: LEFT, right: width - 12, top, bottom: top + pitch * splits.length };
  const axis = { label: 'Event time', scale: 'time' } as const;
  const x = horizontalScale(axis, [time[0], time[time.length - 1]], box.left, box.right);
  const rows = splits.map((roles, split) => {
    const middle = top + pitch * (split + 0.5);
    const isNamed = split % Math.ceil(LINE_HEIGHT / pitch) === 0;
    return [
      isNamed && label(String(split + 1), { class: 'tick end', x: LEFT - 8, y: middle }),
      runsOf(roles).map(({ role, from, to }) => {
        const [start, end] = [from, Math.min(to, time.length - 1)].map((row) => x.at(time[row]));
        const text = `Split ${split + 1}, ${ROLES[role].name.toLowerCase()}: ${count(to - from)} labels`;
        return bar(role, start, middle, Math.max(LEAST_WIDTH, end - start), pitch, text);
      }),
    ];
  });
  const heading = label('Split', { class: 'axis', x: 0, y: top - 10 });
  return svg(spec, width, box.bottom + AXIS_HEIGHT, key.drawing, heading, bottomAxis(axis, x, box, width), rows);
}
