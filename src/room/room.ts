import type { SagaFile } from '../document/saga-file';
import { currentEnvironment, playStep, type Outcome, type Written } from '../document/steps';
import { saidBy, takeBack, type Said } from '../document/take-back';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Accepted } from '../engine/kernel/propose';
import type { Seat } from '../views/view-models';
import { whyPaused, type Host } from './host';
import type { HostingAction, InvitationView, ToTable } from './protocol';
import { whyUndrawn, type Undrawn } from './real-draws';
import type { Receipts } from './receipts';
import { asPlayedBy } from './rights';
import { whyStale } from './staleness';
import type { Store } from './store';

/** An attempt fails only when someone else's write has landed, so this is how many may go first. */
const attempts = 50;
const rememberedIntents = 1000;

/** A refusal. One that `isForHost` may name files, so no guest is told its words. */
export type Answer = Undrawn & { isForHost?: boolean };

const forHost = (refused: Refused): Answer => ({ ...refused, isForHost: true });

export interface WriteOptions<Extra> {
  /** For "I don't see it". */
  said?(written: Extra): Said;
  /** That of the intent, where carrying it out twice would write twice. */
  id?: string;
}

/** A connected table, as far as the room knows it. */
export interface Listener {
  role: Seat['role'];
  send(message: ToTable): void;
  refresh(): Promise<void>;
}

/** One open saga, and its only writer. Edits wait their turn, and each is worked out from the text as it then is. */
export class Room {
  /** Both are there while the room is open to browsers. */
  invitation?: { readonly view?: InvitationView; act(action: HostingAction): Promise<void> };
  receipts?: Receipts;
  /** The host has asked for the links, and no table has shown them yet. */
  isInvitationAsked = false;
  readonly listeners = new Set<Listener>();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly answered = new Map<string, Promise<Answer | undefined>>();
  /** What the last write said. It holds for as long as the text is what that write left. */
  private latest?: { file: SagaFile; said: Said };

  constructor(
    readonly store: Store,
    readonly host: Host = {},
  ) {}

  announce(message: ToTable, only?: Seat['role']): void {
    for (const { role, send } of this.listeners) if (!only || role === only) send(message);
  }

  /** For a change that is not in the file, such as a setting. */
  refreshTables(): Promise<unknown> {
    return Promise.all([...this.listeners].map((listener) => listener.refresh()));
  }

  /** Has the host's table show the links, now or as soon as it has loaded. */
  showInvitation(): void {
    this.isInvitationAsked = true;
    this.announce({ type: 'invitation', invitation: this.invitation?.view, isAsked: true }, 'host');
  }

  /** Without `player` it is the host's move. With `seen`, it is refused if play has gone on since that stamp. */
  async play(
    move: unknown,
    { player, seen, id }: { player?: string; seen?: string; id?: string } = {},
  ): Promise<(Written & { accepted: Accepted }) | Answer> {
    // It is heard even if there is nothing to take back, or nothing can be written.
    if (this.invitation && Object(move).veto === '') this.announce({ type: 'veto' });
    const outcome = await this.write(
      (file) =>
        whyPaused(this.host) ??
        (seen === undefined ? undefined : whyStale(file, Object(move), seen)) ??
        this.step(file, move, player),
      { said: ({ accepted }) => saidBy(accepted), id },
    );
    if ('accepted' in outcome) this.host.played?.(outcome);
    return outcome;
  }

  /** `work` is called again if the text changes before its edits land. They make one step of undo. */
  write<Extra>(
    work: (file: SagaFile) => Outcome<Extra>,
    { said, id }: WriteOptions<Extra> = {},
  ): Promise<Outcome<Extra>> {
    const turn = this.queue.then(async () => {
      const outcome = await this.land(work, id);
      if (said && !('refused' in outcome) && outcome.edits.length)
        this.latest = { file: outcome.file, said: said(outcome) };
      return outcome;
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  /** Carries out an intent once, however often it is sent, and gives the reason if it was refused. */
  once(id: string, carryOut: () => Promise<Written | Refused>): Promise<Answer | undefined> {
    if (this.receipts?.wasSavedEarlier(id)) return Promise.resolve(undefined);
    const answer =
      this.answered.get(id) ??
      carryOut().then(
        (outcome) => ('refused' in outcome ? outcome : undefined),
        (error: Error) => forHost(refuse(`Nothing was written: ${error.message}`)),
      );
    this.answered.set(id, answer);
    const [oldest = id] = this.answered.keys();
    if (this.answered.size > rememberedIntents) this.answered.delete(oldest);
    return answer;
  }

  private step(file: SagaFile, sent: unknown, player?: string): Outcome<{ accepted: Accepted }> {
    const physicalDeck = this.host.physicalDeck?.get() ?? false;
    const checked = player === undefined ? { move: sent } : asPlayedBy(file, Object(sent), player, physicalDeck);
    const step = 'refused' in checked ? checked : playStep(file, checked.move, { ...currentEnvironment(), player });
    if ('refused' in step) return step;
    if (step.accepted.entry.verb === 'veto' && !step.accepted.move.veto) {
      const { latest } = this;
      return takeBack(file, step.accepted, latest?.file.source.text === file.source.text ? latest.said : undefined);
    }
    return (physicalDeck && whyUndrawn(file, step.accepted)) || step;
  }

  private async land<Extra>(work: (file: SagaFile) => Outcome<Extra>, id?: string): Promise<Outcome<Extra>> {
    const { store, receipts } = this;
    if (store.readOnly) return forHost(refuse(store.readOnly));
    for (let attempt = 0; attempt < attempts; attempt++) {
      const file = await store.read();
      const outcome = work(file);
      if ('refused' in outcome || !outcome.edits.length) return outcome;
      if (id) receipts?.expect(id, outcome);
      const result = await store.write(file, outcome, { mustSave: this.invitation !== undefined });
      if (id) receipts?.settle(id, result === 'written');
      if (result !== 'stale') return result === 'written' ? outcome : forHost(result);
    }
    return refuse('The file keeps changing, so nothing was written. Try again in a moment.');
  }
}
