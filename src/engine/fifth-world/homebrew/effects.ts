import { stances } from '../book/questions';
import { die, gain, isAlive, lose, setScars } from '../core/awareness';
import { challenge } from '../core/actions';
import { emit } from '../core/events';
import { addNeed } from '../core/needs';
import { setFate, type Fate } from '../core/presence';
import { valuesAt } from '../core/playset';
import { findPlace, spotOf } from '../core/row';
import { send } from '../core/sending';
import type { Character, Custom } from '../core/table';
import { settleTurn } from '../core/turns';
import { endHunt, huntOf } from '../hunt/sheet';
import { giveVerifiedClue, openMystery } from '../mystery/sheet';
import { readSuit } from '../../kernel/cards';
import { capitalised, sentence, matchName } from '../../kernel/spelling';
import { emit as emitByName } from '../../kernel/table';
import { mayGoOn } from './budget';
import { call } from './calls';
import { asNames, filled, holds, numberOf, ownerIn, valueOf } from './evaluate';
import { find, titleOf, verbFor, type Scope } from './context';
import { limits } from './limits';
import { revealSecret } from './secrets';
import type { Effect, effectVerbs } from './shapes';
import { setThread } from './threads';
import { setTrack, shiftTrack, type Track } from './tracks';
import { namedBy } from './who';

type Handler = (scope: Scope, value: string, effect: Effect, amount: number) => void;

function namesOf(scope: Scope, formula: string | undefined): string[] {
  return asNames(valueOf(scope, formula));
}

function wordOf<Word extends string>(scope: Scope, text: string | undefined, words: readonly Word[]): Word | undefined {
  return matchName(namesOf(scope, text)[0] ?? '', words) as Word | undefined;
}

function onTrack(change: (scope: Scope, track: Track, owner: string, effect: Effect, amount: number) => void): Handler {
  return (scope, name, effect, amount) => {
    const track = find(scope.context, 'tracks', name);
    if (!track) return;
    const isShared = (track.part.for ?? 'family') === 'family';
    const owners =
      isShared || effect.for === undefined ? [ownerIn(scope, track) ?? []].flat() : namesOf(scope, effect.for);
    for (const owner of owners) change(scope, track, owner, effect, amount);
  };
}

/** Names that are nobody's character are passed over, so that a list may mix characters and other kin. */
function onCharacters(
  change: (scope: Scope, name: string, sheet: Character, amount: number, effect: Effect) => void,
): Handler {
  return (scope, whom, effect, amount) => {
    for (const typed of namesOf(scope, whom)) {
      const name = matchName(typed, scope.table.characters.keys()) ?? '';
      const sheet = scope.table.characters.get(name);
      if (sheet && isAlive(sheet)) change(scope, name, sheet, amount, effect);
    }
  };
}

/** The same, for an effect that also befalls those who have no sheet. */
function onAnyone(fate: Fate | undefined, change: Parameters<typeof onCharacters>[0]): Handler {
  return (scope, whom, effect, amount) => {
    for (const name of namesOf(scope, whom)) setFate(scope.table, name, fate);
    onCharacters(change)(scope, whom, effect, amount);
  };
}

function onCustoms(change: (scope: Scope, name: string, custom: Custom) => void): Handler {
  return (scope, which) => {
    const names = namesOf(scope, which);
    for (const [name, custom] of [...scope.table.family.customs])
      if (matchName(name, names)) change(scope, name, custom);
  };
}

function shifting(sign: 1 | -1): Handler {
  return onTrack((scope, track, owner, { name }, amount) =>
    shiftTrack(scope.table, track, owner, sign * amount, namesOf(scope, name)),
  );
}

function awareness(sign: 1 | -1): Handler {
  const ofCharacters = onCharacters(({ table }, name, _, amount) => (sign > 0 ? gain : lose)(table, name, amount));
  return (scope, whom, effect, amount) => {
    ofCharacters(scope, whom, effect, amount);
    for (const place of namesOf(scope, whom)) {
      const spot = spotOf(scope.table, place);
      if (spot) spot.awareness = Math.max(0, spot.awareness + sign * amount);
    }
  };
}

