import { Type, type TSchema } from '@sinclair/typebox';
import type { SagaFile } from '../../document/saga-file';
import type { Position } from '../../engine/kernel/rulebook';
import { isMapping, type Mapping } from '../../engine/kernel/normalize';
import type { PartyTable } from '../../engine/party/table';
import type { Path } from '../../engine/kernel/problem';
import { entryGroups, sheetFields, type SheetField, type SheetGroup } from '../sheet-fields';
import { newcomerOf, type CreationStep, type Newcomer } from './newcomer';

/** A section of a sheet, as a game lays it out. */
export interface SectionLayout {
  title: string;
  /** Plain keys of the sheet. */
  keys?: string[];
  /** A key that holds a mapping. */
  within?: string;
  /** For a mapping by name: what one entry is called, and the value that a new one gets. */
  entry?: { noun: string; value: unknown };
  /** It holds whole sentences. */
  isWide?: boolean;
}

export interface SheetSection {
  title: string;
  fields: SheetField[];
  isWide?: boolean;
  /** Entries can be added under this path, and removed. */
  entry?: { noun: string; value: unknown; path: Path };
}

export interface SheetsPage {
  kind: 'party-sheets';
  names: { name: string; gone?: string }[];
  name?: string;
  sections: SheetSection[];
  groups?: SheetGroup[];
  houseRules: SheetField[];
  newcomer: Newcomer;
}

/** The fields of a mapping whose keys the group chose. */
function entryFields(shape: TSchema, entries: Mapping, path: Path): SheetField[] {
  return Object.entries(entries).flatMap(([label, value]) =>
    sheetFields(Type.Object({ value: shape }), { value }, []).map((field) => ({
      ...field,
      label,
      path: [...path, label],
    })),
  );
}

/** `now` gives a character as the game's state has her, keyed like her sheet. */
export function sheetsPage<T extends PartyTable>(
  parts: SectionLayout[],
  steps: CreationStep[],
  now: (table: T, name: string) => Mapping,
): (position: Position<T>, file: SagaFile, subject?: string) => SheetsPage {
  return (position, { opening }, subject) => {
    const { table } = position;
    const { sheets } = opening;
    const schema = opening.position.book.sheets;
    const names = [...table.characters].map(([name, { gone }]) => ({ name, gone }));
    const name = subject !== undefined && table.characters.has(subject) ? subject : (table.cast[0] ?? names[0]?.name);
    const page = {
      kind: 'party-sheets' as const,
      names,
      newcomer: newcomerOf(position, steps),
      houseRules: sheetFields(schema, sheets, ['house-rules']),
    };
    if (name === undefined) return { ...page, sections: [] };

    const path = ['characters', name];
    const current = now(table, name);
    const before = now(opening.position.table as T, name);
    // Where the sheet is silent, the field shows what the game assumes.
    const fieldsIn = (...within: string[]): SheetField[] => {
      const [is, was] = [current, before].map((sheet) => (within[0] ? sheet[within[0]] : sheet)) as Mapping[];
      return sheetFields(schema, sheets, [...path, ...within]).map((field) => {
        const [opened, reached] = [was, is].map((values) => values?.[field.key]);
        if (typeof opened === 'object') return field;
        return { ...field, value: field.value ?? opened, now: reached === opened ? undefined : String(reached) };
      });
    };
    const plain = fieldsIn();
    const sections = parts.map(({ title, keys = [], within, entry, isWide }): SheetSection => {
      const fields = keys.flatMap((key) => plain.filter((field) => field.key === key));
      if (!within) return { title, fields };
      const inner = [...path, within];
      if (!entry) return { title, fields: fieldsIn(within), isWide };
      const shape = schema.properties.characters?.additionalProperties.properties[within].additionalProperties;
      const entries = sheets.characters?.[name]?.[within];
      const named = entryFields(shape, isMapping(entries) ? entries : {}, inner);
      return { title, fields: named, entry: { ...entry, path: inner } };
    });
    const projects = [...path, 'projects'];
    const shared = sheetFields(schema, sheets, ['family']);
    const groups: SheetGroup[] = shared.length ? [{ title: 'The whole party', fields: shared }] : [];
    if (schema.properties.characters?.additionalProperties.properties.projects) {
      const add = { noun: 'project', path: projects, value: { steps: 1 }, isNamed: true };
      groups.unshift({ title: 'Projects under way', fields: [], groups: entryGroups(schema, sheets, projects), add });
    }
    return { ...page, name, sections, groups };
  };
}
