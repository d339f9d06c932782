import type { Path } from '../../../kernel/problem';
import { listed, quoted, matchName } from '../../../kernel/spelling';
import { formulaOf, namesIn } from '../formula';
import { find, type BundleContext } from '../context';
import { limits } from '../limits';
import { conditionsOf, milestonesIn, requirementsOf, type Condition, type Milestone } from '../milestones';
import { kindOf } from '../tracks';
import { cyclesAmong, inWords } from './cycles';
import { canHold, type Bounds } from './ranges';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';
import type { Triggers } from './triggers';

const counts = /^(game|round|players|cast|characters|present|places|named-places|customs|needs)$/;
const ofSheet = /^(main|who|by)\.(scars|awareness|capacity)$/;

/** A track of a bundle that is still locked stays at its start. */
function boundsIn(context: BundleContext, name: string, isOpen: (bundle: string) => boolean): Bounds | undefined {
  const track = find(context, 'tracks', name.split('.').at(-1) ?? '');
  if (!track) return counts.test(name) ? { range: [0, Infinity] } : ofSheet.test(name) ? { range: [0, 5] } : undefined;
  const { steps, start, min = 0, max = limits.number } = track.part;
  const isFrozen = !isOpen(track.context.file.id) && !isOpen(context.file.id);
  if (steps?.length) {
    const first = Math.max(0, steps.indexOf(matchName(start ?? '', steps) ?? ''));
    return { steps, range: isFrozen ? [first, first] : [0, steps.length - 1] };
  }
  const first = Math.max(min, Math.min(max, Number(start) || 0));
  return kindOf(track.part) === 'number' ? { range: isFrozen ? [first, first] : [min, max] } : undefined;
}

/** Works out which milestones can be reached, by reaching them in turn until no more can be. */
class Reach {
  readonly all: Milestone[];
  readonly reached = new Set<string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly triggers: Triggers,
  ) {
    this.all = milestonesIn(vocabulary.contexts);
    for (let size = -1; size < this.reached.size;) {
      size = this.reached.size;
      for (const one of this.all)
        if (!this.reached.has(one.part.title) && !this.obstacle(one)) this.reached.add(one.part.title);
    }
  }

  unlockers(id: string): string[] {
    return this.all.flatMap(({ part }) => (part.unlocks?.includes(id) ? part.title : []));
  }

  /** What no milestone unlocks has a warning of its own, and may be listed on a family sheet. */
  private readonly isOpen = (id: string): boolean => {
    const titles = this.vocabulary.bundles.find((bundle) => bundle.id === id)?.lockable ? this.unlockers(id) : [];
    return !titles.length || titles.some((title) => this.reached.has(title));
  };

  obstacle(milestone: Milestone): { path: Path; why: string; isInherited?: boolean } | undefined {
    for (const [index, condition] of conditionsOf(milestone).entries()) {
      const [key, why] = this.conditionObstacle(condition) ?? [];
      if (key && why) return { path: ['conditions', index, key], why };
    }
    const titles = requirementsOf(this.all, milestone);
    const index = titles.findIndex(
      (title) => !this.reached.has(title) && this.all.some(({ part }) => part.title === title),
    );
    if (index < 0) return undefined;
    return { path: ['requires', index], why: `it requires "${titles[index]}", which cannot be`, isInherited: true };
  }

  private locked(id: string): string {
    return `the bundle "${id}" stays locked until ${listed(this.unlockers(id).map(quoted), 'or')} is reached`;
  }

  private conditionObstacle({ milestone: { context }, part, on }: Condition): [string, string] | undefined {
    const { builtInMoves, builtInEvents } = this.vocabulary;
    const isOnce = (part.times ?? 1) > 1 && part.within !== 'saga';
    const advice = 'Add "within: saga" to count over several games';
    if (on === undefined) {
      if (isOnce && part.ask === undefined) return ['times', `without "on", this is checked once in a game. ${advice}`];
    } else {
      const source = builtInMoves.get(on)?.bundle.id ?? builtInEvents.get(on)?.bundle ?? on.split('/')[0] ?? '';
      if (!this.isOpen(source)) return ['on', this.locked(source)];
      const move = this.triggers.partPlayedAs(on);
      const isCalled = this.triggers.isCaused(on);
      if (move?.when?.join() === 'called' && !isCalled) return ['on', `no effect calls for "${part.on}"`];
      if (isOnce && !isCalled && (move?.once === 'game' || on === 'game-started' || on === 'setup-ended'))
        return ['times', `"${part.on}" comes once in a game. ${advice}`];
    }
    if (part.if === undefined) return undefined;
    const formula = formulaOf(part.if);
    if (canHold(formula, (name) => boundsIn(context, name, this.isOpen))) return undefined;
    const whenOpen = (name: string): Bounds | undefined => boundsIn(context, name, () => true);
    if (canHold(formula, whenOpen)) return ['if', `nothing changes its tracks, as ${this.locked(context.file.id)}`];
    const spans = namesIn(formula).flatMap((name) => {
      const { range: [low, high] = [0, Infinity], steps } = whenOpen(name) ?? {};
      return steps || high >= limits.number ? [] : `${name} goes from ${low} to ${high}`;
    });
    return ['if', `this never holds${spans.length ? ` (${listed(spans)})` : ''}`];
  }
}

/** Cycles of requirements, milestones that can never be reached, and a bundle that nothing unlocks. */
export function reachProblems(vocabulary: Vocabulary, triggers: Triggers): BundleProblem[] {
  const { context, bundles } = vocabulary;
  const reach = new Reach(vocabulary, triggers);
  const { all } = reach;
  const own = all.filter((milestone) => milestone.context === context);
  const byTitle = new Map(all.map((milestone) => [milestone.part.title, milestone]));
  const needs = new Map(all.map((one) => [one, requirementsOf(all, one).flatMap((title) => byTitle.get(title) ?? [])]));
  const cycles = cyclesAmong(own, (milestone) => needs.get(milestone) ?? []);

  const problems = cycles.map((cycle) => {
    const [first, second] = cycle as [Milestone, Milestone];
    const at = ['milestones', first.id, 'requires', requirementsOf(all, first).indexOf(second.part.title)];
    const titles = inWords(cycle.map(({ part }) => part.title));
    return error(at, `These require each other, so none can be reached: ${titles}. Remove one requirement.`);
  });
  for (const milestone of own.filter((one) => !reach.reached.has(one.part.title) && !cycles.flat().includes(one))) {
    const { path = [], why, isInherited } = reach.obstacle(milestone) ?? {};
    const message = `"${milestone.part.title}" can never be reached: ${why}.`;
    problems.push((isInherited ? warning : error)(['milestones', milestone.id, ...path], message));
  }
  for (const { id, part } of own) {
    for (const [index, name] of (part.unlocks ?? []).entries()) {
      const bundle = bundles.find((each) => each.id === name);
      const why = `${bundle?.title} is never locked, so this unlocks nothing. A bundle is locked by "locked: true".`;
      if (bundle && !bundle.lockable) problems.push(warning(['milestones', id, 'unlocks', index], why));
    }
  }
  if (context.file.locked && !reach.unlockers(context.file.id).length) {
    const advice = `Give a milestone "unlocks: [${context.file.id}]", or remove "locked"`;
    const meanwhile = 'Until then, a saga must list it under "bundles" on its family sheet.';
    problems.push(warning(['locked'], `Nothing unlocks this bundle. ${advice}. ${meanwhile}`));
  }
  return problems;
}
