import type { Port } from './connection';
import type { Preference } from './host';
import { Lobby, type HeldSeat, type Visitor } from './lobby';
import type { HostingAction, InvitationView, Link } from './protocol';
import { Receipts, type Journal } from './receipts';
import type { Room } from './room';

/** What outlasts the host, so that the same links lead to the same seats. It is kept outside the repository. */
export interface SavedInvitation {
  /** Tells a phone's drafts for this saga from those for another. It opens nothing. */
  id: string;
  keys: Record<Link, string>;
  seats: HeldSeat[];
  port?: number;
  /** The address of a tunnel or a proxy, which the host has pasted. */
  publicAddress?: string;
}

export interface InvitationFiles {
  saved: Preference<SavedInvitation | undefined>;
  journal: Journal;
}

/** What a server needs in order to let people in. */
export interface Entrance {
  readonly id: string;
  readonly keys: Partial<Record<Link, string>>;
  isSeated(token: string): boolean;
  enter(link: Link, token: string, port: Port): Visitor;
}

export interface Listening {
  port: number;
  /** Where it can be reached, the likeliest first. Each ends in a slash. */
  addresses: string[];
  /** Ends every connection. Those whose key still holds come back. */
  dropAll(): void;
  close(): Promise<void>;
}

export interface InvitationOptions {
  files: InvitationFiles;
  /** Is given the port that the links had before, if any. */
  listen(entrance: Entrance, lastPort: number | undefined): Promise<Listening>;
  /** Without it, the host's own table is the only one that may do everything. */
  hasHostLink?: boolean;
  onStop?(): void;
}

function newKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** An address as a tunnel prints it, or undefined if it is none. */
function publicAddressOf(typed: string): string | undefined {
  const whole = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  return url && /^https?:$/.test(url.protocol) ? `${url.origin}${url.pathname.replace(/\/?$/, '/')}` : undefined;
}

/** A room that is open to browsers: its links, and what the host can do about them. */
export class Invitation implements Entrance {
  private saved: SavedInvitation;
  private seated?: { room: Room; lobby: Lobby };
  private listening?: Listening;

  private constructor(private readonly options: InvitationOptions) {
    const keys = { host: newKey(), join: newKey(), watch: newKey() };
    this.saved = options.files.saved.get() ?? { id: newKey(), keys, seats: [] };
  }

  static async open(room: Room, options: InvitationOptions): Promise<Invitation> {
    const invitation = new Invitation(options);
    const file = await room.store.read();
    invitation.listening = await options.listen(invitation, invitation.saved.port);
    invitation.seat(room, new Receipts(options.files.journal, file));
    invitation.save({ port: invitation.listening.port });
    return invitation;
  }

  get id(): string {
    return this.saved.id;
  }

  get keys(): Entrance['keys'] {
    const { host: _, ...guests } = this.saved.keys;
    return this.options.hasHostLink ? this.saved.keys : guests;
  }

  /** At the public address if there is one, or else at `address`. */
  linkTo(link: Link, address = this.saved.publicAddress ?? this.listening?.addresses[0]): string {
    return `${address}${this.saved.keys[link]}/`;
  }

  get view(): InvitationView | undefined {
    const { listening, seated } = this;
    if (!listening || !seated) return undefined;
    const { publicAddress } = this.saved;
    return {
      ...seated.lobby.attendance,
      links: [...(publicAddress ? [publicAddress] : []), ...listening.addresses].map((address) => ({
        address,
        join: this.linkTo('join', address),
        watch: this.linkTo('watch', address),
      })),
      port: listening.port,
      publicAddress,
    };
  }

  isSeated(token: string): boolean {
    return this.seated?.lobby.playerWith(token) !== undefined;
  }

  enter(link: Link, token: string, port: Port): Visitor {
    if (!this.seated) throw new Error('The room is closed.');
    return this.seated.lobby.enter(link, token, port);
  }

  /** Takes everyone along to another room of the same saga, as when the editor has opened its document afresh. */
  async moveTo(room: Room): Promise<void> {
    const file = await room.store.read();
    if (!this.listening) return;
    this.leaveRoom();
    this.seat(room, new Receipts(this.options.files.journal, file));
    this.listening.dropAll();
    this.tellHosts();
  }

  async act(action: HostingAction): Promise<void> {
    switch (action.type) {
      case 'free':
        return this.seated?.lobby.free(action.player);
      case 'address':
        return this.save({ publicAddress: publicAddressOf(action.address) });
      case 'renew':
        this.save({ keys: { ...this.saved.keys, join: newKey(), watch: newKey() } });
        this.listening?.dropAll();
        return this.seated?.lobby.free();
      case 'stop':
        await this.close();
        return this.options.onStop?.();
    }
  }

  async close(): Promise<void> {
    const { listening } = this;
    this.listening = undefined;
    this.tellHosts();
    this.leaveRoom();
    await listening?.close();
  }

  private seat(room: Room, receipts: Receipts): void {
    const seats = { get: () => this.saved.seats, set: (held: HeldSeat[]) => this.save({ seats: held }) };
    this.seated = { room, lobby: new Lobby(room, seats, () => this.tellHosts()) };
    Object.assign(room, { invitation: this, receipts });
  }

  private leaveRoom(): void {
    this.seated?.lobby.close();
    if (this.seated) Object.assign(this.seated.room, { invitation: undefined, receipts: undefined });
    this.seated = undefined;
  }

  private save(part: Partial<SavedInvitation>): void {
    this.options.files.saved.set((this.saved = { ...this.saved, ...part }));
    this.tellHosts();
  }

  private tellHosts(): void {
    this.seated?.room.announce({ type: 'invitation', invitation: this.view }, 'host');
  }
}
