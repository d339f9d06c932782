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
import { nameMasker, hashOf, fingerprintOf, writeFingerprint } from './fingerprint';
import { stepGroupsOf, type StepGroup } from './step-groups';
import { eventsOf, storyOf, wordsOf } from './story';
import { pronounsAndPlayer, fromBundles, introductionOf } from './bundle-content';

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

function gameOf(record: GameRecord, at: number): Game {
  const { header, position } = record;
  const { game: number, cast } = position.table;
  const { id, title = '', date } = header;
  const fingerprint = fingerprintOf(title, publicMovesOf(record), nameMasker(cast));
  const headerWords = [title, date].flatMap((text) => (text ? hashOf(text) : []));
  fingerprint.words = [...headerWords, ...fingerprint.words].slice(0, 6);
  return { id, fingerprint, at, record, number, title: title.trim() || `Game ${number}` };
}

export function gamesOf(file: SagaFile): Game[] {
  return file.games.flatMap((record, at) => {
    if (!isMapping(record.raw)) return [];
    const game = games.get(record) ?? gameOf(record, at);
    games.set(record, game);
    return game;
  });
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
function groupBlocks({ steps, after, role }: Omit<StepGroup, 'steps'> & { steps: Step[] }): string[] {
  const asides = fromBundles(after, (logContent) => logContent.asides);
  const isAside = (step: Step): boolean =>
    step.status === 'played' &&
    asides.includes(step.entry?.verb ?? '') &&
    !wordsOf(step).length &&
    !eventsOf(step).length;
  const standings = role === 'ending' ? [] : fromBundles(after, (content, table) => content.standings?.(table));
  const standingLines = standings.map(standingLine).join('\n');
  const storySteps = steps.filter((step) => !isAside(step));
  const folded = [...storyOf(after.table, steps.filter(isAside)), standingLines].filter(Boolean);
  const fold = folded.length ? ['<details>\n<summary>On the table</summary>', ...folded, '</details>'] : [];
  return [...storyOf(after.table, storySteps), ...fold];
}

function headBlocks(file: SagaFile, game: Game, link: string): string[] {
  const { position } = file.retell(game.at, { until: 0 });
  const { table, book } = position;
  const arrivals = game.record.position.table.cast.filter((name) => !table.cast.includes(name));
  const cast = [...table.cast, ...arrivals].map((name) => {
    const [details, introduction] = [pronounsAndPlayer(table, name), introductionOf(position, name)].map(escaped);
    return `- **${escaped(name)}**${details && ` (${details})`}${introduction && `: ${introduction}`}`;
  });
  const { date } = game.record.header;
  return [
    `# ${escaped(game.title)}`,
    `Game ${game.number} of [${escaped(table.title) || 'the saga'}](${link})${date ? `, played on ${escaped(date)}` : ''}.`,
    cast.join('\n'),
    ...fromBundles(position, (logContent) => logContent.recap?.(table)).map(escaped),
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
  const linkTo = (path: Path): string =>
    saga === undefined ? '' : `${encoded(saga)}#L${file.source.positionAt(file.source.spanOf(path).start).line + 1}`;
  const bodyOf = (blocks: string[]): string => blocks.filter(Boolean).join('\n\n');
  const ledger = publicMovesOf(record);
  const mask = nameMasker(table.characters.keys());
  let scenes = 0;

  const groups = stepGroupsOf(file, game).map((group): FreshPart => {
    const { role, steps } = group;
    const [first, ...rest] = steps;
    const path = [...ledgerPath(at), first.index];
    const blocks =
      saga === undefined
        ? groupBlocks({ ...group, steps: steps.filter(({ entry }) => entry?.verb !== 'veto') })
        : [...groupBlocks(group), `<sub>[In the saga](${linkTo(path)})</sub>`];
    const earlier = (): string[] =>
      steps.map(({ index }, count) => {
        const after = file.retell(at, { until: index + 1 }).position;
        return bodyOf(groupBlocks({ role, steps: [first, ...rest.slice(0, count)], after }));
      });
    if (role !== 'scene') return { role, path, earlier, marks: {}, body: bodyOf([`## The ${role}`, ...blocks]) };

    const { move, before } = first;
    const raw = ledger[first.index];
    const lead = textAt(raw, first.entry?.verb ?? '');
    const [heading = lead.split('\n', 1)[0] ?? ''] =
      move && before ? fromBundles({ book, table: before }, (logContent) => logContent.heading?.(before, move)) : [];
    const name = sceneTitleOf(first) ?? heading;
    const title = `${capitalised(book.rules.scene)} ${++scenes}${name.trim() && `: ${name}`}`;
    const moves = rest.map(({ index }) => ledger[index]);
    const print = saga && writeFingerprint(fingerprintOf(lead, moves, mask));
    const marks = { id: textAt(raw, 'id') || undefined, print };
    return { role, path, earlier, marks, body: bodyOf([`## ${escaped(title)}`, ...blocks]) };
  });

  const path = ['games', at];
  const marks = { saga, of: sagaHash(file), game: String(number), id, print: writeFingerprint(game.fingerprint) };
  return [{ role: 'log', path, marks, body: bodyOf(headBlocks(file, game, linkTo(path))) }, ...groups];
}
