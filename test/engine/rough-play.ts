import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { chance } from '../../src/engine/kernel/chance';
import { watchMove } from '../../src/engine/kernel/invariants';
import { MemorySaga } from '../../src/engine/kernel/memory-saga';
import { builtIn } from '../../src/engine/library';

/** What bots seldom do of their own accord. Those that the rules refuse are skipped. */
function mishap({ book, table }, luck) {
  const [one, anyone] = [luck.pick(table.cast), luck.pick([...table.characters.keys()])];
  const death = book.rules.id === 'fifth-world' ? { adjust: one, scars: 5 } : { adjust: one, alive: false };
  return luck.pick([death, { leave: one }, { leave: one }, { arrive: anyone }, { arrive: anyone }, 'pass', 'pass']);
}

/** Bots play a saga amid deaths, departures, late arrivals and passes, with every invariant checked after each move. */
export function roughPlay(plan) {
  const memorySaga = botSaga(plan, builtIn);
  const [luck, bots] = [chance(plan.seed, 'mishaps'), botPlay(memorySaga, plan.games, plan.seed)];
  const [faults, happened] = [new Map<string, string>(), new Set<string>()];
  for (;;) {
    const check = watchMove(memorySaga.position);
    let played =
      memorySaga.position.table.game && luck.roll(20) === 1 && memorySaga.play(mishap(memorySaga.position, luck));
    if (!played || 'refused' in played) {
      const step = bots.next();
      if (step.done) {
        if (step.value) faults.set('stuck', step.value);
        break;
      }
      played = step.value.accepted;
    }
    const { move, entry } = played;
    happened.add(move.scars === 5 || move.alive === false ? 'death' : entry.verb);
    for (const { invariant, why } of check(memorySaga.position, move, entry.rule)) {
      const where = `${plan.seed}, game ${memorySaga.position.table.game}, ${JSON.stringify(move)}`;
      if (!faults.has(invariant)) faults.set(invariant, `${where}: ${invariant}. ${why}`);
    }
  }
  const errors = new MemorySaga(memorySaga.saga, builtIn).problems.filter(({ severity }) => severity === 'error');
  return { memorySaga, happened, faults: [...faults.values(), ...errors.map(({ message }) => message)] };
}
