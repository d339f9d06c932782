import assert from 'node:assert/strict';
import { mergeSagas } from '../../src/document/merge/merge';
import { played, upTo } from '../branches';
import { button, violations, writing } from './actions';
import { openTable, saga } from './open-table';

it('shows both tellings of a conflict as story, and keeps both', async () => {
  const base = upTo('- encounter: Narluga');
  const ours = played(base, ['say: Rain comes in from the <b>sea</b>.', '{encounter: Narluga, text: Fog rolls in.}']);
  const theirs = played(base, ['say: The sun breaks through.', '{encounter: Narluga, text: The ice sings.}']);
  const bench = await openTable(mergeSagas({ base, ours, theirs }).text);
  const { page } = bench;
  const telling = (name) => page.getByRole('region', { name, exact: true }).innerText();
  assert.match(await telling('Telling A'), /from the <b>sea<\/b>\.\s+Narluga: .*It happened at.*“Fog rolls in\.”/);
  assert.doesNotMatch(await telling('Telling B'), /say:|Rain/);
  await page.getByText('The rules would object').first().waitFor();
  assert.deepEqual(await violations(bench), []);

  await writing(bench, saga, () => button(bench, 'Keep both, telling B first').dblclick());
  assert.equal(bench.read(saga), theirs + ours.slice(base.length));
  await page.getByText('1 problem in the file').waitFor();
});
