import type { SagaFile } from '../../document/saga-file';
import { placesDeck } from '../../engine/fifth-world/book/places';
import { isAlive } from '../../engine/fifth-world/core/awareness';
import { cardOptions } from '../../engine/fifth-world/core/character-card';
import { custom } from '../../engine/fifth-world/core/custom-field';
import { placeName } from '../../engine/fifth-world/core/row';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { questionOfValue } from '../../engine/fifth-world/core/playset';
import { ageClassOf } from '../../engine/fifth-world/creation/characters';
import { familyTree, type FamilyTree } from '../../engine/fifth-world/creation/family-tree';
import { isInPlay, type Position } from '../../engine/kernel/rulebook';
import type { Path } from '../../engine/kernel/problem';
import { sheetFields, type SheetField, type SheetGroup } from '../sheet-fields';
import { needsOf, type NeedView } from './board';
import { characterFace, placeFace, type CharacterFace, type PlaceFace } from './faces';
import { characterTrackGroups, progressGroups } from './progress-sheets';
import { knowledgeGroups, pursuitGroups } from './pursuit-sheets';
import { placeCardOf, questionInWords } from '../../engine/fifth-world/core/wording';

export type FifthPage = FamilyPage | CharacterPage | TreePage | AtlasPage;

function fieldsAt(file: SagaFile, path: Path, more?: Parameters<typeof sheetFields>[3]): SheetField[] {
  const { book, table } = file.position;
  const locked = book.bundles.filter((bundle) => !isInPlay(table, bundle));
  const lockedKeys = locked.flatMap(({ sheets = {} }) => Object.values(sheets).flatMap((keys) => Object.keys(keys)));
  const fields = sheetFields(file.opening.position.book.sheets, file.opening.sheets, path, more);
  return fields.filter(({ key, value }) => value !== undefined || !lockedKeys.includes(key));
}

/** These stand with the rest of what was carried over. */
const progressKeys = ['milestones', 'bundles', 'deeds', 'generation'];

export interface FamilyPage {
  kind: 'fifth-world-family';
  fields: SheetField[];
  customs: { name: string; marked: boolean; text?: string; question?: string; fields: SheetField[] }[];
  needs: NeedView[];
  /** The needs on the opening sheet. Those drawn in play are moves. */
  openingNeeds: SheetField[][];
  ancestors: { name: string; of: string }[];
  /** What was reached, and what was under way, before this file. */
  carriedOver: SheetGroup[];
  houseRules: SheetField[];
}

export function familyPageOf({ table }: Position<FifthTable>, file: SagaFile): FamilyPage {
  const { customs, places } = table.family;
  const opening = file.opening.sheets.family as { customs?: object; needs?: unknown[] } | undefined;
  return {
    kind: 'fifth-world-family',
    fields: [
      ...fieldsAt(file, []).filter(({ key }) => key === 'title'),
      ...fieldsAt(file, ['family']).filter(({ key }) => !progressKeys.includes(key)),
    ].map((field) => (field.control === 'words' ? { ...field, control: 'line' } : field)),
    customs: [...customs].map(([name, now]) => ({
      name,
      marked: now.marked,
      text: now.text,
      question: now.value && questionInWords(table, questionOfValue(table, now.value) ?? '…'),
      fields: Object.hasOwn(opening?.customs ?? {}, name) ? fieldsAt(file, ['family', 'customs', name], { now }) : [],
    })),
    needs: needsOf(table),
    openingNeeds: (opening?.needs ?? []).map((_, index) => fieldsAt(file, ['family', 'needs', index])),
    ancestors: [
      ...[...customs].flatMap(([of, { ancestor }]) => (ancestor ? { name: ancestor, of } : [])),
      ...[...places].flatMap(([card, { ancestor }]) =>
        ancestor ? { name: ancestor, of: placeName(table, card) } : [],
      ),
    ],
    carriedOver: [...progressGroups(file), ...pursuitGroups(file)],
    houseRules: fieldsAt(file, ['house-rules'], { now: table.houseRules }),
  };
}

export interface CharacterPage {
  kind: 'fifth-world-characters';
  names: { name: string; isAlive: boolean }[];
  sheet?: CharacterFace & {
    age: number;
    ageClass: string;
    wonders: string[];
    fields: SheetField[];
    groups: SheetGroup[];
  };
  /** The value that each custom reflects, so that a change of custom or stance can take the value along. */
  reflects: [custom: string, value?: string][];
}

export function characterPageOf({ table }: Position<FifthTable>, file: SagaFile, subject?: string): CharacterPage {
  const names = [...table.characters].map(([name, sheet]) => ({ name, isAlive: isAlive(sheet) }));
  const name =
    subject !== undefined && table.characters.has(subject) ? subject : (table.cast[0] ?? names[0]?.name ?? '');
  const now = table.characters.get(name);
  const opening = file.opening.position.table;
  const options = {
    card: cardOptions(table, name),
    custom: custom('').options?.(opening, {}) ?? [],
  };
  return {
    kind: 'fifth-world-characters',
    names,
    sheet: now && {
      ...characterFace(table, name),
      age: now.age,
      ageClass: ageClassOf(now.age),
      wonders: now.wonders.map(({ text, by }) => (by ? `${by}: ${text}` : text)),
      fields: fieldsAt(file, ['characters', name], { now, options }),
      groups: [...knowledgeGroups(file, name), ...characterTrackGroups(file, name)],
    },
    reflects: [...(opening as FifthTable).family.customs].map(([name, { value }]) => [name, value]),
  };
}

export type TreePage = FamilyTree & { kind: 'fifth-world-tree' };

export function treeOf({ table }: Position<FifthTable>): TreePage {
  return { kind: 'fifth-world-tree', ...familyTree(table) };
}

export interface AtlasPage {
  kind: 'fifth-world-atlas';
  places: PlaceFace[];
  chosen?: PlaceFace & { gathering: string; opening: string; question: string; fields: SheetField[] };
}

export function atlasOf({ table }: Position<FifthTable>, file: SagaFile, subject = ''): AtlasPage {
  const card = placeCardOf(table, subject);
  const fields = card ? fieldsAt(file, ['family', 'places', subject], { now: table.family.places.get(subject) }) : [];
  return {
    kind: 'fifth-world-atlas',
    places: placesDeck.map((place) => placeFace(table, place)),
    chosen: card && { ...card, descriptor: undefined, ...placeFace(table, subject), fields },
  };
}
