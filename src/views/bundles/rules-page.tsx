import { bundlesOf, type LoadedBundle } from '../../document/bundles/loader';
import { vocabularyOf } from '../../engine/homebrew';
import type * as Format from '../../engine/fifth-world/homebrew/format';
import { partsOf, titleOf, verbFor, type Found, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { howToDraw, suitsFor } from '../../engine/fifth-world/homebrew/lists';
import { milestonesIn, requirementsOf } from '../../engine/fifth-world/homebrew/milestones';
import type { Effect, FieldPart } from '../../engine/fifth-world/homebrew/shapes';
import { ownerWord } from '../../engine/fifth-world/homebrew/owners';
import { kindOf } from '../../engine/fifth-world/homebrew/tracks';
import { isError } from '../../engine/kernel/problem';
import { capitalised, counted, listed } from '../../engine/kernel/spelling';
import { milestoneGraph } from './graph';
import { bullets, grid, paragraph, section, type Content } from './html';
import { inWords } from './formula-words';
import { allEffects, effectsOf, eventInWords, formula, nameOf, prose, whenPlayed } from './phrases';
import { playsetSections } from './playset';
import { wordingSection } from './wording';

type Entry = Found<{ title?: string; text?: string; crisis?: string }>;

function entry(found: Entry, tag: Content, ...contents: Content[]): Content {
  const { text, crisis } = found.part;
  const during = crisis && `Only during ${nameOf(found.context, 'crises', crisis)}.`;
  return (
    <article>
      <h3>
        {titleOf(found)} {tag}
      </h3>
      {[paragraph(text), paragraph(during, 'note'), contents]}
    </article>
  );
}

function labelled(label: string, content: Content): Content {
  return content ? (
    <div class="term">
      <b>{label}</b>
      <div>{content}</div>
    </div>
  ) : (
    false
  );
}

function goal(context: BundleContext, part: Omit<Format.ConditionPart, 'text'>): Content[] {
  const { on, if: test, times = 1, different, ask } = part;
  return [
    on && ['when ', eventInWords(context, on)],
    test && ['if ', inWords(context, test)],
    times > 1 && `${times} times`,
    different && ['each with a different ', inWords(context, different, 'word').replace(/^th(e|is) /, '')],
    ask && `the table answers yes to “${ask}”`,
  ];
}

function aside(notes: Content[]): Content {
  const shown = notes.filter(Boolean).map((note, index) => [index > 0 && '; ', note]);
  return shown.length > 0 && [' ', <span class="note">({shown})</span>];
}

function trackInWords(part: Format.TrackPart): string {
  const { steps = [], min = 0, max, start, resets, hidden } = part;
  const holds = {
    steps: `${steps.join(' → ')}, and round again`,
    number: max === undefined ? `a number from ${min}` : `a number from ${min} to ${max}`,
    word: 'a word',
    names: 'a list of names',
  }[kindOf(part)];
  const whose = (part.for ?? 'family') === 'family' ? 'The family has one' : `Each ${ownerWord(part)} has one`;
  const more = [
    start && `It starts at ${start}.`,
    resets && `It starts afresh with each ${resets}.`,
    hidden && 'The table does not show it.',
  ];
  return [`${whose}: ${holds}.`, ...more].filter(Boolean).join(' ');
}

function fieldsOf(fields: Record<string, FieldPart> = {}): Content {
  return bullets(
    Object.entries(fields).map(([id, { title, kind, options, optional, private: isPrivate }]) => [
      [formula(id), ' ', title],
      aside([
        options ? listed(options, 'or') : kind,
        optional && 'optional',
        isPrivate && 'private until a move reveals it, but readable in the saga file',
      ]),
    ]),
  );
}

function moveOf(found: Found<Format.MovePart>): Content {
  const { context, part } = found;
  const costs = Object.entries(part.costs ?? {}).map(([name, price]) => [
    inWords(context, price, 'number'),
    ' ',
    nameOf(context, 'tracks', name),
  ]);
  const conditions = (part.conditions ?? []).map((one) => [
    inWords(context, one.if),
    aside([one.else && ['else: ', prose(context, one.else)]]),
  ]);
  return entry(
    found,
    formula(verbFor(found)),
    labelled('When', whenPlayed(part)),
    labelled('Who', part.who && capitalised(inWords(context, part.who, 'word'))),
    labelled('Say', fieldsOf(part.fields)),
    labelled('Only if', bullets(conditions)),
    labelled('Costs', bullets(costs)),
    labelled('Then', effectsOf(context, allEffects(part))),
  );
}

function reactionOf(
  context: BundleContext,
  { on, if: test, crisis, refuse, fields, effects }: Format.ReactionPart,
): Content {
  const limits = [test && [', if ', inWords(context, test)], crisis && `, during ${nameOf(context, 'crises', crisis)}`];
  return (
    <article>
      <p>When {[eventInWords(context, on), limits]}:</p>
      {labelled('Refused', prose(context, refuse))}
      {labelled('May say', fieldsOf(fields))}
      {effectsOf(context, effects)}
    </article>
  );
}

function taskOf(context: BundleContext, { tasks }: Format.CrisisPart, task: Format.TaskPart): Content {
  const { title, text, after = [], path, mystery, endeavor, hunt, journey, appeal, paths } = task;
  const way = path && Object.values(tasks).find((fork) => fork.paths?.[path])?.paths?.[path];
  const choices = Object.values(paths ?? {}).map((label) => `“${label}”`);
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
    paths && `then choose ${listed(choices, 'or')}`,
  ];
  return [<b>{title}.</b>, ' ', text, aside(notes), effectsOf(context, task.effects)];
}

