import { linesOfGame } from '../document/game-lines';
import type { GameRecord, SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { writtenWithoutPrivate } from '../engine/kernel/private-fields';
import type { Path } from '../engine/kernel/problem';
import type { Step } from '../engine/kernel/replay';
import { sceneTitleOf } from '../engine/kernel/scene-title';
import { listAt, valueAt } from '../engine/kernel/saga';
import { capitalised } from '../engine/kernel/spelling';
import type { Standing } from '../engine/kernel/log-content';
import { isMapping } from '../engine/kernel/normalize';
import { encoded, faceOf, gaugeOf, escaped } from './markdown';
import type { Identity } from './pairing';
import type { GeneratedPart } from './log-format';
import { fingerprintOf, hashOf, nameMasker, writeFingerprint, type Fingerprint } from './fingerprint';
import { glimpseOf, toldForLog, type Glimpse, type Introductions } from './glimpses';
import { groupSteps, type StepGroup } from './step-groups';
import { eventsOf, storyOf, wordsOf } from './story';

/** A game of the saga. `at` is its index in the file. */
export interface Game extends Identity {
  record: GameRecord;
  number: number;
  title: string;
}

/** A part as the saga would have it now, with the place in the saga that it comes from. */
export interface FreshPart extends GeneratedPart {
  path: Path;
  /** What it said after each of its moves. */
  earlier?(): string[];
}

/** The small print of a generated part. No text of the saga can look like it, as its `<` is escaped. */
export const sagaLinkOrCredit = /^<sub>[^<]*<\/sub>/gm;

const games = new WeakMap<GameRecord, Game>();

/** A hash of a short secret could be undone by guessing, so none is made of private words. */
export function publicMovesOf({ raw, position }: GameRecord): unknown[] {
  return listAt(raw, 'play').map((move) => writtenWithoutPrivate(position.book, move));
}

function fingerprintOfGame(record: GameRecord): Fingerprint {
  const { title = '', date } = record.header;
  const fingerprint = fingerprintOf(title, publicMovesOf(record), nameMasker(record.position.table.cast));
  const headerWords = [title, date].flatMap((text) => (text ? hashOf(text) : []));
  return { ...fingerprint, words: [...headerWords, ...fingerprint.words].slice(0, 6) };
}

function gameOf(record: GameRecord, at: number): Game {
  const { id, title = '' } = record.header;
  const number = record.position.table.game;
  let fingerprint: Fingerprint | undefined;
  return {
    id,
    at,
    record,
    number,
    title: title.trim() || `Game ${number}`,
    get fingerprint() {
      return (fingerprint ??= fingerprintOfGame(record));
    },
  };
}

const gamesByFile = new WeakMap<SagaFile, readonly Game[]>();

export function gamesOf(file: SagaFile): readonly Game[] {
  const all =
    gamesByFile.get(file) ??
    file.games.flatMap((record, at) => {
      if (!isMapping(record.raw)) return [];
      const game = games.get(record) ?? gameOf(record, at);
      games.set(record, game);
      return game;
    });
  gamesByFile.set(file, all);
  return all;
}

export function sagaHash(file: SagaFile): string {
  const { seed, title } = file.opening.position.table;
  return hashOf(seed || title, 5);
}

function standingLine({ name, card, gauge, note }: Standing): string {
  const facts = [gauge && gaugeOf(gauge), note && escaped(note)].filter(Boolean).join(', ');
  return `- ${card ? `\`${faceOf(card)}\` ` : ''}${escaped(name)}${facts && `: ${facts}`}`;
}

/** The story of some steps, and then their bookkeeping and the table that they leave, folded. */
function groupBlocks(role: StepGroup['role'], steps: Step[], after: Glimpse): string[] {
  const isAside = (step: Step): boolean =>
    step.status === 'played' &&
    after.asides.includes(step.entry?.verb ?? '') &&
    !wordsOf(step).length &&
    !eventsOf(step).length;
  const standingLines = role === 'ending' ? '' : after.standings.map(standingLine).join('\n');
  const storySteps = steps.filter((step) => !isAside(step));
  const folded = [...storyOf(after, steps.filter(isAside)), standingLines].filter(Boolean);
  const fold = folded.length ? ['<details>\n<summary>On the table</summary>', ...folded, '</details>'] : [];
  return [...storyOf(after, storySteps), ...fold];
}

function headBlocks(game: Game, introductions: Introductions, link: string): string[] {
  const { table, book } = game.record.position;
  const cast = introductions.cast.map(({ name, ...about }) => {
    const [details, introduction] = [about.details, about.introduction].map(escaped);
    return `- **${escaped(name)}**${details && ` (${details})`}${introduction && `: ${introduction}`}`;
  });
  const { date } = game.record.header;
  return [
    `# ${escaped(game.title)}`,
    `Game ${game.number} of [${escaped(table.title) || 'the saga'}](${link})${date ? `, played on ${escaped(date)}` : ''}.`,
    cast.join('\n'),
    ...introductions.recap.map(escaped),
    `<sub>${escaped(book.rules.credit)}</sub>`,
  ];
}

