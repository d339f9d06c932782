import { parseDocument } from 'yaml';
import { chance } from '../../engine/kernel/chance';
import { isError, refuse, type Result } from '../../engine/kernel/problem';
import { counted } from '../../engine/kernel/spelling';
import { applyEdits } from '../edits';
import { lineStartOf } from '../lines';
import { BundleText } from './bundle-text';
import { rulesOf } from './copies';
import { bundleLimits, tooLarge } from './limits';
import { BundleLoader, type LoadedBundle } from './loader';
import { packKey } from './packed-texts';
import { problemsWithScenarios } from './scenarios';

const heading = /^# Packed by Fifth \(checksum \w+\)\..*\n/;

function withHeading(body: string): string {
  const checksum = chance(body).roll(1e9).toString(36);
  return `# Packed by Fifth (checksum ${checksum}). This file holds all the homebrew that it needs.\n${body}`;
}

function withPlainLines(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** Whether a file is a pack of this bundle that nobody has edited, so that nothing is lost if it is replaced. */
export function isPackOf({ bundle }: LoadedBundle, content: string): boolean {
  const text = withPlainLines(content);
  return text === withHeading(text.replace(heading, '')) && new BundleText(text).file?.id === bundle?.id;
}

/** A bundle's own text, which names its dependencies by their ids, and holds none of them. */
function ownText({ text, bundle }: LoadedBundle): string {
  const edits = (bundle?.context.file.depends ?? []).flatMap((id, index) =>
    text.file?.depends?.[index] === id ? [] : { ...text.spanOf(['depends', index]), text: id },
  );
  const { key, node } = (text.file?.[packKey] && text.source.locate([packKey])) || {};
  if (key && node) {
    const lineEnd = text.text.indexOf('\n', node.end - 1) + 1;
    edits.push({ start: lineStartOf(text.text, key.start), end: lineEnd || text.text.length, text: '' });
  }
  const own = withPlainLines(applyEdits(text.text, edits)).replace(heading, '');
  return `${own.replace(/^\s*\n/, '').trimEnd()}\n`;
}

/** A text to which a key can be added at the end, and the margin of its keys. */
function openEnded(text: string): { text: string; margin: string } {
  const root = new BundleText(text).source.locate([])?.node;
  if (root?.kind !== 'mapping' || !root.flow) {
    const start = root?.start ?? 0;
    return { text: text.replace(/^\.\.\.(?=\s)/m, ''), margin: ' '.repeat(start - lineStartOf(text, start)) };
  }
  const document = parseDocument(text, { schema: 'failsafe' });
  Object.assign(document.contents ?? {}, { flow: false });
  return { text: document.toString({ lineWidth: 0 }), margin: '' };
}

function joined(own: string, others: string[]): string {
  if (!others.length) return own;
  const { text, margin } = openEnded(own);
  const items = others.map((other) => `  - |${/^\s/.test(other) ? 2 : ''}\n${indented(other, '    ')}`);
  return `${text.trimEnd()}\n\n${indented(`${packKey}:\n${items.join('')}`, margin)}`;
}

function indented(text: string, margin: string): string {
  return text.replace(/(?<=^|\n)(?=[^\n])/g, margin);
}

/** One file with a bundle and all the homebrew that it depends on. It is read back, and must say just what they say. */
export function pack(loaded: LoadedBundle): Result<{ text: string }> {
  const errors = problemsWithScenarios(loaded).filter(isError);
  if (errors[0]) {
    const first = `Line ${errors[0].from.line + 1}: ${errors[0].message}`;
    return refuse(`This bundle has ${counted(errors.length, 'error')}, so it is not packed. ${first}`);
  }
  const text = withHeading(joined(ownText(loaded), loaded.needs.slice(0, -1).map(ownText)));
  if (new TextEncoder().encode(text).length > bundleLimits.bytes)
    return refuse(`This bundle cannot be packed: with what it depends on, ${tooLarge}. Share the files as they are.`);
  const copy = new BundleLoader(() => refuse('it is not in the pack')).read(loaded.path, text);
  if (copy.firstError || copy.needs.map(rulesOf).join() !== loaded.needs.map(rulesOf).join())
    return refuse('This bundle cannot be packed, as the pack would not say the same. Share the files as they are.');
  const failure = problemsWithScenarios(copy).find(isError);
  if (!failure) return { text };
  const name = copy.packed.findLast(({ text: inner }) => inner.rangeOf([]).start <= failure.start)?.bundle?.title;
  return refuse(`This bundle is not packed, as ${name}, which it depends on, has an error. ${failure.message}`);
}
