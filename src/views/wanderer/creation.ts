import { whoStep, type CreationStep } from '../party/newcomer';

export const creationSteps: CreationStep[] = [
  whoStep('wanderer'),
  {
    title: 'Attributes',
    explanation:
      'Share out about nine points. Strength lets you carry more and tire later. Poise is your focus, which you spend to hold off a threat. Each point of Insight is one skill.',
    keys: { strength: 'Strength', poise: 'Poise', insight: 'Insight' },
  },
  {
    title: 'Approaches',
    explanation:
      'An approach is how you go about something. You roll its die, and 4 or more is a hit. All nine start as a d4. If your table wants abler wanderers, agree how many may start as a d6.',
    keys: { confident: 'Approaches at d6' },
  },
  {
    title: 'Skills',
    explanation:
      'A skill, such as Knots or Snares, adds a second die when it applies, and the higher die counts. Name up to one for each point of Insight. A discipline is a whole calling, such as Ferrier.',
    keys: { skills: 'Skills', discipline: 'Discipline' },
  },
  {
    title: 'Pack',
    explanation:
      'You have ten slots of fatigue, plus half your Strength. Each thing that you carry takes one, so a light pack goes further.',
    keys: { possessions: 'Pack' },
  },
  {
    title: 'Role',
    explanation:
      'People expect things of you, such as “Never refuse a crossing”. Each one that you live up to in a game earns a point toward your next level. Any of these can wait.',
    keys: {
      'from-heritage': 'Expected by birth',
      'from-background': 'Expected by the old life',
      'from-discipline': 'Expected by the discipline',
      'from-journey': 'Expected by the journey',
    },
  },
];
