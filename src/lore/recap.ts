import { capitalised, listed, sentence } from '../engine/kernel/spelling';
import type { Lore } from './lore';
import { keyOf, type Passage } from './passages';

/** About forty seconds, read aloud. */
const mostLetters = 600;
const longestLine = 180;
const mostFromAScene = 2;
const mostThreads = 3;

/** What a game is remembered by, in the group's own words. */
export interface Recap {
  /** The game that it tells, from 0. */
  game: number;
  title?: string;
  /** `setting` says who was there, and where, when that differs from the line before. */
  lines: { setting?: string; text: string; index: number }[];
  /** The latest of the open threads. */
  threads: { key: string; name: string }[];
  /** How many more are open. */
  moreThreads: number;
}

/** As many whole words as fit, in a script without spaces too. */
export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = text.slice(0, most);
  const toSpace = start.replace(/[,;:]? \S*$/, '');
  if (toSpace !== start) return `${toSpace}…`;
  const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text.slice(0, 2 * most));
  return `${text.slice(0, words.containing(most - 1)?.index)}…`;
}

/** Whole sentences from its start, as many as fit, or else whole words. */
export function shortened(text: string, most = longestLine): string {
  const whole = text
    .trim()
    .replace(/\s*\n\s*/g, (_, at: number, all: string) => (/[.!?…”"]/.test(all.charAt(at - 1)) ? ' ' : '. '));
  if (whole.length <= most) return sentence(whole);
  const start = whole.slice(0, most);
  return /^.{20,}[.!?…][”"]?(?= )/.exec(start)?.[0] ?? clipped(whole, most);
}

/** Who is in a passage's scene, and where: "Moss and Wren, at home". */
export function settingOf(lore: Lore, { about }: Passage): string {
  const entities = about.flatMap((key) => lore.entity(key) ?? []);
  const midSentence = (name: string): string =>
    name.replace(/^(The |An? |Home$|Someone$)/, (start) => start.toLowerCase());
  const place = entities.find(({ kind }) => kind === 'place');
  const who = entities
    .filter(({ kind }) => ['character', 'person', 'creature'].includes(kind))
    .map(({ name }) => midSentence(name));
  return capitalised([listed(who), place && `at ${midSentence(place.name)}`].filter(Boolean).join(', '));
}

/** A turn of the plot counts for more than a description, and the end of a game for more than its start. */
function weightOf(lore: Lore, passage: Passage, place: number): number {
  const isTurn = passage.about.some((key) => lore.entity(key)?.open !== undefined);
  const isNamed = lore.names.in(passage.text).length > 0;
  return (
    (isTurn ? 2 : 0) +
    (isNamed ? 1 : 0) +
    (passage.verb === 'describe' ? -1 : 0) +
    Math.min(1, passage.text.length / 80) +
    place
  );
}

/** "Previously…", up to the end of the lore's last game. */
export function recapOf(lore: Lore): Recap {
  const open = lore.threads
    .filter(({ kind }) => kind !== 'wonder')
    .concat(lore.threads.filter(({ kind }) => kind === 'wonder').reverse());
  const began = (key: string): number => lore.appearances(key)[0]?.game ?? -1;
  const threads = open
    .map((thread) => ({ key: keyOf(thread), name: shortened(thread.name, 100) }))
    .sort((one, other) => began(other.key) - began(one.key))
    .slice(0, mostThreads);
  const told = lore.latest.passages.filter(
    ({ text, index }) => text && index !== undefined && !threads.some(({ name }) => name === shortened(text, 100)),
  );
  const ranked = told
    .map((passage, at) => ({ passage, weight: weightOf(lore, passage, at / told.length) }))
    .sort((one, other) => other.weight - one.weight);
  // One line from each scene, before a second from any.
  const firsts = ranked.filter(
    ({ passage }, at) => ranked.findIndex((other) => other.passage.scene === passage.scene) === at,
  );
  const chosen = new Set<Passage>();
  let letters = 0;
  for (const { passage } of new Set([...firsts, ...ranked])) {
    const length = shortened(passage.text).length + settingOf(lore, passage).length;
    const fromItsScene = [...chosen].filter(({ scene }) => scene === passage.scene).length;
    if (letters + length > mostLetters || fromItsScene >= mostFromAScene) continue;
    letters += length;
    chosen.add(passage);
  }
  const passages = told.filter((passage) => chosen.has(passage));
  const settings = passages.map((passage) => settingOf(lore, passage));
  const lines = passages.map(({ text, index = 0 }, at) => ({
    setting: settings[at] && settings[at] !== settings[at - 1] ? settings[at] : undefined,
    text: shortened(text),
    index,
  }));
  return {
    game: lore.game,
    title: lore.file.games[lore.game]?.header.title,
    lines,
    threads,
    moreThreads: open.length - threads.length,
  };
}
