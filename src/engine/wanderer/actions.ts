import { flag, optional, words } from '../kernel/fields';
import { diceOdds, type Odds } from '../kernel/odds';
import { refuse, type Refusal } from '../kernel/problem';
import { capitalised, fold, withArticle } from '../kernel/spelling';
import { aimInWords, aimOf } from '../party/aims';
import { member, present, sheetOf } from '../party/table';
import { wordings } from '../kernel/wording';
import { attempt, circumstancesOf, withCircumstances } from './attempts';
import { emit } from './events';
import {
  approachField,
  bestApproach,
  botRoll,
  recordRoll,
  drawRoll,
  isBig,
  needsFairRoll,
  needsFocus,
  needsReady,
  rollFields,
  approachRollInWords,
  shortfall,
  stakesOf,
  type Roll,
} from './rolls';
import { baseFocus, move, type Wanderer, type WandererTable } from './table';
import { approaches, type Approach, type Impact } from './terms';

const group = 'Your turn';

export const changed = optional(flag('Things have changed, so the same action may be tried again'));
export type Action = Roll & { changed?: boolean };

export function needsTurn(table: WandererTable, name: string): Refusal {
  const isDone = sheetOf(table, name).now.turn === 'done';
  return (
    needsReady(table, name) ??
    (isDone ? `${name} has had this turn. The next comes after the world's turn.` : undefined)
  );
}

export function spendTurn({ now }: Wanderer): void {
  now.turn = 'done';
  if (now.threat) now.threat.ignored = true;
}

function repeats({ now }: Wanderer, approach: Approach, aim: string): boolean {
  return now.lastAction?.approach === approach && now.lastAction.aim === fold(aim) && !now.partway;
}

/** One candidate for each wanderer who can act, with the best approach that would not be a repeat. */
export function actors(table: WandererTable, among: readonly Approach[], aim = ''): [string, Approach][] {
  return present(table).flatMap((name): [string, Approach][] => {
    const sheet = sheetOf(table, name);
    const fresh = among.filter((approach) => !repeats(sheet, approach, aim));
    return sheet.now.turn === 'done' || !sheet.focus ? [] : [[name, bestApproach(sheet, fresh)]];
  });
}

export function actionRefusal(table: WandererTable, name: string, action: Action, aim: string): Refusal {
  const again = `${name} has just tried that with ${action.approach}. Take another approach or another aim, or mark that things have changed.`;
  const isRepeat = !action.changed && repeats(sheetOf(table, name), action.approach, aim);
  return (
    needsTurn(table, name) ??
    needsFocus(table, name) ??
    (isRepeat ? refuse(again, ['approach']) : needsFairRoll(table, name, action))
  );
}

/** The impact of a hit. After a limited one, a second finishes the job. */
function impactOf(sheet: Wanderer, roll: Omit<Roll, 'rolled' | 'approach'>): Impact {
  const { impact } = stakesOf(sheet, roll);
  return impact === 'limited' && sheet.now.partway ? 'effective' : impact;
}

/** The impact of a hit, or nothing for a miss. */
export function resultOf(sheet: Wanderer, action: Action): Impact | undefined {
  return shortfall(action.rolled) ? undefined : impactOf(sheet, action);
}

function outcomeOf(sheet: Wanderer, action: Action): string {
  const missedBy = shortfall(action.rolled);
  if (missedBy) return `a miss by ${missedBy}, from a ${stakesOf(sheet, action).position} position`;
  const impact = impactOf(sheet, action);
  const explanation = { futile: ', which changes nothing', limited: ', which gets partway' }[impact as string];
  return `${withArticle(impact)} hit${explanation ?? (isBig(impact) ? ', with something extra' : '')}`;
}

export function actionInWords(table: WandererTable, name: string, doing: string, action: Action): string {
  const sheet = sheetOf(table, name);
  return `${name} ${doing} ${approachRollInWords(sheet, action)}: ${outcomeOf(sheet, action)}.`;
}

/** Returns the impact of a hit. */
export function takeAction(table: WandererTable, name: string, action: Action, aim: string): Impact | undefined {
  const sheet = sheetOf(table, name);
  const { now } = sheet;
  const missedBy = shortfall(action.rolled);
  const impact = resultOf(sheet, action);
  const tone = !impact ? 'bad' : impact === 'futile' || impact === 'limited' ? 'mixed' : 'good';
  const outcome = capitalised(outcomeOf(sheet, action));
  if (now.threat) now.threat.position = stakesOf(sheet, action).position;
  recordRoll(table, name, action, { outcome, tone });
  spendTurn(sheet);
  now.lastAction = { approach: action.approach, aim: fold(aim) };
  now.partway = impact === 'limited';
  if (missedBy && now.threat) emit(table, 'threat-moves', { who: name }, 'The threat gets to make its move.');
  else if (missedBy) now.missedBy = missedBy;
  return impact;
}

