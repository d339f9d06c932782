import { present } from '../fifth-world/core/row';
import type { FifthTable } from '../fifth-world/core/table';
import type { Amendment } from '../kernel/move';
import type { Reaction } from '../kernel/rule-set';
import { capitalised, sentence } from '../kernel/spelling';
import { isCurrent } from './crisis-state';
import { bringAbout } from './effects';
import { filled, holds } from './evaluate';
import type { ReactionPart } from './format';
import { newsType, partsOf, type Kit, type Scope } from './kit';
import { fieldFrom, offList } from './move-fields';
import { resetTrack } from './tracks';

function applies(scope: Scope, part: ReactionPart): boolean {
  return isCurrent(scope.table, scope.kit, part) && holds(scope, part.if);
}

export function reactionsOf(kit: Kit): Reaction<FifthTable>[] {
  return (kit.file.reactions ?? [])
    .filter(({ effects }) => effects?.length)
    .map((part) => ({
      on: newsType(kit, part.on),
      apply: (table, facts) => {
        const scope = { kit, table, facts };
        if (applies(scope, part)) bringAbout(scope, part.effects);
      },
    }));
}

/** The reactions that forbid a move, or add fields to it. */
export function amendmentsOf(kit: Kit): Amendment<FifthTable>[] {
  return (kit.file.reactions ?? [])
    .filter(({ refuse, fields }) => refuse ?? fields)
    .map((part) => {
      const added = Object.entries(part.fields ?? {}).map(([id, field]) => ({ id, key: kit.prefix + id, field }));
      const relevant = (table: FifthTable): boolean => isCurrent(table, kit, part);
      return {
        to: newsType(kit, part.on),
        fields: Object.fromEntries(
          added.map(({ id, key, field }) => [key, { ...fieldFrom(kit, id, field, true), relevant }]),
        ),
        refusal: (table, facts) => {
          const scope = { kit, table, facts };
          if (part.refuse && applies(scope, part)) return sentence(capitalised(filled(scope, part.refuse)));
          return added.map(({ key, field }) => offList(scope, key, field, facts[key])).find(Boolean);
        },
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
export function resetsOf(kit: Kit, late: boolean): Reaction<FifthTable>[] {
  return partsOf(kit, 'tracks').flatMap((track) =>
    (track.part.resets ? spanStarts[track.part.resets] : [])
      .filter((on) => (on === 'round-ended') === late)
      .map((on) => ({ on, apply: (table: FifthTable) => resetTrack(table, track) })),
  );
}

/** Brings the encounter's list up to date with the bundle's questions. */
export function listQuestions(kit: Kit, table: FifthTable): void {
  const { encounter } = table;
  const { questions, name: source } = kit.file;
  if (!encounter || !questions?.length) return;
  encounter.questions = encounter.questions.filter((question) => question.source !== source);
  for (const part of questions.filter((question) => isCurrent(table, kit, question))) {
    const askers = present(table).filter((who) => holds({ kit, table, facts: { who } }, part.if));
    encounter.questions.push(...askers.map((who) => ({ text: part.text, source, cost: part.cost ?? 1, who })));
  }
}
