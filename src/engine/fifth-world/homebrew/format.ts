import type { Static } from '@sinclair/typebox';
import {
  byNameShape,
  choiceShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  suitShape,
  wordsShape,
} from '../../kernel/shapes';
import { limits } from './limits';
import { playsetKeys } from './playset/shapes';
import { scenarioShape } from './scenarios/shape';
import {
  byIdShape,
  effectsShape,
  fieldsShape,
  formerly,
  formulaShape,
  goalKeys,
  ofCrisis,
  partShape,
  referenceShape,
  textShape,
} from './shapes';
import { wordingShape } from './wording';

const title = nameShape('What the table calls it');
const page = numberShape('Where its book has it', 1);
const lenient = flagShape('A move already in a saga still plays, with a warning: for a rule added after play began');
const story = textShape('Its sentence in the story edition of the book, with no cards or numbers. By default, none');
const spans = ['encounter', 'round', 'game'] as const;

const condition = partShape(
  'One thing that the milestone takes',
  { text: wordsShape('The condition, as the table reads it') },
  {
    ...goalKeys,
    within: choiceShape('Whether it must happen in one game (the default), or at any time', ['game', 'saga']),
  },
);

const milestone = partShape(
  "An event in the family's story, checked when a game ends",
  { title },
  {
    text: wordsShape('What it means'),
    page,
    requires: listShape('Milestones that come first', referenceShape('milestone', 'Its id or its title')),
    conditions: listShape('What it takes: all of these', condition),
    unlocks: listShape('The bundles that it unlocks', referenceShape('bundle', 'The id of a bundle')),
    formerly,
  },
);

const track = sheetShape('Something that the table keeps track of', {
  title,
  text: wordsShape('What it means'),
  for: choiceShape('Who has one; by default, the family', [
    ...(['family', 'character', 'place'] as const),
    ...(['other', 'custom', 'thread', 'mystery', 'endeavor', 'entity'] as const),
  ]),
  kind: nameShape('With "for: entity", the kind: any that the lore has, or one of your own, such as boat'),
  holds: choiceShape('What is on it; by default, a number', ['number', 'word', 'names']),
  steps: listShape('The words that it goes through, round and round', nameShape('A step')),
  start: nameShape('Its first value'),
  min: numberShape('The least number; by default, 0', -limits.number),
  max: numberShape('The greatest number', -limits.number),
  resets: choiceShape('It goes back to its start with each new one of these', spans),
  hidden: flagShape('Whether the table leaves it out'),
  crisis: ofCrisis,
  formerly,
});

const row = partShape(
  'What some cards mean',
  { cards: listShape('Cards (7D), runs (2D-4D), ranks (K, 2-5), suits, colours, joker or else', nameShape('Cards')) },
  { text: textShape('What happens'), story, effects: effectsShape('What it changes') },
);

const table = partShape(
  'A table to draw from',
  {},
  {
    title,
    text: wordsShape('When and why to draw from it'),
    rows: listShape('Its rows, which cover the deck once', row),
    list: listShape('In place of rows: entries that are equally likely, with no cards', nameShape('An entry')),
    effects: effectsShape('What any draw from it changes. "drew" is the card or the entry'),
    story,
    page,
    deck: choiceShape('What is drawn; by default, a suit from the needs deck', ['needs', 'places', 'persons', 'full']),
    crisis: ofCrisis,
    formerly,
  },
);

const move = sheetShape('A move', {
  title,
  text: wordsShape('The rule, as the table reads it'),
  page,
  when: listShape(
    'When it can be played; by default, at any time in a game',
    choiceShape('A phase, or "called" by an effect', ['setup', 'between', 'encounter', 'moving', 'endgame', 'called']),
  ),
  who: formulaShape('Whose player may make it: characters, anyone or others; by default, who pays, or anyone', 'word'),
  once: choiceShape('It can be played once in each of these', spans),
  fields: fieldsShape("What the player says with it. One with the move's own id is the value of its verb"),
  conditions: listShape(
    'What must hold',
    partShape(
      'A condition',
      { if: formulaShape('What must hold') },
      { else: textShape('Why not, and what instead'), lenient },
    ),
  ),
  costs: byNameShape(
    'What it costs: awareness, or any track',
    referenceShape('track', 'awareness, or a track'),
    formulaShape('How much', 'number'),
  ),
  effects: effectsShape('What it does'),
  draws: referenceShape('table', 'A table that it draws from, after its effects. The card is written as "drew"'),
  log: textShape('Its sentence in the log'),
  story,
  eagerness: numberShape('How much bots want to play it: 0 is never, and 2 is usual', 0, 100),
  crisis: ofCrisis,
  formerly,
});

