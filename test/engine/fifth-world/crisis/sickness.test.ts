import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { state, won } from '../bundle-play';
import {
  allAt,
  appealTo,
  endGame,
  endTurn,
  finish,
  go,
  huntDown,
  onTheBrink,
  outcome,
  reach,
  refusesAfter,
  setUp,
  sheet,
  solve,
  tasks,
  track,
} from './facing';

describe('the Sickness (pp. 60-61)', () => {
  const revealed = go(onTheBrink('diamonds'), [setUp('diamonds'), 'crisis: The Sickness']);
  const ill = go(revealed, ['sicken: Reed', 'sicken: Ash', allAt('7D')]);
  const cure = (path) => solve('How can we cure this sickness?', `path: ${path}`);
  const cause = (path) => solve('What caused this sickness?', `path: ${path}`);
  const brew = finish('Collect and brew the medicine', 'large', 'diamonds: 4, spades: 3');
  const repair = finish('Mend the damage', 'large', 'diamonds: 7');
  const lastPass = ['pass', 'pass', 'pass'];

  it('starts with two different people sick', () => {
    refuses(revealed, ['sicken: Ash', '{begin: Reed, at: home}'], /"sicken" must be played first/);
    refuses(revealed, ['sicken: Ash', 'sicken: ash'], /already sick/);
    assert.deepEqual(track(ill, 'sick'), ['Reed', 'Ash']);
  });

  it('spreads on diamonds after an encounter', () => {
    const closed = play(ill, ['encounter: Reed', 'close']);
    assert.deepEqual(track(play(closed, ['contagion: diamonds', 'sicken: Elm', 'stay']), 'sick'), [
      'Reed',
      'Ash',
      'Elm',
    ]);
    refuses(closed, ['contagion: clubs', 'sicken: Elm'], /when the rules call for it/);
  });

  it('costs a character one awareness of capacity, which sitting out does not heal', () => {
    const { awareness, capacity, scars } = sheet(ill, 'Reed');
    assert.deepEqual([awareness, capacity, scars], [4, 4, 0]);
    const rested = go(ill, [endGame, setUp('clubs', 'Narluga, Heron')]);
    assert.equal(sheet(rested, 'Reed').capacity, 4);
    refuses(rested, ['heal: Reed'], /no scar to heal/);
    assert.equal(sheet(play(rested, ['{adjust: Reed, burdens: 0}']), 'Reed').capacity, 5);
  });

  it('keeps anyone else who is sick from helping', () => {
    refuses(ill, ['encounter: Reed', 'difficult', 'pay: Reed', 'aid: Ash'], /Ash is sick, and cannot help/);
  });

  it('kills one of the sick on diamonds after a round, and each death scars a character', () => {
    const struck = go(ill, [lastPass, 'toll: diamonds']);
    refuses(struck, ['succumb: Heron'], /not among "sick"/);
    const mourned = go(struck, ['succumb: Ash', 'mourn: Heron']);
    assert.deepEqual(
      [track(mourned, 'sick'), sheet(mourned, 'Heron').scars, outcome(mourned)],
      [['Reed'], 1, undefined],
    );
    refusesAfter(mourned, ['encounter: Reed', 'close', 'contagion: diamonds', 'sicken: Ash'], /Ash has died/);
    refuses(struck, ['succumb: Reed', 'mourn: Reed'], /passed out of the story/);
    assert.equal(state(go(struck, ['succumb: Reed', 'mourn: Heron'])).turn, 'Narluga');
  });

  it('is cured by a large endeavor and an appeal, after which each recovers by an appeal', () => {
    const brewed = go(ill, [cure('medicine'), brew]);
    refusesAfter(brewed, ['encounter: Reed', 'other: A gull', won, 'recover: Reed'], /before there is a cure/);
    const cured = go(brewed, appealTo('The sickness'));
    assert.deepEqual(tasks(cured, 'done'), ['cure', 'brewing', 'treatment']);
    const healed = go(cured, [appealTo('The sickness', 'recover: Reed'), appealTo('The sickness', 'recover: Ash')]);
    assert.deepEqual([track(healed, 'sick'), sheet(healed, 'Reed').capacity], [[], 5]);
    refuses(cured, ['encounter: Reed', 'other: The sickness', 'recover: Reed'], /takes a successful appeal/);
    refuses(
      cured,
      ['pass', 'encounter: Narluga', 'other: The sickness', won, 'recover: Reed'],
      /an encounter of her own/,
    );
    play(healed, [...lastPass, 'encounter: Reed']);
  });

  it("is cured by a week's journey, an appeal there, and the way back", () => {
    const chosen = go(ill, cure('plant'));
    const collect = (days) => go(chosen, [reach('Farland', days), 'other: The rare plant', won, endTurn]);
    assert.deepEqual(tasks(go(chosen, appealTo('The rare plant')), 'done'), ['cure']);
    assert.deepEqual(tasks(collect('6'), 'done'), ['cure']);
    assert.deepEqual(tasks(go(collect('7'), [reach('home'), 'task: homecoming']), 'done'), [
      'cure',
      'collecting',
      'homecoming',
    ]);
  });

  it('stops spreading once its cause is mended, by a hunt or by a large endeavor', () => {
    for (const mending of [
      [cause('creature'), huntDown('the creature')],
      [cause('project'), repair],
    ]) {
      play(go(ill, mending), ['encounter: Reed', 'close', 'stay']);
    }
    refuses(go(ill, cause('project')), ['encounter: Reed', 'close', 'stay'], /"contagion" must be played first/);
  });

  it('ends with an appeal to the family, after both the cure and the cause', () => {
    const mended = go(ill, [cause('project'), repair]);
    assert.equal(outcome(go(mended, appealTo('The family'))), undefined);
    const over = go(mended, [cure('medicine'), brew, appealTo('The sickness'), appealTo('Our family')]);
    assert.deepEqual([outcome(over), sheet(over, 'Reed').capacity], ['overcome', 5]);
  });
});
