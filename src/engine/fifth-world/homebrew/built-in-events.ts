/** Something that the built-in rules announce, and that a bundle can be `on`. */
export interface EventKind {
  /** The id of the bundle that must be in play for it to come. */
  bundle: string;
  means: string;
  /** What a formula can read of it. */
  facts: string[];
}

const journey = 'destination days party pace homeward';

// prettier-ignore
const byBundle: Record<string, [type: string, means: string, facts?: string][]> = {
  core: [
    ['game-started', 'A game starts, before its setup'],
    ['seated', 'A character joins the game', 'who first'],
    ['setup-ended', 'The whole cast has begun'],
    ['helped', 'Someone pays for the main character', 'who whom'],
    ['relented', 'The main character gives up an action', 'who action'],
    ['scarred', 'A character takes a scar', 'who scars'],
    ['died', 'A character leaves the story', 'who'],
    ['appeal-succeeded', 'An appeal succeeds', 'who other place need'],
    ['appeal-failed', 'An appeal fails', 'who other place setback'],
    ['encounter-ended', 'An encounter is closed', 'who place'],
    ['turn-ended', 'The turn passes', 'who'],
    ['round-ended', 'Everyone has had a turn', 'round'],
    ['need-met', 'A need is met', 'suit text'],
    ['place-named', 'A true name is discovered', 'place name'],
    ['game-ended', 'A game ends'],
    ['milestone-reached', 'A milestone falls', 'title unlocks'],
    ['told', 'A bundle tells the table something', 'bundle'],
    ['clue-given', 'An effect gives a clue', 'question'],
  ],
  knowledge: [
    ['learned', 'A character learns something', 'who about suit text'],
    ['came-to-know', 'She now knows someone, or knows her well', 'who about well'],
    ['help-repaid', 'A helper regains her awareness', 'who whom'],
    ['became-ancestor', 'A character becomes the ancestor of a place', 'who place'],
  ],
  endeavors: [
    ['endeavor-started', 'An endeavor starts', 'name scale labor who'],
    ['labor-done', 'One labor is done', 'name suit who'],
    ['labor-given-up', 'A labor is left undone', 'name who'],
    ['endeavor-finished', 'An endeavor is finished', 'name scale labor who'],
    ['endeavor-abandoned', 'An endeavor is abandoned', 'name'],
  ],
  hunt: [
    ['hunt-declared', 'A hunt starts', 'prey card who known-well'],
    ['trail-found', 'A trail is found', 'prey who place'],
    ['prey-found', 'The prey is found', 'prey who known-well place'],
    ['prey-escaped', 'The prey escapes', 'prey who'],
    ['hunt-succeeded', 'A hunt succeeds', 'prey who known-well'],
    ['hunt-lapsed', 'A hunt ends for want of a trail', 'prey'],
    ['hunt-abandoned', 'A hunt is called off', 'prey'],
  ],
  mystery: [
    ['mystery-declared', 'A mystery opens', 'question who'],
    ['clue-gathered', 'A clue is gathered', 'question text color who'],
    ['clue-verified', 'A clue is tested', 'question text holds who'],
    ['mystery-ready', 'A mystery can be encountered', 'question'],
    ['mystery-solved', 'A mystery is solved', 'question answer who'],
    ['mystery-abandoned', 'A mystery is let rest', 'question'],
  ],
  journey: [
    ['journey-started', 'A party sets out', journey],
    ['journey-delayed', 'The journey deck gains a card', 'destination'],
    ['reminded-of-home', 'The road recalls a named place', 'who place'],
    ['rested', 'The party rests', 'gathered'],
    ['journey-arrived', 'The party reaches its destination', journey],
    ['journey-returned', 'The party comes home', `${journey} days-out`],
    ['journey-abandoned', 'A journey is given up', journey],
  ],
  crisis: [
    ['crisis-began', 'A crisis is revealed', 'crisis'],
    ['task-done', 'One of its tasks is done', 'crisis task'],
    ['crisis-resolved', 'A crisis is over', 'crisis outcome'],
    ['generation-waits', 'Unmet needs keep the years from passing'],
    ['generation-passed', 'A generation passes', 'generation'],
  ],
};

export const builtInEvents: ReadonlyMap<string, EventKind> = new Map(
  Object.entries(byBundle).flatMap(([bundle, kinds]) =>
    kinds.map(([type, means, facts]) => [type, { bundle, means, facts: facts?.split(' ') ?? [] }] as const),
  ),
);
