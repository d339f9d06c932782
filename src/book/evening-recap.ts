import type { SagaFile } from '../document/saga-file';
import { capitalised, counted, listed, onOneLine } from '../engine/kernel/spelling';
import type { Game } from '../logs/game-log';
import { Lore } from '../lore/lore';
import { clipped, recapOf, shortened, type Recap } from '../lore/recap';
import { toldParts, type Run, type ToldPart } from './story';

/** The longest message that Discord takes, in UTF-16 units. */
const longestRecap = 2000;

/** The group's words at one point of a scene, with what leads up to them. */
interface Line {
  part: ToldPart;
  ours: string;
  theirs: string;
  /** Ours tells what came of their words, as after an appeal. */
  oursFollows: boolean;
}

function linesOf(part: ToldPart): Line[] {
  const lines: Line[] = [];
  for (const { runs } of part.blocks) {
    const said = (voice: Run['voice']): string =>
      runs.flatMap((run) => (run.voice === voice ? run.text : [])).join(' ');
    const line = { part, ours: said('ours'), theirs: said('theirs'), oursFollows: runs[0]?.voice === 'theirs' };
    const last = lines.at(-1);
    // An answer is a block of its own, and says little without its question.
    if (last && !last.theirs && !line.ours && /\?\W*$/.test(last.ours)) last.theirs = line.theirs;
    else lines.push(line);
  }
  return lines;
}

/** The group's words before ours, and a line from each scene before a second from any. */
function byWorth(scenes: Line[][]): Line[] {
  const ranked = scenes.flatMap((lines, scene) =>
    lines
      .map((line, at) => {
        const { ours, theirs } = line;
        const worth = Math.min(theirs.length, 120) - ours.length / 3 + (at === 0 || at === lines.length - 1 ? 40 : 0);
        return { line, scene, worth: theirs ? worth : -Infinity };
      })
      .sort((one, other) => other.worth - one.worth || 0)
      .map((each, turn) => ({ ...each, turn: each.line.theirs ? turn : turn + 1e6 })),
  );
  // Where there is no room for every scene, the evening's start and end are kept.
  const fromEdge = (scene: number): number => Math.min(scene, scenes.length - 1 - scene);
  return ranked
    .sort((one, other) => one.turn - other.turn || fromEdge(one.scene) - fromEdge(other.scene))
    .map(({ line }) => line);
}

function headOf({ title, number, record }: Game): string[] {
  const { table } = record.position;
  const { date } = record.header;
  const cast = table.cast.map((name) => {
    const player = table.characters.get(name)?.player;
    return player ? `${player} as ${name}` : name;
  });
  const referee = 'referee' in table && typeof table.referee === 'string' ? `, led by ${table.referee}` : '';
  const saga = onOneLine(table.title);
  const which = [title !== `Game ${number}` && `Game ${number}`, saga && clipped(saga, 100)].filter(Boolean);
  return [
    clipped(onOneLine(title), 100),
    [which.join(' of '), date && clipped(date, 40)].filter(Boolean).join(' · '),
    cast.length ? clipped(onOneLine(`With ${listed(cast)}${referee}`), 300) : '',
  ];
}

function threadsOf({ threads, moreThreads }: Recap): string[] {
  if (!threads.length) return [];
  return ['Still open:', ...threads.map(({ name }) => `• ${name}`), moreThreads ? `…and ${moreThreads} more.` : ''];
}

/** An invisible space after the sign keeps `@everyone`, `<@123>` and Slack's `<!here>` from calling anybody. */
function withoutPings(text: string): string {
  return text.replace(/(@|<!)(?=\S)/g, '$1\u200B');
}

/** One evening as a message for the group's chat, in plain text. */
export function eveningRecap(file: SagaFile, game: Game): string {
  const { scene: word } = game.record.position.book.rules;
  const parts = toldParts(file, game.at);
  const scenes = parts.filter(({ role }) => role === 'scene');
  const recap = recapOf(new Lore(file, [], game.at));
  const isThread = ({ theirs }: Line): boolean => recap.threads.some(({ name }) => name === shortened(theirs, 100));
  const linesByPart = parts.map((part) => linesOf(part).filter((line) => !isThread(line)));
  const [head, threads] = [headOf(game), threadsOf(recap)];

  const headingOf = (part: ToldPart): string => {
    if (part.role !== 'scene') return '';
    const name = `${capitalised(word)} ${scenes.indexOf(part) + 1}`;
    return part.title ? `${name}: ${clipped(onOneLine(part.title), 80)}` : name;
  };
  const messageOf = (chosen: ReadonlyMap<Line, string>): string => {
    const told = linesByPart.map((lines) => lines.filter((line) => chosen.has(line)));
    const untold = linesByPart.filter(([first], at) => first?.part.role === 'scene' && !told[at]?.length).length;
    const paragraphs = [
      head,
      ...told.map((lines) => (lines[0] ? [headingOf(lines[0].part), ...lines.map((line) => chosen.get(line))] : [])),
      [untold ? `(And ${counted(untold, `more ${word}`)}.)` : ''],
      threads,
    ];
    const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
    return withoutPings(texts.filter(Boolean).join('\n\n'));
  };

  const chosen = new Map<Line, string>();
  const offer = (line: Line, most: number): void => {
    const before = chosen.get(line);
    const texts = (line.oursFollows ? [line.theirs, line.ours] : [line.ours, line.theirs])
      .filter(Boolean)
      .map((text) => shortened(text, most));
    chosen.set(line, texts.join(' '));
    if (messageOf(chosen).length <= longestRecap) return;
    if (before) chosen.set(line, before);
    else chosen.delete(line);
  };
  const ranked = byWorth(linesByPart).slice(0, longestRecap / 10);
  const share = Math.max(100, Math.floor(longestRecap / 2 / parts.length));
  for (const line of ranked) if (line.theirs) offer(line, share);
  // What room is left goes to making those whole, and then to what only our own sentences tell.
  for (const line of ranked) if (chosen.has(line)) offer(line, longestRecap);
  for (const line of ranked) if (!line.theirs) offer(line, longestRecap);
  return clipped(messageOf(chosen), longestRecap);
}
