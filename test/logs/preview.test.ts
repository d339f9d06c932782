import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import assert from 'node:assert/strict';
import { paragraphsOf } from '../../src/logs/markdown';
import { readLog } from '../../src/logs/log-format';
import { logPlugin } from '../../src/logs/preview';
import { whaleRoad } from '../play';
import { escapeHtml, below, codesOf, fileOf, hostile, refresh, sagaSaying } from './logging';

const bare = new MarkdownIt({ html: true, linkify: true });
const preview = new MarkdownIt({ html: true, linkify: true }).use(logPlugin);
const tagsOf = (html) => html.replace(/<a href="https:[^"]*">([^<]*)<\/a>/g, '$1').match(/<\/?[a-z!][^\s>]*/gi);

describe('the preview', () => {
  it('draws cards, awareness and annotations, and folds the mechanics', () => {
    const html = preview.render(
      below(refresh(whaleRoad), 'bowhead', '@Ash met @[custom: Tide Court] at @7D, `as` `7d`.'),
    );
    assert.match(html, /<span class="fifth-card fifth-red"[^>]* aria-label="jack of hearts"[^>]*>J♥</);
    assert.match(html, /class="fifth-gauge" role="img" aria-label="0 of 4, and 1 closed"/);
    assert.match(
      html,
      /annotation">Ash<\/span> met <span class="fifth-annotation">Tide Court<\/span> at <span class="fifth-card/,
    );
    assert.match(html, /<code>as<\/code> <code>7d<\/code>/);
    assert.equal(html.match(/<details class="fifth-fold">/g).length, 7);
  });

  it('leaves other markdown alone', () => {
    const other = '@Reed holds `7♦` and `●●○`.';
    preview.render(refresh(whaleRoad));
    assert.equal(preview.render(other), bare.render(other));
  });

  it('escapes an annotation', () => {
    assert.doesNotMatch(preview.render(below(refresh(whaleRoad), 'bowhead', '@[<script>x</script>]')), /<script/);
  });
});

describe("a saga's text in a log", () => {
  for (const text of hostile) {
    it(`stays text: ${text}`, () => {
      const [saga, tame] = [sagaSaying(text), sagaSaying('word')];
      const log = refresh(saga);
      assert.deepEqual(fileOf(saga).findings, []);
      assert.equal(readLog(log).parts.length, 4);
      assert.equal(refresh(saga, log), log);
      assert.deepEqual(codesOf(saga, log), []);
      for (const engine of [bare, preview])
        assert.deepEqual(tagsOf(engine.render(log)), tagsOf(engine.render(refresh(tame))));
      assert.ok(new MarkdownIt({ html: true }).render(log).includes(`<h1>${escapeHtml(text)}</h1>`));
    });
  }

  it('reads back as it was written, whatever its signs and lines', () => {
    const signs = fc.string({ unit: fc.constantFrom(...'\\`*_[]()<>&#;!|~$@-+=:/.1a \n'), maxLength: 30 });
    const engine = new MarkdownIt({ html: true });
    const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
    const readsBack = (text) =>
      assert.equal(
        squeezed(engine.render(paragraphsOf(text).join('\n\n')).replace(/<\/?p>|<br>/g, '')),
        squeezed(escapeHtml(text)),
      );
    fc.assert(fc.property(signs, readsBack), { seed: 7, numRuns: 2000 });
  });
});
