export const papers = ['a4', 'letter'] as const;
export type Paper = (typeof papers)[number];

/**
 * A4 is the narrower paper and Letter the shorter. Within margins of 7 mm they share 196 by 265 mm, and nine cards
 * take 189 by 264.
 */
export function styleFor(paper?: Paper): string {
  return `
@page { ${paper ? `size: ${paper}; ` : ''}margin: 7mm; }
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; }
html { color-scheme: only light; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { color: #000; background: #fff; font: 9.5pt/1.28 'Times New Roman', 'Liberation Serif', Times, serif; overflow-wrap: anywhere; }
h2, th, small, .hint, header p, footer, .tokens, .advice { font-family: Arial, 'Liberation Sans', Helvetica, sans-serif; }
small, .hint, th { font-size: 7.3pt; font-weight: normal; }
code { font: italic 1em/1 'Times New Roman', 'Liberation Serif', Times, serif; }
p + p, .hint + *, * + .hint { margin-top: 1mm; }
ul, ol { padding-left: 4.5mm; }
.page { width: 196mm; margin: 0 auto; background: #fff; }
.page + .page { break-before: page; }
.sheet { display: flex; flex-direction: column; gap: 3mm; min-height: ${paper === 'a4' ? 281 : 263}mm; padding: 5mm; box-decoration-break: clone; }
header { display: flex; align-items: end; gap: 6mm; border-bottom: 0.6mm solid; padding-bottom: 1mm; }
h1 { flex: 1; font-size: 21pt; line-height: 1.15; min-height: 9mm; }
h1.long { font-size: 13pt; }
h1 small { font-size: 7.3pt; }
header p { max-width: 40%; font-size: 8pt; text-align: right; }
.sheet > footer { margin-top: auto; font-size: 6.5pt; text-align: center; }
h2 { margin-bottom: 1.2mm; border-bottom: 0.25mm solid; font-size: 8.5pt; letter-spacing: 0.02em; break-after: avoid; }
h3 { margin-top: 1.5mm; font-size: 1em; break-after: avoid; }
div > section, tr, li { break-inside: avoid; }
.beside { display: flex; gap: 6mm; }
.beside > * { flex: 1; }
.beside section + section { margin-top: 3mm; }
.columns { columns: 2; column-gap: 6mm; }
.columns > section { padding-bottom: 3mm; }
.columns > p { margin: 0 0 0.7mm; break-inside: avoid; }
.rules { font-size: 10pt; }
.rules p + p, .rules li + li { margin-top: 1.2mm; }
.fields { display: flex; gap: 4mm; }
.fields label { display: flex; flex: 1; flex-direction: column; justify-content: end; }
.fields span { display: flex; align-items: end; min-height: 6.5mm; border-bottom: 0.2mm solid; font-size: 11pt; }
.ruled { padding: 0; list-style: none; }
.ruled li { min-height: 6.5mm; padding: 1.6mm 0 0.4mm; border-bottom: 0.15mm solid #777; }
.notes { position: relative; flex: 1; break-inside: avoid; }
.notes > div { position: absolute; inset: 0; container-type: size; overflow: hidden; }
@container (max-height: 12mm) { .notes > div > * { display: none; } }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th { text-align: left; vertical-align: bottom; }
th, td { padding: 0.5mm 1.2mm; border-bottom: 0.15mm solid #777; }
td { height: 6.5mm; }
.roomy { height: 10mm; }
td + td { border-left: 0.15mm solid #777; }
td .ruled li { min-height: 7.5mm; padding: 0.3mm 0; border-bottom-style: dotted; font-size: 8.5pt; line-height: 1.1; }
td .ruled li:last-child { border: 0; }
.boxes { display: inline-flex; flex-wrap: wrap; gap: 0.8mm; vertical-align: -0.5mm; }
.boxes i { width: 3.2mm; height: 3.2mm; border: 0.25mm solid; }
.boxes .marked { background: #000; box-shadow: inset 0 0 0 0.4mm #fff; }
.tokens { display: flex; flex-wrap: wrap; gap: 2mm; margin: 1.5mm 0; font-size: 7.3pt; }
.tokens span { display: grid; place-items: center; width: 16mm; height: 16mm; border: 0.35mm solid; border-radius: 50%; }
.tokens .closed { border-style: dashed; background: linear-gradient(45deg, transparent 49%, #777 49% 51%, transparent 51%), linear-gradient(-45deg, transparent 49%, #777 49% 51%, transparent 51%); font-weight: bold; }
.held { display: inline-block; margin: 0 2mm; }
.choices { display: inline-flex; flex-wrap: wrap; gap: 0.5mm; }
.choices > * { padding: 0.2mm 1.4mm; border: 0.3mm solid transparent; border-radius: 3mm; }
.choices .chosen { border-color: #000; font-weight: bold; }
.pip { font-family: 'DejaVu Sans', 'Segoe UI Symbol', 'Apple Symbols', sans-serif; font-size: max(1em, 11pt); font-weight: normal; line-height: 1; -webkit-text-stroke: 0.1mm; }
.aside { margin-left: 0.8mm; }
.asked { font-size: 8.3pt; line-height: 1.2; }
.drawing { fill: none; stroke: #000; stroke-width: 0.8; stroke-linecap: round; stroke-linejoin: round; }
.home { display: flex; align-items: center; gap: 3mm; }
.home .drawing { flex: none; width: 30mm; }

.cards { display: grid; grid-template-columns: repeat(3, 63mm); grid-auto-rows: 88mm; justify-content: center; padding: 0.5mm 0; }
.card { position: relative; width: 63mm; height: 88mm; break-inside: avoid; }
.cuts { position: absolute; inset: -0.5mm -3mm; width: 69mm; height: 89mm; fill: none; stroke: #000; stroke-width: 0.15; }
.face { position: absolute; inset: 4mm; display: flex; flex-direction: column; gap: 1mm; overflow: hidden; font-size: 9pt; line-height: 1.15; text-align: center; }
.face > *, .face p + p { flex: none; margin: 0; }
.face .corner { display: flex; align-items: center; justify-content: space-between; }
.face .corner b { font-size: 15pt; }
.face small { display: block; margin-top: 0.6mm; font-size: 6.3pt; }
.face .corner small { font-size: 7.3pt; }
.face .drawing, .face .emblem { flex: 1 1 0; min-height: 8mm; }
.face .emblem { display: grid; place-items: center; font-size: 58pt; line-height: 1; }
.face h3 { font-size: 13pt; }
.face h3.long { font-size: 9pt; }
.face .clamped { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; line-height: 1.25; }
.face h3.long.clamped { -webkit-line-clamp: 4; }
.face .unnamed { margin-top: 4.5mm; padding-bottom: 0.8mm; border-top: 0.15mm solid; }
.face footer { font-size: 4.8pt; }

.advice { display: none; }
@media screen {
  body { padding: 4mm; background: #777; }
  .page { margin-bottom: 6mm; box-shadow: 0 0 0 2mm #fff; }
  .advice { display: block; max-width: 200mm; margin: 0 auto 6mm; padding: 3mm; background: #fff; font-size: 10pt; }
}
`;
}
