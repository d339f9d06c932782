import type { SagaFile } from '../document/saga-file';
import { followedBy, type Written } from '../document/steps';
import { onOneLine } from '../engine/kernel/spelling';
import { replaceTerm } from '../language/references';
import { partsOf } from '../language/saga-parts';
import { termsOf } from '../language/terms';
import { Lore } from '../lore/lore';
import { keyOf } from '../lore/passages';

/** Adds to a change of words whatever keeps notes, pictures and pins with their owner, who may now be called `to`. */
export function keepingEntries(before: SagaFile, written: Written, to: string): Written {
  const { file } = written;
  const { lore: entries = {}, map: { pins = {} } = {} } = file.opening.sheets;
  const names = [...Object.keys(entries), ...Object.values(entries).flatMap((entry) => entry['same-as'] ?? [])];
  if (!names.length && !Object.keys(pins).length) return written;
  const [was, now] = [new Lore(before), new Lore(file)];
  const newName = (name: string, kind?: string): string | undefined => {
    const owner = was.alone(name, kind);
    const heir = owner && (now.alone(keyOf(owner)) ?? now.alone(to, owner.kind));
    if (!heir || now.keyCalled(name, kind) === keyOf(heir)) return undefined;
    const own = onOneLine(now.nameFor(heir, kind));
    return Object.hasOwn(kind ? pins : entries, own) ? keyOf(heir) : own;
  };
  if (!names.some((name) => newName(name)) && !Object.keys(pins).some((name) => newName(name, 'place'))) return written;

  const edits = [...partsOf(file)]
    .flatMap((part) => (part.game < 0 ? [...termsOf(part)] : []))
    .flatMap((term) => {
      const [sheet] = term.path;
      const isName = (sheet === 'lore' || sheet === 'map') && term.role !== 'key' && term.shape?.['x-may-refer'];
      const name = isName && newName(term.text, sheet === 'map' ? 'place' : undefined);
      return name ? replaceTerm(term, name) : [];
    });
  return followedBy(written, { edits, file: file.edited(edits) });
}
