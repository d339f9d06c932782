import MarkdownIt from 'markdown-it';
import { renderSaga } from '../../src/document/render';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { logsOf } from '../../src/logs/folder';
import { readLog } from '../../src/logs/log-format';
import { LogAnalysis } from '../../src/logs/log-analysis';
import { whaleRoad } from '../play';

export const fileOf = (saga) =>
  saga instanceof SagaFile ? saga : SagaFile.read(typeof saga === 'string' ? saga : renderSaga(saga));
export const folderOf = (files = {}) => ({ saga: '../a.fifth.yaml', files: new Map(Object.entries(files)) });

/** A folder's files, by name, after a refresh. */
export function refreshAll(saga, files = {}, options?) {
  const logs = logsOf(fileOf(saga), folderOf(files));
  return { ...files, ...Object.fromEntries(logs.map(({ name, refreshed }) => [name, refreshed(options)])) };
}

/** The log of a saga's only game. */
export const refresh = (saga, log?, options?) =>
  Object.values(refreshAll(saga, log ? { 'a.md': log } : {}, options))[0];

export const codesOf = (saga, log) => new LogAnalysis(log, fileOf(saga)).problems.map(({ code }) => code);

/** Writes prose below the part that holds `cue`. */
export function below(log, cue, prose) {
  const { end } = readLog(log).parts.find(({ body }) => body.includes(cue));
  return `${log.slice(0, end)}\n\n${prose}${log.slice(end)}`;
}

/** The generated part that some prose stands below. */
export const partAbove = (log, prose) => readLog(log).parts.find((part) => part.prose.includes(prose));

/** The Whale Road as values, with its moves changed. */
export function whaleRoadWith(change) {
  const saga = structuredClone(Source.of(whaleRoad).value);
  saga.games[0].play = change(saga.games[0].play, saga) ?? saga.games[0].play;
  return saga;
}

export const sceneStarts = (play) => [...play.keys()].filter((index) => play[index].encounter);

/** A quiet round in which nobody moves, which is legal before any other. */
export const quietRound = (words = '') =>
  ['Reed', 'Narluga', 'Heron'].flatMap((name) => [
    { encounter: name },
    ...(words ? [{ say: `${words} ${name.length}` }] : []),
    'close',
    'stay',
  ]);

export const { escapeHtml } = new MarkdownIt().utils;

export const hostile = [
  '<script>alert(1)</script>',
  'a --> b <!-- fifth end --> <!-- c',
  '``` `x` ~~~',
  'a | b | c',
  '[x](javascript:alert(1)) ![y](https://example.com/y.png)',
  '<img src=x onerror=alert(1)> </details> &lt; &amp;',
  '**bold** _it_ $x$ ~~no~~ \\',
  '# 1. @Reed @[x] https://example.com/`<b>`',
];

/** A legal saga in which every name and every line is `text`. */
export function sagaSaying(text) {
  const [name, custom] = [`${text} A`, `${text} B`];
  return {
    fifth: 1,
    title: text,
    family: {
      customs: { [custom]: { value: 'honor', text } },
      places: { '7D': { name: `${text} C`, ancestor: text } },
    },
    characters: { [name]: { player: text, pronouns: text, custom, look: text, parents: [`${text} D`] } },
    games: [
      {
        title: text,
        id: text,
        rounds: 1,
        cast: [name],
        play: [
          ...[{ draw: '7D' }, { need: 'clubs', text }, { begin: name, at: '7D' }, { encounter: name, id: text }],
          ...[{ other: text }, { ask: 'What have I overlooked?', answer: text }, { say: text }, 'close', 'stay', 'end'],
        ],
      },
    ],
  };
}
