import { isVacant } from '../../document/splice';
import type { Entity } from '../../engine/kernel/entity';
import type { Path } from '../../engine/kernel/problem';
import type { Lore } from '../../lore/lore';
import { keyOf } from '../../lore/passages';
import type { SheetField } from '../sheet-fields';
import { pictureSlot, type PictureSlot } from './picture-slot';

const mostSuggestions = 60;
const people = ['character', 'person'];

/** What the group can add to a lore page. */
export interface Additions {
  picture: PictureSlot;
  fields: SheetField[];
  /** Those who were said to be the same as this one, and the key that says so. */
  joined: { name: string; path: Path }[];
}

/** On its sheet, if it has one. Notes that were written by hand as a list are left to the text. */
function notesField({ file: { source } }: Lore, { path: sheet }: Entity, entry: Path): SheetField[] {
  const holders = sheet && source.locate(sheet)?.rest.length === 0 ? [sheet, entry] : [entry];
  const fields = holders.flatMap((holder): SheetField | [] => {
    const path = [...holder, 'notes'];
    const found = source.locate(path);
    const node = found?.rest.length === 0 && !isVacant(found.node) ? found.node : undefined;
    if (node && node.kind !== 'scalar') return [];
    return { key: 'notes', path, label: 'Notes', control: 'words', value: node?.text };
  });
  return [...fields.filter(({ value }) => value), ...fields].slice(0, 1);
}

function sameAsField(lore: Lore, entity: Entity, entry: Path, value: string | undefined): SheetField[] {
  const isPerson = people.includes(entity.kind);
  const others = lore.entities.filter(
    (other) => keyOf(other) !== keyOf(entity) && (isPerson ? people.includes(other.kind) : other.kind === entity.kind),
  );
  if (!value && (!others.length || entity.open !== undefined)) return [];
  return [
    {
      key: 'same-as',
      path: [...entry, 'same-as'],
      label: isPerson ? 'Is the same person as' : 'Is the same as',
      help: 'The two then share one page, where this can be undone.',
      control: 'line',
      options: others.slice(-mostSuggestions).map((other) => ({ value: lore.nameFor(other), label: other.name })),
      value,
    },
  ];
}

export function additionsTo(lore: Lore, entity: Entity): Additions {
  const { entries } = lore;
  const [name = lore.nameFor(entity)] = entries.namesOf(keyOf(entity));
  const [entry, own] = [['lore', name], entries.written[name]];
  const group = entries.groupOf(keyOf(entity)).flatMap((key) => entries.namesOf(key));
  const pictured = group.find((each) => entries.written[each]?.picture) ?? name;
  return {
    picture: pictureSlot(['lore', pictured], entries.written[pictured]?.picture),
    fields: [
      ...notesField(lore, entity, entry),
      {
        key: 'other-names',
        path: [...entry, 'other-names'],
        label: 'Other names',
        control: 'list',
        value: own?.['other-names'],
      },
      ...sameAsField(lore, entity, entry, own?.['same-as']),
    ],
    joined: group
      .filter((each) => each !== name && entries.written[each]?.['same-as'])
      .map((each) => ({ name: lore.alone(each)?.name ?? each, path: ['lore', each, 'same-as'] })),
  };
}
