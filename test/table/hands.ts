import assert from 'node:assert/strict';
import { button } from './actions';

/** A window of 1280 by 720 with the side bar open. */
export const laptop = { width: 930, height: 606 };

/** What should be in view during a game and is not, and each name that is broken or cut. */
export function outOfView(page) {
  return page.evaluate(`(() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const scrolling = all('html, main, .play')
      .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      .map((part) => (part.className || part.localName) + ' scrolls by ' + (part.scrollHeight - part.clientHeight));
    const hidden = all('.next, .leaf, .spot, .cast .figure, .moves .group, #words, .story > ol')
      .filter((part) => {
        const { top, bottom, height } = part.getBoundingClientRect();
        return top < 0 || bottom > innerHeight + 1 || height < 12;
      })
      .map((part) => (part.className || part.localName) + ' is out of view');
    const cut = all('.fitted')
      .filter((name) => name.clientWidth > 1 && name.scrollWidth > name.parentElement.clientWidth + 2)
      .map((name) => name.textContent + ' is cut');
    return [...new Set([...scrolling, ...hidden, ...cut])];
  })()`);
}

/** A mouse and a keyboard. Nothing is scrolled to or filled in, and each act has to write the next thing that is expected. */
export function handsOn(bench) {
  const { page } = bench;
  const middleOf = async (target) => {
    const part = typeof target === 'string' || target instanceof RegExp ? button(bench, target) : target;
    const { x, y, width, height } = await part.boundingBox();
    const middle: [number, number] = [x + width / 2, y + height / 2];
    const isOnTop = await part.evaluate((own, [x, y]) => own.contains(document.elementFromPoint(x, y)), middle);
    assert.ok(isOnTop, `${target} is covered or out of view`);
    return middle;
  };
  const written = async (what, act) => {
    const story = () => page.locator('.story > ol').textContent();
    const [text, told] = [bench.read(), await story()];
    await act();
    await bench.until(async () => bench.read() !== text && (await story()) !== told, `${what} to be written`);
    assert.deepEqual(await outOfView(page), [], `after ${what}`);
  };
  const click = async (target) => page.mouse.click(...(await middleOf(target)));
  const type = (words) => written(words, () => page.keyboard.type(`${words}\n`));
  return {
    click,
    type,
    written,
    /** One click, and then the move's words, with no click between. */
    async play(target, words?) {
      await written(target, () => click(target));
      if (words) await type(words);
    },
    drag: (from, to) =>
      written(`the drag of ${from}`, async () => {
        await page.mouse.move(...(await middleOf(from)));
        await page.mouse.down();
        await page.mouse.move(...(await middleOf(to)), { steps: 3 });
        await page.mouse.up();
      }),
  };
}
