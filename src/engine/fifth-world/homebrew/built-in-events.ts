import type { RuleSet } from '../../kernel/rule-set';

/** An event of the built-in rules, which a bundle can be `on`. */
export interface EventKind {
  /** The id of the bundle that must be in play for it to come. */
  bundle: string;
  means: string;
  /** What a formula can read of it, as a bundle spells them: `known-well`. */
  facts: string[];
}

export function eventsOf({ bundles }: RuleSet): ReadonlyMap<string, EventKind> {
  const hyphenated = (fact: string): string => fact.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const kinds = new Map<string, EventKind>();
  for (const { id: bundle, events = {} } of bundles) {
    for (const [type, { means, facts }] of Object.entries(events))
      kinds.set(type, { bundle, means, facts: Object.keys(facts).map(hyphenated) });
  }
  return kinds;
}
