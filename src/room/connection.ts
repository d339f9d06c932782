import { Check } from '@sinclair/typebox/value';
import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { isMapping } from '../engine/kernel/normalize';
import type { Focus } from '../views/view-models';
import { secretOf, tableView } from '../views/table-view';
import { whyPaused } from './host';
import { carryOut, type Seat } from './intents';
import { findPictures, pictureAt } from './pictures';
import { toRoom, type Confirmation, type ToRoom, type ToTable } from './protocol';
import type { Room } from './room';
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
  private readonly stopWatching: () => void;
  private readonly stopWatchingGit?: () => void;

  constructor(
    private readonly room: Room,
    private readonly port: Port,
    private readonly seat: Seat = { role: 'host' },
  ) {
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
    this.answer?.();
    this.stopWatching();
    this.stopWatchingGit?.();
  }

  private async checkPictures(file: SagaFile): Promise<void> {
    const folder = this.room.host.pictures;
    if (!folder) return;
    const found = await findPictures(folder, file);
    if (file.opening !== this.shown?.opening) return;
    const warnings = (): string => JSON.stringify(pictureProblems(file, (path) => this.pictures.get(path)));
    const before = warnings();
    this.pictures = found;
    if (warnings() !== before) this.show(this.shown);
  }

  private show(file: SagaFile): void {
    const { focus, room, port } = this;
    if (port.isHidden?.() || this.isRenaming) return;
    if (this.shown && this.shown.opening !== file.opening) void this.checkPictures(file);
    this.shown = file;
    const physicalDeck = room.host.physicalDeck?.get() ?? false;
    const readOnly = room.store.readOnly ?? whyPaused(room.host)?.refused;
    const view = tableView(file, {
      focus,
      physicalDeck,
      readOnly,
      player: this.seat.player,
      findPicture: (path) => this.pictures.get(path),
      lore: file.hasTable ? loreOf(file, this.prose) : undefined,
    });
    if (this.seat.role === 'host' && !room.store.readOnly) view.conflict = conflictIn(room, file);
    view.conflictedLogs = room.host.merge?.logs;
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
    const refusal = await room.once(id, () => carryOut(room, intent, { seat, seen, confirm: this.confirm.bind(this) }));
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
    this.port.send({ type: 'done', id, refused, ...(undrawn && { undrawn }) });
  }

  private async handle(message: ToRoom): Promise<unknown> {
    const { room, port, seat } = this;
    const host = seat.role === 'host' ? room.host : {};
    switch (message.type) {
      case 'ready':
        this.answer?.();
        [this.focus, this.sentTo] = [this.sentTo ?? message.focus ?? this.focus, undefined];
        port.send({ type: 'drafts', drafts: host.drafts?.get() ?? {} });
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
          text: seat.role === 'host' ? secretOf(await room.store.read()) : undefined,
        });
      case 'picture':
        return port.send({ ...message, url: await pictureAt(room, message.path) });
      case 'keep':
        return host.drafts?.set(message.drafts);
      case 'physical-deck':
        await host.physicalDeck?.set(message.on);
        return this.refresh();
      case 'show-text': {
        const { at } = message;
        const { source } = await room.store.read();
        return host.showText?.(at && 'game' in at ? source.spanOf([...ledgerPath(at.game), at.index]) : at);
      }
    }
  }
}
