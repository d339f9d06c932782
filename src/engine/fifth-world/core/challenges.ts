import { colourOf, suits } from '../../kernel/cards';
import { allBut } from '../../kernel/debts';
import { bare, character, choice, drawn, offering, optional, speaker, suit } from '../../kernel/fields';
import { verbOf, type Allowed, type MoveRule } from '../../kernel/move';
import type { Debt } from '../../kernel/rule-set';
import { wordings } from '../../kernel/wording';
import {
  answer,
  answersLingering,
  canAnswer,
  canGiveUp,
  giveUp,
  isGivenUp,
  raise,
  sayPhrase,
  type Fit,
} from './actions';
import { help, isAlive, lose, takeScar } from './awareness';
import { emit } from './events';
import { coverInWords, coverRefusal } from './helping';
import { needsPresent, present } from './row';
import { mainCharacter, opponents, otherPlayers, playerCount } from './speakers';
import {
  amend,
  characterOf,
  duringEncounter,
  encounterOf,
  move,
  type Challenge,
  type FifthTable,
  type Phrase,
} from './table';
import { helping, otherInWords } from './telling';
import { phraseOf } from './wording';

const phrases = 'Ritual phrases';
const answers = 'Meet the challenge';

/** An appeal that did not succeed at once still needs a payment or a setback. */
export function isAppealOpen({ encounter }: FifthTable): boolean {
  return encounter?.appeal?.outcome === 'near' || encounter?.appeal?.outcome === 'missed';
}

function appealDebt(table: FifthTable): Debt {
  const { main, other } = encounterOf(table);
  const choice = `${other?.playedBy ?? "the Other's player"} chooses a setback.`;
  const choosers = other?.playedBy ? [other.playedBy] : opponents(table);
  const [allows, why] = [allBut('difficult', 'dangerous', 'very'), 'The appeal is not settled yet.'];
  if (!isNearMiss(table))
    return { who: choosers, what: `The appeal missed, so ${choice}`, settledBy: ['setback'], allows, why };
  const what = `A near miss: someone here pays one awareness to make it succeed, or ${choice}`;
  return { who: [main, ...choosers], what, settledBy: ['pay', 'setback'], allows, why };
}

function challengeDebt(main: string, { kind, degree }: Challenge, mayRelent: boolean): Debt {
  const [ways, ...verbs] =
    kind === 'difficult'
      ? [' or relents', 'relent']
      : degree === 'very'
        ? [', takes a scar or gambles', 'scar', 'gamble']
        : [' or takes a scar', 'scar'];
  const isBoth = kind === 'dangerous' && mayRelent;
  if (isBoth) verbs.push('relent');
  const what = `${main} spends awareness${ways}, unless someone here helps.${isBoth ? ' Relenting gives up the whole action.' : ''}`;
  const why = `A ${kind === 'difficult' ? 'difficulty' : 'danger'} is still open.`;
  return { who: [main], what, settledBy: ['pay', ...verbs], allows: () => true, why };
}

/** What must be settled before the encounter can move on. */
export function encounterDebts(table: FifthTable): Debt[] {
  if (!table.encounter) return [];
  const { main, challenges } = table.encounter;
  const debts = challenges.map((one, index) => challengeDebt(main, one, index === 0 && canAnswer(table, canGiveUp)));
  return isAppealOpen(table) ? [appealDebt(table), ...debts] : debts;
}

export function needsMainAlive(table: FifthTable): string | undefined {
  const { main } = encounterOf(table);
  return isAlive(characterOf(table, main)) ? undefined : `${main} has passed out of the story.`;
}

export const whileMainActs = (table: FifthTable): string | undefined => duringEncounter(table) ?? needsMainAlive(table);

const anyOpen: Fit = (open) => open.length > 0;
const dangerFirst: Fit = ([first]) => first?.kind === 'dangerous';
const first = (open: Challenge[]): Challenge | undefined => open[0];

