import { choice, optional, recorded, words } from './fields';
import { movesFor, type MoveRule } from './move';
import { sentence } from './spelling';
import type { Table } from './table';

const { move } = movesFor<Table>();

/** The group of the moves that are always there, which a table keeps apart from the rest. */
export const anyTime = 'Any time';

const say = move({
  fields: { say: words('What happens') },
  title: 'Tell the story',
  rule: 'Write down any part of the story. It costs nothing and changes no number.',
  group: anyTime,
  asks: ['say'],
  eagerness: (table) => (table.scenes.length ? 0.5 : 0.05),
  narrate: ({ say, by }) => (by && say ? `${by}: ${say}` : say),
});

const prompt = move({
  fields: { prompt: words('The question'), answer: optional(words('The answer')) },
  title: 'Ask a free question',
  rule: 'Anyone may ask anything at any time, for detail or to lead the story somewhere. It is free, and its answer is not yet settled truth.',
  group: anyTime,
  asks: ['prompt', 'answer'],
  eagerness: (table) => (table.scenes.length ? 0.2 : 0.02),
  narrate: ({ prompt, by }) =>
    prompt ? `${by ?? 'Someone'} asks: “${sentence(prompt)}”` : `${by ?? 'Someone'} asks a question.`,
});

export const vetoPhrase = "I don't see it.";

function vetoSaid({ wording }: Table): string {
  return `“${wording?.get('phrases/veto') ?? vetoPhrase}”`;
}

/** The striking itself is replay's doing, as it has to reach back. */
const veto = move({
  fields: { veto: recorded(choice('"last" strikes the move before it', ['', 'last'], { 'x-spelling': 'bare' })) },
  title: "I don't see it",
  isPhrase: true,
  rule: 'Anyone may say this at any time, without a reason. What was just said did not happen, and its speaker tries something else. Striking the last move also gives back what it cost.',
  group: anyTime,
  candidates: () => [{ veto: '' as const }, { veto: 'last' as const }],
  label: ({ veto }, table) => vetoSaid(table) + (veto ? ' Strike the last move' : ''),
  eagerness: 0.05,
  refusal: (table, { veto }) =>
    veto && !table.strikable
      ? 'There is no move here that can be struck. Say "veto" alone, or change the sheet that the move wrote to.'
      : undefined,
  narrate: (_, table) => vetoSaid(table),
});

/** The moves that every rule set shares. */
export const storyMoves: MoveRule[] = [say, prompt, veto];
