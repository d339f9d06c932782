import { declareEvents, kernelEvents, text } from '../kernel/events';

export const { events: partyEvents, emit } = declareEvents({
  ...kernelEvents,
  seated: { means: 'A character joins the cast of this game', facts: { who: text } },
  died: { means: 'A character dies', facts: { who: text } },
  'game-ended': { means: 'A game ends', facts: {} },
  recovering: { means: 'Replay resumes after an error, so every debt that holds up play is dropped', facts: {} },
});
