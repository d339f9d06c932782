import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { bundleFrom, readBundle } from '../../../../src/engine/fifth-world/homebrew/bundle';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { builtIn } from '../../../../src/engine/library';
import { saltmarsh } from '../../../play';

/** The Saltmarsh family, using bundles given as YAML. It is a `start` for `play`. */
export function using(texts, family = {}) {
  const bundles = [texts].flat().map((text) => {
    const { file, problems } = readBundle(parse(text, { schema: 'failsafe' }));
    assert.deepEqual(problems, []);
    return bundleFrom(file);
  });
  const saga = saltmarsh((sheets) => ({ ...sheets, uses: ['brew'], family: { ...sheets.family, ...family } }));
  return { saga, library: { ...builtIn, shelf: () => ({ bundles, problems: [] }) } };
}

export const stateOf = (memorySaga) => JSON.parse(JSON.stringify(summaryOf(memorySaga.position)));

export const seasons = `
id: seasons
name: Seasons and Stores
version: 1.0
credit: Written for these tests
licence: MIT
formerly: [years]

tracks:
  season: { steps: [spring, summer, autumn, winter] }
  stores: { start: 2, max: 6 }
  fatigue: { for: character, max: 3, resets: game }
  worn: { for: place }

tables:
  weather:
    rows:
      - cards: red
        text: The sky holds.
      - cards: black
        text: A storm spoils the stores in {season}.
        effects:
          - take: stores
  finds:
    deck: full
    rows:
      - { cards: [2-10], effects: [{ add: stores }] }
      - { cards: else, text: 'Nothing but {drew}.' }

questions:
  - text: What have you put by?
    if: who.fatigue is 0

moves:
  harvest:
    title: Bring in a harvest
    formerly: reap
    when: encounter
    once: encounter
    conditions:
      - if: season is not winter
        else: Nothing grows in winter
      - if: here.suit is diamonds
        else: Only a place of diamonds gives a harvest
    costs: { awareness: 1 }
    effects:
      - { add: stores, amount: 2 }
      - add: fatigue
      - add: worn
    log: '{who} brings in a harvest at {here}'
  feast:
    when: [between, encounter]
    fields:
      feast: { kind: character, title: Who eats }
      portions: { kind: number, min: 1, max: 3 }
    costs: { stores: portions }
    effects:
      - { gain: feast, amount: portions }
  forage:
    when: encounter
    draws: finds

reactions:
  - on: round-ended
    effects:
      - draw: weather
  - on: game-ended
    effects:
      - add: season
  - on: gather
    if: fatigue >= 1
    refuse: '{who} is too tired to gather. Someone else can'

milestones:
  plenty:
    title: A Full Store
    requires: Welcome to the Fifth World
    formerly: Plenty
    conditions:
      - { text: End a game with four stores., if: stores >= 4 }
      - { text: Share it., ask: Did the family share with strangers? }
`;
