import { mappingOf, type Mapping } from '../../kernel/normalize';
import { capacityOf, isAlive } from './awareness';
import { gatheringAt } from './row';
import type { FifthTable } from './table';

/** The core game's part of the JSON state. */
export function summary(table: FifthTable): Mapping {
  const { characters, row, family, persons, encounter, rounds } = table;
  return {
    rounds,
    characters: mappingOf(
      [...characters].map(([name, sheet]) => {
        const { awareness, scars, at, player, card, age, custom, stance, value } = sheet;
        const capacity = capacityOf(sheet);
        return [
          name,
          { awareness, capacity, scars, at, player, card, age, custom, stance, value, alive: isAlive(sheet) },
        ];
      }),
    ),
    table: mappingOf(row.map(({ place, awareness, faceDown }) => [place, { awareness, faceDown }])),
    persons,
    customs: mappingOf([...family.customs].map(([name, { marked, value }]) => [name, { marked, value }])),
    places: mappingOf(family.places),
    needs: family.needs.map(({ suit, text, game }) => ({ suit, text, game })),
    encounter: encounter && {
      main: encounter.main,
      place: encounter.place,
      gathering: gatheringAt(table, encounter.source ?? encounter.place),
      other: encounter.other,
      challenges: encounter.challenges.map(({ kind, degree }) => (degree === 'very' ? `very ${kind}` : kind)),
      appeal: encounter.appeal,
    },
  };
}
