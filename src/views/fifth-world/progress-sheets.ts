import type { SagaFile } from '../../document/saga-file';
import { valuesAt } from '../../engine/fifth-world/core/playset';
import { placeName } from '../../engine/fifth-world/core/row';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { pathTitles, taskTitles } from '../../engine/fifth-world/crisis/opening';
import { contextsOf, partCalled, partsOf, titleOf, verbFor } from '../../engine/fifth-world/homebrew/context';
import { isCurrent } from '../../engine/fifth-world/homebrew/crisis-state';
import { isSamePhrase } from '../../engine/fifth-world/homebrew/deeds';
import type { Goal } from '../../engine/fifth-world/homebrew/goals';
import { lastingConditions, milestonesIn } from '../../engine/fifth-world/homebrew/milestones';
import { kindOf, type Track } from '../../engine/fifth-world/homebrew/tracks';
import { lastingTracks } from '../../engine/fifth-world/milestones/opening-tracks';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import type { Path } from '../../engine/kernel/problem';
import { mappingAt, sheetFields, type SheetField, type SheetGroup } from '../sheet-fields';

/* How far the saga had come before the file's first game: its milestones, its crisis and its tracks. */

const labels: Record<string, string> = {
  milestones: 'Milestones reached',
  bundles: 'Bundles unlocked without their milestone',
  deeds: 'Deeds toward a milestone',
  name: 'The crisis',
  done: 'Tasks done',
  paths: 'Paths chosen',
  outcome: 'Its outcome, if the years have yet to pass',
};

/** What was typed by hand shows as the choice that it means, or else as a choice of its own. */
function ticked(field: SheetField): SheetField {
  if (field.control !== 'many' || !field.options) return field;
  const { options } = field;
  const chosen = ((field.value ?? []) as string[]).map(
    (typed) =>
      options.find(({ value, label }) => isSamePhrase(typed, value) || isSamePhrase(typed, label))?.value ?? typed,
  );
  const others = chosen.filter((typed) => !options.some(({ value }) => value === typed));
  return { ...field, value: chosen, options: [...options, ...plainOptions(others)] };
}

/** The fields under `path` for these keys, each with its choices if it has any. */
function fieldsFor({ opening }: SagaFile, path: Path, keys: string[], options: Record<string, Option[]>): SheetField[] {
  return sheetFields(opening.position.book.sheets, opening.sheets, path, { options })
    .filter(({ key }) => keys.includes(key))
    .map((field) => ticked({ ...field, label: labels[field.key] ?? field.label }))
    .filter((field) => field.options?.length !== 0);
}

function begunGroups(file: SagaFile, title: string, goal: Goal, path: Path): SheetGroup[] {
  const { times = 1, different } = goal;
  const fields = fieldsFor(file, path, [different === undefined ? 'times' : 'names'], {});
  return times > 1 ? [{ title, hint: `It takes ${times} in all.`, fields }] : [];
}

function trackFields(
  file: SagaFile,
  whose: 'family' | 'character' | 'place',
  path: Path,
  ofCrisis = false,
): SheetField[] {
  const { book, table } = file.opening.position;
  const words: Record<string, string[]> = {
    'crisis/old-custom': [...(table as FifthTable).family.customs.keys()],
    'crisis/new-value': valuesAt(table),
  };
  const isShown = ({ context, part }: Track): boolean =>
    !part.hidden &&
    (ofCrisis ? part.crisis !== undefined : context.prefix !== '' && (whose !== 'family' || !part.crisis)) &&
    isCurrent(table, context, part);
  return lastingTracks(contextsOf(book.bundles), whose)
    .filter(isShown)
    .map((track) => {
      const { part } = track;
      const [key, kind, choices] = [verbFor(track), kindOf(part), part.steps ?? words[track.key]];
      const held = mappingAt(file.opening.sheets, path)[key] as string[] | undefined;
      const suggestions = kind === 'names' ? plainOptions(table.characters.keys()) : undefined;
      return {
        ...{ key, path: [...path, key], label: titleOf(track), help: part.text },
        control: kind === 'names' ? 'list' : kind === 'number' ? 'number' : choices ? 'one' : 'line',
        options: choices ? plainOptions(choices) : suggestions,
        ...{ minimum: part.min ?? 0, maximum: part.max },
        value: kind === 'names' ? held : held?.[0],
      };
    });
}

