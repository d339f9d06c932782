import { declareEvents, maybeText, text, truth } from '../../kernel/events';

export const { events, emit } = declareEvents({
  'mystery-declared': { means: 'A mystery opens', facts: { question: text, who: maybeText } },
  'clue-gathered': { means: 'A clue is gathered', facts: { question: maybeText, text, color: text, who: text } },
  'clue-verified': { means: 'A clue is tested', facts: { question: text, text, holds: truth, who: text } },
  'mystery-ready': { means: 'A mystery can be encountered', facts: { question: text } },
  'mystery-solved': { means: 'A mystery is solved', facts: { question: text, answer: text, who: maybeText } },
  'mystery-abandoned': { means: 'A mystery is let rest', facts: { question: text } },
});
