import { braces } from '../../engine/fifth-world/homebrew/formula';
import { find, titleOf, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { builtInEvents } from '../../engine/fifth-world/homebrew/built-in-events';
import { effectVerbs, type Effect } from '../../engine/fifth-world/homebrew/shapes';
import { kindOf } from '../../engine/fifth-world/homebrew/tracks';
import { bullets, markup, type Content } from './html';

export function formula(text: string | undefined): Content {
  return text !== undefined && markup`<code>${text}</code>`;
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
export function occasion(context: BundleContext, on: string): Content {
  const own = find(context, 'moves', on) ?? find(context, 'tables', on);
  const means = builtInEvents.get(on)?.means;
  if (own) return `“${titleOf(own)}” is played`;
  return means ? means.charAt(0).toLowerCase() + means.slice(1) : markup`${formula(on)} happens`;
}

function deed(context: BundleContext, verb: string, value: string, effect: Effect): Content {
  const amount = /^\d+$/.test(effect.amount ?? '1') ? (effect.amount ?? '1') : formula(effect.amount);
  const plural = (effect.amount ?? '1') === '1' ? '' : 's';
  const track = markup`<b>${nameOf(context, 'tracks', value)}</b>${effect.for && markup` of ${formula(effect.for)}`}`;
  const isSteps = kindOf(find(context, 'tracks', value)?.part ?? {}) === 'steps';
  const whom = formula(value);
  const phrases: Record<string, Content> = {
    say: markup`“${prose(value)}”`,
    add: effect.name
      ? markup`Put ${formula(effect.name)} on ${track}`
      : markup`${track} ${isSteps ? 'moves on' : 'rises'} by ${amount}`,
    take: effect.name
      ? markup`Take ${formula(effect.name)} off ${track}`
      : markup`${track} ${isSteps ? 'moves back' : 'falls'} by ${amount}`,
    set: markup`${track} ${effect.to ? markup`becomes ${formula(effect.to)}` : 'goes back to its start'}`,
    gain: markup`Give ${amount} awareness to ${whom}`,
    lose: markup`Take ${amount} awareness from ${whom}`,
    scar: markup`Give ${amount} scar${plural} to ${whom}`,
    heal: markup`Heal ${amount} scar${plural} of ${whom}`,
    burden: markup`Close ${amount} slot${plural} of awareness of ${whom}`,
    relieve: markup`Lift ${amount} burden${plural} from ${whom}`,
    need: markup`The family has a new need of ${whom}${effect.text && markup`: “${prose(effect.text)}”`}`,
    challenge: `The encounter becomes ${value}`,
    clue: markup`The mystery “${prose(value)}” gains a true clue${effect.text && markup`: “${prose(effect.text)}”`}`,
    draw: markup`Draw from <b>${nameOf(context, 'tables', value)}</b>`,
    call: markup`Play <b>${nameOf(context, 'moves', value)}</b>${effect.amount && markup`, ${amount} time${plural}`}`,
    announce: markup`Announce ${whom}`,
  };
  const details = (['stance', 'custom', 'value', 'ancestor'] as const).map(
    (key) => effect[key] && markup`, ${key} ${formula(effect[key])}`,
  );
  return phrases[verb] ?? markup`${effectVerbs[verb as keyof typeof effectVerbs].description}: ${whom}${details}`;
}

export function effectsOf(context: BundleContext, effects: Effect[] = []): Content {
  return bullets(
    effects.map((effect) => {
      const [verb, value] = Object.entries(effect).find(([key]) => Object.hasOwn(effectVerbs, key)) ?? [];
      return verb && [deed(context, verb, String(value), effect), effect.if && markup`, if ${formula(effect.if)}`];
    }),
  );
}
