import { count, declareEvents, fact, text } from '../../kernel/events';
import type { Outcome } from './crisis-state';

/** The Crisis bundle's events. They stand here because any bundle's crisis emits them. */
export const { events, emit, on } = declareEvents({
  'crisis-began': { means: 'A crisis is revealed', facts: { crisis: text } },
  'task-done': { means: 'One of its tasks is done', facts: { crisis: text, task: text } },
  'crisis-resolved': { means: 'A crisis is over', facts: { crisis: text, outcome: fact<Outcome>() } },
  'generation-waits': { means: 'Unmet needs keep the years from passing', facts: {} },
  'generation-passed': { means: 'A generation passes', facts: { generation: count } },
});
