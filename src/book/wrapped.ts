/** SVG breaks no lines. The last line takes whatever is left, and a script without spaces breaks at its words. */
export function wrapped(text: string, width: number, mostLines: number): string[] {
  const pieces = /\s|-/.test(text.trim())
    ? text.trim().split(/(?<=[\s-])(?=\S)/)
    : Array.from(new Intl.Segmenter('en', { granularity: 'word' }).segment(text), ({ segment }) => segment);
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    const fits = last !== undefined && ((last + piece).trim().length <= width || lines.length === mostLines);
    lines.push(fits ? `${lines.pop()}${piece}` : piece);
  }
  return lines.map((line) => line.trim());
}