function unless(fits: Fit, complaint: string): (table: FifthTable) => string | undefined {
  return (table) =>
    duringEncounter(table) ?? (canAnswer(table, fits) || answersLingering(table, fits) ? undefined : complaint);
}

const endedDanger = 'The danger ended when the action was given up, so there is nothing to answer. Play on.';

function ifLingering(fits: Fit): (table: FifthTable) => string | undefined {
  return (table) => (answersLingering(table, fits) ? endedDanger : undefined);
}

export function succeedAppeal(table: FifthTable): void {
  const { appeal, main, other, place } = encounterOf(table);
  if (appeal) appeal.outcome = 'succeeded';
  const whom = otherInWords(other);
  const heard = `${main}'s appeal is heard`;
  const tells = whom
    ? wordings(`${main} wins over ${whom}`, `${main} gets through to ${whom}`, heard)
    : wordings(heard);
  emit(
    table,
    'appeal-succeeded',
    { who: main, other: other?.name, place, need: appeal?.need },
    'The appeal succeeds.',
    tells,
  );
}

function oldest(table: FifthTable): Challenge | undefined {
  return table.encounter?.challenges[0];
}

function saying(by: string | undefined, phrase: string): string {
  return by ? `${by}: “${phrase}”` : `“${phrase}”`;
}

const challenger = optional(offering(speaker('Who says it'), (table: FifthTable) => opponents(table)));

function phrase(kind: Phrase, rule: string): MoveRule {
  return move({
    fields: { [kind]: bare(`Says that the action is ${kind}`), by: challenger },
    rule,
    title: `That sounds ${kind}`,
    isPhrase: true,
    page: 38,
    group: phrases,
    eagerness: (table) => (oldest(table) ? 0.1 : kind === 'difficult' ? 0.7 : 0.4),
    when: whileMainActs,
    label: (_, table) => `“${phraseOf(table, kind)}”`,
    who: otherPlayers,
    apply: (table, { by }) => sayPhrase(table, kind, by),
    narrate: ({ by }, table) => saying(by, phraseOf(table, kind)),
  });
}

const difficult = phrase(
  'difficult',
  "Anyone but the main character's player may say it. To do the thing she must spend one moment of awareness, or have it paid by someone present. Otherwise she does something else.",
);

const dangerous = phrase(
  'dangerous',
  "Anyone but the main character's player may say it. She does the thing and risks a scar: one moment of awareness is spent, or she takes the scar.",
);

function thirdPlayer(table: FifthTable, { very }: { very: Phrase }): Allowed {
  const { main, said } = encounterOf(table);
  const first = said[very]?.by;
  if (!first || playerCount(table) < 3) return otherPlayers(table);
  return {
    except: [main, first],
    why: `${first} said the first phrase to ${main}, so "very" must come from a third player.`,
  };
}

const very = move({
  fields: { very: choice('The phrase that it answers', ['difficult', 'dangerous']), by: challenger },
  title: 'Very difficult or very dangerous',
  rule: 'A third player may raise the stakes once. Very difficult costs a second moment of awareness. Very dangerous risks a second scar, unless she gambles.',
  page: 38,
  group: phrases,
  eagerness: (table) => (oldest(table) ? 3 : 0.4),
  when: whileMainActs,
  label: ({ very }, table) => `“${phraseOf(table, `very-${very}`)}”`,
  who: thirdPlayer,
  refusal: (table, { very }) =>
    encounterOf(table).said[very]
      ? undefined
      : `"Very ${very}" answers "${phraseOf(table, very).replace(/\.$/, '')}", and only once. Say "${very}" first.`,
  forbids: (table, { very }) =>
    isGivenUp(table, encounterOf(table).said[very]?.action)
      ? `That action was given up. Say "${very}" of the next one first.`
      : undefined,
  apply: (table, { very }) => raise(table, very),
  narrate: ({ very, by }, table) => saying(by, phraseOf(table, `very-${very}`)),
});

function isNearMiss(table: FifthTable): boolean {
  return table.encounter?.appeal?.outcome === 'near';
}

