import type { SagaFile } from '../../document/saga-file';
import { personsDeck } from '../../engine/fifth-world/book/persons';
import { placesDeck } from '../../engine/fifth-world/book/places';
import { travelDeck } from '../../engine/fifth-world/book/travel';
import { living } from '../../engine/fifth-world/core/games';
import { personCard, placeName } from '../../engine/fifth-world/core/row';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { contextsOf } from '../../engine/fifth-world/homebrew/context';
import { activeCrisis } from '../../engine/fifth-world/homebrew/tasks';
import { journeyOf } from '../../engine/fifth-world/journey/sheet';
import type { Suit } from '../../engine/kernel/cards';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import type { Path } from '../../engine/kernel/problem';
import type { Position } from '../../engine/kernel/rulebook';
import { listAt } from '../../engine/kernel/saga';
import { capitalised } from '../../engine/kernel/spelling';
import { entryGroups, mappingAt, sheetFields, type SheetField, type SheetGroup } from '../sheet-fields';
import { needCardOf } from '../../engine/fifth-world/core/wording';

/* The sheets of the bundles, as they stood before the file's first game. */

interface Layout {
  bundle: string;
  title: string;
  path: Path;
  noun: string;
  /** What a new entry starts as, which must be sound as it is. Without it, none can be added. */
  value?: object;
  hint?: string;
  options?: Record<string, Option[]>;
  suggestions?: Option[];
  refine?(entry: SheetGroup, path: Path): SheetGroup;
}

const labels: Record<string, string> = {
  labor: 'Labor that it takes',
  done: 'Labor done',
  by: 'Started by',
  'too-early-for': 'Begun too early to count for these tasks',
  cards: 'Cards left in the journey deck',
  traveled: 'Cards drawn from it',
  'days-out': 'Days of earlier stages',
};

function tasksFaced({ book, table }: Position<FifthTable>): Option[] {
  const [context] = contextsOf(book.bundles);
  const tasks = (context && activeCrisis(context, table)?.part.tasks) ?? {};
  return Object.entries(tasks).map(([value, { title }]) => ({ value, label: title }));
}

function section(file: SagaFile, layout: Layout): SheetGroup[] {
  const { bundle, title, path, noun, value, hint, options, suggestions, refine } = layout;
  const { sheets, position } = file.opening;
  const tasks = tasksFaced(position as Position<FifthTable>);
  const groups = entryGroups(position.book.sheets, sheets, path, {
    options: { ...options, 'too-early-for': tasks },
  }).map((plain) => {
    const entry = {
      ...plain,
      fields: plain.fields
        .filter((field) => field.options?.length !== 0)
        .map((field) => ({ ...field, label: labels[field.key] ?? field.label })),
    };
    return refine?.(entry, [...path, entry.title]) ?? entry;
  });
  if (!groups.length && !position.table.unlocked.includes(bundle)) return [];
  return [{ title, hint, fields: [], groups, add: value && { noun, path, value, isNamed: true, suggestions } }];
}

/** The scale follows from the labor, so that the two never have to be changed together. */
function withoutScale(entry: SheetGroup): SheetGroup {
  const scale = entry.fields.find(({ key }) => key === 'scale');
  const clears = scale?.value === undefined ? [] : [scale.path];
  const fields = entry.fields.flatMap((field) =>
    field === scale ? [] : { ...field, ...(field.key === 'labor' && { clears }) },
  );
  return { ...entry, fields };
}

/** A clue is true, false or not yet verified, which is one more than a tick can say. */
function asVerdict(field: SheetField): SheetField {
  if (field.key !== 'holds') return field;
  const options = [
    { value: 'yes', label: 'True' },
    { value: 'no', label: 'False' },
  ];
  const value = field.value === undefined ? undefined : field.value ? 'yes' : 'no';
  return { ...field, label: 'Verified as', control: 'one', options, value };
}

function withClues({ opening: { sheets, position } }: SagaFile, entry: SheetGroup, mystery: Path): SheetGroup {
  const groups = listAt(mappingAt(sheets, mystery), 'clues').map((_, index) => {
    const path = [...mystery, 'clues', index];
    return { title: `Clue ${index + 1}`, path, fields: sheetFields(position.book.sheets, sheets, path).map(asVerdict) };
  });
  const path = [...mystery, 'clues', groups.length];
  return { ...entry, groups, add: { noun: 'clue', path, value: { color: 'red' }, isNamed: false } };
}

export function pursuitGroups(file: SagaFile): SheetGroup[] {
  const table = file.opening.position.table as FifthTable;
  const names = plainOptions(table.characters.keys());
  const traveler = living(table).find((name) => !journeyOf(table, name));
  const freeCard = personsDeck.find((card) => ![...table.characters.values()].some((sheet) => sheet.card === card));
  const layouts: Layout[] = [
    {
      ...{ bundle: 'endeavors', title: 'Endeavors under way', path: ['family', 'endeavors'], noun: 'endeavor' },
      hint: 'The labor adds up to 3, 5, 7, 9 or 11, by the scale of the endeavor.',
      value: { labor: { diamonds: 3 } },
      options: { by: names },
      refine: withoutScale,
    },
    {
      ...{ bundle: 'hunt', title: 'Hunts under way', path: ['family', 'hunts'], noun: 'prey' },
      value: { card: freeCard ?? personsDeck[0], trail: placesDeck[0] },
      options: {
        card: personCard('').options?.(table, {}) ?? [],
        trail: placesDeck.map((value) => ({ value, label: `${value}: ${placeName(table, value)}` })),
      },
    },
    {
      ...{ bundle: 'mystery', title: 'Open mysteries', path: ['family', 'mysteries'], noun: 'question' },
      value: {},
      refine: (entry, path) => withClues(file, entry, path),
    },
    {
      ...{ bundle: 'journey', title: 'Journeys under way', path: ['family', 'journeys'], noun: 'destination' },
      hint: traveler ? undefined : 'Another journey needs a character who is at home. Create her under Characters.',
      value: traveler ? { party: [traveler], days: 1 } : undefined,
      options: { party: names, discards: plainOptions(travelDeck) },
    },
  ];
  return layouts.flatMap((layout) => section(file, layout));
}

export function knowledgeGroups(file: SagaFile, who: string): SheetGroup[] {
  const { characters, family } = file.opening.position.table as FifthTable;
  const places = [...family.places.values()].flatMap(({ name }) => name ?? []);
  const labelled = (field: SheetField): SheetField => ({
    ...field,
    label: `${capitalised(needCardOf(file.position.table as FifthTable, field.key as Suit).aspect)} (${field.key})`,
  });
  return section(file, {
    ...{ bundle: 'knowledge', title: 'Knowledge from before this file', path: ['characters', who, 'knowledge'] },
    noun: 'person or place',
    value: {},
    suggestions: plainOptions([...characters.keys(), ...places].filter((name) => name !== who)),
    refine: (entry) => ({ ...entry, fields: entry.fields.map(labelled) }),
  });
}
