import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { savePicture } from '../../scripts/pictures';
import { serve, stopServers } from '../server/serving';
import { browse, seatedAt } from './phones';

/** Takes the manual's picture of three seats in one scene, into docs/images or the folder given. It needs a build. */
const folder = process.argv[2] ?? 'docs/images';

async function main(): Promise<void> {
  const whaleRoad = readFileSync('examples/whale-road.fifth.yaml', 'utf8');
  const { links } = await serve(whaleRoad.slice(0, whaleRoad.indexOf('      - ask: What do they think')));
  const pictures: string[] = [];
  for (const player of ['East', 'North', 'South']) {
    const phone = await seatedAt(links.join, player);
    if (player === 'South') await phone.tap('Story');
    const picture = await phone.page.screenshot({ scale: 'css', animations: 'disabled' });
    pictures.push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  const { page, context } = await browse('about:blank', { viewport: { width: 1188, height: 672 } });
  await page.setContent(`<style>
    body { display: flex; gap: 24px; margin: 6px }
    img { border: 8px solid #26241e; border-radius: 20px }
  </style>${pictures.join('')}`);
  const input = await page.screenshot({ omitBackground: true });
  await context.browser()?.close();
  await savePicture(input, join(folder, 'phones.png'));
}

void main().finally(stopServers);