function withoutPaying(table: FifthTable): string {
  const { main } = encounterOf(table);
  const way = isNearMiss(table) ? 'take a setback' : canAnswer(table, canGiveUp) ? 'relent' : 'take a scar';
  return `${main} can ${way}, or someone else here can pay.`;
}

/** With nothing open, a companion's "pay" is an offer to pay for what the main character does next. */
function isOffer(table: FifthTable): boolean {
  return !oldest(table) && !isNearMiss(table) && !answersLingering(table, anyOpen);
}

const nothingToPay = 'There is nothing to pay for.';

const pay = move({
  fields: { pay: character('Who spends the awareness', present) },
  title: 'Spend awareness',
  rule: 'One moment of awareness meets the oldest open challenge, or turns a near miss in an appeal into a success. Anyone present may pay for the main character. With nothing open, a companion pays for what she does next.',
  page: 38,
  group: answers,
  eagerness: (table, { pay }) =>
    pay !== encounterOf(table).main && !encounterOf(table).helpers.includes(pay) ? 14 : 7,
  when: (table) => duringEncounter(table) ?? (isOffer(table) && present(table).length < 2 ? nothingToPay : undefined),
  candidates: (table) => (isOffer(table) ? [] : present(table).map((pay) => ({ pay }))),
  label: ({ pay }, table) => (pay === encounterOf(table).main ? `${pay} spends awareness` : `${pay} helps`),
  refusal: (table, { pay }) => {
    const { main } = encounterOf(table);
    if (isOffer(table))
      return pay === main
        ? `${nothingToPay} Play on: a move that costs awareness spends it by itself.`
        : (needsPresent(table, pay) ?? coverRefusal(table, pay, main));
    const isEmpty = !characterOf(table, pay).awareness;
    return (
      needsPresent(table, pay) ?? (isEmpty ? `${pay} has no awareness to spend. ${withoutPaying(table)}` : undefined)
    );
  },
  forbids: (table) => (isNearMiss(table) ? undefined : ifLingering(anyOpen)(table)),
  apply: (table, { pay }) => {
    const { main } = encounterOf(table);
    if (isOffer(table)) return void table.covers.push({ by: pay, whom: main });
    if (pay === main) lose(table, pay);
    else help(table, pay, main);
    if (isNearMiss(table)) succeedAppeal(table);
    else answer(table, anyOpen, first);
  },
  narrate: ({ pay }, table) => {
    const { main } = encounterOf(table);
    if (isOffer(table)) return coverInWords(pay, main);
    return `${pay} spends a moment of awareness${pay === main ? '' : ` to help ${main}`}.`;
  },
  tell: ({ pay, text }, table) => {
    const { main, helpers } = encounterOf(table);
    if (isOffer(table)) return undefined;
    if (pay !== main) return text?.includes(pay) || helpers.includes(pay) ? undefined : helping(pay, main);
    // One effort stands for all that she makes in a scene.
    if (text || table.tally.has('pay')) return undefined;
    return !isNearMiss(table) && oldest(table)?.kind === 'dangerous'
      ? wordings(`There is danger, and ${main} has to take care`, `${main} has a narrow escape`)
      : wordings(`It does not come easily to ${main}`, `${main} has to work for it`, `It costs ${main} an effort`);
  },
});

const scar = move({
  fields: { scar: character('Who takes the scar', (table: FifthTable) => [table.encounter?.main ?? []].flat()) },
  title: 'Take a scar',
  rule: 'A scar meets a danger. It closes one of her five slots of awareness, and at five scars she passes out of the story.',
  page: 39,
  group: answers,
  eagerness: 0.3,
  when: unless(dangerFirst, 'A scar only answers a danger.'),
  forbids: ifLingering(dangerFirst),
  label: ({ scar }) => `${scar} takes a scar`,
  refusal: (table, { scar }) => {
    const { main } = encounterOf(table);
    return scar === main ? undefined : `The danger is ${main}'s, and so is the scar. ${scar} can help by paying.`;
  },
  apply: (table, { scar }) => {
    answer(table, dangerFirst, first);
    takeScar(table, scar);
  },
  narrate: ({ scar }) => `${scar} takes a scar.`,
  tellsLast: true,
  tell: ({ scar, text }) => {
    if (text) return /\bscar/i.test(text) ? undefined : ['It leaves a scar.', `${scar} will carry the scar.`];
    return wordings(
      `${scar} is hurt, and it leaves a scar`,
      `${scar} comes away with a scar`,
      `It costs ${scar} a scar`,
    );
  },
});

