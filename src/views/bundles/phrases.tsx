import { braces } from '../../engine/fifth-world/homebrew/formula';
import { find, titleOf, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { builtInEvents } from '../../engine/homebrew';
import type { MovePart } from '../../engine/fifth-world/homebrew/format';
import { phasesInWords } from '../../engine/fifth-world/homebrew/moves';
import { effectVerbs, type Effect } from '../../engine/fifth-world/homebrew/shapes';
import { kindOf } from '../../engine/fifth-world/homebrew/tracks';
import { capitalised, listed } from '../../engine/kernel/spelling';
import { inWords } from './formula-words';
import { bullets, type Content } from './html';

export function formula(text: string | undefined): Content {
  return text !== undefined && <code>{text}</code>;
}

/** A text, with its {formulas} in words and set apart. */
export function prose(context: BundleContext, text = ''): Content {
  return (
    text !== '' &&
    text.split(braces).map((piece, index) => (index % 2 ? <i>{inWords(context, piece, 'word')}</i> : piece))
  );
}

export function nameOf(context: BundleContext, section: Parameters<typeof find>[1], name: string): string {
  const found = find(context, section, name);
  return found ? titleOf(found) : name;
}

/** "a game ends", to follow "when". */
export function eventInWords(context: BundleContext, on: string): Content {
  const own = find(context, 'moves', on) ?? find(context, 'tables', on);
  const means = builtInEvents.get(on)?.means;
  if (own) return `“${titleOf(own)}” is played`;
  return means ? means.charAt(0).toLowerCase() + means.slice(1) : [formula(on), ' happens'];
}

/** "During an encounter, once in each game". */
export function whenPlayed({ when = [], once }: MovePart): string {
  const phases = when.map((phase) => phasesInWords[phase]);
  return `${capitalised(listed(phases, 'or') || 'at any time in a game')}${once ? `, once in each ${once}` : ''}`;
}

/** Its effects, and then its draw. */
export function allEffects({ effects = [], draws }: MovePart): Effect[] {
  return draws ? [...effects, { draw: draws }] : effects;
}

function effectInWords(context: BundleContext, verb: string, value: string, effect: Effect): Content {
  const word = (text?: string): string => inWords(context, text, 'word');
  const amount = inWords(context, effect.amount ?? '1', 'number');
  const some = (one: string, many = `${one}s`): string =>
    /^\d+$/.test(amount) ? `${amount} ${amount === '1' ? one : many}` : `${many} equal to ${amount}`;
  const plural = (effect.amount ?? '1') === '1' ? '' : 's';
  const bold = (section: 'tracks' | 'tables' | 'moves'): Content => <b>{nameOf(context, section, value)}</b>;
  const track = [bold('tracks'), effect.for && ` (for ${word(effect.for)})`];
  const quote = effect.text && [': “', prose(context, effect.text), '”'];
  const isSteps = kindOf(find(context, 'tracks', value)?.part ?? {}) === 'steps';
  const whom = word(value);
  const phrases: Record<string, Content> = {
    say: ['“', prose(context, value), '”'],
    add: effect.name
      ? ['Put ', word(effect.name), ' on ', track]
      : [track, isSteps ? ' moves on by ' : ' rises by ', amount],
    take: effect.name
      ? ['Take ', word(effect.name), ' off ', track]
      : [track, isSteps ? ' moves back by ' : ' falls by ', amount],
    set: [track, effect.to ? [' becomes ', word(effect.to)] : ' goes back to its start'],
    gain: `Give ${whom} ${some('awareness', 'awareness')}`,
    lose: `Take ${some('awareness', 'awareness')} from ${whom}`,
    scar: `Give ${whom} ${some('scar')}`,
    heal: `Heal ${whom} of ${some('scar')}`,
    burden: `Close ${some('slot of awareness', 'slots of awareness')} for ${whom}`,
    relieve: `Lift ${some('burden')} from ${whom}`,
    die: `Death takes ${whom}`,
    withdraw: `The family loses sight of ${whom}, who cannot be played until restored`,
    restore: `Restore ${whom} to play`,
    'call-off': `Call off the hunt for ${whom}`,
    mark: `Mark ${whom}`,
    renew: `Take the mark off ${whom}`,
    abandon: `The family gives up ${whom}`,
    hollow: `Strike out the value of ${whom}`,
    need: ['The family has a new need of ', whom, quote],
    move: `Send ${whom} ${effect.to === 'home' ? 'home' : `to ${word(effect.to)}`}`,
    challenge: `The encounter becomes ${value}`,
    clue: ['The mystery “', prose(context, value), '” gains a true clue', quote],
    'open-thread': ['Open the thread “', prose(context, value), '”'],
    'close-thread': ['Settle the thread “', prose(context, value), '”'],
    reveal: ['Whoever makes this move reveals their ', value.replaceAll('-', ' '), ' to everyone'],
    draw: ['Draw from ', bold('tables')],
    call: ['Play ', bold('moves'), effect.amount && [', ', amount, ` time${plural}`]],
    announce: `Announce “${value.replaceAll('-', ' ')}”`,
  };
  const details = (['stance', 'custom', 'value', 'ancestor'] as const).map(
    (key) => effect[key] && [`, ${key} `, word(effect[key])],
  );
  const lead = { adopt: 'The family adopts a custom', relate: 'A change of heart' }[verb];
  return phrases[verb] ?? [lead ?? effectVerbs[verb as keyof typeof effectVerbs].description, ': ', whom, details];
}

export function effectsOf(context: BundleContext, effects: Effect[] = []): Content {
  return bullets(
    effects.map((effect) => {
      const [verb, value] = Object.entries(effect).find(([key]) => Object.hasOwn(effectVerbs, key)) ?? [];
      return (
        verb && [
          effectInWords(context, verb, String(value), effect),
          effect.if && [', if ', inWords(context, effect.if)],
        ]
      );
    }),
  );
}
