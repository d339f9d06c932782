import { strFromU8, unzipSync } from 'fflate';
import { buildBook } from '../../src/book/book';
import { epubOf } from '../../src/book/epub';
import { pageOf } from '../../src/book/page';
import { Progress } from '../../src/cli/progress';
import { fileOf, folderOf } from '../logs/logging';

export const bookOf = (saga, plan, files = {}, pictures = (_path) => undefined) =>
  new Progress({ write() {} }, Date.now).of('', buildBook(fileOf(saga), folderOf(files), plan, pictures));

const textOf = (markup) => markup.replace(/<style>[^]*?<\/style>|<[^>]*>/g, '');

/** What a reader is shown, in each format. */
export function readingsOf(book) {
  const pages = Object.entries(unzipSync(epubOf(book))).filter(([name]) => name.endsWith('.xhtml'));
  return [textOf(pageOf(book)), pages.map(([, bytes]) => textOf(strFromU8(bytes))).join('')];
}
