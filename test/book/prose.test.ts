import fc from 'fast-check';
import assert from 'node:assert/strict';
import { SaxesParser } from 'saxes';
import { renderMarkdown } from '../../src/book/prose/render';
import { picturesIn } from '../../src/book/log-prose';
import { chronicleOf } from '../../src/book/page';
import { fileOf, folderOf, refresh } from '../logs/logging';
import { whaleRoad } from '../play';

const options = {
  idPrefix: 'g1-',
  pictures: (path) => (path === 'orchard.png' ? 'data:image/png;base64,AA' : undefined),
  logLink: (path, anchor) => (path === '02 wild.md' ? `#g2-${anchor}` : undefined),
  annotationLink: (label) => ({ 'The old bear': '#bear', "K'ree": '#kree', 'K’ree': '#kree' })[label],
};
const render = (...pieces) => renderMarkdown(pieces, options).map((html) => html.replace(/ dir="auto"|\n/g, ''));
const one = (text) => render(text)[0];

/** Reads it as strict XML. */
function read(xhtml) {
  const [parser, found] = [new SaxesParser(), { text: '', tags: [] }];
  parser.on('text', (text) => (found.text += text));
  parser.on('opentag', ({ name, attributes }) => found.tags.push({ ...attributes, name }));
  parser.write(`<div>${xhtml}</div>`).close();
  return found;
}
const textOf = (...pieces) => read(render(...pieces).join('')).text;
const hrefsOf = (text) => read(one(text)).tags.flatMap(({ href }) => href ?? []);

