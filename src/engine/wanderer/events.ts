import { count, declareEvents, fact, text } from '../kernel/events';
import { partyEvents } from '../party/events';
import type { Scar, Severity } from './terms';

const who = text;

export const { events, emit, on } = declareEvents({
  ...partyEvents,
  'threat-moves': { means: 'A wanderer under threat misses an action', facts: { who } },
  'threat-unanswered': { means: 'A turn ends with a threat that was not reacted to', facts: { who } },
  'questions-earned': { means: 'A hit earns a question', facts: { who } },
  'setback-suffered': { means: 'A setback is suffered', facts: { who, setback: text, severity: fact<Severity>() } },
  scarred: { means: 'A wanderer takes a scar', facts: { who, scar: fact<Scar>() } },
  exhausted: { means: 'A wanderer runs out of fatigue', facts: { who } },
  recovered: { means: 'A wanderer sleeps off a setback', facts: { who } },
  'project-completed': { means: 'The last circle of a project is filled', facts: { who, project: text } },
  'exp-gained': { means: 'Checked expectations become EXP', facts: { who, exp: count } },
});
