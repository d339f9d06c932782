import { freeName, sentence } from '../kernel/spelling';
import { faces, rollRefusal } from '../kernel/dice';
import { choice, line, optional } from '../kernel/fields';
import { diceOdds, oddsInWords, type Odds } from '../kernel/odds';
import { member, needsPresent, present, refereeOr, sheetOf } from '../party/table';
import { showThrow, thrownDice } from '../party/throws';
import { asObject, wordings } from '../kernel/wording';
import { emit } from './events';
import { baseFocus, move, newProject, type Wanderer, type WandererTable } from './table';
import { scars, severities, type Severity } from './terms';

export const harmGroup = 'Setbacks and rest';

export function setbacksOf({ setbacks }: Wanderer, severity: Severity): string[] {
  return [...setbacks].filter(([, level]) => level === severity).map(([name]) => name);
}

export function addSetback(sheet: Wanderer, called: string, severity: Severity): void {
  const name = freeName(called, [...sheet.setbacks.keys(), ...sheet.projects.keys()]);
  sheet.setbacks.set(name, severity);
  if (severity !== 'minor') sheet.projects.set(name, newProject('recovery'));
  sheet.focus = Math.min(sheet.focus, baseFocus(sheet));
}

function die(table: WandererTable, who: string, why: string): void {
  Object.assign(sheetOf(table, who), { gone: 'dead', scarsOwed: 0 });
  emit(table, 'died', { who }, `${why} ${who} dies.`, `${who} dies.`);
}

/** A setback takes the first free slot at its level or a worse one. */
export function sufferSetback(table: WandererTable, who: string, setback: string, meant: Severity): void {
  const sheet = sheetOf(table, who);
  const severity = severities
    .slice(severities.indexOf(meant))
    .find((level) => setbacksOf(sheet, level).length < sheet.slots[level]);
  if (!severity) return die(table, who, 'No slot is left to hold it.');
  addSetback(sheet, setback, severity);
  if (severity === 'fatal') sheet.scarsOwed += 1;
  const says = severity === meant ? undefined : `With no ${meant} slot free, it is ${severity} for ${who}.`;
  emit(table, 'setback-suffered', { who, setback, severity }, says);
}

export const unnamedSetback: Record<Severity, string> = { minor: 'shaken', severe: 'wounded', fatal: 'near death' };

/** A setback may be named by a noun or an adjective, so it follows a colon. */
export function suffering(who: string, severity: Severity, setback?: string): string[] {
  const told = {
    minor: [`${who} is the worse for it`, `It takes a toll on ${who}`],
    severe: [`${who} comes off badly`, `It costs ${who} dearly`],
    fatal: [`It brings ${who} close to death`],
  };
  return wordings(...told[severity].map((each) => (setback ? `${each}: ${setback}` : each)));
}

const suffer = move({
  fields: {
    suffer: member('Who suffers it'),
    setback: optional(line('What it is, such as a twisted ankle')),
    severity: choice('How bad it is', severities),
  },
  title: 'Suffer a setback',
  rule: 'A minor setback lowers base focus by 1, a severe one by 3 and a fatal one by 5, never below 1. With no slot free it becomes one level worse, and past fatal it kills. A fatal one calls for a scar roll.',
  group: harmGroup,
  asks: ['setback', 'severity'],
  eagerness: 0.15,
  who: refereeOr('suffer'),
  candidates: (table) => present(table).map((suffer) => ({ suffer, severity: 'minor' as const })),
  label: ({ suffer }) => `${suffer} suffers a setback`,
  improvise: (_, __, luck) => ({ severity: luck.pick([...severities, 'minor' as const]) }),
  refusal: (table, { suffer }) => needsPresent(table, suffer),
  apply: (table, { suffer, severity, setback = unnamedSetback[severity] }) =>
    sufferSetback(table, suffer, setback, severity),
  narrate: ({ suffer, severity, setback }) =>
    sentence(`${suffer} suffers a ${severity} setback${setback ? `: ${setback}` : ''}`),
  tell: ({ suffer, severity, setback }) => suffering(suffer, severity, setback),
});

