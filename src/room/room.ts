import type { SagaFile } from '../document/saga-file';
import { currentEnvironment, playStep, type Outcome, type Written } from '../document/steps';
import { saidBy, takeBack, type Said } from '../document/take-back';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Accepted } from '../engine/kernel/propose';
import { whyPaused, type Host } from './host';
import { whyUndrawn, type Undrawn } from './real-draws';
import { whyStale } from './staleness';
import type { Store } from './store';

/** An attempt fails only when someone else's write has landed, so this is how many may go first. */
const attempts = 50;
const rememberedIntents = 1000;

/** One open saga, and its only writer. Edits wait their turn, and each is worked out from the text as it then is. */
export class Room {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly answered = new Map<string, Promise<Undrawn | undefined>>();
  /** What the last write said. It holds for as long as the text is what that write left. */
  private latest?: { file: SagaFile; said: Said };

  constructor(
    readonly store: Store,
    readonly host: Host = {},
  ) {}

  /** Without `player` it is the host's move. With `seen`, it is refused if play has gone on since that stamp. */
  async play(
    move: unknown,
    { player, seen }: { player?: string; seen?: string } = {},
  ): Promise<(Written & { accepted: Accepted }) | Undrawn> {
    const outcome = await this.write(
      (file) => {
        const step =
          whyPaused(this.host) ??
          (seen === undefined ? undefined : whyStale(file, Object(move), seen)) ??
          playStep(file, move, { ...currentEnvironment(), player });
        if ('accepted' in step && step.accepted.entry.verb === 'veto' && !step.accepted.move.veto) {
          const { latest } = this;
          return takeBack(file, step.accepted, latest?.file.source.text === file.source.text ? latest.said : undefined);
        }
        return 'accepted' in step && this.host.physicalDeck?.get() ? (whyUndrawn(file, step.accepted) ?? step) : step;
      },
      ({ accepted }) => saidBy(accepted),
    );
    if ('accepted' in outcome) this.host.played?.(outcome);
    return outcome;
  }

  /** `work` is called again if the text changes before its edits land. They make one step of undo. `said` is for "I don't see it". */
  write<Extra>(work: (file: SagaFile) => Outcome<Extra>, said?: (written: Extra) => Said): Promise<Outcome<Extra>> {
    const turn = this.queue.then(async () => {
      const outcome = await this.land(work);
      if (said && !('refused' in outcome) && outcome.edits.length)
        this.latest = { file: outcome.file, said: said(outcome) };
      return outcome;
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  /** Carries out an intent once, however often it is sent, and gives the reason if it was refused. */
  once(id: string, carryOut: () => Promise<Written | Refused>): Promise<Undrawn | undefined> {
    const answer =
      this.answered.get(id) ??
      carryOut().then(
        (outcome) => ('refused' in outcome ? outcome : undefined),
        (error: Error) => refuse(`Nothing was written: ${error.message}`),
      );
    this.answered.set(id, answer);
    const [oldest = id] = this.answered.keys();
    if (this.answered.size > rememberedIntents) this.answered.delete(oldest);
    return answer;
  }

  private async land<Extra>(work: (file: SagaFile) => Outcome<Extra>): Promise<Outcome<Extra>> {
    const { store } = this;
    if (store.readOnly) return refuse(store.readOnly);
    for (let attempt = 0; attempt < attempts; attempt++) {
      const file = await store.read();
      const outcome = work(file);
      if ('refused' in outcome || !outcome.edits.length) return outcome;
      const result = await store.write(file, outcome);
      if (result !== 'stale') return result === 'written' ? outcome : result;
    }
    return refuse('The file keeps changing, so nothing was written. Try again in a moment.');
  }
}
