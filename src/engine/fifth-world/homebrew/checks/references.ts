import { values } from '../../book/questions';
import { quoted } from '../../../kernel/spelling';
import type { CrisisPart } from '../format';
import { find, eventType, partCalled, partsOf, sectionOf } from '../context';
import { milestonesIn } from '../milestones';
import { privateFieldsOf } from '../secrets';
import { partAt, sitesOf, type Site } from '../sites';
import { eventsIn, ownEvents, unknown, type BundleProblem, type Vocabulary } from './vocabulary';

/** What may stand where a bundle refers to a thing of this kind. */
export function namesFor(vocabulary: Vocabulary, kind: string, { path }: Pick<Site, 'path'>): string[] {
  const { context, contexts, bundles } = vocabulary;
  const tasks = (partAt(context.file, path.slice(0, 2)) as Partial<CrisisPart>).tasks ?? {};
  const isOwn = (type: string): boolean => context.prefix !== '' && type.startsWith(context.prefix);
  switch (kind) {
    case 'bundle':
      return bundles.map(({ id }) => id);
    case 'news':
      return [...ownEvents(context), ...eventsIn(vocabulary).filter((type) => !isOwn(type))];
    case 'secret':
      return partsOf(context, 'moves').flatMap(({ part }) => privateFieldsOf(part));
    case 'value':
      return [...values, ...contexts.flatMap(({ file }) => Object.keys(file.values ?? {}))];
    case 'task':
      return Object.keys(tasks);
    case 'path':
      return Object.values(tasks).flatMap((task) => Object.keys(task.paths ?? {}));
  }
  const section = sectionOf(kind);
  if (!section) return [];
  const others = contexts.filter((other) => other !== context && (other.prefix || section === 'milestones'));
  return [
    ...(path.at(-2) === 'costs' ? ['awareness'] : []),
    ...partsOf(context, section).map(({ id }) => id),
    ...others.flatMap((other) => partsOf(other, section).map(({ id, key }) => (other.prefix ? key : id))),
    ...(section === 'milestones' ? milestonesIn(contexts).map(({ part }) => part.title) : []),
  ];
}

export function referenceProblems(vocabulary: Vocabulary): BundleProblem[] {
  const { context, contexts } = vocabulary;
  const events = new Set(eventsIn(vocabulary));
  const isKnown = (kind: string, site: Site): boolean => {
    const { text } = site;
    if (kind === 'news') return events.has(eventType(context, text));
    if (kind === 'milestone' && partCalled(milestonesIn(contexts), text)) return true;
    const section = sectionOf(kind);
    if (section && find(context, section, text)) return true;
    return namesFor(vocabulary, kind, site).includes(text);
  };
  return sitesOf(context.file).flatMap((site) => {
    const { shape, text, path, inKey } = site;
    const kind = shape['x-refers'] as string | undefined;
    if (!kind || kind === 'card' || isKnown(kind, site)) return [];
    const [home = '', rest] = text.split('/');
    const hint = rest && !context.others.has(home) ? ` If "${home}" is another bundle, list it under "depends".` : '';
    const complaint = `There is no ${kind === 'news' ? 'move or news' : kind} called ${quoted(text)}.${hint}`;
    return { ...unknown(path, complaint, text, namesFor(vocabulary, kind, site)), inKey };
  });
}
