import { placesDeck } from '../../book/places';
import type { FifthTable } from '../../core/table';
import { asProblem, within, type Path, type Problem } from '../../../kernel/problem';
import { propose } from '../../../kernel/propose';
import { asMapping } from '../../../kernel/read-move';
import { narrate } from '../../../kernel/apply-move';
import type { Library } from '../../../kernel/replay';
import { fold, listed, quoted } from '../../../kernel/spelling';
import { MemorySaga } from '../../../kernel/memory-saga';
import { mappingOf } from '../../../kernel/normalize';
import { callsOf } from '../calls';
import { holds, valueOf } from '../evaluate';
import { formulaOf, namesIn } from '../formula';
import { contextsOf, type BundleContext, type Scope, type DataBundle } from '../context';
import { givenIn, layTracks, setupFor, sheetsFor, strangersIn } from './given';
import type { ScenarioPart } from './shape';

export interface ScenarioResult {
  /** Empty if it passed. Paths start at the scenario. */
  failures: Problem[];
  /** What was played, a sentence at a time. */
  story: string[];
}

/** One scenario, being played. It stops at the first move that goes wrong, as all that follows would mislead. */
class ScenarioRun {
  private readonly failures: Problem[] = [];
  private readonly story: string[] = [];
  private readonly memorySaga: MemorySaga;
  private readonly context: BundleContext;
  private next = 0;

  constructor(
    private readonly scenario: ScenarioPart,
    bundle: DataBundle,
    library: Library,
  ) {
    this.memorySaga = new MemorySaga(sheetsFor(scenario.given ?? {}), library);
    const contexts = contextsOf(this.memorySaga.position.book.bundles);
    this.context = contexts.find(({ file }) => file === bundle.context.file) ?? bundle.context;
  }

  run(): ScenarioResult {
    const { given = {}, play = [] } = this.scenario;
    const unread = this.memorySaga.problems.map((problem) => within(['given'], { ...problem, severity: 'error' }));
    this.failures.push(...unread, ...strangersIn(given), ...layTracks(this.scope, given, false));
    this.setUp();
    if (!this.failures.length) layTracks(this.scope, given, true);
    while (!this.failures.length && this.next < play.length) this.playNext();
    if (!this.failures.length) this.failures.push(...this.unmet(), ...this.unrefused());
    return { failures: this.failures, story: this.story };
  }

  /** Characters and places stand for themselves, so that `Ash.scars` can be read. */
  private get scope(): Scope {
    const table = this.memorySaga.position.table as FifthTable;
    const names = [...table.characters.keys(), 'home', ...placesDeck];
    return { context: this.context, table, facts: mappingOf(names.map((name) => [name, name])) };
  }

  private setUp(at?: Path): void {
    for (const { move, from } of setupFor(this.scenario.given ?? {})) {
      // A draw that the setup calls for is the scenario's to make.
      const isWaiting = (): boolean => callsOf(this.scope.table).length > 0 && !('game' in move);
      while (!this.failures.length && isWaiting() && this.next < (this.scenario.play?.length ?? 0)) this.playNext();
      if (!this.failures.length) this.play(move, at ?? ['given', from], 'The game cannot be set up.');
    }
  }

  private playNext(): void {
    const at = ['play', this.next];
    const move = this.scenario.play?.[this.next++];
    if (Object.hasOwn(asMapping(move) ?? {}, 'next-game')) this.setUp(at);
    else this.play(move, at, 'This move is refused.');
  }

  private play(move: unknown, at: Path, lead: string): void {
    const { memorySaga } = this;
    const proposal = propose(memorySaga.position, move, memorySaga.library.ruleSets);
    if ('refused' in proposal) {
      const refused = asProblem(proposal);
      const place = at[0] === 'play' ? within(at, refused) : { path: at };
      this.failures.push({ ...place, severity: 'error', message: `${lead} ${refused.message}` });
      return;
    }
    this.story.push(narrate(memorySaga.position.table, proposal.entry, proposal.move));
    memorySaga.play(move);
    for (const { type, facts, says } of memorySaga.events) {
      if (says) this.story.push(says);
      if (type === 'warning') this.story.push(`Warning: ${String(facts.message)}`);
    }
  }

  private unmet(): Problem[] {
    const { scope } = this;
    const reading = (name: string): string[] => {
      const value = valueOf(scope, name);
      return value === name ? [] : [`${name} is ${listed([value ?? []].flat().map(String)) || 'empty'}`];
    };
    return (this.scenario.expect ?? []).flatMap((formula, index) => {
      if (holds(scope, formula)) return [];
      const found = listed(namesIn(formulaOf(formula)).flatMap(reading));
      return asProblem(`This does not hold${found && `: ${found}`}.`, ['expect', index]);
    });
  }

  private unrefused(): Problem[] {
    const { position, library } = this.memorySaga;
    return (this.scenario.refuses ?? []).flatMap(({ move, because }, index) => {
      const at = ['refuses', index];
      const proposal = propose(position, move, library.ruleSets);
      if (!('refused' in proposal))
        return asProblem('This move should be refused, but it is allowed.', [...at, 'move']);
      const refused = asProblem(proposal);
      // A misspelt move is refused too, and would prove nothing.
      if (refused.inKey) return within([...at, 'move'], refused);
      if (because === undefined || fold(refused.message).includes(fold(because))) return [];
      return asProblem(`The refusal does not say ${quoted(because)}. It says: ${refused.message}`, [...at, 'because']);
    });
  }
}

/** Plays a scenario of `bundle`. The library gives the bundle itself and those that it depends on. */
export function runScenario(scenario: ScenarioPart, bundle: DataBundle, library: Library): ScenarioResult {
  return new ScenarioRun({ ...scenario, given: givenIn(bundle.context.file, scenario.given) }, bundle, library).run();
}
