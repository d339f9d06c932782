import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { saltmarsh } from '../play';
import { button, diving } from './actions';
import { openTable } from './open-table';

async function sitDown(text = diving) {
  const bench = await openTable(text);
  const { page } = bench;
  const box = page.locator('#words');
  await box.waitFor();
  const added = () => bench.read().slice(text.length).replaceAll(/^ {6}/gm, '');
  const holds = (expected) => bench.until(() => added() === expected).catch(() => assert.equal(added(), expected));
  return { bench, page, keys: page.keyboard, box, added, holds };
}

describe('the box for words', () => {
  it('takes what is typed straight after a question as its answer, and the next line as story', async () => {
    const { bench, keys, holds } = await sitDown();
    await button(bench, /^What have I overlooked/).click();
    await keys.type('The next valley has the same bitter water\nSix foxes cross.\n');
    await holds(
      '- ask: What have I overlooked?\n  by: Narluga\n  answer: The next valley has the same bitter water\n- say: Six foxes cross.\n',
    );
  });

  it('gives an answer to its question, although another move came while it was typed', async () => {
    const { bench, page, keys, holds } = await sitDown();
    await button(bench, /^What have I overlooked/).click();
    await page.getByLabel('The answer').waitFor();
    await keys.type('The tide');
    await button(bench, /That sounds difficult/).click();
    await keys.type(' has turned.\n');
    await holds('- ask: What have I overlooked?\n  by: Narluga\n  answer: The tide has turned.\n- difficult\n');
  });

  it('finds moves by a few letters, as fast as they are typed', async () => {
    const { keys, holds, page, box } = await sitDown();
    await keys.type('/diff\nThe swell is high.\n/relent\n/zzz\n');
    await page.getByText('No move matches').waitFor();
    await holds('- difficult:\n  text: The swell is high.\n- relent\n');
    assert.equal(await box.inputValue(), '/zzz');
  });

  it('takes typing from a button that has the focus, spaces too', async () => {
    const { bench, keys, box, added } = await sitDown();
    await button(bench, /That sounds dangerous/).focus();
    await keys.type(' x marks a spot');
    assert.deepEqual([await box.inputValue(), added()], [' x marks a spot', '']);
  });

  it('plays a move once on a double click, however slow', async () => {
    const { bench, page, keys, holds } = await sitDown();
    await button(bench, /That sounds dangerous/).dblclick();
    await button(bench, /takes a scar/).hover();
    await page.mouse.down();
    await page.mouse.up();
    await button(bench, /^Narluga takes a scar\./).waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await keys.press('Escape');
    await keys.type('Done.\n');
    await holds('- dangerous\n- scar: Narluga\n- say: Done.\n');
  });

  it('undoes typing with Cmd+Z, and says "I don\'t see it" once on F9', async () => {
    const { bench, keys, box, holds } = await sitDown();
    await keys.type('O');
    await keys.press('Meta+z');
    await bench.until(async () => (await box.inputValue()) === '');
    await keys.press('F9');
    await holds('- veto: last\n');
  });

  it('gives refused words back', async () => {
    const { bench, page, keys, box } = await sitDown(`${diving}      - ask: How do you really feel?\n`);
    await keys.type('Tired.');
    bench.write('a.fifth.yaml', `${diving}      - ask: How do you really feel?\n        answer: Old.\n`);
    await page.getByText('Old.', { exact: true }).waitFor();
    await keys.press('Enter');
    await page
      .getByRole('alert')
      .getByText(/now says: “Old.”/)
      .waitFor();
    assert.equal(await box.inputValue(), 'Tired.');
  });

  it('leaves focus and text in the next field through a rename', async () => {
    const { bench, page, keys } = await sitDown();
    await button(bench, 'Characters').click();
    await button(bench, 'Heron').click();
    await page.getByRole('region', { name: 'Heron' }).getByLabel('Name', { exact: true }).selectText();
    await keys.type('Egret');
    await page.getByLabel('Look').click();
    await keys.type('A fox-red cloak and six bone pins.\n', { delay: 20 });
    await bench.until(
      () => /Egret:\n( {4}.*\n)* {4}look: A fox-red cloak and six bone pins\./.test(bench.read()),
      'her look',
    );
    assert.equal(bench.read().split('\n      - ').length, diving.split('\n      - ').length);
    assert.doesNotMatch(bench.read(), /Heron:/);
  });
});

it('adds names to a sheet as fast as they are typed, and keeps half of one across a reload', async () => {
  const { bench, page, keys } = await sitDown(renderSaga(saltmarsh()));
  await button(bench, 'Family').click();
  await page.getByLabel('Another custom').click();
  await keys.type('Net Day\nThe Long Table\nFirst Fi');
  await page.getByRole('region', { name: 'The Long Table' }).waitFor();
  assert.match(bench.read(), /^ +Net Day:/m);
  await page.reload();
  assert.equal(await page.getByLabel('Another custom').inputValue(), 'First Fi');
});
