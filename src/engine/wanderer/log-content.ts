import type { Bundle } from '../kernel/rule-set';
import { listed } from '../kernel/spelling';
import type { Standing, LogContent } from '../kernel/log-content';
import { sheetOf } from '../party/table';
import { sceneHeading, sentences } from '../party/log-content';
import { baseFocus, maxFatigue, type Wanderer, type WandererTable } from './table';
import { approaches, circle } from './terms';

function setbacksInWords({ setbacks }: Wanderer): string {
  return listed([...setbacks].map(([name, severity]) => `${name} (${severity})`));
}

function skillsInWords({ skills }: Wanderer): string {
  return listed([...skills].map(([name, sides]) => `${name} d${sides}`));
}

function approachesInWords(sheet: Wanderer): string {
  const raised = approaches.filter((approach) => sheet.approaches[approach] > 4);
  return listed(raised.map((approach) => `${approach} d${sheet.approaches[approach]}`));
}

function introduce(table: WandererTable, name: string): string {
  const { disciplines, level, scars, look } = sheetOf(table, name);
  const calling = listed([...disciplines.keys()]) || 'A wanderer';
  return sentences(`${calling}, of level ${level}`, scars.length > 0 && `Scarred: ${listed(scars)}`, look).join(' ');
}

function standing(table: WandererTable, name: string): Standing {
  const sheet = sheetOf(table, name);
  if (sheet.gone) return { name, note: sheet.gone };
  const capacity = baseFocus(sheet);
  const note = [`fatigue ${sheet.fatigue} of ${maxFatigue(sheet)}`, setbacksInWords(sheet)].filter(Boolean).join('; ');
  return { name, gauge: { of: 'focus', held: sheet.focus, capacity, closed: sheet.poise - capacity }, note };
}

function recap(table: WandererTable): string[] {
  return table.cast.flatMap((name) => {
    const sheet = sheetOf(table, name);
    const projects = [...sheet.projects]
      .filter(([, { kind }]) => kind !== 'recovery')
      .map(([title, { sections, steps }]) => `${title} (${sections} of ${steps * circle})`);
    return sentences(
      sheet.setbacks.size > 0 && `${name} still bears ${setbacksInWords(sheet)}`,
      projects.length > 0 && `${name} is working on ${listed(projects)}`,
    );
  });
}

export const logContent: LogContent<WandererTable> = {
  introduce,
  recap,
  heading: sceneHeading,
  asides: ['pass'],
  standings: (table) => table.cast.map((name) => standing(table, name)),
  appendices: (table) => [
    {
      title: 'The wanderers',
      columns: ['Name', 'Who', 'Approaches above d4', 'Skills', 'Fate'],
      rows: [...table.characters].map(([name, sheet]) => [
        name,
        introduce(table, name),
        approachesInWords(sheet),
        skillsInWords(sheet),
        sheet.gone ?? 'on the road',
      ]),
    },
  ],
};

export function sheetInWords(table: WandererTable, name: string): string[] {
  const sheet = sheetOf(table, name);
  const { strength, poise, insight, focus, fatigue, exp, gone } = sheet;
  return sentences(
    introduce(table, name),
    gone && `${name} is ${gone}`,
    `Strength ${strength}, Poise ${poise}, Insight ${insight}`,
    `Focus ${focus} of ${baseFocus(sheet)}, fatigue ${fatigue} of ${maxFatigue(sheet)}, ${exp} EXP`,
    approachesInWords(sheet) && `Approaches above d4: ${approachesInWords(sheet)}`,
    skillsInWords(sheet) && `Skills: ${skillsInWords(sheet)}`,
    setbacksInWords(sheet) && `Setbacks: ${setbacksInWords(sheet)}`,
  );
}

export const headlines: Bundle['headlines'] = {
  'threat-moves': false,
  'threat-unanswered': false,
  'questions-earned': false,
  exhausted: false,
  recovered: false,
  'setback-suffered': ({ who, setback, severity }) =>
    severity === 'minor' ? undefined : `${String(who)} suffered a ${String(severity)} setback: ${String(setback)}.`,
  scarred: ({ who, scar }) => `${String(who)} was scarred: ${String(scar)}.`,
  grow: ({ grow }) => `${String(grow)} gained a level.`,
  retire: ({ retire }) => `${String(retire)} gave up the road.`,
};
