import { capitalised, listed } from '../kernel/spelling';
import { asObject, wordings } from '../kernel/wording';
import { trying } from '../party/wording';
import type { Roll } from './rolls';
import type { Impact } from './terms';

/** What the group named as help or hindrance: "helped by the fog and hindered by cold hands". */
export function circumstancesOf({ edge, disadvantage }: Pick<Roll, 'edge' | 'disadvantage'>): string {
  const clause = (how: string, reasons: string[] = []): string[] => {
    const own = reasons.filter((reason) => !/^(scale|potency)$/i.test(reason));
    return own.length ? [`${how} by ${listed(own.map(asObject))}`] : [];
  };
  return [...clause('helped', edge), ...clause('hindered', disadvantage)].join(' but ');
}

/** Wordings of how a roll went, each after its circumstances. */
export function withCircumstances(roll: Pick<Roll, 'edge' | 'disadvantage'>, sentences: string[]): string[] {
  const circumstances = capitalised(circumstancesOf(roll));
  return wordings(...sentences.map((each) => (circumstances ? `${circumstances}, ${each}` : each)));
}

/** `aim` follows "to". A miss has no impact. */
export function attempt(who: string, aim: string, impact?: Impact): string[] {
  const tries = `${who} tries to ${aim}`;
  if (!impact || impact === 'effective') return trying(who, aim, impact !== undefined);
  if (impact === 'futile') return [`${tries}, but it changes nothing`, `${tries}, to no effect`];
  if (impact === 'limited') return [`${tries}, and gets partway`, `${tries}, and half succeeds`];
  return [`${who} manages to ${aim}, and more besides`, `${tries}, and it goes better than hoped`];
}
