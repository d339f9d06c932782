import { pronounsOf } from '../../kernel/pronouns';
import type { Debt, Whereabouts } from '../../kernel/rule-set';
import { counted, listed } from '../../kernel/spelling';
import { nextInCreation } from '../creation/history';
import { isAlive } from './awareness';
import { openingQuestion } from './encounter';
import { needsAble } from './presence';
import { atPlace, present, spotOf } from './row';
import { drawsLeft, yetToBegin } from './setup';
import { characterOf, encounterOf, type FifthTable } from './table';
import { whoseTurn } from './turns';
import { boundFor, toPlace } from './sending';

function nextInSetup(table: FifthTable): string {
  const drawer = table.cast[table.setup.draws];
  if (drawer) return `${drawer} draws a place, or calls one by name: ${counted(drawsLeft(table), 'place')} to go.`;
  if (!table.setup.need) return "Draw the family's need, and decide together what it means.";
  return `Choose where ${listed(yetToBegin(table))} will begin.`;
}

function nextInEncounter(table: FifthTable): string {
  const { main, other, appeal } = encounterOf(table);
  if (!isAlive(characterOf(table, main))) return `Tell how ${main} passes out of the story, and close the encounter.`;
  if (!other) return `${main} ${openingQuestion(table) ? 'describes the place, then ' : ''}chooses the Other.`;
  if (appeal) return 'Play out what follows, then two players close the encounter.';
  return `Play the scene. ${main} may ask, gather or appeal, and the others may call what ${pronounsOf(table, main).they} did difficult or dangerous.`;
}

function next(table: FifthTable, turn = ''): string {
  switch (table.phase) {
    case 'creation':
      return nextInCreation(table);
    case 'setup':
      return nextInSetup(table);
    case 'between':
      return (
        needsAble(table, turn, 'Pass the turn.') ??
        `It is ${turn}'s turn to start an encounter ${atPlace(table, characterOf(table, turn).at ?? 'home')}.`
      );
    case 'encounter':
      return nextInEncounter(table);
    case 'moving': {
      if (!isAlive(characterOf(table, turn)) || !spotOf(table, encounterOf(table).place))
        return 'Choose "stay", and the turn passes.';
      const place = boundFor(table);
      if (place)
        return `${turn} must go ${toPlace(table, place)}.${present(table).length > 1 ? ' Others here may follow.' : ''}`;
      return encounterOf(table).lost
        ? `${turn} is lost, and moves to a place drawn at random.`
        : `${turn} stays, or moves to another place.`;
    }
    case 'endgame':
      return "Check the family's needs, wonder about each character, perhaps discover a name, and end the game.";
    case 'ended':
      return 'The game is over. Start the next one when you meet again.';
  }
}

export function whereabouts(table: FifthTable, [debt]: Debt[]): Whereabouts {
  const turn = whoseTurn(table);
  return {
    phase: table.phase,
    round: table.game ? table.round : undefined,
    turn,
    next: debt?.what ?? next(table, turn),
  };
}
