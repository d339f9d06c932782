import { encounterOf, type Challenge, type Encounter, type FifthTable, type Phrase } from './table';

/* What the ritual phrases have made of the main character's actions, and what is still open (pp. 2, 38-39). */

/** Opens a challenge that stands alone, as a setback's or a bundle's does. */
export function challenge(table: FifthTable, kind: Phrase, by?: string): void {
  const encounter = encounterOf(table);
  const action = ++encounter.actions;
  const opened: Challenge = { kind, degree: 'plain', action };
  encounter.challenges.push(opened);
  encounter.lingering?.push({ ...opened });
  encounter.said[kind] = { by, action };
}

/** Opens the challenge of a spoken phrase. One that follows hard on the other phrase is said of the same action. */
export function sayPhrase(table: FifthTable, kind: Phrase, by?: string): void {
  const { sayings, challenges, actions: last, isAnswering } = encounterOf(table);
  const [before, isOpen] = [sayings.get(last), challenges.some(({ action }) => action === last)];
  const isFree = before && (before.partner === undefined || (before.isAfterthought && isOpen));
  const joins = isFree && before.kind !== kind && !before.isGivenUp && (isOpen || isAnswering);
  challenge(table, kind, by);
  sayings.set(last + 1, { kind, ...(joins && { partner: last, isAfterthought: !isOpen }) });
  if (!joins) return;
  delete sayings.get(before.partner ?? 0)?.partner;
  before.partner = last + 1;
}

export function isGivenUp({ encounter }: FifthTable, action: number | undefined): boolean {
  return encounter?.sayings.get(action ?? 0)?.isGivenUp === true;
}

/** Whether she has come through one action that was both very difficult and very dangerous. */
export function hasDoneFeat({ encounter }: FifthTable): boolean {
  return [...(encounter?.sayings.values() ?? [])].some(
    ({ isVeryMet, isGivenUp, partner = 0 }) => isVeryMet && !isGivenUp && encounter?.sayings.get(partner)?.isVeryMet,
  );
}

export function raise(table: FifthTable, kind: Phrase): void {
  const encounter = encounterOf(table);
  const raised: Challenge = { kind, degree: 'very', action: encounter.said[kind]?.action ?? 0 };
  if (isGivenUp(table, raised.action)) encounter.lingering ??= [...encounter.challenges];
  else encounter.challenges.push(raised);
  encounter.lingering?.push({ ...raised });
  encounter.said[kind] = undefined;
}

/** Whether a move can answer these open challenges. */
export type Fit = (open: Challenge[], encounter: Encounter) => boolean;

export function canAnswer({ encounter }: FifthTable, fits: Fit): boolean {
  return encounter !== undefined && fits(encounter.challenges, encounter);
}

/** Whether it answers nothing but the danger of an action that was given up. */
export function answersLingering(table: FifthTable, fits: Fit): boolean {
  const { encounter } = table;
  return encounter?.lingering !== undefined && !canAnswer(table, fits) && fits(encounter.lingering, encounter);
}

/** A move that only the lingering challenges explain shows that the file goes by them. */
function followLingering(table: FifthTable, fits: Fit): void {
  const encounter = encounterOf(table);
  if (answersLingering(table, fits))
    [encounter.challenges, encounter.lingering] = [encounter.lingering ?? [], undefined];
}

/** Meets the challenge that `pick` finds or, if the answer `fails`, puts the risk of a lost gamble before it. */
export function answer(
  table: FifthTable,
  fits: Fit,
  pick: (open: Challenge[]) => Challenge | undefined,
  fails = false,
): void {
  followLingering(table, fits);
  const encounter = encounterOf(table);
  const answered = (open: Challenge[]): Challenge[] => {
    const met = pick(open);
    if (!met) return open;
    if (fails) return [{ kind: 'dangerous', degree: 'gamble', action: met.action }, ...open];
    if (met.degree === 'very' && !encounter.overcame.includes(met.kind)) encounter.overcame.push(met.kind);
    return open.filter((other) => other !== met);
  };
  const { challenges, lingering, sayings } = encounter;
  const met = pick(challenges);
  if (!fails && met?.degree === 'very') Object.assign(sayings.get(met.action) ?? {}, { isVeryMet: true });
  encounter.challenges = answered(challenges);
  encounter.lingering = lingering && fits(lingering, encounter) ? answered(lingering) : undefined;
}

/** The oldest challenge is a difficulty, or the danger of an action whose difficulty is still open. */
export const canGiveUp: Fit = (open, { sayings }) => {
  const partner = sayings.get(open[0]?.action ?? 0)?.partner;
  return open[0]?.kind === 'difficult' || open.some(({ action }) => action === partner);
};

/** Gives up the action of the oldest challenge, whole, and returns its number. */
export function giveUp(table: FifthTable): number {
  followLingering(table, canGiveUp);
  const encounter = encounterOf(table);
  const { challenges, sayings, said, lingering } = encounter;
  const first = challenges[0]?.action ?? 0;
  const whole = [first, sayings.get(first)?.partner];
  for (const action of whole) Object.assign(sayings.get(action ?? 0) ?? {}, { isGivenUp: true });
  if (!lingering && whole.includes(said.difficult?.action)) said.difficult = undefined;
  encounter.challenges = challenges.filter(({ action }) => !whole.includes(action));
  const before = lingering ?? challenges;
  const left =
    before[0]?.kind === 'difficult' ? before.filter(({ action }) => action !== before[0]?.action) : undefined;
  encounter.lingering = lingering || left?.length !== encounter.challenges.length ? left : undefined;
  return first;
}
