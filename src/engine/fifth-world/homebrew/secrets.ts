import { secretRevealed } from '../../kernel/private-fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { onOneLine, sentence } from '../../kernel/spelling';
import { emit, slot, type Table } from '../../kernel/table';
import { find, type BundleContext, type Scope } from './context';
import type { MovePart } from './format';
import { formulaOf, namesIn } from './formula';

/** What a character's player wrote in a private field, until she reveals it. No formula can read the words. */
export interface Secret {
  bundle: string;
  field: string;
  keeper: string;
  /** The title of the move that began it. */
  title: string;
  words: string;
}

/** What formulas and sentences have in place of private words. */
export const standIn = 'a secret';

const kept = slot<Secret[]>('secrets', () => []);

export function secretsOn(table: Table): readonly Secret[] {
  return table.slots.has('secrets') ? kept(table) : [];
}

export function secretId({ bundle, field, keeper }: Secret): string {
  return `${bundle}/${field} ${keeper}`;
}

export function privateFieldsOf({ fields = {} }: MovePart): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.private);
}

/** The texts that a move puts on a hidden track. The rules read them, but the move's own line does not tell them. */
export function hiddenFieldsOf(context: BundleContext, { fields = {}, effects = [] }: MovePart): string[] {
  const copied = effects.flatMap(({ set, add, to, name }) => {
    const [track, value] = [find(context, 'tracks', set ?? add ?? '')?.part, to ?? name];
    return track?.hidden && track.holds && track.holds !== 'number' && value ? namesIn(formulaOf(value)) : [];
  });
  return context.prefix ? copied.filter((name) => fields[name]?.kind === 'text' && !fields[name].private) : [];
}

/** Whether a move begins or reveals a secret, and so must say whose it is. */
export function hasKeeper(part: MovePart): boolean {
  return privateFieldsOf(part).length > 0 || (part.effects ?? []).some(({ reveal }) => reveal !== undefined);
}

function secretIn({ context, table, facts }: Scope, name: string): Secret | undefined {
  return secretsOn(table).find(
    ({ bundle, field, keeper }) => bundle === context.file.id && field === name && keeper === facts.by,
  );
}

export function secretRefusal(scope: Scope, part: MovePart): Refusal {
  const { by } = scope.facts;
  if (typeof by !== 'string' || !by) return 'Say whose secret it is, with "by".';
  const begun = privateFieldsOf(part);
  if (begun.some((name) => secretIn(scope, name)))
    return refuse(`${by} already keeps such a secret. It must be revealed before there can be another.`, ['by']);
  const lacksOne = part.effects?.some(
    ({ reveal, if: test }) => reveal && test === undefined && !begun.includes(reveal) && !secretIn(scope, reveal),
  );
  return lacksOne ? refuse(`${by} keeps no such secret, so there is nothing to reveal.`, ['by']) : undefined;
}

export function keepSecret({ context, table, facts }: Scope, field: string, title: string, words: unknown): void {
  kept(table).push({ bundle: context.file.id, field, keeper: String(facts.by), title, words: String(words ?? '') });
}

export function revealSecret(scope: Scope, name: string): void {
  const secret = secretIn(scope, name);
  if (!secret) return;
  const { table } = scope;
  kept(table).splice(kept(table).indexOf(secret), 1);
  const { keeper: who, words } = secret;
  const told = `${who}'s secret is out${words.trim() ? `: “${sentence(onOneLine(words))}”` : '.'}`;
  emit(table, secretRevealed, { who, words }, told, told);
}
