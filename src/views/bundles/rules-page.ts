import { bundlesOf, type LoadedBundle } from '../../document/bundles/loader';
import { vocabularyOf } from '../../engine/homebrew';
import type {
  ConditionPart,
  CrisisPart,
  MovePart,
  ReactionPart,
  TaskPart,
  TrackPart,
} from '../../engine/fifth-world/homebrew/format';
import { partsOf, titleOf, verbFor, type Found, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { milestonesIn, requirementsOf } from '../../engine/fifth-world/homebrew/milestones';
import { phasesInWords } from '../../engine/fifth-world/homebrew/moves';
import type { Effect, FieldPart } from '../../engine/fifth-world/homebrew/shapes';
import { kindOf } from '../../engine/fifth-world/homebrew/tracks';
import { isError } from '../../engine/kernel/problem';
import { capitalised, counted, listed } from '../../engine/kernel/spelling';
import { milestoneGraph } from './graph';
import { bullets, grid, markup, paragraph, section, type Content } from './html';
import { effectsOf, formula, nameOf, occasion, prose } from './phrases';

function entry(
  found: Found<{ title?: string; text?: string; crisis?: string }>,
  tag: Content,
  ...contents: Content[]
): Content {
  const { text, crisis } = found.part;
  const during = crisis && `Only during ${nameOf(found.context, 'crises', crisis)}.`;
  return markup`<article><h3>${titleOf(found)} ${tag}</h3>${paragraph(text)}${paragraph(during, 'note')}${contents}</article>`;
}

function labelled(label: string, content: Content): Content {
  return Boolean(content) && markup`<div class="term"><b>${label}</b><div>${content}</div></div>`;
}

function goal(
  context: BundleContext,
  { on, if: test, times = 1, different, ask }: Omit<ConditionPart, 'text'>,
): Content[] {
  return [
    on && markup`when ${occasion(context, on)}`,
    test && markup`if ${formula(test)}`,
    times > 1 && `${times} times`,
    different && markup`each with a different ${formula(different)}`,
    ask && `the table answers yes to “${ask}”`,
  ];
}

function aside(notes: Content[]): Content {
  const shown = notes.filter(Boolean).map((note, index) => [index > 0 && '; ', note]);
  return shown.length > 0 && markup` <span class="note">(${shown})</span>`;
}

function trackInWords(part: TrackPart): string {
  const { steps = [], min = 0, max, start, resets, hidden } = part;
  const holds = {
    steps: `${steps.join(' → ')}, and round again`,
    number: max === undefined ? `a number from ${min}` : `a number from ${min} to ${max}`,
    word: 'a word',
    names: 'a list of names',
  }[kindOf(part)];
  const whose = { family: 'The family has one', character: 'Each character has one', place: 'Each place has one' };
  const more = [
    start && `It starts at ${start}.`,
    resets && `It starts afresh with each ${resets}.`,
    hidden && 'The table does not show it.',
  ];
  return [`${whose[part.for ?? 'family']}: ${holds}.`, ...more].filter(Boolean).join(' ');
}

function fieldsOf(fields: Record<string, FieldPart> = {}): Content {
  return bullets(
    Object.entries(fields).map(([id, { title, kind, options, optional }]) => [
      markup`${formula(id)} ${title}`,
      aside([options ? listed(options, 'or') : kind, optional && 'optional']),
    ]),
  );
}

function moveOf(found: Found<MovePart>): Content {
  const { context, part } = found;
  const when =
    listed(
      (part.when ?? []).map((phase) => phasesInWords[phase]),
      'or',
    ) || 'at any time in a game';
  const costs = Object.entries(part.costs ?? {}).map(
    ([name, price]) => markup`${formula(price)} ${nameOf(context, 'tracks', name)}`,
  );
  return entry(
    found,
    formula(verbFor(found)),
    labelled('When', `${capitalised(when)}${part.once ? `, once in each ${part.once}` : ''}`),
    labelled('Say', fieldsOf(part.fields)),
    labelled(
      'Only if',
      bullets(
        (part.conditions ?? []).map((one) => [formula(one.if), aside([one.else && markup`else: ${prose(one.else)}`])]),
      ),
    ),
    labelled('Costs', bullets(costs)),
    labelled('Then', effectsOf(context, [...(part.effects ?? []), ...(part.draws ? [{ draw: part.draws }] : [])])),
  );
}

function reactionOf(context: BundleContext, { on, if: test, crisis, refuse, fields, effects }: ReactionPart): Content {
  const limits = [test && markup`, if ${formula(test)}`, crisis && `, during ${nameOf(context, 'crises', crisis)}`];
  return markup`<article><p>When ${occasion(context, on)}${limits}:</p>${[
    labelled('Refused', prose(refuse)),
    labelled('May say', fieldsOf(fields)),
    effectsOf(context, effects),
  ]}</article>`;
}

function taskOf(context: BundleContext, { tasks }: CrisisPart, task: TaskPart): Content {
  const { title, text, after = [], path, mystery, endeavor, hunt, journey, appeal, paths } = task;
  const way =
    path &&
    Object.values(tasks)
      .map((fork) => fork.paths?.[path])
      .find(Boolean);
  const labor = Object.entries(endeavor ?? {}).map(([key, least]) => (key === 'scale' ? least : `${least} in ${key}`));
  const notes = [
    after.length > 0 && `after ${listed(after.map((id) => `“${tasks[id]?.title ?? id}”`))}`,
    way && `on the path “${way}”`,
    mystery && `solve “${mystery}”`,
    endeavor && `finish an endeavor${labor.length ? `, at least ${listed(labor.map(String))}` : ''}`,
    hunt && `hunt ${hunt.prey}${hunt['known-well'] ? ', known well' : ''}`,
    journey && `return from a journey of ${counted(journey.days, 'day')}`,
    appeal && `appeal to ${appeal}`,
    ...goal(context, task),
    paths &&
      `then choose ${listed(
        Object.values(paths).map((label) => `“${label}”`),
        'or',
      )}`,
  ];
  return [markup`<b>${title}.</b> ${text}`, aside(notes), effectsOf(context, task.effects)];
}

function crisisOf(found: Found<CrisisPart>): Content {
  const { context, part } = found;
  const then = (label: string, effects?: Effect[]): Content => labelled(label, effectsOf(context, effects));
  const comes = [
    part.suit ? `With the third mark of ${part.suit}` : 'At a setup',
    part.if && markup`, if ${formula(part.if)}`,
  ];
  const fails = (part.fails ?? []).map((way) => [
    prose(way.text),
    aside([markup`if ${formula(way.if)}`]),
    effectsOf(context, way.effects),
  ]);
  return entry(
    found,
    false,
    labelled('Comes', comes),
    then('At once', part.begins),
    labelled('Tasks', bullets(Object.values(part.tasks).map((task) => taskOf(context, part, task)))),
    labelled('Fails', bullets(fails)),
    then('Overcome', part.succeeds),
    then('Either way', part.ends),
  );
}

function trouble({ placedProblems }: LoadedBundle): Content {
  const errors = placedProblems.filter(isError);
  const lines = errors.slice(0, 5).map(({ from, message }) => `Line ${from.line + 1}: ${message}`);
  return (
    errors.length > 0 &&
    markup`<div class="trouble" role="status"><b>This bundle has ${counted(errors.length, 'error')}.</b>${bullets(lines)}</div>`
  );
}

/** A bundle as a page of rules. One that cannot be read whole shows only its errors. */
export function rulesPage(loadedBundle: LoadedBundle): Content {
  if (!loadedBundle.bundle) return trouble(loadedBundle);
  const { context, contexts, bundles } = vocabularyOf(loadedBundle.bundle.context.file, bundlesOf(loadedBundle.needs));
  const {
    version,
    credit,
    licence,
    text,
    depends = [],
    locked,
    questions = [],
    reactions = [],
    scenarios = [],
  } = context.file;
  const titles = (ids: string[] = []): string =>
    listed(ids.map((id) => bundles.find((bundle) => bundle.id === id)?.title ?? id));
  const milestones = partsOf(context, 'milestones').map((found) => {
    const conditions = (found.part.conditions ?? []).map((condition) => [
      condition.text,
      aside([...goal(context, condition), condition.within === 'saga' && 'over the whole saga']),
    ]);
    const after = listed(requirementsOf(milestonesIn(contexts), found));
    return entry(
      found,
      false,
      labelled('After', after),
      labelled('Takes', bullets(conditions)),
      labelled('Unlocks', titles(found.part.unlocks)),
    );
  });
  const tables = partsOf(context, 'tables').map((found) => {
    const rows = found.part.rows.map((row) => [
      row.cards.join(', '),
      [prose(row.text), effectsOf(context, row.effects)],
    ]);
    return entry(found, false, grid([`From the ${found.part.deck ?? 'needs'} deck`, 'What happens'], rows));
  });
  return [
    paragraph(
      [version && `Version ${version}`, credit, licence ?? context.file.license].filter(Boolean).join(' · '),
      'note',
    ),
    trouble(loadedBundle),
    paragraph(text),
    paragraph(locked && 'Apart from its milestones, this bundle does nothing until it is unlocked.'),
    paragraph(depends.length > 0 && `It depends on ${titles(depends)}.`),
    section('Milestones', milestoneGraph(context, contexts, bundles), milestones),
    section(
      'Tracks',
      partsOf(context, 'tracks').map((found) => entry(found, false, paragraph(trackInWords(found.part)))),
    ),
    section('Moves', partsOf(context, 'moves').map(moveOf)),
    section('Tables', tables),
    section(
      'Questions',
      bullets(
        questions.map((one) => [
          one.text,
          aside([`${one.cost ?? 1} awareness`, one.if && markup`if ${formula(one.if)}`]),
        ]),
      ),
    ),
    section(
      'Reactions',
      reactions.map((part) => reactionOf(context, part)),
    ),
    section('Crises', partsOf(context, 'crises').map(crisisOf)),
    section('Scenarios', bullets(scenarios.map(({ name }) => name))),
  ];
}
