import { setTimeout as delay } from 'node:timers/promises';

/** How long any one wait may take. It is generous because only a failure ever uses it up. */
export const patience = Number(process.env.FIFTH_PATIENCE ?? 90) * 1000;

type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

/** Polls until `condition` returns something truthy, and returns that. Throwing counts as "not yet". */
export async function until<T>(
  condition: () => T | Promise<T>,
  what = String(condition),
  timeout = patience,
): Promise<Truthy<T>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    let last: string;
    try {
      const value = await condition();
      if (value) return value as Truthy<T>;
      last = `It last gave ${String(value)}.`;
    } catch (error) {
      last = `It last threw ${String(error)}`;
    }
    if (Date.now() > deadline) throw new Error(`Waited ${timeout / 1000} s for ${what}. ${last}`);
    await delay(100);
  }
}
