import { mappingOf, type Mapping } from '../kernel/normalize';
import { present } from '../party/table';
import { dueChecks } from './creatures';
import { remaining } from './fate-deck';
import type { Drifter, DrifterTable } from './table';

export function sheetSummary({ gone, grit, gear, pronouns, look, ...sheet }: Drifter): Mapping {
  return {
    ...sheet,
    alive: !gone,
    grit: grit ? `ud${grit}` : 'spent',
    gear: mappingOf([...gear].map(([item, sides]) => [item, sides ? `ud${sides}` : 'lasting'])),
  };
}

export function summary(table: DrifterTable): Mapping {
  return {
    fateweaver: table.referee,
    scene: table.setting,
    present: present(table),
    characters: mappingOf([...table.characters].map(([name, sheet]) => [name, sheetSummary(sheet)])),
    creatures: mappingOf([...table.creatures].map(([name, met]) => [name, { ...met, due: dueChecks(met) }])),
    cardsLeft: remaining(table).length,
    drawn: table.drawn,
    reading: table.reading,
  };
}