describe('prose in the book', () => {
  it('numbers footnotes through a log, and lists them at its end', () => {
    const [first, second, last] = render('She sang.[^way]', 'Twice.[^b][^way]\n\n[^b]: Loudly.', '[^way]: Badly.');
    assert.match(first, /sang\.<sup class="footnote-ref" id="g1-.ref-1"><a [^>]*href="#g1-.note-1">1<\/a>/);
    assert.equal(read(second).text, 'Twice.21');
    assert.match(last, /<li id="g1-.note-1"><p>Badly\. <a [^>]*"#g1-.ref-1".*<li id="g1-.note-2"><p>Loudly/);
  });

  it('keeps a note that nothing refers to, a second of the same label, and a mark without a note', () => {
    assert.equal(one('[^lost]: Still *here*.'), '<p>[^lost]: Still <em>here</em>.</p>');
    assert.match(textOf('A[^1] B[^2]\n\n[^1]: One.\n\n[^1]: Other.'), /^A1 B\[\^2\]\[\^1\]: Other\.One\./);
  });

  it('draws task lists, alerts, tables and strikethrough', () => {
    assert.match(one('- [x] Find\n- [ ] Tell'), /"Done">☑.<\/span>Find<\/li><li class="task">.*"To do">☐<\/span>Tell/);
    assert.match(one('> [!NOTE]\n> Out.\n> > Far.\n\nIn.'), /alert-note">.*Note<\/p><p>Out.*Far.*quote><p>In\.<\/p>$/);
    assert.match(one('| a | b |\n|:-:|-|\n| ~~c~~ | d |'), /<td style="text-align:center"><s>c<\/s><\/td><td>d/);
  });

  it('takes in a sized picture, and lists it for hosts', () => {
    const tag = '<IMG src="orchard.png?raw=true" width="200" alt="The orchard">';
    const { src, width, alt } = read(one(tag)).tags.find(({ name }) => name === 'img');
    assert.deepEqual([src, width, alt], ['data:image/png;base64,AA', '200', 'The orchard']);
    assert.deepEqual(
      [
        ...picturesIn(
          folderOf({ 'a.md': `${refresh(whaleRoad)}\n${tag} \`<img src="no.png">\` <img src=/etc/x.png>` }),
        ),
      ],
      ['orchard.png'],
    );
  });

  it('links bare addresses, but not names of files', () => {
    assert.deepEqual(hrefsOf('www.example.com, https://example.com/a|b#c#d and bo@example.com. See notes.md.'), [
      'http://www.example.com/',
      'https://example.com/a%7Cb#c%23d',
      'mailto:bo@example.com',
    ]);
  });

  it('links to other logs and to headings', () => {
    const links = '[a](02%20wild.md) [b](<02 wild.md#The-Thaw>) <a href="#мост">c</a> [d](#thaw-1) [e](#no) [f](x.md)';
    const text = `# Thaw\n# Thaw\n# Мост\n${links}`;
    const ids = read(one(text)).tags.flatMap(({ id }) => (id ? `#${id}` : []));
    assert.deepEqual(hrefsOf(text), ['#g2-', '#g2-the-thaw', ids[2], ids[1]]);
    assert.match(textOf(text), /e \(#no\) f \(x\.md\)$/);
  });

  it("links annotations to the who's who", () => {
    const text = "@[The old bear], @K'ree, @K’ree, @K'ree's arm, @Nobody and [@K'ree](https://example.com/)";
    assert.deepEqual(hrefsOf(text), ['#bear', '#kree', '#kree', '#kree', 'https://example.com/']);
    assert.equal(textOf(text), "The old bear, K'ree, K’ree, K'ree's arm, Nobody and K'ree");
  });

  it('finds someone in the book by a name with either apostrophe', () => {
    const saga = whaleRoad.replaceAll('Reed', "K'ree");
    const page = chronicleOf(fileOf(saga), folderOf({ 'a.md': `${refresh(saga)}\n@K'ree, @K’ree, @K'ree's arm.` }));
    const ids = [...page.matchAll(/class="annotation-link" href="#([^"]+)/g)].map(([, id]) => id);
    assert.deepEqual(ids, Array(3).fill(ids[0]));
    assert.match(page.split(` id="${ids[0]}"`)[1].slice(0, 100), /K'ree/);
  });

  it('shows as text what only looks like markup', () => {
    for (const text of [
      '[Quince]: Run!',
      '<sighs>',
      '<a long silence>',
      '<i am tired> x',
      '<script>x()</script>',
      'a ]]> b',
    ])
      assert.equal(textOf(text), text);
    assert.equal(one('<sighs>\n*Well.*'), '<p>&lt;sighs&gt;<em>Well.</em></p>');
  });

  it('closes in each piece what it opens, and puts each element where EPUB allows it', () => {
    assert.deepEqual(
      render('<details open>\n\n<b>In', 'Out</b>\n\n</details>').map((html) => html.replace('<b></b>', '')),
      ['<details open="open"><summary>Details</summary><p><b>In</b></p></details>', '<p>Out</p>'],
    );
    assert.equal(one('<li>a</li><ul>b</ul>'), '<div>a</div><ul><li>b</li></ul>');
    assert.equal(one('<h1>a<div>b</div></h1>'), '<h2 id="g1-ab">a<span class="prose-block">b</span></h2>');
  });

  it('lets each block find its own direction', () => {
    const [html] = renderMarkdown(['> שלום\n>\n> Hello\n\n- سلام']);
    assert.match(html, /<blockquote dir="auto">\s*<p>שלום<\/p>\s*<p dir="auto">Hello[^]*<ul dir="auto">/);
  });

  it('survives thousands of open tags', () => {
    assert.match(textOf(`${'<div><b>'.repeat(5000)}end`), /end$/);
  });

  it('is well-formed, keeps every word, runs nothing and fetches nothing, whatever is typed', () => {
    const tags = 'p div b a ul ol li table tr td th caption thead details summary h1 pre center svg style W'.split(' ');
    const shapes = [
      ...tags.flatMap((tag) => [`<${tag}>W`, `</${tag}>W`, `<${tag} W>`]),
      ...[
        'W[^1]',
        '[^1]: W',
        '[^2]: [^1]: W[^2]',
        '# Same',
        '> [!TIP] <W>',
        '- [ ] W',
        '```W',
        '| W |\n|-|\n| W | W |',
      ],
      ...[
        '&nbsp;&W;&#1;\u0008\uFFFF\uD800',
        '<!-- W',
        '<b id="g1-same" title="W">',
        '<a href="javascript:W">W',
        '[W](#same)',
      ],
      ...[
        '<img src="https://example.com/a.png" alt="W">',
        '<img src=orchard.png onerror=W>',
        '<p style="background:url(x)">',
      ],
    ];
    const line = fc.tuple(
      fc.constantFrom('', '', '> ', '- '),
      fc.constantFrom(...shapes),
      fc.constantFrom('', '\n', '\n\n'),
    );
    const property = fc.property(fc.array(fc.array(line, { maxLength: 12 }), { maxLength: 3 }), (pieces) => {
      const words = [];
      const word = () => words[words.push(`zq${words.length}x`) - 1];
      const texts = pieces.map((lines) => lines.flat().join('').replace(/W/g, word));
      const { text, tags } = read(renderMarkdown(texts, options).join(''));
      const ids = tags.flatMap(({ id }) => id ?? []);
      assert.deepEqual(
        words.filter((each) => !text.includes(each)),
        [],
      );
      assert.equal(new Set(ids).size, ids.length);
      for (const { href = 'https:', src = 'data:', style = '', name } of tags) {
        assert.ok(href.startsWith('https:') || ids.includes(href.slice(1)), href);
        assert.ok(src.startsWith('data:') && !style.includes('url') && !['svg', 'style'].includes(name));
      }
    });
    fc.assert(property, { seed: 18, numRuns: Number(process.env.FIFTH_RUNS ?? 200) });
  });
});
