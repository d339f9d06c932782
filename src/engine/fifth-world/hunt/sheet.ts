import { suitOf, type Card } from '../../kernel/cards';
import { matchName, sentence } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { asKnown } from '../../kernel/wording';
import { noneFinished, type Finished } from '../core/pursuits';
import { atPlace, settlePersons } from '../core/row';
import type { FifthTable, Place } from '../core/table';
import { howWellKnown } from '../knowledge/sheet';
import { emit } from './events';

export interface Hunt {
  prey: string;
  card: Card;
  /** `resting` waits on the hunt sheet for a setup; `sought` has its marker on her card, and `tracked` on a place. */
  stage: 'resting' | 'sought' | 'tracked' | 'found';
  /** The last few places where her trail was found. The marker lies on the last. */
  trail: Place[];
  /** Only someone who knows her well can resolve it. */
  mustKnowWell?: boolean;
}

interface Hunts {
  open: Map<string, Hunt>;
  succeeded: Finished<{ prey: string; who: string }>;
  /** The prey whose trail has been looked for in this encounter. */
  sought: string[];
  /** The prey whose trail must be followed out of this encounter. */
  following?: string;
}

export const huntsOf = slot<Hunts>('hunt', () => ({ open: new Map(), succeeded: noneFinished(), sought: [] }));

export function preyNames(table: FifthTable): string[] {
  return [...huntsOf(table).open.keys()];
}

export function huntsAt(table: FifthTable, stage: Hunt['stage']): Hunt[] {
  return [...huntsOf(table).open.values()].filter((hunt) => hunt.stage === stage);
}

export function huntOf(table: FifthTable, prey: string | undefined): Hunt | undefined {
  const { open } = huntsOf(table);
  return prey === undefined || !open.size ? undefined : open.get(matchName(prey, open.keys()) ?? '');
}

/** Where the marker lies, or where she stands once found. */
export function placeOfPrey(table: FifthTable, { prey, stage, trail }: Hunt): Place | undefined {
  if (stage === 'found') return table.persons.find(({ name }) => name === prey)?.at;
  return stage === 'sought' ? undefined : trail.at(-1);
}

/** The hunt whose prey, or whose tracks, are the Other of this encounter. */
export function huntMet(table: FifthTable, stage: 'tracked' | 'found'): Hunt | undefined {
  const hunt = huntOf(table, table.encounter?.other?.name);
  return hunt?.stage === stage && placeOfPrey(table, hunt) === table.encounter?.place ? hunt : undefined;
}

export function knowsPrey(table: FifthTable, who: string, { prey, mustKnowWell }: Hunt): boolean {
  return howWellKnown(table, who, prey) >= (mustKnowWell ? 2 : 1);
}

export function setAside(table: FifthTable, card: Card): void {
  table.aside.push(card);
  settlePersons(table);
}

/** Takes her card off the table, wherever it lies, and back into the deck. */
export function putBack(table: FifthTable, { prey, card, stage }: Hunt): void {
  if (stage === 'found') table.persons = table.persons.filter(({ name }) => name !== prey);
  else if (stage !== 'resting') table.aside = table.aside.filter((held) => held !== card);
}

/** Her card must be one of the unseen persons. */
export function declareHunt(table: FifthTable, prey: string, card: Card, who?: string): void {
  huntsOf(table).open.set(prey, { prey, card, stage: 'sought', trail: [] });
  setAside(table, card);
  const knownWell = who !== undefined && howWellKnown(table, who, prey) > 1;
  emit(table, 'hunt-declared', { prey, card, who, knownWell });
}

export function endHunt(table: FifthTable, hunt: Hunt): void {
  putBack(table, hunt);
  huntsOf(table).open.delete(hunt.prey);
}

/** Somewhere without a suit holds no trail, so the marker goes back on her card. */
export function markTrail(hunt: Hunt, place: Place | undefined): void {
  hunt.stage = place && suitOf(place) ? 'tracked' : 'sought';
  if (place && suitOf(place) && hunt.trail.at(-1) !== place) hunt.trail = [...hunt.trail.slice(-5), place];
}

export function findPrey(table: FifthTable, hunt: Hunt, at: Place, who: string): void {
  const { prey, card } = hunt;
  putBack(table, hunt);
  hunt.stage = 'found';
  table.persons = [...table.persons.filter(({ name }) => name !== prey), { name: prey, card, at }];
  const knownWell = howWellKnown(table, who, prey) > 1;
  const says = sentence(`${who} finds ${asKnown(prey)} ${atPlace(table, at)}`);
  emit(table, 'prey-found', { prey, who, knownWell, place: at }, says, says);
}
