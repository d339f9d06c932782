import assert from 'node:assert/strict';
import { renderSaga } from '../../../src/document/render';
import { SagaFile } from '../../../src/document/saga-file';
import { contextsOf, partsOf } from '../../../src/engine/fifth-world/homebrew/context';
import { botPlay, botSaga } from '../../../src/engine/kernel/bot';
import { offers } from '../../../src/engine/kernel/offers';
import { replayGame } from '../../../src/engine/kernel/saga';
import { builtIn } from '../../../src/engine/library';
import { copyOut, each, namesIn, wondered, worded } from './copy-out';

/** Maps become objects, and whatever is empty, zero or false is the same as not being there. */
function plain(value) {
  if (Array.isArray(value)) return value.length ? value.map((item) => plain(item) ?? item) : undefined;
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = [...(value instanceof Map ? value : Object.entries(value))]
    .map(([key, item]) => [key, plain(item)])
    .filter(([, item]) => item !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

const drop = (from, keys) => keys.split(' ').forEach((key) => from && delete from[key]);
const all = (things) => Object.values(things ?? {});
const counted = (marks) => ({ times: marks.length, names: namesIn(marks) });

/** The whole table but for its history. Whatever is added to a table is compared unless it is left out here. */
function lasting({ book, table: whole }) {
  const table = plain(whole);
  const { slots = {}, characters, family } = table;
  // Which game it was, how the family was made, and who sat where. The next game's header says that anew.
  drop(table, 'game gameId gameTitle phase scenes tally strikable creation cast rounds referee');
  // What lay on the table when the game ended, which the next one clears away.
  drop(table, 'row persons aside setup round first acted seated covers encounter ending setting away throws turn');
  drop(slots, 'last-played last-met provisional-sheets last-checked cleared-problems');
  // How this file's own games would have been counted by release 0.1.
  drop(slots, 'recounted');
  drop(slots.knowledge, 'lessons askers learnedByAppeal guests');
  drop(slots.hunt, 'sought following');
  drop(slots.milestones, 'justReached');
  drop(slots.crisis?.facing, 'claims deeds');
  for (const sheet of all(slots.knowledge?.sheets)) for (const person of all(sheet.people)) drop(person, 'helped');
  for (const { key, part } of contextsOf(book.bundles).flatMap((context) => partsOf(context, 'tracks')))
    if (part.resets) drop(slots.tracks, key);
  // Everyone takes her seat with full awareness or focus.
  for (const sheet of all(characters)) drop(sheet, 'at awareness focus now');
  // What was finished, the way that a trail or a road has come, and the words in which a crisis ended.
  for (const slot of all(slots)) drop(slot, 'finished succeeded solved returned');
  for (const hunt of all(slots.hunt?.open)) hunt.trail = hunt.trail.at(-1);
  for (const journey of all(slots.journey?.underWay)) drop(journey, 'route');
  drop(slots.crisis?.resolved, 'text');
  const underWay = [
    ...Object.keys(slots.endeavors?.open ?? {}).map((name) => `endeavor ${name}`),
    ...Object.keys(slots.hunt?.open ?? {}).map((prey) => `hunt ${prey}`),
    ...all(slots.journey?.underWay).map(({ destination }) => `journey ${destination}`),
  ];
  for (const key of Object.keys(slots['head-starts'] ?? {}))
    if (!slots.crisis?.facing || !underWay.includes(key)) delete slots['head-starts'][key];
  for (const id of slots.crisis?.facing?.done ?? []) drop(slots.crisis.facing.progress, id);
  // In which game or in what order something came about.
  for (const need of all(family?.needs)) drop(need, 'game order');
  for (const sheet of all(characters)) {
    if (sheet.wonders) sheet.wonders = wondered(sheet);
  }
  for (const list of [table.unlocked, slots.generation?.changing, slots.generation?.frozen]) list?.sort();
  for (const goals of [slots.milestones, slots.crisis?.facing])
    if (goals?.progress) goals.progress = each(Object.entries(goals.progress), counted);
  // Not history, but spelling: a bot may leave an item without words, and a sheet cannot.
  for (const sheet of all(slots.knowledge?.sheets))
    for (const person of all(sheet.people)) person.items = worded(person.items ?? {});
  // A family that has never asked which generation it is in is in the first.
  if (slots.generation?.number === 1) drop(slots.generation, 'number');
  return plain(table);
}

/** The offers between games, but for those that a file has only before its first game, or only after it. */
const onlyBeforeOrAfter = /^(adjust|crisis\/adjust|veto|recall|forget|history|grow|task)$/;
const verbsOffered = (position) => [...new Set(offers(position).map(({ verb }) => verb))].sort();
/** A file's first game counts its whole cast as reprised, so it may offer a healing more (docs/reference/rulings.md). */
const offered = (position) =>
  offers(position)
    .filter(({ verb }) => verb !== 'heal')
    // A form starts on the first of a wanderer's expectations, and a sheet lists them by source, not by age.
    .map(({ move }) => JSON.stringify({ ...move, expectation: undefined }))
    .sort();

const told = ({ steps }) =>
  steps.map(({ status, narration, events }) => [status, narration, events.map(({ says }) => says)]);

/** Each stop of a bot's saga between two games, with the game that followed. */
function stopsOf(seed, games, players, sheets) {
  const memorySaga = botSaga({ seed, games, players, sheets }, builtIn);
  const positions = [];
  let before = memorySaga.position;
  for (const { verb } of botPlay(memorySaga, games, seed)) {
    if (verb === 'game') positions.push(before);
    before = memorySaga.position;
  }
  return positions.map((position, index) => ({ position, next: memorySaga.saga.games[index] })).slice(1);
}

function checkCopy({ position, next }) {
  const file = SagaFile.read(renderSaga(copyOut(position)));
  assert.deepEqual(
    file.placedProblems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    [],
  );
  const both = [position, file.position];
  const same = (of) => assert.deepEqual(of(both[1]), of(both[0]));
  same(lasting);
  same((from) => verbsOffered(from).filter((verb) => !onlyBeforeOrAfter.test(verb)));
  for (const until of [0, next.play.length >> 1])
    same((from) => offered(replayGame(from, next, builtIn, { until }).position));
  same((from) => {
    const played = replayGame(from, next, builtIn, { tell: true });
    return { told: told(played), table: lasting(played.position) };
  });
}

describe('a saga that is stopped between games, and copied into opening sheets', () => {
  const kindsIn = ({ family = {}, characters }) => [
    ...[family, ...all(characters)].flatMap((sheet) => Object.keys(plain(sheet) ?? {})),
    ...(family.generation > 1 ? ['a later generation'] : []),
    ...(family.crisis?.done?.length ? ['a task done'] : []),
  ];
  const halfCured = { bundles: ['crisis'], crisis: { name: 'The Sickness', done: ['cure'], paths: ['plant'] } };
  const onTheBrink = (suit, needs = 0) => ({
    family: { bundles: ['crisis'], marks: { [suit]: 3 }, needs: Array.from({ length: needs }, () => ({ suit })) },
  });
  const pursuing = { bundles: ['knowledge', 'endeavors', 'hunt', 'mystery', 'journey'] };
  // The last of each row is what its stops must hold between them, or they would prove little.
  const plans = [
    ['from its creation', 3, 3, {}, ['milestones', 'played']],
    ['with five bundles', 7, 3, { family: pursuing }, ['knowledge', 'deeds']],
    ['under the Curse', 4, 2, onTheBrink('clubs'), ['crisis', 'tracks']],
    ['in the Revolution', 4, 3, onTheBrink('hearts'), ['crisis', 'mysteries']],
    ['in the Sickness', 4, 2, onTheBrink('diamonds'), ['crisis', 'tracks']],
    ['with a cure known', 4, 2, { family: halfCured }, ['a task done', 'journeys']],
    ['stalked by the Monster', 4, 3, onTheBrink('spades'), ['crisis']],
    ['overwhelmed', 5, 2, onTheBrink('clubs', 5), ['a later generation']],
    ['of Wanderer', 7, 3, { rules: 'wanderer' }, ['projects']],
    ['of Drifter', 6, 3, { rules: 'drifter' }, ['hp-left']],
  ] as const;
  for (const [title, games, players, sheets, kinds] of plans) {
    it(`has the same table, offers and next game: ${title}`, () => {
      const stops = stopsOf(`paper ${title}`, games, players, sheets);
      assert.equal(stops.length, games - 1);
      stops.forEach(checkCopy);
      const met = stops.flatMap(({ position }) => kindsIn(copyOut(position)));
      assert.deepEqual(
        kinds.filter((kind) => !met.includes(kind)),
        [],
      );
    });
  }
});
