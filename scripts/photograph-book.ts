import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from './folders';
import { launchChromium } from './hosts/chromium';
import { debianProgram } from './hosts/debian';
import { savePicture } from './pictures';

/** Prints the showcase and sets its first pages side by side, in docs/images or the folder given. It needs a build. */
const folder = process.argv[2] ?? 'docs/images';

async function main(): Promise<void> {
  const work = temporaryFolder();
  const [html, pdf] = [join(work, 'book.html'), join(work, 'book.pdf')];
  const words = ['chronicle', 'examples/ferry-house.fifth.yaml', '--edition', 'story', '--out', html];
  execFileSync(process.execPath, ['dist/cli.js', ...words]);
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(pathToFileURL(html).href);
  await page.pdf({ path: pdf, format: 'A5' });
  await browser.close();
  const pdftoppm = await debianProgram('pdftoppm', ['poppler-utils']);
  execFileSync(pdftoppm, ['-r', '80', '-l', '8', '-png', pdf, join(work, 'page')]);
  const pages = readdirSync(work).flatMap((name) => (name.endsWith('.png') ? join(work, name) : []));
  const layout = ['-tile', '4x', '-geometry', '+8+8', '-background', '#d9d2c3'];
  const input = execFileSync(await debianProgram('montage', ['imagemagick']), [...pages.sort(), ...layout, 'png:-'], {
    maxBuffer: 2 ** 26,
  });
  await savePicture(input, join(folder, 'book.png'), 16);
}

void main();
