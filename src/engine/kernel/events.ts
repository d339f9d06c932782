import type { EventRule, Reaction } from './rule-set';
import { emit, type Table, type Telling } from './table';

/** Stands for the type of one fact of an event. It has no value of its own. */
export type Fact<Value> = { readonly value?: [Value] };

export const fact = <Value>(): Fact<Value> => ({});
export const text = fact<string>();
export const maybeText = fact<string | undefined>();
export const count = fact<number>();
export const truth = fact<boolean>();

export type FactsOf<Rule extends EventRule> = {
  [Key in keyof Rule['facts']]: Rule['facts'][Key] extends Fact<infer Value> ? Value : never;
};

export interface Events<Declared extends Record<string, EventRule>> {
  /** For the bundle's `events`. */
  events: Declared;
  /** Queues an event for the reactions to this move. Logs print what it `says`, and the story what it `tells`. */
  emit<Type extends keyof Declared & string>(
    table: Table,
    type: Type,
    facts: FactsOf<Declared[Type]>,
    says?: string,
    tells?: Telling,
  ): void;
  /** Declares a reaction to one of these events. */
  on<Type extends keyof Declared & string, T extends Table>(
    type: Type,
    apply: (table: T, facts: FactsOf<Declared[Type]>) => void,
  ): Reaction<T>;
}

/** The way a bundle declares its events: typed by their facts while written, and alike to the kernel. */
export function declareEvents<Declared extends Record<string, EventRule>>(events: Declared): Events<Declared> {
  return { events, emit, on: (on, apply) => ({ on, apply: apply as Reaction['apply'] }) };
}

/** What the kernel emits in every game. A rule set declares them among its own. */
export const kernelEvents = { 'game-started': { means: 'A game starts, before its setup', facts: {} } };
