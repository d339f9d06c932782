export const style = `
body { max-width: 42rem; margin: 0 auto; padding: 3rem 1.25rem; color: #26221c; background: #fdfbf6;
  font: 1.08rem/1.6 Georgia, 'Iowan Old Style', 'DejaVu Serif', serif; overflow-wrap: anywhere; }
header { text-align: center; margin-bottom: 3rem; }
h1 { font-size: 2.6rem; line-height: 1.15; margin-bottom: 0.4rem; }
h1, h2, h3 { font-weight: normal; break-after: avoid; }
h2 { font-size: 1.8rem; margin-top: 3.5rem; border-bottom: 1px solid #cfc5b2; }
h3 { font-size: 1.25rem; margin-top: 2.2rem; color: #6b3f1d; }
a { color: #6b3f1d; }
nav ul { list-style: none; padding: 0; }
blockquote { margin: 0.8rem 0; padding-left: 1rem; border-left: 3px solid #cfc5b2; font-style: italic; }
pre { white-space: pre-wrap; }
img, svg { display: block; max-width: 100%; height: auto; margin: 1rem auto; }
.caption { display: block; font-style: italic; }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; overflow-wrap: break-word; }
th, td { padding: 0.35rem 0.5rem; border-bottom: 1px solid #e4dccb; text-align: left; vertical-align: top; }
tr, svg, img, blockquote { break-inside: avoid; }
polyline, rect { fill: none; stroke: #7a6f5c; }
rect { fill: #fff; }
text { text-anchor: middle; fill: currentColor; }
.dashed, .faint rect { stroke-dasharray: 4 3; }
footer, .fifth-fold, nav small { color: #625948; font-size: 0.85rem; }
footer { margin-top: 4rem; text-align: center; }
summary { cursor: pointer; }
.fifth-fold ul { list-style: none; padding-left: 1rem; }
.fifth-card { display: inline-block; min-width: 1.7em; padding: 0 0.2em; border: 1px solid #7a6f5c; border-radius: 4px;
  background: #fff; color: #111; font: bold 0.8em/1.6 sans-serif; text-align: center; white-space: nowrap; }
.fifth-red { color: #b3261e; }
.fifth-gauge { white-space: nowrap; letter-spacing: 0.1em; }
.fifth-annotation { font-variant: small-caps; }
@page { margin: 2cm; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 11pt; }
  section.game { break-before: page; }
  a { color: inherit; text-decoration: none; }
  .fifth-fold:not([open]) { display: none; }
}
`;
