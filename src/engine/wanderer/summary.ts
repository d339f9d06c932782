import { mappingOf, type Mapping } from '../kernel/normalize';
import { duringGame, present } from '../party/table';
import { conditions } from './possessions';
import { baseFocus, burdenOf, maxFatigue, waiting, type Wanderer, type WandererTable } from './table';

function each<Value>(entries: Iterable<[string, Value]>, shown: (value: Value) => unknown): Mapping {
  return mappingOf([...entries].map(([name, value]) => [name, shown(value)]));
}

export function sheetSummary(sheet: Wanderer): Mapping {
  const { player, strength, poise, insight, focus, fatigue, level, exp, scars, god, slots, gone, now } = sheet;
  return {
    ...{ focus, baseFocus: baseFocus(sheet), fatigue, maxFatigue: maxFatigue(sheet), burden: burdenOf(sheet) },
    ...{ player, alive: gone !== 'dead', retired: gone === 'retired', strength, poise, insight, level, exp },
    approaches: each(Object.entries(sheet.approaches), (sides) => `d${sides}`),
    skills: each(sheet.skills, (sides) => `d${sides}`),
    disciplines: mappingOf(sheet.disciplines),
    role: [...sheet.role].map(([expectation, kept]) => ({ expectation, ...kept })),
    possessions: each(sheet.possessions, ({ burden, wear }) => ({ burden, condition: conditions[wear] })),
    ...{ slots, setbacks: mappingOf(sheet.setbacks), scars, god },
    projects: [...sheet.projects].map(([title, project]) => ({ title, ...project })),
    position: now.position,
    threat: now.threat && { text: now.threat.text, position: now.threat.position },
  };
}

export function summary(table: WandererTable): Mapping {
  return {
    worldPlayer: table.referee,
    day: table.day,
    scene: table.setting,
    present: present(table),
    waiting: duringGame(table) ? [] : waiting(table),
    characters: each(table.characters, sheetSummary),
  };
}
