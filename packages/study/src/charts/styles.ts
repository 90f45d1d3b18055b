// The series take Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
const LIGHT = `--chart-paper:#fff;--chart-ink:#1b2129;--chart-muted:#59636f;--chart-grid:#e6e9ed;
--chart-1:#0072b2;--chart-2:#d55e00;--chart-3:#00875f;--chart-4:#b8578f;--chart-5:#b57d00;--chart-6:#3a9bd5;--chart-7:#1b2129`;
const DARK = `--chart-paper:#14181e;--chart-ink:#e6eaef;--chart-muted:#9ba6b3;--chart-grid:#29303a;
--chart-1:#56b4e9;--chart-2:#f08a3c;--chart-3:#2fc398;--chart-4:#dd93bd;--chart-5:#f0e442;--chart-6:#a9b4ff;--chart-7:#e6eaef`;

const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 4', '12 3 2 3 2 3', '16 2'];

/** How many series can be told apart, by colour and by dash alike. */
export const SERIES_STYLES = DASHES.length;

const RULES = [
  'text{fill:var(--chart-ink)}',
  '.tick{fill:var(--chart-muted)}',
  '.axis{fill:var(--chart-muted);font-weight:500}',
  '.strong{font-weight:600}',
  '.halo{stroke:var(--chart-paper);stroke-width:4;stroke-linejoin:round;paint-order:stroke}',
  '.middle{text-anchor:middle}',
  '.end{text-anchor:end}',
  '.grid{stroke:var(--chart-grid)}',
  '.edge{stroke:var(--chart-muted);stroke-opacity:.7;pointer-events:none}',
  ...DASHES.map((dash, index) => `.s${index}{color:var(--chart-${index + 1});--dash:${dash}}`),
  '.line{fill:none;stroke:currentColor;stroke-width:1.6;stroke-linejoin:round;stroke-dasharray:var(--dash)}',
  '.line.s0{stroke-width:2}',
  '.line.thin{stroke:var(--chart-muted);stroke-width:1;stroke-opacity:.65;stroke-dasharray:none}',
  '.fill{fill:currentColor}',
  '.faint{fill-opacity:.45}',
  '.area{fill:currentColor;fill-opacity:.16}',
  '.band{fill:var(--chart-muted);fill-opacity:.15}',
  '.stroke{fill:none;stroke:var(--chart-ink);stroke-width:1.2}',
  '.reference{stroke:var(--chart-ink);stroke-width:1.2;pointer-events:none}',
  '.r0{stroke-dasharray:5 4}',
  '.r1{stroke-dasharray:1.5 3;stroke-width:1.6}',
  '.r2{stroke-dasharray:10 3 2 3}',
  '.marker{fill:var(--chart-paper);stroke:var(--chart-ink);stroke-width:2}',
  '.sign{stroke:var(--chart-ink);stroke-opacity:.6;pointer-events:none}',
  '.cells{shape-rendering:crispEdges}',
  '.hover{fill:var(--chart-ink);fill-opacity:0}',
  '.hover:hover{fill-opacity:.07}',
];

/**
 * The stylesheet that every chart needs on its page. It follows the reader's light or dark preference unless the root
 * element has `data-theme="light"` or `"dark"`, and prints light. Override the `--chart-*` variables to restyle.
 */
export const chartStyles = `:root{${LIGHT}}
@media screen{:root[data-theme=dark]{${DARK}}}
@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${DARK}}}
.afml-chart{display:block;max-width:100%;height:auto;font:12px system-ui,sans-serif;font-variant-numeric:tabular-nums}
${RULES.map((rule) => `.afml-chart ${rule}`).join('\n')}
`;
