import { Check } from '@sinclair/typebox/value';
import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { isMapping } from '../engine/kernel/normalize';
import { pausedForGuests } from '../views/seat';
import type { Focus, Seat, TableView } from '../views/view-models';
import { secretOf, tableView } from '../views/table-view';
import { guestView } from './guest-views';
import { whyPaused } from './host';
import { carryOut } from './intents';
import { findPictures, pictureAt } from './pictures';
import { toRoom, type Confirmation, type ToRoom, type ToTable } from './protocol';
import type { Answer, Listener, Room } from './room';
import { conflictIn } from './settling';
import { stampOf } from './staleness';
import { Lore, loreOf } from '../lore/lore';
import { pictureProblems, type Found } from '../lore/pictures';
import type { Passage } from '../lore/passages';

/** Carries messages to one table: a webview, a socket, or a function in a test. */
export interface Port {
  send(message: ToTable): void;
  /** No view is worked out for a table that nobody can see. */
  isHidden?(): boolean;
}

const namesFile = /\.fifth(-bundle)?\.ya?ml/i;

function wordsForGuest({ refused, isForHost }: Answer, file: SagaFile | undefined): string {
  if (file?.unplayable) return pausedForGuests;
  return isForHost || namesFile.test(refused) ? 'That could not be written. Tell the host, and try again.' : refused;
}

/** One table in a room. It shows what the saga says, and passes on what its seat asks for. */
export class Connection {
  private focus: Focus = { page: 'table' };
  /** A place to look that was asked for before the page could listen. It outranks where the page last looked. */
  private sentTo?: Focus;
  /** The saga as it was last shown. */
  private shown?: SagaFile;
  /** While the open sheet is being renamed, a view would show someone else's. */
  private isRenaming = false;
  /** It is read each time that this table turns to the lore. */
  private prose?: Passage[];
  /** The folder is looked at when the sheets change, and each time that this table turns a page. */
  private pictures = new Map<string, Found>();
  private answer?: (choice?: string) => void;
  private isClosed = false;
  private readonly seat: Seat;
  private readonly listener: Listener;
  private readonly stopWatching: () => void;
  private readonly stopWatchingGit?: () => void;

  constructor(
    private readonly room: Room,
    private readonly port: Port,
    /** Undefined for the editor's own table. */
    private readonly seatInBrowser?: Seat,
  ) {
    this.seat = seatInBrowser ?? { role: 'host' };
    this.listener = { role: this.seat.role, send: (message) => port.send(message), refresh: () => this.refresh() };
    room.listeners.add(this.listener);
    this.stopWatching = room.store.watch(
      (file) => this.show(file),
      (fraction) => port.send({ type: 'progress', fraction }),
    );
    this.stopWatchingGit = room.host.merge?.watch(() => void this.refresh());
  }

  async receive(message: unknown): Promise<void> {
    if (Check(toRoom, message)) await this.handle(message);
    else if (isMapping(message) && typeof message.id === 'string') {
      this.port.send({ type: 'done', id: message.id, refused: 'That was not understood. Open the table again.' });
    }
  }

  async look(focus: Focus): Promise<void> {
    this.focus = this.sentTo = focus;
    await this.refresh();
  }

  async refresh(): Promise<void> {
    const file = await this.room.store.read();
    const isLore = this.focus.page === 'lore';
    if (!isLore) this.prose = undefined;
    this.show(file);
    await this.checkPictures(file);
    if (!isLore || this.prose || !this.room.host.prose || !file.hasTable) return;
    this.prose = [];
    this.prose = await this.room.host.prose(file);
    if (this.prose.length) this.show(await this.room.store.read());
  }

  close(): void {
    this.isClosed = true;
    this.room.listeners.delete(this.listener);
    this.answer?.();
    this.stopWatching();
    this.stopWatchingGit?.();
  }

  private async checkPictures(file: SagaFile): Promise<void> {
    const folder = this.room.host.pictures;
    if (!folder || this.seat.role !== 'host') return;
    const found = await findPictures(folder, file);
    if (file.opening !== this.shown?.opening) return;
    const warnings = (): string => JSON.stringify(pictureProblems(file, (path) => this.pictures.get(path)));
    const before = warnings();
    this.pictures = found;
    if (warnings() !== before) this.show(this.shown);
  }