const reaction = partShape(
  'What follows from a move, or from news',
  { on: referenceShape('news', 'The verb of a move, or news such as encounter-ended') },
  {
    if: formulaShape('It reacts only if this holds'),
    effects: effectsShape('What it does'),
    refuse: textShape('Forbids the move instead: why, and what is possible'),
    lenient,
    fields: fieldsShape('Optional fields that it adds to the move'),
    crisis: ofCrisis,
  },
);

const question = partShape(
  'A question that may be asked with awareness',
  { text: nameShape('The question') },
  {
    cost: numberShape('What it costs; by default, 1', 0, 5),
    if: formulaShape('When it is on the list of "who"'),
    crisis: ofCrisis,
  },
);

const labor = numberShape('At least so much labor of this suit', 0, 11);

const task = partShape(
  'One step toward overcoming the crisis',
  { title },
  {
    text: wordsShape('What it takes'),
    after: listShape('Tasks that come first. Those on a path not taken are skipped', referenceShape('task', 'A task')),
    path: referenceShape('path', 'It is needed only on this path'),
    mystery: nameShape('It is done by solving this mystery'),
    endeavor: sheetShape('It is done by finishing such an endeavor', {
      scale: choiceShape('At least this scale', ['small', 'medium', 'large', 'massive', 'enormous']),
      ...{ clubs: labor, hearts: labor, diamonds: labor, spades: labor },
    }),
    hunt: partShape(
      'It is done by a hunt that succeeds',
      { prey: nameShape('Who is hunted') },
      { 'known-well': flagShape('Whether she must be known well') },
    ),
    journey: partShape(
      'It is done by returning from a journey',
      { days: numberShape('At least so many days, one way', 1, 999) },
      {},
    ),
    appeal: nameShape('It is done by a successful appeal to this Other'),
    ...goalKeys,
    paths: byIdShape('path', 'Once it is done, the table chooses one of these', nameShape('What the path is')),
    effects: effectsShape('What follows when it is done'),
    formerly,
  },
);

const failure = partShape(
  'A way to fail',
  { if: formulaShape('When the crisis fails'), text: textShape('What that means') },
  { story, effects: effectsShape('What it changes') },
);

const crisis = partShape(
  'What defines a generation. It needs the Crisis bundle to be unlocked',
  { title, tasks: byIdShape('task', 'It is overcome when all of these are done', task) },
  {
    text: wordsShape('What the family faces'),
    page,
    suit: suitShape('It can come when this suit gets its third mark'),
    if: formulaShape('It can come only if this holds. Without a suit, it comes at the first setup where it does'),
    begins: effectsShape('What happens when it is revealed'),
    fails: listShape('Its own ways to fail, besides being overwhelmed', failure),
    succeeds: effectsShape('What happens when it is overcome'),
    ends: effectsShape('What happens when it is over, either way'),
    formerly,
  },
);

/** A whole `*.fifth-bundle.yaml`. */
export const bundleShape = partShape(
  'A bundle for The Fifth World: rules as data',
  { id: nameShape('What its verbs start with, such as seasons', { pattern: '^[a-z][a-z0-9-]*$' }), name: title },
  {
    'fifth-bundle': numberShape('The version of the file format', 1),
    version: nameShape('Its own version'),
    credit: wordsShape('Who made it, and what it draws on'),
    licence: nameShape('The licence that it is shared under'),
    license: nameShape('The same, in American spelling'),
    text: wordsShape('What it is about'),
    formerly,
    depends: listShape(
      'Bundles that it needs',
      referenceShape('bundle', 'The id of a bundle, or the path of its file'),
    ),
    locked: flagShape('Whether a milestone must unlock it. Its own milestones count all the same'),
    wording: wordingShape,
    ...playsetKeys,
    milestones: byIdShape('milestone', 'Its milestones, by id', milestone),
    tracks: byIdShape('track', 'Its tracks, by id', track),
    tables: byIdShape('table', 'Its tables, by id', table),
    questions: listShape('Its questions', question),
    moves: byIdShape('move', 'Its moves, by id', move),
    reactions: listShape('Its reactions', reaction),
    crises: byIdShape('crisis', 'Its crises, by id', crisis),
    scenarios: listShape('Its examples, which are run as tests', scenarioShape),
    'packed-bundles': listShape(
      'The bundles that it depends on, as "fifth pack" writes them',
      wordsShape('The whole text of a bundle'),
    ),
  },
);

export type BundleFile = Static<typeof bundleShape>;
export type MilestonePart = Static<typeof milestone>;
export type ConditionPart = Static<typeof condition>;
export type TrackPart = Static<typeof track>;
export type TablePart = Static<typeof table>;
export type MovePart = Static<typeof move>;
export type ReactionPart = Static<typeof reaction>;
export type CrisisPart = Static<typeof crisis>;
export type TaskPart = Static<typeof task>;
export type Span = (typeof spans)[number];
