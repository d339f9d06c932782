import { botName, botProse } from './bot-words';
import { chance, type Chance } from './chance';
import type { Move } from './fields';
import { MemorySaga } from './memory-saga';
import type { Mapping } from './normalize';
import { candidatesOf, type Accepted } from './propose';
import type { Library } from './replay';
import { amendmentsInPlay, formatVersion, type Entry } from './rulebook';
import type { Table } from './table';

interface Choice {
  entry: Entry;
  move: Move;
  weight: number;
}

/** A game that takes more steps than this is going nowhere. */
const stepLimit = 3000;

function choicesOf(table: Table, entry: Entry): Choice[] {
  const { eagerness = 1 } = entry.rule;
  const candidates = candidatesOf(table, entry);
  if (!candidates.length) return [];
  const amendments = amendmentsInPlay(table, entry);
  const choices = candidates.map((move) => {
    const own = typeof eagerness === 'number' ? eagerness : eagerness(table, move);
    const weight = amendments.reduce((product, amendment) => product * (amendment.eagerness?.(table, move) ?? 1), own);
    return { entry, move, weight };
  });
  // A move with many forms is wanted as much as its best form, not as much as all of them together.
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  const best = Math.max(0, ...choices.map(({ weight }) => weight));
  for (const choice of choices) choice.weight = total ? (choice.weight * best) / total : 0;
  return choices;
}

function takeWeighted(choices: Choice[], luck: Chance): Choice | undefined {
  let mark = luck.fraction() * choices.reduce((sum, { weight }) => sum + weight, 0);
  const index = choices.findIndex(({ weight }) => (mark -= weight) < 0);
  return choices.splice(index, 1)[0];
}

function embellished(table: Table, { entry, move }: Choice, luck: Chance): Move {
  const varied = [entry.rule, ...amendmentsInPlay(table, entry)].reduce<Move>(
    (soFar, part) => ({ ...soFar, ...part.improvise?.(table, soFar, luck) }),
    move,
  );
  for (const [key, { control, relevant }] of Object.entries(entry.fields)) {
    if (control !== 'words' || varied[key] || relevant?.(table, varied) === false || entry.verb === 'veto') continue;
    if (luck.fraction() < (key !== 'text' ? 0.95 : entry.rule.asks?.length ? 0.05 : 0.3))
      varied[key] = botProse(luck, key === entry.verb ? 6 : 12);
  }
  return varied;
}

export interface BotMove {
  verb: string;
  /** What the bot asked for, before anything was drawn. */
  asked: Move;
  accepted: Accepted;
}

/** Plays one legal move, or none if there is none that a bot wants. */
export function botMove(memorySaga: MemorySaga, luck: Chance): BotMove | undefined {
  const { book, table } = memorySaga.position;
  const choices: Choice[] = [];
  for (const entry of book.moves.values()) {
    for (const choice of choicesOf(table, entry)) if (choice.weight > 0) choices.push(choice);
  }
  for (let choice; (choice = takeWeighted(choices, luck));) {
    for (const asked of [embellished(table, choice, luck), choice.move]) {
      const accepted = memorySaga.play(asked);
      if ('writing' in accepted) return { verb: choice.entry.verb, asked, accepted };
    }
  }
  return undefined;
}

export interface BotPlan {
  seed: string;
  games: number;
  players: number;
  /** More opening sheets: `rules`, `uses`, `family`. */
  sheets?: Mapping;
}

/** The empty saga that bots start from. */
export function botSaga({ seed, players, sheets }: BotPlan, library: Library): MemorySaga {
  const seats = ['North', 'East', 'South', 'West', 'Hearth', 'Door'].slice(0, players);
  const title = `The Saga of ${botName(chance(seed, 'title'))}`;
  return new MemorySaga({ fifth: formatVersion, title, seed, players: seats, ...sheets }, library);
}

/** Plays on until `games` games have ended, yielding each move. Returns why it got stuck, if it did. */
export function* botPlay(memorySaga: MemorySaga, games: number, seed: string): Generator<BotMove, string | undefined> {
  const luck = chance(seed, 'bots');
  let [game, steps] = [0, 0];
  for (;;) {
    const { book, table } = memorySaga.position;
    const { phase, next } = book.rules.whereabouts(table);
    if (phase === 'ended' && table.game >= games) return undefined;
    if (table.game !== game) [game, steps] = [table.game, 0];
    const played = ++steps > stepLimit ? undefined : botMove(memorySaga, luck);
    if (!played) return `Game ${game} is stuck in "${phase}" after ${steps - 1} steps. ${next}`;
    yield played;
  }
}