const act = move({
  fields: {
    act: member('Who acts'),
    to: optional(words('What the action is meant to do')),
    approach: approachField(),
    changed,
    ...rollFields,
  },
  title: 'Take an action',
  rule: "Roll the approach's die, and the skill's if one applies, and keep the higher. From 4 up it is a hit. It takes the turn, needs some focus, and cannot repeat the last action unless things have changed.",
  group,
  asks: ['to', 'approach', 'skill'],
  eagerness: 6,
  candidates: (table) => actors(table, approaches).map(([act, approach]) => ({ act, approach })),
  label: ({ act }) => `${act} acts`,
  draw: drawRoll,
  improvise: (table, { act }, luck) => botRoll(sheetOf(table, act), luck),
  refusal: (table, action) => actionRefusal(table, action.act, action, aimOf(action.to)),
  apply: (table, action) => void takeAction(table, action.act, action, aimOf(action.to)),
  narrate: (action, table) =>
    actionInWords(table, action.act, action.to ? `tries to ${aimInWords(action.to)}` : 'acts', action),
  tell: (action, table) => {
    const aim = aimInWords(action.to) || (circumstancesOf(action) && 'act');
    return aim && withCircumstances(action, attempt(action.act, aim, resultOf(sheetOf(table, action.act), action)));
  },
});

type Reaction = 'clean' | 'barely' | 'broken';

function reactionOf(focus: number, rolled: number[]): Reaction {
  const cost = shortfall(rolled);
  return cost === 0 ? 'clean' : cost <= focus ? 'barely' : 'broken';
}

export function reactionOdds(focus: number, dice: number[]): (reaction: Reaction) => Odds {
  return diceOdds(dice, (rolled) => reactionOf(focus, rolled));
}

function reactionInWords({ focus }: Wanderer, rolled: number[]): string {
  return {
    clean: 'a hit, which stops the threat and leaves time to act',
    barely: `a miss, but ${shortfall(rolled)} focus just holds the threat off`,
    broken: 'focus breaks, and the threat gets through',
  }[reactionOf(focus, rolled)];
}

const { impact, shifts, ...reactionFields } = rollFields;

const react = move({
  fields: { react: member('Who reacts'), approach: approachField(), ...reactionFields },
  title: 'React to a threat',
  rule: 'Roll to stop a threat. A hit stops it and gives an action at once. A miss costs the focus by which it fell short of 4, and still stops it. With too little focus to pay, focus breaks and the threat lands.',
  group,
  asks: ['approach', 'skill'],
  eagerness: (table, { react }) => (sheetOf(table, react).now.threat ? 12 : 0),
  candidates: (table) => present(table).map((react) => ({ react, approach: bestApproach(sheetOf(table, react)) })),
  label: ({ react }) => `${react} reacts`,
  draw: drawRoll,
  improvise: (_, __, luck) => ({ approach: luck.pick(approaches) }),
  refusal: (table, roll) => {
    const { now } = sheetOf(table, roll.react);
    const isSpare = now.turn === 'free' && !now.threat;
    const stopped = `${roll.react} has stopped the threat, and may now act.`;
    return needsTurn(table, roll.react) ?? (isSpare ? stopped : needsFairRoll(table, roll.react, roll));
  },
  apply: (table, roll) => {
    const sheet = sheetOf(table, roll.react);
    const reaction = reactionOf(sheet.focus, roll.rolled);
    if (reaction === 'broken') sheet.now.struck = stakesOf(sheet, { ...roll, shifts: 'position' }).position;
    const tone = ({ clean: 'good', barely: 'mixed', broken: 'bad' } as const)[reaction];
    recordRoll(table, roll.react, roll, { outcome: capitalised(reactionInWords(sheet, roll.rolled)), tone });
    sheet.focus = Math.max(0, sheet.focus - shortfall(roll.rolled));
    const turn = reaction === 'clean' ? 'free' : 'done';
    Object.assign(sheet.now, { turn, threat: undefined, lastAction: undefined });
  },
  narrate: (roll, table) => {
    const sheet = sheetOf(table, roll.react);
    return `${roll.react} reacts ${approachRollInWords(sheet, roll)}: ${reactionInWords(sheet, roll.rolled)}.`;
  },
  tell: (roll, table) => {
    const who = roll.react;
    const told = {
      clean: [`${who} is quick enough`, `${who} meets the danger in time`],
      barely: [`${who} only just holds the danger off`, `${who} comes through, but it is a near thing`],
      broken: [`${who} cannot hold the danger off`, `${who} tries to meet the danger, and is overwhelmed`],
    };
    return withCircumstances(roll, told[reactionOf(sheetOf(table, who).focus, roll.rolled)]);
  },
});

const breathe = move({
  fields: { breathe: member('Who takes a deep breath') },
  title: 'Take a deep breath',
  rule: 'Spend the turn to bring focus back to its base: Poise, less what setbacks take. After it, the last action may be tried again.',
  group,
  eagerness: (table, { breathe }) => (sheetOf(table, breathe).focus ? 0.2 : 6),
  label: ({ breathe }) => `${breathe} takes a deep breath`,
  refusal: (table, { breathe }) => needsTurn(table, breathe),
  apply: (table, { breathe }) => {
    const sheet = sheetOf(table, breathe);
    sheet.focus = baseFocus(sheet);
    sheet.now.lastAction = undefined;
    spendTurn(sheet);
  },
  narrate: ({ breathe }, table) =>
    `${breathe} takes a deep breath, and has ${baseFocus(sheetOf(table, breathe))} focus.`,
  tell: ({ breathe }) => wordings(`${breathe} takes a deep breath`, `${breathe} stops for breath`),
});

export const actionMoves = [act, react, breathe];
