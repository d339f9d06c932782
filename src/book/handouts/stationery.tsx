import type { JSX } from 'preact';
import type { SagaFile } from '../../document/saga-file';
import type { Suit } from '../../engine/kernel/cards';
import type { Rulebook } from '../../engine/kernel/rulebook';
import type { Content } from '../../views/bundles/html';
import { limitsPanel } from '../../views/limits';

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
}

/** The group's words, in their own direction of writing. */
export function own(text: string | undefined): Content {
  return Boolean(text) && <bdi>{text}</bdi>;
}

export function bold(text: string | undefined): Content {
  return Boolean(text) && <b>{own(text)}</b>;
}

export function aside(content: Content): Content {
  return Boolean(content) && [' ', <small class="aside">{content}</small>];
}

export function hint(content: Content): Content {
  return Boolean(content) && <p class="hint">{content}</p>;
}

export function line(...contents: Content[]): JSX.Element {
  return <p>{contents}</p>;
}

export function block(title: Content, ...contents: Content[]): JSX.Element {
  return <section>{[<h2>{title}</h2>, contents]}</section>;
}

export function beside(...contents: Content[]): JSX.Element {
  const parts = contents.map((content) => <div>{content}</div>);
  return <div class="beside">{parts}</div>;
}

export function columns(...contents: Content[]): JSX.Element {
  return <div class="columns">{contents}</div>;
}

/** Lines to write on, under their labels. */
export function fields(values: Record<string, string | number | undefined>): JSX.Element {
  const shown = Object.entries(values).map(([label, value]) => (
    <label>
      <span dir="auto">{value}</span>
      <small>{label}</small>
    </label>
  ));
  return <div class="fields">{shown}</div>;
}

/** Ruled lines: the written ones, then empty ones up to `least`, and `spare` of them in any case. */
export function ruled(written: Content[], least: number, spare = 1): JSX.Element {
  const empty = times(Math.max(spare, least - written.length), () => '');
  const rows = [...written, ...empty].map((content) => <li>{content}</li>);
  return <ul class="ruled">{rows}</ul>;
}

/** A table to write in, with at least `least` rows. Each heading comes with its share of the width. */
export function ledger(
  headings: [Content, number][],
  rows: Content[][],
  least = 0,
  empty: Content[] = [],
): JSX.Element {
  const whole = headings.reduce((sum, [, share]) => sum + share, 0);
  const head = headings.map(([heading, share]) => (
    <th scope="col" style={{ width: `${((100 * share) / whole).toFixed(1)}%` }}>
      {heading}
    </th>
  ));
  const body = [...rows, ...times(least - rows.length, () => empty)].map((row) => (
    <tr>
      {times(headings.length, (index) => (
        <td>{row[index]}</td>
      ))}
    </tr>
  ));
  return (
    <table class="ledger">
      <thead>
        <tr>{head}</tr>
      </thead>
      <tbody>{body}</tbody>
    </table>
  );
}

/** Takes whatever is left of the page. */
export function notes(title = 'Notes'): JSX.Element {
  return (
    <section class="notes">
      <div>{[<h2>{title}</h2>, ruled([], 38)]}</div>
    </section>
  );
}

const mostBoxes = 60;

export function boxes(count: number, marked = 0): Content {
  if (count > mostBoxes) return `${marked} of ${count}`;
  return (
    <span class="boxes" role="img" aria-label={`${marked} of ${count}`}>
      {times(count, (index) => (
        <i class={index < marked ? 'marked' : undefined} />
      ))}
    </span>
  );
}

export function tick(isMarked?: boolean): Content {
  return [boxes(1, isMarked ? 1 : 0), '\u2002'];
}

/** Circles to lay tokens on. The last are closed, each by what `closedBy` calls it. */
export function tokenSlots(count: number, closedBy: string[] = []): JSX.Element {
  const slots = times(count, (index) => closedBy[count - 1 - index]).map((why) => (
    <span class={why && 'closed'}>{why}</span>
  ));
  return <div class="tokens">{slots}</div>;
}

/** Words to ring one of. */
export function choices(words: readonly string[], chosen?: string): JSX.Element {
  const shown = words.map((word) => [<bdi class={word === chosen ? 'chosen' : undefined}>{word}</bdi>, ' ']);
  return <span class="choices">{shown}</span>;
}

const pips: Record<Suit, string> = { clubs: '♣', hearts: '♡', diamonds: '♢', spades: '♠' };

/** Red suits are hollow. The variation selector keeps a phone from drawing an emoji. */
export function pip(suit: Suit): JSX.Element {
  return <span class="pip" role="img" aria-label={suit}>{`${pips[suit]}\uFE0E`}</span>;
}

export function terms(entries: [name: Content, meaning: Content][]): Content {
  return entries.map(([name, meaning]) => line(<b>{name}</b>, ' ', meaning));
}

/** These moves, as the table explains them. */
export function rulesOf({ moves }: Rulebook, ...verbs: string[]): Content {
  const rules = verbs.flatMap((verb) => moves.get(verb)?.rule ?? []);
  return rules.map(({ title, rule }) =>
    rule.startsWith(title) ? line(<b>{title}</b>, rule.slice(title.length)) : line(<b>{title}.</b>, ' ', rule),
  );
}

/** What the group leaves out and keeps off-screen. */
export function limits(file: SagaFile, isBlank: boolean): Content {
  const { lists } = limitsPanel(file);
  return beside(
    ...lists.map(({ title, items }) => block(title, ruled(isBlank ? [] : items.map(({ text }) => own(text)), 2, 0))),
  );
}
