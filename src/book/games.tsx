import { render } from 'preact-render-to-string';
import type { SagaFile } from '../document/saga-file';
import { isMapping } from '../engine/kernel/normalize';
import { listAt } from '../engine/kernel/saga';
import { listed } from '../engine/kernel/spelling';
import { generateParts, sagaLinkOrCredit, type Game } from '../logs/game-log';
import { storyOf } from '../logs/story';
import { gameLoreOf, notesIn } from '../lore/passages';
import { generatedHtml } from './generated';
import type { Chapter, Edition } from './model';
import { toldParts } from './story';
import { told, words } from './told';

/** One part of a game, without the group's prose. The head's index is -1. */
interface Part {
  index: number;
  heading: string;
  text: string;
}

export const gameId = (at: number): string => (at < 0 ? 'beginning' : `game-${at + 1}`);
export const sceneId = (at: number, index: number): string => `${gameId(at)}-${index}`;

const sceneBreak = '<p class="break" role="separator">⁂</p>';

function storyParts(file: SagaFile, { at, record }: Game): Part[] {
  const { cast } = record.position.table;
  const head = cast.length ? render(<p class="ours cast">With {listed(cast.map(isolated))}</p>) : '';
  const parts = toldParts(file, at).map(({ index, title, blocks }) => ({
    index,
    heading: title ? render(<h3 dir="auto">{title}</h3>) : sceneBreak,
    text: render(<>{told(blocks)}</>),
  }));
  return [{ index: -1, heading: '', text: head }, ...parts];
}

/** In a list, two names that are written from right to left would change places. */
function isolated(name: string): string {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

function fullParts(file: SagaFile, game: Game): Part[] {
  const parts = generateParts(file, game);
  // The chapter's own heading stands for the first two blocks of the head.
  const bodies = parts.map(({ role, body }) => (role === 'log' ? body.replace(/^(.*(\n\n|$)){2}/, '') : body));
  const texts = bodies.map((body) => generatedHtml(body.replace(sagaLinkOrCredit, '')));
  return parts.map(({ role, path }, at) => ({
    index: role === 'log' ? -1 : Number(path.at(-1)),
    heading: '',
    text: texts[at] ?? '',
  }));
}

/** The notes on a game and on its moves that stand, each with its place in the ledger. */
function notesOn(file: SagaFile, at: number): { index: number; html: string }[] {
  const ledger = at < 0 ? listAt(file.source.sheets, 'creation') : listAt(file.games[at]?.raw, 'play');
  return gameLoreOf(file, at).passages.flatMap(({ index = Infinity, path, text }) => {
    const move = ledger[index];
    const own = path && at >= 0 ? [{ text }] : isMapping(move) && move.notes ? notesIn(move, [], at) : [];
    return own.flatMap((note) => (note.text.trim() ? { index, html: render(<>{words(note.text, 'note')}</>) } : []));
  });
}

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** Any date but a true one of the form 2026-01-09 stays as it was typed. */
function dateInWords(typed?: string): string | undefined {
  const date = new Date(typed ?? '');
  return date.toJSON()?.slice(0, 10) === typed && typed ? longDate.format(date) : typed;
}

/** `prose` has a list for each of the game's logs: a copy of a log may have prose of its own. */
export function gameChapter(file: SagaFile, game: Game, edition: Edition, prose: string[][]): Chapter {
  const parts = edition === 'story' ? storyParts(file, game) : fullParts(file, game);
  const notes = notesOn(file, game.at);
  let hasBegun = false;
  const body = parts.map(({ index, heading, text }, at) => {
    const next = parts[at + 1]?.index;
    const noted = notes.filter((note) => note.index >= index && (next === undefined || note.index < next));
    const content = [text, ...noted.map(({ html }) => html), ...prose.map((log) => log[at] ?? '')].join('');
    if (index < 0) return `<div class="head">${content}</div>`;
    const isShown = heading !== sceneBreak || (hasBegun && content);
    hasBegun ||= Boolean(content);
    return `<div class="part" id="${sceneId(game.at, index)}">${isShown ? heading : ''}${content}</div>\n`;
  });
  const { number, title, record } = game;
  return { id: gameId(game.at), number, title, note: dateInWords(record.header.date), body: body.join('') };
}

/** The family's history, as the group told it before the first game. */
export function beginningChapter(file: SagaFile, edition: Edition): Chapter[] {
  const inFull = (): string[] => {
    const steps = file.retell(-1, { tell: true }).steps.filter(({ entry }) => entry?.verb !== 'veto');
    return storyOf(file.opening.position.table, steps).map(generatedHtml);
  };
  const texts = edition === 'full' ? inFull() : toldParts(file, -1).map(({ blocks }) => render(<>{told(blocks)}</>));
  const body = [...texts, ...notesOn(file, -1).map(({ html }) => html)].join('');
  return body.trim() ? [{ id: gameId(-1), title: 'How it began', body }] : [];
}