  private viewOf(file: SagaFile): TableView {
    const { focus, room, seat, seatInBrowser } = this;
    const options = {
      focus,
      physicalDeck: room.host.physicalDeck?.get() ?? false,
      readOnly: room.store.readOnly ?? whyPaused(room.host)?.refused,
      findPicture: (path: string) => this.pictures.get(path),
      lore: file.hasTable ? loreOf(file, this.prose) : undefined,
    };
    if (seat.role !== 'host') return guestView(file, seat, options);
    return {
      ...tableView(file, options),
      conflict: room.store.readOnly ? undefined : conflictIn(room, file),
      conflictedLogs: room.host.merge?.logs,
      seat: seatInBrowser && { ...seat, characters: [] },
      canChooseBundles: Boolean(room.host.chooseBundles) && !seatInBrowser && !options.readOnly,
      canInvite: Boolean(room.host.invite ?? room.invitation),
    };
  }

  private show(file: SagaFile): void {
    const { focus, port } = this;
    if (port.isHidden?.() || this.isRenaming || this.isClosed) return;
    if (this.shown && this.shown.opening !== file.opening) void this.checkPictures(file);
    this.shown = file;
    const view = this.viewOf(file);
    // A look at the very end is a look at the present, which must go on following the play.
    if (view.play?.timeline.isPast === false) this.focus = view.focus = { ...focus, moment: undefined };
    port.send({ type: 'view', view, stamp: stampOf(file) });
  }

  private confirm(confirmation: Confirmation): Promise<string | undefined> {
    this.answer?.();
    this.port.send({ type: 'confirm', confirmation });
    return new Promise((resolve) => (this.answer = resolve));
  }

  /** The view comes before the answer, so a table that has its answer is looking at the result. */
  private async carryOut({ id, seen, intent }: Extract<ToRoom, { type: 'intent' }>): Promise<void> {
    const { room, seat } = this;
    const newSubject = intent.type === 'rename' && this.focus.subject === intent.name ? intent.to : undefined;
    const isRenaming = newSubject !== undefined || intent.type === 'reword';
    if (isRenaming) this.isRenaming = true;
    const refusal = await room.once(id, () =>
      carryOut(room, intent, { seat, id, seen, confirm: this.confirm.bind(this) }),
    );
    const { refused, undrawn } = refusal ?? {};
    if (isRenaming) this.isRenaming = false;
    if (newSubject && !refused) this.focus = { ...this.focus, subject: newSubject };
    const file = await room.store.read().catch(() => this.shown);
    // An entity that is known by its name has a new key now.
    if (
      file &&
      intent.type === 'reword' &&
      this.focus.page === 'lore' &&
      !refused &&
      !new Lore(file).entity(intent.key)
    )
      this.focus = { ...this.focus, subject: intent.to };
    if (file && (file !== this.shown || intent.type === 'settle')) this.show(file);
    const words = refusal && seat.role !== 'host' ? wordsForGuest(refusal, file) : refused;
    this.port.send({ type: 'done', id, refused: words, ...(undrawn && { undrawn }) });
  }

  private async handle(message: ToRoom): Promise<unknown> {
    const { room, port, seat } = this;
    const host = seat.role === 'host' ? room.host : {};
    switch (message.type) {
      case 'ready':
        this.answer?.();
        [this.focus, this.sentTo] = [this.sentTo ?? message.focus ?? this.focus, undefined];
        port.send({ type: 'drafts', drafts: host.drafts?.get() ?? {} });
        if (seat.role === 'host' && room.invitation)
          port.send({ type: 'invitation', invitation: room.invitation.view, isAsked: room.isInvitationAsked });
        return this.refresh();
      case 'look':
        [this.focus, this.sentTo] = [message.focus, undefined];
        return this.refresh();
      case 'intent':
        return this.carryOut(message);
      case 'answer':
        return this.answer?.(message.choice);
      case 'peek':
        return port.send({
          type: 'secret',
          ...(message.of !== undefined && { of: message.of }),
          text: seat.role === 'host' ? secretOf(await room.store.read(), message.of) : undefined,
        });
      case 'picture':
        return port.send({ ...message, url: await pictureAt(room, message.path, seat) });
      case 'invite':
        return host.invite?.();
      case 'choose-bundles':
        return host.chooseBundles?.();
      case 'hosting':
        return seat.role === 'host' ? room.invitation?.act(message.action) : undefined;
      case 'invitation-seen':
        return void (room.isInvitationAsked &&= seat.role !== 'host');
      case 'keep':
        return host.drafts?.set(message.drafts);
      case 'physical-deck':
        await host.physicalDeck?.set(message.on);
        return seat.role === 'host' ? room.refreshTables() : undefined;
      case 'show-text': {
        const { at } = message;
        const { source } = await room.store.read();
        return host.showText?.(at && 'game' in at ? source.spanOf([...ledgerPath(at.game), at.index]) : at);
      }
    }
  }
}
