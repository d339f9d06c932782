import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { savePicture } from './pictures';
import { openWorkbench, type Workbench } from '../test/vscode/workbench';

/** Takes the manual's pictures in a real VS Code, into docs/images or the folder given. */
const folder = process.argv[2] ?? 'docs/images';

const example = (name: string): string => readFileSync(`examples/${name}.fifth.yaml`, 'utf8');
const whaleRoad = example('whale-road');

const files = {
  'whale-road.fifth.yaml': whaleRoad.slice(0, whaleRoad.indexOf('      - gamble: black')),
  'lamp-road.fifth.yaml': example('lamp-road'),
  'salt-debt.fifth.yaml': example('salt-debt'),
  'history.fifth.yaml': `fifth: 1
title: River People
seed: river
creation:
  - settle: rural
    players: [North, East, South]
  - push: right
    reason: There is a seed library at the old mill.
`,
};

async function shoot(bench: Workbench, name: string, width: number, height: number): Promise<void> {
  await bench.page.setViewportSize({ width, height });
  const frame = await bench.tableFrame();
  await frame.waitForFunction((wanted) => Math.abs(window.innerWidth - wanted) < 8, width);
  await frame.evaluate('Promise.all(document.getAnimations().map((animation) => animation.finished))');
  await bench.page.mouse.move(0, 0);
  await savePicture(await bench.page.screenshot(), join(folder, `${name}.png`));
}

async function turnTo(bench: Workbench, page: string): Promise<void> {
  await bench.table().getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: page }).click();
  await bench.table().getByRole('region', { name: page, exact: true }).waitFor();
}

async function open(bench: Workbench, name: string, title: string): Promise<void> {
  await bench.page.setViewportSize({ width: 1280, height: 800 });
  await bench.openFile(name);
  await bench.table().getByRole('heading', { name: title, level: 1 }).waitFor();
  await bench.command('View: Toggle Primary Side Bar Visibility');
}

async function main(): Promise<void> {
  const settings = {
    'workbench.activityBar.location': 'hidden',
    'breadcrumbs.enabled': false,
    'window.commandCenter': false,
  };
  const bench = await openWorkbench({ files, settings });
  try {
    await bench.setTheme('dark');
    await open(bench, 'whale-road.fifth.yaml', 'The Whale Road');
    await shoot(bench, 'table', 1440, 1000);
    await shoot(bench, 'table-280', 280, 1000);
    await bench.page.setViewportSize({ width: 1280, height: 800 });
    await bench.setTheme('light');
    await turnTo(bench, 'Atlas');
    await shoot(bench, 'atlas', 1280, 860);
    await turnTo(bench, 'Characters');
    await shoot(bench, 'character', 1280, 700);
    await open(bench, 'history.fifth.yaml', 'River People');
    await shoot(bench, 'creation', 1280, 700);
    await open(bench, 'lamp-road.fifth.yaml', 'The Lamp Road');
    await shoot(bench, 'wanderer', 1280, 800);
    await open(bench, 'salt-debt.fifth.yaml', 'The Salt Debt');
    await shoot(bench, 'drifter', 1280, 800);
  } finally {
    await bench.close();
  }
}

void main();
