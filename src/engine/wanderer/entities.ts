import { fieldPath, named, related, type Entity, type Played } from '../kernel/entity';
import { fold } from '../kernel/spelling';
import { explainedCharacters, settingEntities } from '../party/entities';
import { sheetInWords } from './log-content';
import type { WandererTable } from './table';

function project(who: string, title: string, open: boolean): Entity {
  return {
    ...named('project', title),
    id: fold(`${who}: ${title}`),
    open,
    isUnnamed: true,
    relations: [related('owed by', named('character', who))],
  };
}

export function entities(table: WandererTable, played?: Played, inFull = false): Entity[] {
  if (inFull) return [...entities(table), ...explainedCharacters(table, (name) => sheetInWords(table, name))];
  const projectsOf = (who: string): string[] => [...(table.characters.get(who)?.projects.keys() ?? [])];
  if (!played)
    return [...table.characters.keys()].flatMap((who) => projectsOf(who).map((title) => project(who, title, true)));
  const { entry, move, events } = played;
  const who = String(move[entry.verb]);
  const worked = projectsOf(who).filter((title) => fold(title) === fold(String(move.project ?? '')));
  const completed = events
    .filter(({ type }) => type === 'project-completed')
    .map(({ facts }) => project(String(facts.who), String(facts.project), false));
  const begun = entry.verb === 'undertake' && { wordsAt: fieldPath(table, played, 'project') };
  return [
    ...settingEntities(table),
    ...worked.map((title) => ({ ...project(who, title, false), ...begun })),
    ...completed,
  ];
}
