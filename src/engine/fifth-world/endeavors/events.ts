import { declareEvents, fact, maybeText, text } from '../../kernel/events';

const endeavor = { name: text, scale: text, labor: fact<Record<string, number>>(), who: maybeText };

export const { events, emit } = declareEvents({
  'endeavor-started': { means: 'An endeavor starts', facts: endeavor },
  'labor-done': { means: 'One labor is done', facts: { name: text, suit: text, who: text } },
  'labor-given-up': { means: 'A labor is left undone', facts: { name: text, who: text } },
  'endeavor-finished': { means: 'An endeavor is finished', facts: endeavor },
  'endeavor-abandoned': { means: 'An endeavor is abandoned', facts: { name: text } },
});
