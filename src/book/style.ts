import { proseStyle } from './prose/style';

const serif = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, 'Noto Serif', serif";
const [accent, muted, rule] = ['#6b3f1d', '#5f5544', '#cfc5b2'];

/** For both formats. The size and the colours of the text are left to an e-reader. */
export const style = `
body { font-family: ${serif}; line-height: 1.5; overflow-wrap: break-word; orphans: 2; widows: 2; }
p { margin: 0 0 0.6em; }
h1, h2, h3, h4 { font-weight: normal; line-height: 1.2; break-after: avoid; break-inside: avoid; }
h2 { font-size: 1.4em; }
h3 { font-size: 1.15em; margin: 1.8em 0 0.6em; }
a { color: inherit; }
img, svg { max-width: 100%; }
img { height: auto; }
figure { margin: 1em 0; text-align: center; }
figcaption { margin-top: 0.8em; font-size: 0.85em; }
blockquote { margin: 0.6em 0; margin-inline: 1.5em; }
table { width: 100%; margin: 1em 0; border-collapse: collapse; font-size: 0.88em; }
th, td { padding: 0.35em 0.5em; border-bottom: 1px solid ${rule}; text-align: start; vertical-align: top; }
tr, figure, img, .pinned { break-inside: avoid; }

.cover { padding: 1.2em; text-align: center; }
.frame { padding: 3em 1.2em; border: 4px double; }
.cover h1 { margin: 0; font-size: 2.6em; }
.cover h1.long { font-size: 1.7em; }
.cover svg { width: 66%; margin: 2em auto; }
.cover p { margin: 0.3em 0; letter-spacing: 0.06em; }

section > header, .contents h2 { margin: 2.5em 0 1.4em; text-align: center; break-after: avoid; break-inside: avoid; }
section > header h2, .contents h2 { font-size: 1.9em; }
section > header h2 { margin: 0.15em 0; }
.contents h2 { margin: 1.4em 0 1em; }
.label, .date { margin: 0; font-size: 0.8em; letter-spacing: 0.16em; text-transform: uppercase; }
.contents ol { padding: 0; list-style: none; }
.contents li { margin: 0.35em 0; }
.contents a { text-decoration: none; }
.contents small { white-space: nowrap; }
.imprint { margin-top: 3em; font-size: 0.8em; text-align: center; break-inside: avoid; }

.ours { font-style: italic; }
.cast { margin-bottom: 1.8em; text-align: center; }
.break { margin: 1.1em 0; text-align: center; }
.break, .asking, .lead, .aside, summary { break-after: avoid; }
.part > h3 { text-align: center; }
.answer { margin-top: 0; }
.asking p:last-child { margin-bottom: 0.25em; }
.note { padding-inline-start: 0.8em; border-inline-start: 2px solid ${rule}; font-size: 0.92em; }
.prose { margin: 1em 0; }
.prose blockquote { padding-inline-start: 1em; border-inline-start: 2px solid ${rule}; }

.entry { display: flow-root; margin-bottom: 0.9em; break-inside: avoid; }
.entry h3, .entry h4 { margin: 0 0 0.15em; font-size: 1em; font-weight: bold; }
.entry p { margin: 0 0 0.15em; }
.entry img { float: right; max-width: 38%; max-height: 14em; margin: 0 0 0.5em 1em; }
.entry .ours { font-size: 0.92em; }
.appears { font-size: 0.8em; }

.tree polyline, .tree rect, .drawn-map path { fill: none; stroke: #7a6f5c; }
.tree rect { fill: #fff; }
.tree text { fill: #26221c; text-anchor: middle; }
.tree .dashed, .tree .faint rect { stroke-dasharray: 4 3; }
.drawn-map { width: 100%; box-sizing: border-box; border: 3px double #7a6f5c; background: #fff; }
.drawn-map path { stroke-dasharray: 1 7; stroke-linecap: round; }
.drawn-map text { fill: #26221c; text-anchor: middle; stroke: #fff; stroke-width: 5px; paint-order: stroke; }
.spot { fill: ${accent}; }
.home { fill: #fff; stroke: ${accent}; stroke-width: 5px; }
.pinned { position: relative; width: fit-content; margin: 1em auto; }
.pinned img { display: block; }
.pin { position: absolute; width: 1.6em; margin: -0.8em; border: 1px solid #fff; border-radius: 50%; background: ${accent};
  color: #fff; font: bold 0.75em/1.6 sans-serif; text-align: center; }

.fifth-fold { margin: 0.6em 0; font-size: 0.85em; }
.fifth-fold ul { padding-left: 1em; list-style: none; }
.fifth-card { display: inline-block; min-width: 1.7em; padding: 0 0.2em; border: 1px solid #7a6f5c; border-radius: 4px;
  background: #fff; color: #111; font: bold 0.75em/1.4 sans-serif; text-align: center; white-space: nowrap; }
.fifth-red { color: #b3261e; }
.fifth-gauge { white-space: nowrap; letter-spacing: 0.1em; }
.fifth-annotation { font-variant: small-caps; }
${proseStyle}`;

