import type { Table } from '../kernel/table';
import { gameMovesFor, layParty, present, sheetOf, type Member, type PartyTable } from '../party/table';
import { focusCost } from './terms';
import type { Approach, Attribute, Position, RoleSource, Scar, Severity } from './terms';

export interface Possession {
  burden: number;
  /** 0 is sound, 1 worn and 2 broken. */
  wear: number;
}

export interface Project {
  kind: 'project' | 'skill' | 'discipline' | 'recovery';
  /** How many circles it has. */
  steps: number;
  /** Over all its circles. */
  sections: number;
  /** The first day on which it may be worked on again. */
  due: number;
  teacher?: string;
}

/** What hangs over a wanderer for one scene at most. */
export interface SceneState {
  /** `free` is the action that a reaction's hit gives. */
  turn: 'waiting' | 'free' | 'done';
  position: Position;
  threat?: { text: string; position: Position; ignored?: boolean };
  /** The position in which a threat came to pass, until its consequence is chosen. */
  struck?: Position;
  /** By how much an action missed with no threat about, until it is paid for. */
  missedBy?: number;
  lastAction?: { approach: Approach; aim: string };
  /** This wanderer's projects that have had their roll this turn. */
  worked?: string[];
  /** The last action was a limited hit. */
  partway?: boolean;
  /** A consequence left a disadvantage for the next roll. */
  hindered?: boolean;
  questions?: { left: number; attribute: Attribute; incomplete: boolean; about?: string };
}

export interface Wanderer extends Member, Record<Attribute, number> {
  approaches: Record<Approach, number>;
  skills: Map<string, number>;
  /** Places for skills beyond those that Insight gives. */
  extraSkills: number;
  /** Each with its advancements. */
  disciplines: Map<string, string[]>;
  disciplineCapacity: number;
  role: Map<string, { from: RoleSource; checked: boolean }>;
  level: number;
  exp: number;
  focus: number;
  /** Marks, not counting those that possessions take up. */
  fatigue: number;
  possessions: Map<string, Possession>;
  slots: Record<Severity, number>;
  setbacks: Map<string, Severity>;
  scars: Scar[];
  god?: string;
  /** Fatal setbacks that have not been rolled for. */
  scarsOwed: number;
  projects: Map<string, Project>;
  now: SceneState;
}

export interface WandererTable extends PartyTable<Wanderer> {
  /** Counts from 1 in each scene. */
  turn: number;
  /** Counts from 1, through the whole saga. */
  day: number;
}

export const move = gameMovesFor<WandererTable>();

export function lay(table: Table): WandererTable {
  return { ...layParty<Wanderer>(table), turn: 1, day: 1 };
}

export function newProject(kind: Project['kind'] = 'project'): Project {
  return { kind, steps: 1, sections: 0, due: 0 };
}

export function newSceneState(): SceneState {
  return { turn: 'waiting', position: 'risky' };
}

export function baseFocus({ poise, setbacks }: Wanderer): number {
  const left = [...setbacks.values()].reduce((focus, severity) => focus - focusCost[severity], poise);
  return Math.max(1, left);
}

export function fatigueSlots({ strength }: Pick<Wanderer, 'strength'>): number {
  return Math.floor(strength / 2) + 10;
}

export function burdenOf({ possessions }: Wanderer): number {
  return [...possessions.values()].reduce((sum, { burden }) => sum + burden, 0);
}

export function maxFatigue(sheet: Wanderer): number {
  return Math.max(0, fatigueSlots(sheet) - burdenOf(sheet));
}

export function levelCost({ level }: Wanderer): number {
  return level + 8;
}

/** How many more of a kind there is room to start learning. */
export function roomFor(sheet: Wanderer, kind: 'skill' | 'discipline'): number {
  const learning = [...sheet.projects.values()].filter((project) => project.kind === kind).length;
  const free =
    kind === 'skill'
      ? sheet.insight + sheet.extraSkills - sheet.skills.size
      : sheet.disciplineCapacity - sheet.disciplines.size;
  return Math.max(0, free - learning);
}

export function waiting(table: WandererTable): string[] {
  return present(table).filter((name) => sheetOf(table, name).now.turn === 'waiting');
}