function crisisOf(found: Found<Format.CrisisPart>): Content {
  const { context, part } = found;
  const then = (label: string, effects?: Effect[]): Content => labelled(label, effectsOf(context, effects));
  const comes = [
    part.suit ? `With the third mark of ${part.suit}` : 'At a setup',
    part.if && [', if ', inWords(context, part.if)],
  ];
  const fails = (part.fails ?? []).map((way) => [
    prose(context, way.text),
    aside([['if ', inWords(context, way.if)]]),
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

function errorsOf({ placedProblems }: LoadedBundle): Content {
  const errors = placedProblems.filter(isError);
  const lines = errors.slice(0, 5).map(({ from, message }) => `Line ${from.line + 1}: ${message}`);
  if (!errors.length) return false;
  return (
    <div class="errors" role="status">
      <b>This bundle has {counted(errors.length, 'error')}.</b>
      {bullets(lines)}
    </div>
  );
}

/** A bundle as a page of rules. One that cannot be read whole shows only its errors. */
export function rulesPage(loadedBundle: LoadedBundle): Content {
  if (!loadedBundle.bundle) return errorsOf(loadedBundle);
  const { context, contexts, bundles } = vocabularyOf(loadedBundle.bundle.context.file, bundlesOf(loadedBundle.needs));
  const { file } = context;
  const { version, credit, licence = file.license, text, depends = [], locked } = file;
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
    const { list, deck = 'needs', effects } = found.part;
    const rows = (found.part.rows ?? []).map((row) => [
      row.cards.join(', '),
      [prose(context, row.text), effectsOf(context, row.effects)],
    ]);
    const drawn = list
      ? [
          grid(
            ['Need cards', 'Entry'],
            list.map((text, index) => [suitsFor(list, index), text]),
          ),
          paragraph(`With real cards: ${howToDraw(list)}.`, 'note'),
        ]
      : grid([`From the ${deck} deck`, 'What happens'], rows);
    return entry(found, false, drawn, labelled('Then', effectsOf(context, effects)));
  });
  const tracks = partsOf(context, 'tracks').map((found) => entry(found, false, paragraph(trackInWords(found.part))));
  const questions = (file.questions ?? []).map((one) => [
    one.text,
    aside([`${one.cost ?? 1} awareness`, one.if && ['if ', inWords(context, one.if)]]),
  ]);
  const reactions = (file.reactions ?? []).map((part) => reactionOf(context, part));
  return [
    paragraph([version && `Version ${version}`, credit, licence].filter(Boolean).join(' · '), 'note'),
    errorsOf(loadedBundle),
    paragraph(text),
    paragraph(locked && 'Apart from its milestones, this bundle does nothing until it is unlocked.'),
    paragraph(depends.length > 0 && `It depends on ${titles(depends)}.`),
    playsetSections(context),
    section('Milestones', milestoneGraph(context, contexts, bundles), milestones),
    section('Tracks', tracks),
    section('Moves', partsOf(context, 'moves').map(moveOf)),
    section('Tables', tables),
    section('Questions', bullets(questions)),
    section('Reactions', reactions),
    section('Crises', partsOf(context, 'crises').map(crisisOf)),
    wordingSection(file.wording),
    section('Scenarios', bullets((file.scenarios ?? []).map(({ name }) => name))),
  ];
}
