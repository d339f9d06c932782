import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'pathe';
import { repository } from './folders';

export const marketplacePage = 'dist/marketplace.md';
const manualFolder = 'dist/manual';

const filesIn = (folder: string): string[] =>
  readdirSync(join(repository, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(repository, join(entry.parentPath, entry.name)));

/** One of our pages, for a reader who has no checkout. A link that she cannot follow becomes its text; a picture goes. */
function packagedPage(page: string, canReach: (path: string) => boolean): string {
  return readFileSync(join(repository, page), 'utf8')
    .replace(/<!-- checkout -->[^]*?<!-- \/checkout -->\s*/g, '')
    .replace(/(!?)\[([^\]]*)\]\((?!\w+:)([^)#]+)[^)]*\)/g, (link, picture: string, text: string, target: string) =>
      canReach(join(dirname(page), target)) ? link : picture ? '' : text,
    );
}

/** Leaves an unchanged file alone, as another test may be packaging it. */
function update(path: string, content: Buffer): void {
  const file = join(repository, path);
  if (existsSync(file) && readFileSync(file).equals(content)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Writes the pages that go into the .vsix. With a repository, vsce points the marketplace page's links there. */
export function writeManual(hasRepository: boolean): void {
  update(marketplacePage, Buffer.from(packagedPage('README.md', () => hasRepository)));
  const shipped = [
    'CREDITS.md',
    'docs/README.md',
    ...['docs/playing', 'docs/reference', 'docs/images'].flatMap(filesIn),
    ...filesIn('examples').filter((path) => path.endsWith('.fifth-bundle.yaml')),
  ];
  for (const path of shipped) {
    const page = path.endsWith('.md') && packagedPage(path, (target) => shipped.includes(target));
    update(join(manualFolder, path), page ? Buffer.from(page) : readFileSync(join(repository, path)));
  }
  for (const path of filesIn(manualFolder))
    if (!shipped.includes(relative(manualFolder, path))) rmSync(join(repository, path));
}
