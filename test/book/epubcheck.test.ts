import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { epubcheck } from '../../scripts/hosts/epubcheck';
import { epubOf } from '../../src/book/epub';
import { hostile, refresh, sagaSaying } from '../logs/logging';
import { bookOf } from './reading';

const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

describe('the EPUB', () => {
  it('passes epubcheck with no warning, whatever the group wrote', async () => {
    const text = 'שלום 川 </style> ]]> & "<b>" \u0001';
    const saga = {
      ...sagaSaying(text),
      lore: { [`${text} A`]: { picture: 'misnamed.jpg', notes: hostile.join('\n') } },
      map: { picture: 'map.png', pins: { home: { across: 10, down: 990 } } },
    };
    const prose = [
      ...hostile,
      '# One\n\n# One',
      'A[^1] ![](a.png) [b](a.md#one) [c](a.md#none) @Home',
      '[^1]: B.',
      '- [x] C',
    ];
    const files = { 'a.md': `${refresh(saga)}\n${prose.join('\n\n')}\n` };
    const picture = (path) => `data:image/${path.endsWith('jpg') ? 'jpeg' : 'png'};base64,${png}`;
    const book = bookOf(saga, { edition: 'full' }, files, picture);
    // Java is slow to start, so the story's chapter and the drawn map are bound into the same book.
    const story = bookOf(sagaSaying(text), { edition: 'story' }).chapters.filter(({ id }) => /^(game|map)/.test(id));
    book.chapters.push(...story.map((each) => ({ ...each, id: `story-${each.id}` })));
    const path = join(temporaryFolder(), 'a.epub');
    writeFileSync(path, epubOf(book));
    const report = await epubcheck(path);
    assert.match(report, /0 fatals \/ 0 errors \/ 0 warnings/, report);
  }).timeout(300_000);
});
