import { braces } from '../../engine/fifth-world/homebrew/formula';
import { find, titleOf, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { builtInEvents } from '../../engine/homebrew';
import { effectVerbs, type Effect } from '../../engine/fifth-world/homebrew/shapes';
import { kindOf } from '../../engine/fifth-world/homebrew/tracks';
import { bullets, type Content } from './html';

export function formula(text: string | undefined): Content {
  return text !== undefined && <code>{text}</code>;
}

/** A text, with its {formulas} set apart. */
export function prose(text = ''): Content {
  return text !== '' && text.split(braces).map((piece, index) => (index % 2 ? formula(piece) : piece));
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

function effectInWords(context: BundleContext, verb: string, value: string, effect: Effect): Content {
  const amount = /^\d+$/.test(effect.amount ?? '1') ? (effect.amount ?? '1') : formula(effect.amount);
  const plural = (effect.amount ?? '1') === '1' ? '' : 's';
  const bold = (section: 'tracks' | 'tables' | 'moves'): Content => <b>{nameOf(context, section, value)}</b>;
  const track = [bold('tracks'), effect.for && [' of ', formula(effect.for)]];
  const quote = effect.text && [': “', prose(effect.text), '”'];
  const isSteps = kindOf(find(context, 'tracks', value)?.part ?? {}) === 'steps';
  const whom = formula(value);
  const phrases: Record<string, Content> = {
    say: ['“', prose(value), '”'],
    add: effect.name
      ? ['Put ', formula(effect.name), ' on ', track]
      : [track, isSteps ? ' moves on by ' : ' rises by ', amount],
    take: effect.name
      ? ['Take ', formula(effect.name), ' off ', track]
      : [track, isSteps ? ' moves back by ' : ' falls by ', amount],
    set: [track, effect.to ? [' becomes ', formula(effect.to)] : ' goes back to its start'],
    gain: ['Give ', amount, ' awareness to ', whom],
    lose: ['Take ', amount, ' awareness from ', whom],
    scar: ['Give ', amount, ` scar${plural} to `, whom],
    heal: ['Heal ', amount, ` scar${plural} of `, whom],
    burden: ['Close ', amount, ` slot${plural} of awareness of `, whom],
    relieve: ['Lift ', amount, ` burden${plural} from `, whom],
    need: ['The family has a new need of ', whom, quote],
    challenge: `The encounter becomes ${value}`,
    clue: ['The mystery “', prose(value), '” gains a true clue', quote],
    'open-thread': ['Open the thread “', prose(value), '”'],
    'close-thread': ['Settle the thread “', prose(value), '”'],
    reveal: ['Whoever makes this move reveals their ', whom, ' to everyone'],
    draw: ['Draw from ', bold('tables')],
    call: ['Play ', bold('moves'), effect.amount && [', ', amount, ` time${plural}`]],
    announce: ['Announce ', whom],
  };
  const details = (['stance', 'custom', 'value', 'ancestor'] as const).map(
    (key) => effect[key] && [`, ${key} `, formula(effect[key])],
  );
  return phrases[verb] ?? [effectVerbs[verb as keyof typeof effectVerbs].description, ': ', whom, details];
}

export function effectsOf(context: BundleContext, effects: Effect[] = []): Content {
  return bullets(
    effects.map((effect) => {
      const [verb, value] = Object.entries(effect).find(([key]) => Object.hasOwn(effectVerbs, key)) ?? [];
      return verb && [effectInWords(context, verb, String(value), effect), effect.if && [', if ', formula(effect.if)]];
    }),
  );
}
