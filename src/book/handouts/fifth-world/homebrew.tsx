import type { FifthTable } from '../../../engine/fifth-world/core/table';
import {
  isDataBundle,
  partsOf,
  titleOf,
  type BundleContext,
  type Found,
} from '../../../engine/fifth-world/homebrew/context';
import { isCurrent } from '../../../engine/fifth-world/homebrew/crisis-state';
import { holds } from '../../../engine/fifth-world/homebrew/evaluate';
import type { MovePart } from '../../../engine/fifth-world/homebrew/format';
import type { Effect } from '../../../engine/fifth-world/homebrew/shapes';
import { howToDraw, suitsFor } from '../../../engine/fifth-world/homebrew/lists';
import { setbacksOf } from '../../../engine/fifth-world/homebrew/playset';
import { isInPlay, type Position } from '../../../engine/kernel/rulebook';
import { capitalised } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import { inWords } from '../../../views/bundles/formula-words';
import { allEffects, effectsOf, eventInWords, nameOf, prose, whenPlayed } from '../../../views/bundles/phrases';
import type { Sheet } from '../handout';
import { aside, block, columns, hint, ledger, line, own } from '../stationery';

function contextsInPlay({ book, table }: Position<FifthTable>): BundleContext[] {
  return book.bundles
    .filter(isDataBundle)
    .filter((bundle) => isInPlay(table, bundle))
    .map(({ context }) => context);
}

/** Whether a condition or an effect can be printed without giving away a hidden track. */
function isOpen(context: BundleContext, part: unknown): boolean {
  const words = JSON.stringify(part ?? '')
    .toLowerCase()
    .split(/[^\p{L}\p{N}/-]+/u);
  return ![...context.others.values()]
    .flatMap((other) => partsOf(other, 'tracks'))
    .some(
      ({ id, key, part, context: home }) =>
        part.hidden && (words.includes(key) || (home.file === context.file && words.includes(id))),
    );
}

function onlyIf(context: BundleContext, ...tests: (string | undefined)[]): Content {
  const stated = tests.filter((test) => test !== undefined);
  const open = stated.filter((test) => isOpen(context, test));
  return [
    open.map((test, index) => [index ? ' and ' : ', if ', inWords(context, test)]),
    open.length < stated.length && ', as the story allows',
  ];
}

function openEffects(context: BundleContext, effects: Effect[] = []): Content {
  return effectsOf(
    context,
    effects.filter((effect) => isOpen(context, effect)),
  );
}

/** The questions that bundles put on her list as things stand. */
export function homebrewQuestions(position: Position<FifthTable>, who: string): { text: string; note: Content }[] {
  const { table } = position;
  return contextsInPlay(position).flatMap((context) =>
    (context.file.questions ?? [])
      .filter((part) => isCurrent(table, context, part) && holds({ context, table, facts: { who } }, part.if))
      .map(({ text, cost = 1, if: test }) => ({
        text,
        note: [own(context.file.name), cost !== 1 && `, for ${cost} awareness`, onlyIf(context, test)],
      })),
  );
}

function moveOf(found: Found<MovePart>): Content {
  const { context, part } = found;
  const costs = Object.entries(part.costs ?? {}).filter((cost) => isOpen(context, cost));
  return block(
    own(titleOf(found)),
    line(own(part.text)),
    hint([
      whenPlayed(part),
      onlyIf(context, ...(part.conditions ?? []).map((condition) => condition.if)),
      '.',
      costs.map(([name, price]) => [
        ` Costs ${nameOf(context, 'tracks', name)}: `,
        inWords(context, price, 'number'),
        '.',
      ]),
    ]),
    openEffects(context, allEffects(part)),
  );
}

/** A page of rules for each homebrew bundle in play. What belongs to a crisis waits until the family faces it. */
export function homebrewSheets(position: Position<FifthTable>): Sheet[] {
  return contextsInPlay(position)
    .filter(({ prefix }) => prefix)
    .flatMap((context): Sheet[] => {
      const { name, text, credit, license, licence = license, questions = [], reactions = [] } = context.file;
      const isNow = (part: { crisis?: string }): boolean => isCurrent(position.table, context, part);
      const tables = partsOf(context, 'tables')
        .filter(({ part }) => isNow(part))
        .map((found) => {
          const { list, effects } = found.part;
          const rows = (found.part.rows ?? []).map((row) => [
            row.cards.join(', '),
            [
              isOpen(context, row.text?.match(/\{.*\}/s)) && prose(context, row.text),
              openEffects(context, row.effects),
            ],
          ]);
          const deck = `${capitalised(found.part.deck ?? 'needs')} deck`;
          return block(
            own(titleOf(found)),
            line(own(found.part.text)),
            ledger(
              [
                [deck, 1],
                ['What happens', 3],
              ],
              list?.map((text, index) => [suitsFor(list, index), own(text)]) ?? rows,
            ),
            list && hint(`${howToDraw(list)}.`),
            openEffects(context, effects),
          );
        });
      const asked = questions
        .filter(isNow)
        .map((one) => line(own(one.text), aside([`${one.cost ?? 1} awareness`, onlyIf(context, one.if)])));
      const following = reactions
        .filter((part) => isNow(part) && isOpen(context, part.if))
        .flatMap(({ on, if: test, refuse, effects }) => {
          const result = refuse ? line('It is not allowed: ', prose(context, refuse)) : openEffects(context, effects);
          return result ? [[line('When ', eventInWords(context, on), onlyIf(context, test), ':'), result]] : [];
        });
      const values = Object.entries(context.file.values ?? {}).map(([value, { text, question }]) =>
        line(<b>{own(capitalised(value))}. </b>, own(text), ' It asks: ', own(question)),
      );
      const setbacks = setbacksOf(context).map((found) => [
        line(
          <b>{own(titleOf(found))}</b>,
          found.part.text && [': ', own(found.part.text)],
          onlyIf(context, found.part.if),
        ),
        openEffects(context, found.part.effects),
      ]);
      const blocks = [
        values.length > 0 && block('Values', values),
        setbacks.length > 0 && block('Setbacks', setbacks),
        ...partsOf(context, 'moves')
          .filter(({ part }) => isNow(part))
          .map(moveOf),
        ...tables,
        asked.length > 0 && block('Questions', asked),
        following.length > 0 && block('Keep in mind', following),
      ].filter(Boolean);
      const body = [
        line(own(text)),
        <div class="rules">{columns(blocks)}</div>,
        hint(own([credit, licence].filter(Boolean).join(' · '))),
      ];
      return blocks.length ? [{ title: name, kind: 'Homebrew rules', body }] : [];
    });
}