const relent = move({
  fields: { relent: bare('Gives up the difficult action') },
  title: 'Relent',
  rule: 'She does not do the difficult thing after all, and tries something else. If it was dangerous too, the danger ends with it. What was already paid stays spent.',
  page: 38,
  group: answers,
  when: unless(canGiveUp, 'Only a difficult action can be given up.'),
  forbids: (table) => (answersLingering(table, canGiveUp) ? 'No difficulty is open to give up. Play on.' : undefined),
  label: (_, table) => `${encounterOf(table).main} relents`,
  who: mainCharacter,
  apply: (table) => emit(table, 'relented', { who: encounterOf(table).main, action: giveUp(table) }),
  narrate: (_, table) => `${encounterOf(table).main} relents.`,
  tell: ({ text }, table) => {
    const { main } = encounterOf(table);
    return text ? undefined : wordings(`It is too hard, and ${main} gives it up`, `${main} lets it go`);
  },
});

function stake(open: Challenge[]): Challenge | undefined {
  return open.find(({ kind, degree }) => kind === 'dangerous' && degree === 'very');
}

const canGamble: Fit = (open) => stake(open) !== undefined && open[0]?.degree !== 'gamble';

const gamble = move({
  fields: { gamble: choice('The colour guessed', ['red', 'black']), drew: drawn(suit('The need card drawn')) },
  title: 'Gamble',
  rule: 'Against something very dangerous she may guess the colour of a need card. Right, and she is safe for nothing. Wrong, and she risks a scar and then faces the same choice again.',
  page: 39,
  group: answers,
  eagerness: 4,
  when: (table) =>
    unless(
      canGamble,
      oldest(table)?.degree === 'gamble'
        ? 'The last gamble was lost, and its risk comes first.'
        : 'A gamble only answers "…very dangerous".',
    )(table),
  forbids: ifLingering(canGamble),
  label: ({ gamble }) => `Gamble on ${gamble}`,
  draw: (_, __, luck) => ({ drew: luck.pick(suits) }),
  who: mainCharacter,
  apply: (table, { gamble, drew }) => answer(table, canGamble, stake, colourOf(drew) !== gamble),
  narrate: ({ gamble, drew }, table) => {
    const { main } = encounterOf(table);
    const outcome = colourOf(drew) === gamble ? 'comes through unharmed' : 'loses';
    return `${main} gambles on ${gamble}, draws ${drew}, and ${outcome}.`;
  },
  tell: ({ gamble, drew }, table) => {
    const { main } = encounterOf(table);
    return colourOf(drew) === gamble
      ? wordings(`${main} trusts to luck, and it holds`, `${main} takes a chance, and gets away with it`)
      : wordings(`${main} trusts to luck, and it fails`, `${main} takes a chance, and it goes wrong`);
  },
});

export const challengeMoves = [pay, scar, relent, gamble, difficult, dangerous, very];

const withinAnAction = [...challengeMoves.map(({ fields }) => verbOf(fields)), 'veto'];

/** Notes whether the story has moved on since the last phrase. */
export const followingPhrases = amend({
  to: '*',
  apply: ({ encounter }, played) => {
    if (!encounter) return;
    if ('difficult' in played || 'dangerous' in played) encounter.isAnswering = true;
    else encounter.isAnswering &&= withinAnAction.some((verb) => verb in played);
  },
});
