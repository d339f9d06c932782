import type { Path } from '../../../kernel/problem';
import type { Mapping } from '../../../kernel/normalize';
import { cached, find, eventType, playablesOf, verbFor, type BundleContext } from '../context';
import { deedOf } from '../deeds';
import type { MovePart, TablePart, TaskPart } from '../format';
import { holderOf, partAt, sitesOf, type Site } from '../sites';
import type { Vocabulary } from './vocabulary';

/** A part of a bundle that has formulas or effects: a move, a table, a reaction, a condition or a task. */
export interface Holder {
  context: BundleContext;
  path: Path;
  part: Mapping;
  /** The event that it is `on`, or the verb that calls for it. */
  trigger?: string;
  causes: Cause[];
}

/** An effect that sets other parts off. */
export interface Cause {
  type: string;
  site: Site;
  /** Whether those that it sets off get the facts that the effect had. */
  handsOn: boolean;
}

const sideEffects = new Map([
  ['scar', 'scarred'],
  ['move', 'sent-away'],
  ['say', 'told'],
  ['story', 'told'],
  ['clue', 'clue-given'],
  ['open-thread', 'thread-opened'],
  ['close-thread', 'thread-closed'],
]);

function causeAt(context: BundleContext, site: Site): Cause | undefined {
  const { shape, text, key } = site;
  if (shape['x-defines'] === 'news') return { type: context.prefix + text, site, handsOn: true };
  const section = ({ table: 'tables', move: 'moves' } as const)[shape['x-refers'] as 'table' | 'move'];
  const called = section && find(context, section, text);
  if (called) return { type: verbFor(called), site, handsOn: true };
  const type = shape['x-formula'] && sideEffects.get(key);
  return type ? { type, site, handsOn: false } : undefined;
}

function holdersIn(context: BundleContext): Holder[] {
  const holders = new Map<string, Holder>();
  const holderAt = (path: Path): Holder => {
    const known = holders.get(path.join(' '));
    if (known) return known;
    const part = partAt(context.file, path);
    const isVerb = path[0] === 'moves' || path[0] === 'tables';
    const on = typeof part.on === 'string' ? eventType(context, part.on) : undefined;
    const trigger = isVerb ? context.prefix + path[1] : on;
    const holder = { context, path, part, trigger, causes: [] };
    holders.set(path.join(' '), holder);
    return holder;
  };
  for (const site of sitesOf(context.file)) {
    const { causes } = holderAt(holderOf(site.path));
    causes.push(...[causeAt(context, site) ?? []].flat());
  }
  return [...holders.values()];
}

/** A task may name the deed that does it, in place of the event. */
function triggerOf({ context, trigger, path, part }: Holder): string | undefined {
  return path[2] === 'tasks' ? deedOf(context, part as TaskPart)?.on : trigger;
}

/** Which parts of the bundles set which others off. */
export class Triggers {
  readonly holders: Holder[];
  private readonly listeners = new Map<string | undefined, Holder[]>();
  private readonly callers = new Map<string | undefined, Holder[]>();
  private readonly typesOfHolder = cached((holder: Holder) => {
    const sources = new Set([holder]);
    for (const { trigger } of sources) for (const earlier of this.callers.get(trigger) ?? []) sources.add(earlier);
    return new Set([...sources].flatMap((source) => triggerOf(source) ?? []));
  });
  private readonly factsOfHolder = cached(
    (holder: Holder) => new Set(['who', ...[...this.typesOfHolder(holder)].flatMap((type) => this.factsOf(type))]),
  );
  private readonly own: Map<string, Holder>;

  constructor(private readonly vocabulary: Vocabulary) {
    this.holders = vocabulary.contexts.flatMap(holdersIn);
    const own = this.holders.filter(({ context }) => context === vocabulary.context);
    this.own = new Map(own.map((holder) => [holder.path.join(' '), holder]));
    const file = (index: typeof this.listeners, type: string, holder: Holder): void =>
      void (index.get(type) ?? index.set(type, []).get(type))?.push(holder);
    for (const holder of this.holders) {
      if (holder.trigger) file(this.listeners, holder.trigger, holder);
      for (const { type, handsOn } of holder.causes) if (handsOn) file(this.callers, type, holder);
    }
  }

  listenersOf(type: string): Holder[] {
    return this.listeners.get(type) ?? [];
  }

  /** The move or table that has this verb. */
  partPlayedAs(verb: string): Partial<MovePart & TablePart> | undefined {
    return this.vocabulary.contexts.flatMap(playablesOf).find((found) => verbFor(found) === verb)?.part;
  }

  isCaused(type: string): boolean {
    return this.callers.has(type);
  }

  /** The fields and facts that a formula at this path of the bundle can read. */
  factsAt(path: Path): Set<string> {
    const holder = this.own.get(holderOf(path).join(' '));
    return holder ? this.factsOfHolder(holder) : new Set(['who']);
  }

  /** The moves and news that those fields and facts come from. */
  typesAt(path: Path): Set<string> {
    const holder = this.own.get(holderOf(path).join(' '));
    return holder ? this.typesOfHolder(holder) : new Set();
  }

  private factsOf(type: string): string[] {
    const { context, builtInMoves, builtInEvents } = this.vocabulary;
    const added = this.listenersOf(type).flatMap((listener) =>
      Object.keys(listener.part.fields ?? {}).map((id) =>
        listener.context === context || listener.path[0] === 'moves' ? id : listener.context.prefix + id,
      ),
    );
    const own = this.partPlayedAs(type);
    return [
      ...added,
      ...(builtInEvents.get(type)?.facts ?? Object.keys(builtInMoves.get(type)?.fields ?? {})),
      ...(own ? ['by', 'text'] : []),
      ...((own?.draws ?? own?.rows ?? own?.list) ? ['drew'] : []),
    ];
  }
}
