import { cardInWords, fullDeck } from '../kernel/cards';
import { cardEntity, named, type Entity, type Explanation, type Played } from '../kernel/entity';
import { capitalised } from '../kernel/spelling';
import { explainedCharacters, settingEntities } from '../party/entities';
import { sentences } from '../party/log-content';
import { isJoker, valueOf } from './fate-deck';
import { creatureInWords, sheetInWords } from './log-content';
import type { DrifterTable } from './table';

function explainCard(card: string): Explanation {
  const title = capitalised(cardInWords(card));
  if (!isJoker(card)) return { title, facts: [`It counts ${valueOf(card)}.`] };
  const reaction = `In a reaction check it means ${card === 'black joker' ? 'hostile' : 'friendly'}.`;
  return { title, facts: [reaction, 'In a morale or commune check, the Fateweaver gives it a value.'] };
}

export function entities(table: DrifterTable, _?: Played, inFull = false): Entity[] {
  if (!inFull) return settingEntities(table);
  return [
    ...settingEntities(table),
    ...explainedCharacters(table, (name) => sheetInWords(table, name)),
    ...[...table.creatures].map(([name, met]) => ({
      ...named('creature', name),
      explain: () => ({ title: name, facts: sentences(capitalised(creatureInWords(met))) }),
    })),
    ...fullDeck.map((card) => ({ ...cardEntity(card), explain: () => explainCard(card) })),
  ];
}
