import type { VNode } from 'preact';
import type { Run, StoryBlock } from './story';

const lineBreak = /\r\n|[\n\r\u2028\u2029]/;

function paragraphsIn(text: string): string[] {
  return text
    .trim()
    .split(lineBreak)
    .join('\n')
    .split(/\n\s*\n/);
}

function linesOf(text: string): (string | VNode)[] {
  return text.split('\n').flatMap((line, at) => (at ? [<br />, line] : [line]));
}

/** The group's plain text, in its own paragraphs. */
export function words(text: string, className?: string): VNode[] {
  return paragraphsIn(text).map((paragraph) => (
    <p dir="auto" class={className}>
      {linesOf(paragraph)}
    </p>
  ));
}

/** Chromium leaves a widow when it breaks a paragraph of three lines, so only a longer one may be broken. */
export const isLong = (text: string): boolean => text.length > 280;

function paragraph(runs: Run[]): VNode {
  const [first] = runs;
  const length = isLong(runs.map(({ text }) => text).join(' ')) ? 'long' : undefined;
  if (runs.length === 1 && first?.voice === 'theirs')
    return (
      <p dir="auto" class={length}>
        {linesOf(first.text)}
      </p>
    );
  const spans = runs.map(({ voice, text }) =>
    voice === 'ours' ? <span class="ours">{text}</span> : <bdi>{linesOf(text)}</bdi>,
  );
  return <p class={length}>{spans.flatMap((span, at) => (at ? [' ', span] : [span]))}</p>;
}

function paragraphsOf(runs: Run[]): VNode[] {
  const paragraphs: Run[][] = [[]];
  for (const { voice, text } of runs)
    paragraphsIn(text).forEach((piece, at) => {
      if (at) paragraphs.push([]);
      paragraphs.at(-1)?.push({ voice, text: piece });
    });
  return paragraphs.map(paragraph);
}

/** The story edition's blocks. A question stays on the page of its answer. */
export function told(blocks: StoryBlock[]): VNode[] {
  return blocks.flatMap(({ kind, runs }, at) => {
    const paragraphs = paragraphsOf(runs);
    if (kind === 'answer') return <blockquote class="answer">{paragraphs}</blockquote>;
    return blocks[at + 1]?.kind === 'answer' ? <div class="asking">{paragraphs}</div> : paragraphs;
  });
}
