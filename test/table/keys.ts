import assert from 'node:assert/strict';
import { button, writing } from './actions';

/** A keyboard and no mouse. Each act has to write to the saga. */
export function keysOn(bench, saga) {
  const { keyboard } = bench.page;
    const table = bench.table();
    const tabTo = async (target) => {
      await target.waitFor();
      const way = () =>
        target.evaluate((element) => {
          if (element === document.activeElement) return undefined;
          return document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
            ? 'Shift+Tab'
            : 'Tab';
        });
      for (let presses = 0, key; (key = await way()); presses++) {
        assert.ok(presses < 60, `Tab never reaches ${target}`);
        await keyboard.press(key);
      }
    };
    const press = async (...names) => {
      for (const name of names) {
        await tabTo(button(bench, name));
        await writing(bench, saga, () => keyboard.press('Enter'));
      }
    };
    const type = async (...lines) => {
      for (const line of lines) await writing(bench, saga, () => keyboard.type(`${line}\n`));
    };
    /** Opens a form, and types into each field. Typing picks from a list too, and a key name is pressed. */
    const form = async (name, answers) => {
      await tabTo(button(bench, name));
      await keyboard.press('Enter');
      for (const [label, text] of Object.entries(answers)) {
        await tabTo(table.getByRole('dialog').getByLabel(label).first());
        await (text.startsWith('Arrow') ? keyboard.press(text) : keyboard.type(text));
      }
      await press('Done');
    };

  return { press, type, form };
}
