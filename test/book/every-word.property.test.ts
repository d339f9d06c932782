import fc from 'fast-check';
import assert from 'node:assert/strict';
import { chronicleOf } from '../../src/book/page';
import { readLog } from '../../src/logs/log-format';
import { whaleRoad } from '../play';
import { fileOf, folderOf, refresh } from '../logs/logging';

/** Each W becomes a word of its own. */
const shapes = [
  ...['W W.', '[W]: W!', '[W]: W "W"', '[W]:\nW', '[W]: W.png', 'W[^W]', '[^W]: W.', '[W][W]', '[W]'],
  ...['---\nW\n---', '---\nW: W\n---', '---', '===', '# W #', '- W', '1. W', '> W', '    W', '- [ ] W', '~~W~~ `W`'],
  ...['<!-- W', '<W>', '<div title="W">W</div>', '<script>W', '<?W ?>', '<![CDATA[W]]>'],
  ...[
    '```W W',
    '```\nW',
    '~~~ W\nW\n~~~',
    '| W | W |\n|-|-|\n| W | W | W | W |',
    'W | W\n-|-\nW | W | W',
    '| W | W | W',
  ],
  ...[
    '[W](W)',
    '[W](https://example.com "W")',
    "[W](W.md 'W')",
    '[W](javascript:W)',
    '[](W)',
    '&W;',
    '@W',
    '@[W W]',
    '@[W: W]',
  ],
  ...['![W](map.png "W")', '![W](W)', '![W](https://example.com/a.png "W")', '![[W](W)](map.png)', '<b>W</b>'],
];
const piece = fc.tuple(
  fc.constantFrom('', '', '', '> ', '- '),
  fc.constantFrom(...shapes),
  fc.constantFrom('\n', '\n\n', ' '),
);

describe('the chronicle, given any prose', () => {
  it('shows every word of it', () => {
    const [file, log] = [fileOf(whaleRoad), refresh(whaleRoad)];
    const places = [0, ...readLog(log).parts.flatMap(({ start, end }) => [log.indexOf('\n\n', start) + 2, end + 1])];
    const writing = fc.array(fc.array(piece, { maxLength: 6 }), { minLength: places.length, maxLength: places.length });
    const property = fc.property(writing, (pieces) => {
      const words = [];
      const word = () =>
        words[words.push(`zq${String(words.length).replace(/./g, (digit) => 'abcdefghij'[digit])}x`) - 1];
      const text = places.reduceRight((whole, at, index) => {
        const prose = pieces[index].map(([lead, shape, gap]) => shape.replace(/^/gm, lead) + gap).join('');
        return `${whole.slice(0, at)}${prose.replace(/W/g, word)}\n\n${whole.slice(at)}`;
      }, log);
      const page = chronicleOf(file, folderOf({ 'a.md': text }), (path) => (path === 'map.png' ? 'data:,' : undefined));
      const shown = page.replace(/<[^>]*>/g, '');
      assert.deepEqual(
        words.filter((each) => !shown.includes(each)),
        [],
      );
    });
    fc.assert(property, { seed: 5, numRuns: Number(process.env.FIFTH_RUNS ?? 25), endOnFailure: true });
  });
});