const marginText = `font: 8.5pt ${serif}; letter-spacing: 0.12em; color: ${muted};`;

/** For a browser, and its paper. */
export const pageStyle = `
html { background: #fdfbf6; color: #26221c; }
body { max-width: 36em; margin: 0 auto; padding: 1em 1.1em 4em; font-size: 1.1rem; }
h2, .part > h3, .break, .matter > div > h3 { color: ${accent}; }
.ours, .label, .date, .imprint, .appears, .fifth-fold, .contents small, .contents .number { color: ${muted}; }
main a { text-decoration-color: ${rule}; text-underline-offset: 0.15em; }
summary { cursor: pointer; }
.cover, .pin { print-color-adjust: exact; }
.cover h1, section > header h2, .imprint, .cast { text-wrap: balance; }
.contents a { display: flex; gap: 0.7em; align-items: baseline; }
.contents .title:first-child { margin-inline-start: 2.3em; }
.contents .number { flex: none; min-width: 1.6em; text-align: end; }
.contents .title { min-width: 0; }
.contents small { margin-inline-start: auto; }
.contents li { break-inside: avoid; }
.matter > div > h3 { border-bottom: 1px solid ${rule}; }
@media screen {
  section { margin-top: 4.5em; }
  section > div { overflow-x: auto; }
}
@media (min-width: 34em), print {
  .others, .forebears, .places, .legend { columns: 2; column-gap: 2em; }
}
@page {
  margin: 9% 15%;
  @top-center { ${marginText} text-transform: uppercase; }
  @bottom-center { ${marginText} content: counter(page); }
}
@page cover { margin: 0; @top-center { content: none; } @bottom-center { content: none; } }
@page front { @top-center { content: none; } }
@media print {
  html { background: none; }
  body { max-width: none; padding: 0; font-size: 11.5pt; line-height: 1.42; }
  a, main a { text-decoration: none; }
  .cover { page: cover; box-sizing: border-box; height: 100vh; padding: 6vw; font-size: 2.4vw; break-after: page; }
  .frame { display: flex; flex-direction: column; justify-content: space-evenly; box-sizing: border-box; height: 100%; }
  .cover h1 { font-size: 3.4em; }
  .cover svg { margin: 0 auto; }
  .front { page: front; break-after: page; }
  p, .short { break-inside: avoid; }
  p.long, .prose p, p.note { break-inside: auto; }
  .game { break-before: page; }
  .game > header { margin-top: 0; padding-top: 3em; }
  .matter:first-child > header, .game + .matter > header { margin-top: 0; }
  .pinned img, .prose img, .tree, .drawn-map { max-height: 65vh; }
  .fifth-fold:not([open]), .on-screen { display: none; }
}
`;
