import type { Position } from '../../engine/kernel/rulebook';
import { capitalised, counted } from '../../engine/kernel/spelling';
import { duringGame, present, sheetOf } from '../../engine/party/table';
import { reactionOdds } from '../../engine/wanderer/actions';
import { conditions } from '../../engine/wanderer/possessions';
import { hasTeacher, isLesson } from '../../engine/wanderer/projects';
import { inquiries } from '../../engine/wanderer/questions';
import { hitOdds } from '../../engine/wanderer/rolls';
import { setbacksOf } from '../../engine/wanderer/setbacks';
import { baseFocus, burdenOf, levelCost, maxFatigue } from '../../engine/wanderer/table';
import type { Wanderer, WandererTable } from '../../engine/wanderer/table';
import * as terms from '../../engine/wanderer/terms';
import { eitherOr, outcomeOdds, partyBoard, type OutcomeOdds, type PartyBoard } from '../party/board';
import { creationSteps } from './creation';

export interface WandererView extends Pick<Wanderer, 'player' | 'focus' | 'poise' | 'fatigue' | 'level' | 'exp'> {
  name: string;
  /** Where the wanderer is in the turn, in a word or two. */
  state: string;
  isUp: boolean;
  isPresent: boolean;
  threat?: string;
  position: string;
  /** What bears on the next roll. */
  notes: string[];
  baseFocus: number;
  maxFatigue: number;
  burden: number;
  levelCost: number;
  attributes: { name: string; value: number; inquiry: string; approaches: ApproachView[] }[];
  skills: { name: string; sides: number }[];
  disciplines: string[];
  possessions: { name: string; burden: number; condition?: string }[];
  setbacks: { severity: string; slots: number; names: string[] }[];
  scars: { name: string; mark: string }[];
  role: { expectation: string; from: string; checked: boolean }[];
  projects: { title: string; steps: number; sections: number; isLesson: boolean; taught: boolean; wait?: string }[];
  /** By the sides of the dice, as `6` or `6,4`. */
  odds: Record<string, { action: OutcomeOdds[]; reaction: OutcomeOdds[] }>;
}

interface ApproachView {
  name: string;
  sides: number;
  use: string;
}

export interface WandererBoard extends PartyBoard<WandererView> {
  kind: 'wanderer';
  clock: string;
  impacts: readonly string[];
  positions: readonly string[];
}

function oddsOf({ approaches, skills, focus }: Wanderer): WandererView['odds'] {
  const pools = [...new Set(Object.values(approaches))].flatMap((own) => [
    [own],
    ...[...new Set(skills.values())].map((skill) => [own, skill]),
  ]);
  return Object.fromEntries(
    pools.map((dice) => {
      const [hit, reacting] = [hitOdds(dice), reactionOdds(focus, dice)];
      const reaction = [
        outcomeOdds('Hit', 'good', hit),
        outcomeOdds('Held, for focus', 'mixed', reacting('barely')),
        outcomeOdds('Focus breaks', 'bad', reacting('broken')),
      ];
      return [dice.join(), { action: eitherOr('Hit', 'Miss', hit), reaction }];
    }),
  );
}

function stateOf(table: WandererTable, name: string): string {
  const { gone, scarsOwed, now, level } = sheetOf(table, name);
  if (table.phase === 'creation' || table.phase === 'ended') return `Level ${level}`;
  if (gone || table.away.includes(name)) return capitalised(gone ?? 'away');
  return scarsOwed ? 'Near death' : { waiting: 'To play', free: 'Free action', done: 'Done' }[now.turn];
}

export function wandererView(table: WandererTable, name: string): WandererView {
  const sheet = sheetOf(table, name);
  const { player, focus, poise, fatigue, level, exp, now } = sheet;
  const isPresent = present(table).includes(name);
  const isInScene = isPresent && !duringGame(table);
  return {
    ...{ name, player, focus, poise, fatigue, level, exp, isPresent },
    state: stateOf(table, name),
    isUp: isInScene && !sheet.scarsOwed && now.turn !== 'done',
    threat: table.phase === 'ended' ? undefined : now.threat && (now.threat.text || 'Under threat'),
    position: now.threat?.position ?? now.position,
    notes: [
      !focus && 'No focus: react, or take a deep breath.',
      now.partway && 'Partway there: another limited hit finishes it.',
      now.hindered && 'The next roll is at a disadvantage.',
    ].flatMap((note) => note || []),
    ...{ baseFocus: baseFocus(sheet), maxFatigue: maxFatigue(sheet), burden: burdenOf(sheet) },
    levelCost: levelCost(sheet),
    attributes: terms.attributes.map((attribute) => ({
      name: capitalised(attribute),
      value: sheet[attribute],
      inquiry: inquiries[attribute].verb,
      approaches: terms.approachesOf[attribute].map((name) => ({
        name,
        sides: sheet.approaches[name],
        use: terms.approachUses[name],
      })),
    })),
    skills: [...sheet.skills].map(([name, sides]) => ({ name, sides })),
    disciplines: [...sheet.disciplines].map(([name, gained]) =>
      gained.length ? `${name} (${gained.join(', ')})` : name,
    ),
    possessions: [...sheet.possessions].map(([name, { burden, wear }]) => ({
      ...{ name, burden },
      condition: wear ? conditions[wear] : undefined,
    })),
    setbacks: terms.severities.map((severity) => ({
      severity,
      slots: sheet.slots[severity],
      names: setbacksOf(sheet, severity),
    })),
    scars: sheet.scars.map((scar) => ({
      name: scar === 'indebted' && sheet.god ? `indebted to ${sheet.god}` : scar,
      mark: terms.scarMarks[scar],
    })),
    role: [...sheet.role].map(([expectation, kept]) => ({ expectation, ...kept })),
    projects: [...sheet.projects].map(([title, project]) => ({
      ...{ title, steps: project.steps, sections: project.sections },
      ...{ isLesson: isLesson(project), taught: hasTeacher(table, project) },
      wait: project.due > table.day ? `next roll in ${counted(project.due - table.day, 'day')}` : undefined,
    })),
    odds: oddsOf(sheet),
  };
}

const groupsOnBoard = [
  'Your turn',
  'The world',
  'Questions',
  'Setbacks and rest',
  'Roles',
  'Fatigue and possessions',
  'Projects and growth',
];

export function boardOf(position: Position<WandererTable>): WandererBoard {
  const { table } = position;
  const inTurn = (turn: string): string | undefined =>
    present(table).find((name) => sheetOf(table, name).now.turn === turn);
  const board = partyBoard(position, groupsOnBoard, creationSteps, wandererView);
  return {
    ...board,
    kind: 'wanderer',
    verbs: board.verbs.filter((verb) => !['sleep', 'elapse'].includes(verb)),
    clock: `Day ${table.day}${board.isPlaying ? ` · Turn ${table.turn}` : ''}`,
    suggested: inTurn('free') ?? inTurn('waiting') ?? table.throws.at(-1)?.who,
    impacts: terms.impacts,
    positions: terms.positions,
  };
}