function milestonesGroup(file: SagaFile): SheetGroup {
  const { book, table } = file.opening.position;
  const all = milestonesIn(contextsOf(book.bundles));
  const lasting = lastingConditions(all).filter(({ milestone }) => !table.milestones.includes(milestone.part.title));
  return {
    title: 'Reached before this file',
    hint: "Each bundle that is unlocked here gets its sheet below. Knowledge is on each character's page.",
    fields: fieldsFor(file, ['family'], ['milestones', 'bundles', 'deeds'], {
      milestones: plainOptions(all.map(titleOf)),
      bundles: book.bundles.flatMap(({ id, title, lockable }) => (lockable ? { value: id, label: title } : [])),
      deeds: plainOptions(lasting.map(({ part }) => part.text)),
    }),
    groups: lasting.flatMap(({ part }) => begunGroups(file, part.text, part, ['family', 'deeds-begun', part.text])),
  };
}

const choicesOf = (titles: Map<string, string>): Option[] => [...titles].map(([value, label]) => ({ value, label }));

function crisisGroups(file: SagaFile): SheetGroup[] {
  const { sheets, position } = file.opening;
  const path = ['family', 'crisis'];
  const sheet = mappingAt(sheets, path);
  if (!position.table.unlocked.includes('crisis') && sheet.name === undefined) return [];
  const all = contextsOf(position.book.bundles).flatMap((context) => partsOf(context, 'crises'));
  const part = partCalled(all, String(sheet.name ?? ''))?.part;
  const tracks = trackFields(file, 'family', ['family', 'tracks'], true);
  // What was written of one crisis means nothing for another.
  const clears = [
    ...Object.keys(sheet).flatMap((key) => (key === 'name' ? [] : [[...path, key]])),
    ...tracks.flatMap((field) => (field.value === undefined ? [] : [field.path])),
  ];
  const fields = fieldsFor(file, path, part ? ['name', 'done', 'paths', 'outcome'] : ['name'], {
    name: plainOptions(all.map(titleOf)),
    ...(part && { done: choicesOf(taskTitles(part)), paths: choicesOf(pathTitles(part)) }),
  }).map((field) => (field.key === 'name' ? { ...field, clears } : field));
  const marks = sheetFields(position.book.sheets, sheets, ['family', 'marks']).map((field) => ({
    ...field,
    label: `Marks of ${field.key}`,
  }));
  return [
    { title: 'The generation', fields: [...fieldsFor(file, ['family'], ['generation'], {}), ...marks] },
    {
      title: 'A crisis under way',
      fields: [...fields, ...tracks],
      groups: Object.entries(part?.tasks ?? {}).flatMap(([id, task]) =>
        begunGroups(file, task.title, task, [...path, 'begun', id]),
      ),
    },
  ];
}

function homebrewGroups(fields: SheetField[], groups: SheetGroup[] = []): SheetGroup[] {
  return fields.length || groups.length ? [{ title: 'Homebrew tracks', fields, groups }] : [];
}

export function progressGroups(file: SagaFile): SheetGroup[] {
  const table = file.opening.position.table as FifthTable;
  const path = ['family', 'place-tracks'];
  const places = new Set(['home', ...table.family.places.keys(), ...Object.keys(mappingAt(file.opening.sheets, path))]);
  const ofPlaces = [...places]
    .map((place) => ({ title: placeName(table, place), fields: trackFields(file, 'place', [...path, place]) }))
    .filter(({ fields }) => fields.length);
  return [
    milestonesGroup(file),
    ...crisisGroups(file),
    ...homebrewGroups(trackFields(file, 'family', ['family', 'tracks']), ofPlaces),
  ];
}

export function characterTrackGroups(file: SagaFile, who: string): SheetGroup[] {
  return homebrewGroups(trackFields(file, 'character', ['characters', who, 'tracks']));
}
