import { exampleCustoms } from '../../book/examples';
import { erasAt, playsetOf, withdrawValues } from '../../core/playset';
import { encounterOf, type FifthTable } from '../../core/table';
import type { Amendment } from '../../../kernel/move';
import { mappingOf } from '../../../kernel/normalize';
import type { Bundle } from '../../../kernel/rule-set';
import { capitalised, sentence } from '../../../kernel/spelling';
import { titleOf, type BundleContext, type Found, type Scope } from '../context';
import { applyEffects, storyFrom } from '../effects';
import { filled, holds } from '../evaluate';
import type { BundleFile } from '../format';
import { eraKeys, type SetbackPart } from './shapes';

export function setbacksOf(context: BundleContext): Found<SetbackPart>[] {
  const { id: bundle, setbacks = {} } = context.file;
  return Object.entries(setbacks).map(([id, part]) => ({ context, id, key: `${bundle}/${id}`, part }));
}

function amendmentFor(found: Found<SetbackPart>): Amendment<FifthTable> {
  const { context, id, part } = found;
  const title = titleOf(found);
  const ifChosen =
    <Result>(act: (scope: Scope) => Result) =>
    (table: FifthTable, { setback }: Record<string, unknown>): Result | undefined =>
      setback === id ? act({ context, table, facts: { who: encounterOf(table).main } }) : undefined;
  const label = ifChosen(() => (part.text ? `${title}: ${part.text}` : title));
  const narration = ifChosen((scope) => sentence(capitalised(part.log ? filled(scope, part.log) : title)));
  const story = ifChosen((scope) => storyFrom(scope, part.story));
  return {
    to: 'setback',
    refusal: ifChosen((scope) =>
      holds(scope, part.if) ? undefined : `${title} needs "${part.if}" to hold. Choose another setback.`,
    ),
    apply: ifChosen((scope) => applyEffects(scope, part.effects)),
    label: (move, table) => label(table, move),
    narrate: (move, table) => narration(table, move),
    tell: (move, table) => story(table, move),
  };
}

export function setbackAmendments(context: BundleContext): Amendment<FifthTable>[] {
  return setbacksOf(context).map(amendmentFor);
}

export function offerValues(table: FifthTable, { values = {} }: BundleFile): void {
  const known = playsetOf(table).values;
  for (const [name, { question, text }] of Object.entries(values)) {
    const fitsSheets = known.get(name)?.fitsSheets ?? table.game === 0;
    known.set(name, { question, meaning: text, isOffered: true, fitsSheets });
  }
}

function rewordEras(table: FifthTable, eras: NonNullable<BundleFile['eras']>): void {
  playsetOf(table).eras = erasAt(table).map((era, index) => {
    const { left, right, ...own } = eras[eraKeys[index] ?? 'first'] ?? {};
    // The book's examples answer the book's prompts.
    const side = (key: 'left' | 'right', given: typeof left): typeof era.left => ({
      ...era[key],
      examples: era[key].examples ?? (given?.prompt ? {} : exampleCustoms[era[key].name]),
      ...given,
    });
    return { ...era, ...own, left: side('left', left), right: side('right', right) };
  });
}

/** How a bundle's values, setbacks, eras and starter family reach the rules and the table. */
export function playsetParts({ file }: BundleContext): Pick<Bundle<FifthTable>, 'choices' | 'open' | 'startGame'> {
  const { id, locked, values, setbacks, eras, starter } = file;
  const hints = (parts: Record<string, { text?: string }> = {}): Record<string, string> =>
    mappingOf(Object.entries(parts).map(([word, { text = '' }]) => [word, text]));
  return {
    ...((values ?? setbacks) && { choices: { value: hints(values), setback: hints(setbacks) } }),
    open: (table) => {
      offerValues(table, file);
      if (locked && !table.unlocked.includes(id)) return withdrawValues(table, Object.keys(values ?? {}));
      if (eras) rewordEras(table, eras);
      if (starter) playsetOf(table).starter = starter;
    },
    startGame: (table) => offerValues(table, file),
  };
}
