import { quoted } from '../../kernel/spelling';
import type { CrisisPart } from '../format';
import { find, newsType, partsOf } from '../kit';
import { milestoneCalled, milestonesIn } from '../milestones';
import { partAt, sitesOf, type Site } from '../sites';
import { newsIn, ownNews, unknown, type Flaw, type Setting } from './setting';

const sections = {
  track: 'tracks',
  table: 'tables',
  move: 'moves',
  crisis: 'crises',
  milestone: 'milestones',
} as const;

/** What may stand where a bundle refers to a thing of this kind. */
export function namesFor(setting: Setting, kind: string, { path }: Pick<Site, 'path'>): string[] {
  const { kit, kits, bundles } = setting;
  const tasks = (partAt(kit.file, path.slice(0, 2)) as Partial<CrisisPart>).tasks ?? {};
  switch (kind) {
    case 'bundle':
      return bundles.map(({ id }) => id);
    case 'news':
      return [...ownNews(kit), ...newsIn(setting).filter((type) => !kit.prefix || !type.startsWith(kit.prefix))];
    case 'task':
      return Object.keys(tasks);
    case 'path':
      return Object.values(tasks).flatMap((task) => Object.keys(task.paths ?? {}));
  }
  if (!Object.hasOwn(sections, kind)) return [];
  const section = sections[kind as keyof typeof sections];
  const others = kits.filter((other) => other !== kit && (other.prefix || section === 'milestones'));
  return [
    ...(path.at(-2) === 'costs' ? ['awareness'] : []),
    ...partsOf(kit, section).map(({ id }) => id),
    ...others.flatMap((other) => partsOf(other, section).map(({ id, key }) => (other.prefix ? key : id))),
    ...(section === 'milestones' ? milestonesIn(kits).map(({ part }) => part.title) : []),
  ];
}

export function referenceFlaws(setting: Setting): Flaw[] {
  const { kit, kits } = setting;
  const news = new Set(newsIn(setting));
  const isKnown = (kind: string, site: Site): boolean => {
    const { text } = site;
    if (kind === 'news') return news.has(newsType(kit, text));
    if (kind === 'milestone' && milestoneCalled(milestonesIn(kits), text)) return true;
    if (Object.hasOwn(sections, kind) && find(kit, sections[kind as keyof typeof sections], text)) return true;
    return namesFor(setting, kind, site).includes(text);
  };
  return sitesOf(kit.file).flatMap((site) => {
    const { shape, text, path, inKey } = site;
    const kind = shape['x-refers'] as string | undefined;
    if (!kind || kind === 'card' || isKnown(kind, site)) return [];
    const [home = '', rest] = text.split('/');
    const hint = rest && !kit.others.has(home) ? ` If "${home}" is another bundle, list it under "depends".` : '';
    const complaint = `There is no ${kind === 'news' ? 'move or news' : kind} called ${quoted(text)}.${hint}`;
    return { ...unknown(path, complaint, text, namesFor(setting, kind, site)), inKey };
  });
}
