import { isSamePhrase } from '../homebrew/deeds';
import type { TaskPart } from '../homebrew/format';
import { statusOf, type ActiveCrisis } from '../homebrew/tasks';
import { suits } from '../../kernel/cards';
import type { Move } from '../../kernel/fields';
import { endeavorsOf, laborOfScale } from '../endeavors/sheet';
import { huntsOf } from '../hunt/sheet';
import { journeysOf } from '../journey/sheet';
import { mysteryOf } from '../mystery/sheet';

/** What the task asks for in each suit, and the rest spread over the others. */
function laborFor({ scale = 'small', ...least }: NonNullable<TaskPart['endeavor']>): Record<string, number> {
  const labor = new Map(suits.map((suit) => [suit, least[suit] ?? 0]));
  for (let left = laborOfScale[scale] - [...labor.values()].reduce((sum, amount) => sum + amount); left > 0; left--) {
    const [lightest, amount] = [...labor].reduce((one, other) => (other[1] < one[1] ? other : one));
    labor.set(lightest, amount + 1);
  }
  return Object.fromEntries([...labor].filter(([, amount]) => amount));
}

/** Whether work toward a task may begin. The tasks before a homecoming may lie at the far end of its journey. */
export function mayStart(active: ActiveCrisis, id: string): boolean {
  const { journey, path = '' } = active.part.tasks[id] ?? {};
  const status = statusOf(active, id);
  return status === 'open' || (status === 'waiting' && journey !== undefined && active.facing.paths.includes(path));
}

/** The move of another bundle that would get a task under way, unless it is under way already. */
export function startOf(active: ActiveCrisis, id: string): Move | undefined {
  const { table, part } = active;
  const { title = '', mystery, endeavor, hunt, journey, appeal } = part.tasks[id] ?? {};
  if (!mayStart(active, id)) return undefined;
  if (journey) {
    return journeysOf(table).underWay.length ? undefined : { journey: 'A distant land', days: journey.days };
  }
  if (mystery) return mysteryOf(table, mystery) ? undefined : { mystery };
  if (endeavor && !endeavorsOf(table).open.has(title)) {
    return { endeavor: title, scale: endeavor.scale ?? 'small', labor: laborFor(endeavor) };
  }
  if (hunt && ![...huntsOf(table).open.keys()].some((prey) => isSamePhrase(prey, hunt.prey)))
    return { hunt: hunt.prey };
  return appeal ? { other: appeal } : undefined;
}