function textAt(raw: unknown, key: string): string {
  const value = valueAt(raw, key);
  return typeof value === 'string' ? value : '';
}

/**
 * The generated parts of one game's log. `saga` is the path from the log's folder to the saga. A book has none: its
 * parts have no links, no fingerprints and no safety calls.
 */
export function generateParts(file: SagaFile, game: Game, saga?: string): FreshPart[] {
  const { id, at, number, record } = game;
  const { book, table } = record.position;
  const [lines, way] = saga === undefined ? [] : [linesOfGame(file.source, at, record.raw), encoded(saga)];
  const linkTo = (line?: number): string => (line === undefined ? '' : `${way}#L${line + 1}`);
  const bodyOf = (blocks: string[]): string => blocks.filter(Boolean).join('\n\n');
  const ledger = publicMovesOf(record);
  const mask = saga === undefined ? undefined : nameMasker(table.characters.keys());
  const { steps: told, glimpses, introductions } = toldForLog(file, at, record);
  let scenes = 0;

  const groups = groupSteps(told, record.position).map(({ role, steps }, place, all): FreshPart => {
    const [first, ...rest] = steps;
    const path = [...ledgerPath(at), first.index];
    const after = glimpses.get(all[place + 1]?.steps[0].index ?? -1) ?? glimpseOf(record.position);
    const blocks =
      saga === undefined
        ? groupBlocks(
            role,
            steps.filter(({ entry }) => entry?.verb !== 'veto'),
            after,
          )
        : [...groupBlocks(role, steps, after), `<sub>[In the saga](${linkTo(lines?.moves[first.index])})</sub>`];
    const earlier = (): string[] =>
      steps.map(({ index }, count) => {
        const { position } = file.retell(at, { until: index + 1 });
        return bodyOf(groupBlocks(role, steps.slice(0, count + 1), glimpseOf(position)));
      });
    if (role !== 'scene') return { role, path, earlier, marks: {}, body: bodyOf([`## The ${role}`, ...blocks]) };

    const raw = ledger[first.index];
    const lead = textAt(raw, first.entry?.verb ?? '');
    const heading = (first.move && glimpses.get(first.index)?.heading) ?? lead.split('\n', 1)[0] ?? '';
    const name = sceneTitleOf(first) ?? heading;
    const title = `${capitalised(book.rules.scene)} ${++scenes}${name.trim() && `: ${name}`}`;
    const moves = rest.map(({ index }) => ledger[index]);
    const print = mask && writeFingerprint(fingerprintOf(lead, moves, mask));
    const marks = { id: textAt(raw, 'id') || undefined, print };
    return { role, path, earlier, marks, body: bodyOf([`## ${escaped(title)}`, ...blocks]) };
  });

  const path = ['games', at];
  const marks = {
    saga,
    of: sagaHash(file),
    game: String(number),
    id,
    print: mask && writeFingerprint(game.fingerprint),
  };
  return [{ role: 'log', path, marks, body: bodyOf(headBlocks(game, introductions, linkTo(lines?.game))) }, ...groups];
}
