const NARROW = 430;
const MEDIUM = 860;

/** A page with no script cannot redraw, so each chart is drawn at these widths and the stylesheet shows the nearest. */
export const DRAWING_WIDTHS = { half: [340, 500], wide: [340, 680, 1040] };

export const reportStyles = `
*{box-sizing:border-box}
html{color-scheme:light dark;-webkit-text-size-adjust:100%}
body{margin:0;background:var(--chart-paper);color:var(--chart-ink);font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:1072px;margin:0 auto;padding:32px 16px 64px}
h1{margin:0 0 4px;font-size:34px;line-height:1.2;letter-spacing:-.01em}
h2{margin:40px 0 16px;padding-top:12px;border-top:1px solid var(--chart-muted);font-size:20px}
h3{margin:0;font-size:15px}
p,ul{margin:8px 0;max-width:880px}
.kicker,.aside,dt,caption{color:var(--chart-muted)}
.kicker{margin:0 0 12px}
.aside,caption{font-size:13px}
.lead{font-size:18px}
.warning{margin:12px 0;padding:8px 12px;border:1px solid var(--chart-5);border-left-width:6px}
.checks{padding:0;list-style:none}
.checks li{display:grid;grid-template-columns:4.5em 1fr;margin:4px 0}
.passed{color:var(--chart-1)}
.failed{color:var(--chart-2)}
a{color:var(--chart-1)}
#notes{scroll-margin-top:80px}
dl,dd{margin:0}
.tiles{display:grid;grid-template-columns:repeat(auto-fit,minmax(140px,1fr));gap:12px;margin:20px 0}
.tiles>div{padding:10px 12px;border:1px solid var(--chart-grid);border-radius:6px}
.tiles dt,.tiles dd{font-size:13px}
.tiles b{display:block;font-size:24px;line-height:1.3;font-weight:600}
.facts{display:grid;grid-template-columns:minmax(6em,max-content) minmax(55%,1fr);gap:4px 20px}
.figures{display:grid;grid-template-columns:minmax(0,1fr);gap:28px 40px;margin:24px 0}
figure{margin:0}
.drawings{container-type:inline-size}
.figures table{margin:0;align-self:start}
figcaption .aside{margin:0 0 10px}
.drawing .afml-chart{width:100%}
.drawing{display:none}
@container (width<${NARROW}px){.w340{display:block}}
@container (width>=${NARROW}px){.w500{display:block;max-width:560px}}
@container (${NARROW}px<=width<600px){.wide .w340{display:block;max-width:${NARROW}px}}
@container (600px<=width<${MEDIUM}px){.w680{display:block}}
@container (width>=${MEDIUM}px){.w1040{display:block}}
table{width:100%;max-width:880px;margin:24px 0;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
caption{padding-bottom:4px;text-align:left}
caption b{display:block;color:var(--chart-ink);font-size:15px}
th,td{padding:4px 0 4px 12px;border-bottom:1px solid var(--chart-grid);text-align:right;vertical-align:bottom}
td,thead th{overflow-wrap:normal}
th{font-weight:400}
thead th{border-color:var(--chart-muted);font-weight:600}
tr>:first-child{padding-left:0;text-align:left}
.prose td,.prose th{text-align:left;vertical-align:top}
.prose th{min-width:6em}
pre{margin:12px 0;padding:12px;border:1px solid var(--chart-grid);border-radius:6px;font-size:12px;white-space:pre-wrap}
@media (min-width:752px),print{
.figures{grid-template-columns:repeat(2,minmax(0,1fr))}
.wide{grid-column:1/-1}
}
@media screen and (min-width:752px){
.figures>*{grid-row:span 2}
figure{display:grid;grid-template:subgrid/minmax(0,1fr);row-gap:0}
}
@media screen and (max-width:600px){
h1{font-size:28px}
table{font-size:13px}
th,td{padding-left:8px}
.cards thead{display:none}
.cards,.cards caption,.cards tbody{display:block}
.cards tr{display:grid;grid-template-columns:1fr 1fr;gap:0 20px;padding:6px 0;border-bottom:1px solid var(--chart-grid)}
.cards th{grid-column:1/-1;font-weight:600}
.cards th,.cards td{padding:0;border:0}
.cards td::before{content:attr(data-heading);float:left;color:var(--chart-muted)}
}
@page{margin:14mm 12mm}
@media print{
html{color-scheme:light}
body{font-size:12px}
main{padding:0}
h2{margin-top:20px;font-size:17px}
h3,caption b{font-size:13px}
table,.aside,caption,.tiles dt,.tiles dd{font-size:11px}
.lead{font-size:15px}
.tiles{grid-template-columns:repeat(auto-fit,minmax(100px,1fr))}
.tiles>div{padding:6px 8px}
.tiles b{font-size:18px}
.figures{gap:16px 20px;margin:12px 0}
figure,tr,.tiles,.short{break-inside:avoid}
h2,caption{break-after:avoid}
pre{padding:0;border:0;font-size:9px}
}
`;
