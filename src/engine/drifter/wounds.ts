import type { TString } from '@sinclair/typebox';
import { flag, number, offering, onlyIf, optional, plainOptions, reference } from '../kernel/fields';
import type { Field, Move } from '../kernel/fields';
import { refuse } from '../kernel/problem';
import { listed, sentence } from '../kernel/spelling';
import { member, needsPresent, present, refereeOr, sheetOf, theReferee } from '../party/table';
import { asObject, wordings } from '../kernel/wording';
import { spelledOut } from '../party/wording';
import { emit } from './events';
import { creatureGroup as group, creatureOf, dueChecks, isBeaten } from './creatures';
import { move, type Drifter, type DrifterTable } from './table';

function fighters(table: DrifterTable): string[] {
  return [...present(table), ...table.creatures.keys()];
}

function fighter(help: string): Field<TString> {
  const known = (table: DrifterTable): string[] => [...table.characters.keys(), ...table.creatures.keys()];
  const field = offering(reference('drifter or creature', help, known), (table: DrifterTable) =>
    plainOptions(fighters(table)),
  );
  const { 'x-refers': _, ...schema } = field.schema;
  return { ...field, schema: { ...schema, 'x-may-refer': 'character creature' } as TString };
}

/** A creature keeps its name while the drifter who shares it is not in the cast. */
function isDrifter(table: DrifterTable, name: string): boolean {
  return table.creatures.has(name) ? table.cast.includes(name) : table.characters.has(name);
}

function bodyOf(table: DrifterTable, name: string): { hp?: number; maxHp?: number } {
  return isDrifter(table, name) ? sheetOf(table, name) : creatureOf(table, name);
}

function isCreature(table: DrifterTable, { harm }: Move): boolean {
  return !isDrifter(table, String(harm));
}

const harm = move({
  fields: {
    harm: fighter('Who is hurt'),
    hp: optional({ ...number('How many HP are lost', 1), isExample: true }),
    killed: optional(onlyIf(number('How many of the group are killed', 1), isCreature)),
    leader: optional(onlyIf(flag('Its leader goes down'), isCreature)),
  },
  title: 'Deal harm',
  rule: 'Take HP from a drifter or a creature. A drifter at 0 is down. For an enemy, also note the killed and a fallen leader, which may call for a morale check.',
  group,
  asks: ['hp', 'killed', 'leader'],
  eagerness: (table, made) => (isCreature(table, made) ? 3 : 0.8),
  who: refereeOr('harm'),
  candidates: (table) => fighters(table).map((harm) => ({ harm, hp: 1 })),
  label: ({ harm }) => `Harm ${harm}`,
  improvise: (table, made, luck) => ({
    hp: luck.roll(6),
    ...(isCreature(table, made) && luck.pick([{}, {}, { killed: 1 }, { leader: true }])),
  }),
  refusal: (table, made) => {
    const { harm: name, hp, killed, leader } = made;
    if (!hp && !killed && !leader)
      return 'Say what the harm is: HP lost, or for an enemy the killed or a fallen leader.';
    if (!isCreature(table, made)) {
      return killed || leader ? `${name} is a drifter, who loses only HP.` : needsPresent(table, name);
    }
    const left = creatureOf(table, name).number - creatureOf(table, name).killed;
    return (killed ?? 0) > left ? refuse(`${name} has only ${left} left. Give fewer.`, ['killed']) : undefined;
  },
  apply: (table, made) => {
    const { harm: who, hp = 0, killed = 0, leader = false } = made;
    const body = bodyOf(table, who);
    if (body.hp !== undefined) body.hp = Math.max(0, body.hp - hp);
    if (!isCreature(table, made))
      return body.hp ? undefined : emit(table, 'downed', { who }, `${who} is down.`, `${who} goes down.`);
    const met = creatureOf(table, who);
    met.killed += killed;
    met.leaderDown ||= leader;
    const end = sentence(`That is the end of ${asObject(who)}`);
    if (isBeaten(met)) emit(table, 'beaten', { who }, end, end);
    else if (dueChecks(met).length) emit(table, 'shaken', { who }, 'That calls for a morale check.');
  },
  narrate: ({ harm, hp, killed, leader }) => {
    const losses = [hp && `${hp} HP lost`, killed && `${killed} killed`, leader && 'the leader down'];
    return `Harm comes to ${asObject(harm)}: ${listed(losses.flatMap((loss) => loss || []))}.`;
  },
  tell: ({ harm, killed, leader }, table) => {
    if (isDrifter(table, harm)) return wordings(`${harm} is hurt`, `${harm} takes a wound`);
    const losses = [killed && spelledOut(killed, 'life', 'lives'), leader && 'a leader'].flatMap((loss) => loss || []);
    if (losses.length && creatureOf(table, harm).number > 1)
      return `The fight costs ${asObject(harm)} ${listed(losses)}.`;
    return wordings(`Harm comes to ${asObject(harm)}`, `The fight leaves its mark on ${asObject(harm)}`);
  },
});

const regain = move({
  fields: { regain: fighter('Who is healed'), hp: number('How many HP come back', 1) },
  title: 'Regain HP',
  rule: 'Give back HP, up to the full number, when the Fateweaver says that care, rest or a miracle has earned it.',
  group,
  asks: ['hp'],
  eagerness: (table, { regain }) => (isDrifter(table, regain) ? 1 : 0.05),
  who: theReferee,
  candidates: (table) =>
    fighters(table)
      .filter((name) => bodyOf(table, name).hp !== bodyOf(table, name).maxHp)
      .map((regain) => ({ regain, hp: 1 })),
  label: ({ regain }) => `Heal ${regain}`,
  improvise: (_, __, luck) => ({ hp: luck.roll(6) }),
  refusal: (table, { regain }) => (isDrifter(table, regain) ? needsPresent(table, regain) : undefined),
  apply: (table, { regain, hp }) => {
    const body = bodyOf(table, regain);
    if (body.hp !== undefined) body.hp = Math.min(body.maxHp ?? 0, body.hp + hp);
  },
  narrate: ({ regain, hp }, table) => {
    const { hp: now = 0, maxHp = now + hp } = bodyOf(table, regain);
    const back = Math.min(hp, maxHp - now);
    return sentence(`${back} HP ${back === 1 ? 'comes' : 'come'} back to ${asObject(regain)}`);
  },
  tell: ({ regain }) =>
    wordings(`Strength comes back to ${asObject(regain)}`, `Some of the harm to ${asObject(regain)} is undone`),
});

const perish = move({
  fields: { perish: member('Who dies', ({ hp }: Drifter) => hp === 0) },
  title: 'Let a drifter die',
  rule: 'Whether a drifter who is down lives is for the Fateweaver to say. This records a death.',
  group,
  eagerness: 0.3,
  who: theReferee,
  label: ({ perish }) => `${perish} dies`,
  refusal: (table, { perish }) =>
    needsPresent(table, perish) ??
    (sheetOf(table, perish).hp ? `${perish} is still standing. Record the harm that brings HP to 0.` : undefined),
  apply: (table, { perish: who }) => {
    sheetOf(table, who).gone = 'dead';
    emit(table, 'died', { who });
  },
  narrate: ({ perish }) => `${perish} dies.`,
  tell: ({ perish }) => `${perish} dies.`,
});

export const woundMoves = [harm, regain, perish];