const handlers: Record<keyof typeof effectVerbs, Handler> = {
  say: (scope, text) => tell(scope, text),
  story: (scope, text) => tell(scope, undefined, text),
  add: shifting(1),
  take: shifting(-1),
  set: onTrack((scope, track, owner, { to }) => setTrack(scope.table, track, owner, valueOf(scope, to))),
  gain: awareness(1),
  lose: awareness(-1),
  scar: onCharacters(({ table }, name, { scars }, amount) => setScars(table, name, scars + amount)),
  heal: onCharacters(({ table }, name, { scars }, amount) => setScars(table, name, scars - amount)),
  burden: onCharacters(({ table }, name, sheet, amount) => {
    sheet.burdens += amount;
    gain(table, name, 0);
  }),
  relieve: onCharacters((_, __, sheet, amount) => void (sheet.burdens = Math.max(0, sheet.burdens - amount))),
  die: onAnyone('dead', ({ table }, name) => die(table, name)),
  withdraw: onAnyone('missing', ({ table }, name, sheet) => {
    sheet.withdrawn = true;
    // Whoever is beginning, or in the middle of her turn, plays on to the end of this game.
    if (table.phase !== 'setup' && table.encounter?.main !== name) sheet.at = undefined;
  }),
  restore: onAnyone(undefined, (_, __, sheet) => void (sheet.withdrawn = false)),
  move: (scope, whom, { to }) => {
    const place = findPlace(scope.table, namesOf(scope, to)[0] ?? '');
    if (typeof place === 'string') for (const name of namesOf(scope, whom)) send(scope.table, name, place);
  },
  'call-off': (scope, prey) => {
    for (const hunt of namesOf(scope, prey).flatMap((name) => huntOf(scope.table, name) ?? []))
      endHunt(scope.table, hunt);
  },
  need: (scope, formula, { text = '' }) => {
    const suit = readSuit(namesOf(scope, formula)[0] ?? '');
    if (suit && scope.table.family.needs.length < limits.names) addNeed(scope.table, suit, filled(scope, text));
  },
  challenge: ({ table }, _, { challenge: kind }) => {
    if (kind && table.phase === 'encounter') challenge(table, kind);
  },
  mark: onCustoms((_, __, custom) => void (custom.marked = true)),
  renew: onCustoms((_, __, custom) => void (custom.marked = false)),
  adopt: (scope, formula, effect) => {
    const [name] = namesOf(scope, formula);
    const custom = {
      value: wordOf(scope, effect.value, valuesAt(scope.table)),
      ancestor: namesOf(scope, effect.ancestor)[0],
    };
    if (name) scope.table.family.customs.set(name, { ...custom, marked: false });
  },
  abandon: onCustoms(({ table }, name) => void table.family.customs.delete(name)),
  hollow: onCustoms((_, __, custom) => void (custom.value = undefined)),
  relate: onCharacters((scope, _, sheet, __, { custom, stance, value }) => {
    sheet.custom = namesOf(scope, custom)[0] ?? sheet.custom;
    sheet.stance = wordOf(scope, stance, stances) ?? sheet.stance;
    sheet.value = wordOf(scope, value, valuesAt(scope.table)) ?? sheet.value;
  }),
  clue: (scope, asked, { text = '' }) => {
    const question = filled(scope, asked);
    openMystery(scope.table, question);
    emit(scope.table, 'clue-given', { question }, `The mystery “${question}” gains a true clue.`);
    giveVerifiedClue(scope.table, question, filled(scope, text));
  },
  'open-thread': (scope, words) => setThread(scope.table, filled(scope, words), true),
  'close-thread': (scope, words) => setThread(scope.table, filled(scope, words), false),
  reveal: revealSecret,
  draw: (scope, name) => {
    const table = find(scope.context, 'tables', name);
    if (table) call(scope, verbFor(table), sentence(`Draw a card: ${titleOf(table)}`));
  },
  call: (scope, name, _, amount) => {
    const move = find(scope.context, 'moves', name);
    if (!move) return;
    const [prompt, who] = [sentence(titleOf(move)), namedBy(scope, move.part.who)];
    for (let time = 0; time < Math.min(amount, limits.waiting); time++) call(scope, verbFor(move), prompt, who);
  },
  announce: ({ context, table, facts }, type) => emitByName(table, context.prefix + type, facts),
};

/** A bundle's sentence for the story edition. */
export function storyFrom(scope: Scope, story: string | undefined): string | undefined {
  return story && sentence(capitalised(filled(scope, story).trim()));
}

export function tell(scope: Scope, text: string | undefined, story?: string): void {
  if (!text && !story) return;
  const says = text && capitalised(filled(scope, text));
  emit(scope.table, 'told', { bundle: scope.context.file.id }, says, storyFrom(scope, story));
}

/** Each effect sees what those before it did. */
export function applyEffects(scope: Scope, effects: readonly Effect[] = []): void {
  for (const effect of effects.slice(0, limits.effects)) {
    if (!mayGoOn(scope.table)) break;
    const verb = Object.keys(effect).find((key) => Object.hasOwn(handlers, key)) as keyof typeof handlers | undefined;
    if (!verb || !holds(scope, effect.if)) continue;
    const amount = Math.max(0, Math.min(limits.number, numberOf(scope, effect.amount)));
    if (amount) handlers[verb](scope, effect[verb] ?? '', effect, amount);
  }
  // The last turn of a round may have been that of someone who is now gone.
  settleTurn(scope.table);
}
