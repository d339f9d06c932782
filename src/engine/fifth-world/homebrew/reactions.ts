import { present } from '../core/row';
import type { FifthTable } from '../core/table';
import type { Amendment } from '../../kernel/move';
import type { Reaction } from '../../kernel/rule-set';
import { capitalised, sentence } from '../../kernel/spelling';
import { isCurrent } from './crisis-state';
import { applyEffects } from './effects';
import { filled, holds } from './evaluate';
import type { ReactionPart } from './format';
import { eventType, formerVerbs, partsOf, type BundleContext, type Scope } from './context';
import { fieldFrom, formerlyCalled, offList, typedNames } from './move-fields';
import { resetTrack } from './tracks';

function applies(scope: Scope, part: ReactionPart): boolean {
  return isCurrent(scope.table, scope.context, part) && holds(scope, part.if);
}

export function reactionsOf(context: BundleContext): Reaction<FifthTable>[] {
  return (context.file.reactions ?? [])
    .filter(({ effects }) => effects?.length)
    .map((part) => ({
      on: eventType(context, part.on),
      apply: (table, facts) => {
        const scope = { context, table, facts };
        if (applies(scope, part)) applyEffects(scope, part.effects);
      },
    }));
}

/** The reactions that forbid a move, or add fields to it. */
export function amendmentsOf(context: BundleContext): Amendment<FifthTable>[] {
  return (context.file.reactions ?? [])
    .filter(({ refuse, fields }) => refuse ?? fields)
    .map((part) => {
      const added = Object.entries(part.fields ?? {}).map(([id, field]) => ({ id, key: context.prefix + id, field }));
      const relevant = (table: FifthTable): boolean => isCurrent(table, context, part);
      const objection = (scope: Scope): string | undefined =>
        part.refuse && applies(scope, part) ? sentence(capitalised(filled(scope, part.refuse))) : undefined;
      return {
        to: eventType(context, part.on),
        fields: Object.fromEntries(
          added.map(({ id, key, field }) => {
            const former = formerVerbs({ context, id, key, part: field });
            return [key, { ...formerlyCalled(fieldFrom(context, id, field, true), former), relevant }];
          }),
        ),
        refusal: (table, facts) => {
          const scope = { context, table, facts };
          const why = part.lenient ? undefined : objection(scope);
          return why ?? added.map(({ key, field }) => offList(scope, key, field, facts[key])).find(Boolean);
        },
        forbids: part.lenient ? (table, facts) => objection({ context, table, facts }) : undefined,
        retells: (move, table) => typedNames(table, added, move),
        improvise: (table, _, luck) => {
          const ticked = added.filter(({ field }) => field.kind === 'flag' && relevant(table) && luck.roll(10) === 1);
          return Object.fromEntries(ticked.map(({ key }) => [key, true]));
        },
      };
    });
}

const spanStarts = {
  encounter: ['encounter', 'game-started'],
  round: ['round-ended', 'game-started'],
  game: ['game-started'],
};

/** Puts tracks back to their start. A round's last reactions still see them, so that reset comes `late`. */
export function resetsOf(context: BundleContext, late: boolean): Reaction<FifthTable>[] {
  return partsOf(context, 'tracks').flatMap((track) =>
    (track.part.resets ? spanStarts[track.part.resets] : [])
      .filter((on) => (on === 'round-ended') === late)
      .map((on) => ({ on, apply: (table: FifthTable) => resetTrack(table, track) })),
  );
}

/** Brings the encounter's list up to date with the bundle's questions. */
export function listQuestions(context: BundleContext, table: FifthTable): void {
  const { encounter } = table;
  const { questions, name: source } = context.file;
  if (!encounter || !questions?.length) return;
  encounter.questions = encounter.questions.filter((question) => question.source !== source);
  for (const part of questions.filter((question) => isCurrent(table, context, question))) {
    const askers = present(table).filter((who) => holds({ context, table, facts: { who } }, part.if));
    encounter.questions.push(...askers.map((who) => ({ text: part.text, source, cost: part.cost ?? 1, who })));
  }
}