type Fate = 'scarred' | 'unscarred' | 'dead';

function fateOf(sheet: Wanderer, [face = 6]: number[]): Fate {
  const scar = scars[face - 1];
  return !scar ? 'unscarred' : sheet.scars.includes(scar) ? 'dead' : 'scarred';
}

export function scarOdds(sheet: Wanderer): (fate: Fate) => Odds {
  return diceOdds([6], (rolled) => fateOf(sheet, rolled));
}

const scar = move({
  fields: {
    scar: member('Who came close to death', (sheet: Wanderer) => sheet.scarsOwed),
    rolled: faces('What the d6 shows'),
    god: optional(line('On a 5, the god who is owed')),
  },
  title: 'Take a scar',
  rule: 'After a fatal setback, roll a d6: 1 hardened, 2 haunted, 3 strange, 4 touched, 5 indebted, 6 no scar. Rolling a scar that is already on the sheet is death. No scar heals on the road.',
  group: harmGroup,
  eagerness: 50,
  label: ({ scar }, table) => `${scar} rolls for a scar: death ${oddsInWords(scarOdds(sheetOf(table, scar))('dead'))}`,
  draw: (_, __, luck) => ({ rolled: [luck.roll(6)] }),
  refusal: (table, { scar, rolled }) =>
    needsPresent(table, scar) ??
    (sheetOf(table, scar).scarsOwed
      ? rollRefusal([6], rolled)
      : `${scar} has no new fatal setback to roll for. Record the setback first.`),
  apply: (table, { scar: who, rolled, god }) => {
    const sheet = sheetOf(table, who);
    const [fate, scar] = [fateOf(sheet, rolled), scars[(rolled[0] ?? 6) - 1]];
    const outcome = { scarred: `Scarred: ${scar}`, unscarred: 'No scar', dead: `Dead: ${scar} twice` }[fate];
    const tone = ({ scarred: 'mixed', unscarred: 'good', dead: 'bad' } as const)[fate];
    showThrow(table, { who, what: 'scar', dice: thrownDice([6], rolled), outcome, tone });
    sheet.scarsOwed -= 1;
    if (fate === 'dead') die(table, who, 'Nobody survives the same scar twice.');
    else if (scar) {
      sheet.scars.push(scar);
      emit(table, 'scarred', { who, scar });
    }
    if (scar === 'indebted') sheet.god ??= god;
  },
  narrate: ({ scar: who, rolled: [face = 6], god }) =>
    sentence(
      `${who} rolls ${face} for a scar: ${scars[face - 1] ?? 'none this time'}${face === 5 && god ? ` to ${asObject(god)}` : ''}`,
    ),
  tell: ({ scar: who, rolled, god }, table) => {
    const scar = scars[(rolled[0] ?? 6) - 1];
    const debt = scar === 'indebted' ? ` to ${god ? asObject(god) : 'a god'}` : '';
    const told = {
      scarred: `${who} lives, but is ${scar}${debt} from now on`,
      unscarred: `${who} lives, and it leaves no mark`,
      dead: `${who} was ${scar}${debt} already, and cannot bear it twice`,
    };
    return sentence(told[fateOf(sheetOf(table, who), rolled)]);
  },
});

const retire = move({
  fields: { retire: member('Who gives up the road') },
  title: 'Retire a wanderer',
  rule: 'Give up wandering for good. It is the only way to begin healing a scar, and that story is not played.',
  group: 'The evening',
  eagerness: (table, { retire }) => sheetOf(table, retire).scars.length * 0.1,
  label: ({ retire }) => `${retire} gives up the road`,
  refusal: (table, { retire }) => needsPresent(table, retire),
  forbids: (table, { retire }) =>
    sheetOf(table, retire).scarsOwed
      ? `${retire} may not live to retire, and has to roll for a scar first.`
      : undefined,
  apply: (table, { retire }) => void (sheetOf(table, retire).gone = 'retired'),
  narrate: ({ retire }) => `${retire} gives up the road for good.`,
  tell: ({ retire }) => `${retire} gives up the road for good.`,
});

export const setbackMoves = [scar, suffer, retire];
