/** A bundle that replaces a little of everything. */
export const coast = `id: coast
name: The Coast
wording:
  places:
    7D:
      name: the Kelp Beds
      opening: What grows below the tide line?
      question: What would you dive for?
      gathering: Cut kelp.
      drawing: 6D
    5H: {name: the Lighthouse, outline: M4 36h52M25 36l2-24h6l2 24M26 12V7h8v5M22 9H12M38 9h10}
  home: {gathering: Share the catch}
  sets:
    abundant: {name: Teeming, gathering: Taste the water}
  persons:
    QD: {name: the Diver}
    QS: {name: the Pilot, meaning: Mastery of the Channels, concepts: chart-singer}
  needs:
    spades: {name: wits, examples: soundings}
  questions:
    overlooked: What has the tide hidden?
    honor: Who sings of you?
    regret: What did you throw overboard?
  phrases:
    scene: The tide found us at {place}.
    veto: That will not float.
    difficult: That is against the current.
    very-difficult: …and the wind.
    appeal-mind: I hail {their} wits.
`;

export const files = { 'coast.fifth-bundle.yaml': coast };
export const usingCoast = 'uses: [coast.fifth-bundle.yaml]';

export const sheets = (uses = '') => `fifth: 1
title: Salt
seed: salt
${uses}
family:
  places:
    2S: {name: Echo}
characters:
  Sorrel: {card: QD, value: honor}
games:
`;

/** A game up to its first encounter. */
export const arriving = (title, uses = '') => `  - title: ${title}
    ${uses}
    rounds: 1
    cast: [Sorrel]
    play:
      - draw: 7D
      - need: diamonds
      - begin: Sorrel
        at: 7D
      - encounter: Sorrel
`;

export const scene = `      - describe: Green rows.
      - other:
        card: QS
      - ask: What have I overlooked?
        answer: A net.
      - difficult
      - very: difficult
      - pay: Sorrel
      - pay: Sorrel
      - veto
      - appeal: mind
        drew: spades
`;

export const game = (title, uses = '') => `${arriving(title, uses)}${scene}      - close
      - move: home
        bring: [the Storyteller]
      - end
`;
