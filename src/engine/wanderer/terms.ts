export const attributes = ['strength', 'poise', 'insight'] as const;
export type Attribute = (typeof attributes)[number];

export const approachesOf = {
  strength: ['battle', 'kindle', 'scramble'],
  poise: ['charm', 'hunt', 'pass'],
  insight: ['cobble', 'connect', 'study'],
} as const;
export type Approach = (typeof approachesOf)[Attribute][number];
export const approaches: readonly Approach[] = Object.values(approachesOf).flat();

export const approachUses: Record<Approach, string> = {
  battle: 'Meet a foe openly, with arms or with tactics',
  kindle: 'Put heart into someone, yourself included, and keep going',
  scramble: 'Get your body over, under, through or clear',
  charm: 'Win people over, or keep their eyes where you want them',
  hunt: 'Find a trail, a meal or a soft spot, and strike first',
  pass: 'Slip by, blend in, and feel trouble coming',
  cobble: 'Make and fix things, locks and bodies among them',
  connect: 'Reach something through feeling, art or rite',
  study: 'Look hard, remember, and work it out',
};

/** The lowest face that is a hit. */
export const target = 4;

export const impacts = ['futile', 'limited', 'effective', 'decisive', 'critical'] as const;
export type Impact = (typeof impacts)[number];
export const sectionsFor: Record<Impact, number> = { futile: 0, limited: 1, effective: 2, decisive: 3, critical: 5 };
export const circle = 8;

/** From the safest. */
export const positions = ['careful', 'risky', 'desperate'] as const;
export type Position = (typeof positions)[number];

export const severities = ['minor', 'severe', 'fatal'] as const;
export type Severity = (typeof severities)[number];
export const focusCost: Record<Severity, number> = { minor: 1, severe: 3, fatal: 5 };
export const usualSlots: Record<Severity, number> = { minor: 3, severe: 2, fatal: 1 };

/** By the face of a d6. A six leaves none. */
export const scars = ['hardened', 'haunted', 'strange', 'touched', 'indebted'] as const;
export type Scar = (typeof scars)[number];

export const scarMarks: Record<Scar, string> = {
  hardened: 'People step back and lower their voices.',
  haunted: 'The dead keep close, and the living notice.',
  strange: 'The old manners no longer fit, which puzzles those who keep them.',
  touched: 'Something from elsewhere left a loveliness that is hard to look away from.',
  indebted: 'A god paid for this life, and will want as much back.',
};

export const roleSources = ['heritage', 'background', 'discipline', 'journey'] as const;
export type RoleSource = (typeof roleSources)[number];

export const questionsOf: Record<Attribute, string[]> = {
  strength: [
    'Which move of mine would be a gift to you?',
    'Which move of mine do you dread?',
    'Which of your doors are unlocked, which are weak, and which are barred?',
    'Which truth do you keep walking around?',
  ],
  poise: [
    'If nobody steps in, how does the next moment go?',
    'Whose word settles things in this place?',
    'Which thing within reach could I turn to my side?',
    'How much of that was a lie?',
    'How does the air feel, where are all eyes, and where are none?',
  ],
  insight: [
    'What waits at the far end of this thread?',
    'Which cause lies behind this?',
    'What were they hoping to get from it?',
    'Which feeling is under the one on show?',
    'How are these two tied together?',
  ],
};

export const week = 7;
export const month = 30;
