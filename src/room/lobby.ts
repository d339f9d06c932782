import { Check } from '@sinclair/typebox/value';
import type { SagaFile } from '../document/saga-file';
import { change } from '../document/steps';
import { playersOf } from '../engine/kernel/fields';
import { refuse } from '../engine/kernel/problem';
import { listAt } from '../engine/kernel/saga';
import { matchName, onOneLine } from '../engine/kernel/spelling';
import type { Seat } from '../views/view-models';
import { Connection, type Port } from './connection';
import { whyPaused, type Preference } from './host';
import { toLobby, type Attendance, type Link } from './protocol';
import type { Room } from './room';

const mostSeats = 12;

/** A seat is held by the token that a phone made up, and keeps. */
export interface HeldSeat {
  player: string;
  token: string;
}

/** One browser that came by a link. */
export interface Visitor {
  receive(message: unknown): Promise<void>;
  close(): void;
}

interface Visit {
  link: Link;
  token: string;
  port: Port;
  /** Undefined while she chooses a name. */
  connection?: Connection;
}

function playersIn(file: SagaFile): string[] {
  return file.hasTable ? playersOf(file.position.table) : [];
}

/** Seats whoever comes by a link, and knows who is there. */
export class Lobby {
  private readonly visits = new Set<Visit>();
  private readonly stopWatching: () => void;
  private file?: SagaFile;

  constructor(
    private readonly room: Room,
    private readonly seats: Preference<HeldSeat[]>,
    private readonly onChange: () => void = () => undefined,
  ) {
    this.stopWatching = room.store.watch(
      (file) => {
        const isSame = this.file && playersIn(this.file).join('\n') === playersIn(file).join('\n');
        this.file = file;
        if (!isSame) this.changed();
      },
      () => undefined,
    );
  }

  get attendance(): Attendance {
    const visits = [...this.visits];
    const isThere = (token: string): boolean => visits.some((visit) => visit.link === 'join' && visit.token === token);
    return {
      seats: this.seats.get().map(({ player, token }) => ({ player, isThere: isThere(token) })),
      watchers: visits.filter(({ link }) => link === 'watch').length,
    };
  }

  playerWith(token: string): string | undefined {
    return this.seats.get().find((seat) => seat.token === token)?.player;
  }

  enter(link: Link, token: string, port: Port): Visitor {
    const visit: Visit = { link, token, port };
    this.visits.add(visit);
    this.connect(visit);
    this.onChange();
    return {
      receive: (message) => this.receive(visit, message),
      close: () => {
        visit.connection?.close();
        if (this.visits.delete(visit)) this.onChange();
      },
    };
  }

  /** Frees one player's seat, or all. */
  free(player?: string): void {
    this.seats.set(this.seats.get().filter((seat) => player !== undefined && seat.player !== player));
    for (const visit of this.visits) {
      if (visit.link !== 'join' || this.playerWith(visit.token)) continue;
      visit.connection?.close();
      visit.connection = undefined;
    }
    this.changed();
  }

  close(): void {
    this.stopWatching();
    for (const { connection } of this.visits) connection?.close();
    this.visits.clear();
  }

  private connect(visit: Visit): void {
    const { link, token, port } = visit;
    const player = this.playerWith(token);
    const seat: Seat | undefined =
      link !== 'join' ? { role: link === 'host' ? link : 'watcher' } : player ? { role: 'player', player } : undefined;
    if (seat && this.visits.has(visit)) visit.connection ??= new Connection(this.room, port, seat);
  }

  private async receive(visit: Visit, message: unknown): Promise<void> {
    if (!this.visits.has(visit)) return;
    if (visit.link === 'join' && Check(toLobby, message)) {
      const player = this.playerWith(visit.token);
      if (message.type === 'stand') return player === undefined ? undefined : this.free(player);
      return player === undefined ? this.sit(visit, onOneLine(message.player)) : undefined;
    }
    if (visit.connection) return visit.connection.receive(message);
    this.file = await this.room.store.read();
    if (!visit.connection) this.offerSeats(visit);
  }

  private async sit(visit: Visit, typed: string): Promise<void> {
    const known = playersIn((this.file = await this.room.store.read()));
    const held = this.seats.get();
    if (this.playerWith(visit.token)) return;
    const player = matchName(typed, [...known, ...held.map(({ player }) => player)]) ?? typed;
    const why = this.whyNoSeat(player, known);
    if (why) return this.offerSeats(visit, why);
    this.seats.set([...held, { player, token: visit.token }]);
    if (!known.includes(player)) await this.addPlayer(player);
    for (const each of this.visits) {
      if (each.link !== 'join' || each.token !== visit.token) continue;
      this.connect(each);
      await each.connection?.refresh();
    }
    this.changed();
  }

  private whyNoSeat(player: string, known: string[]): string | undefined {
    const held = this.seats.get();
    if (!/[\p{L}\p{N}\p{So}]/u.test(player)) return 'Type your name first.';
    if (held.some((seat) => seat.player === player))
      return `${player} is seated on another phone. If that is you, ask the host to free the seat.`;
    if (held.length >= mostSeats) return `All ${mostSeats} seats are taken. Ask the host to free one.`;
    // A move that names a character speaks for her player, so a player of that name would be taken for her.
    const character = this.file?.hasTable && matchName(player, this.file.position.table.characters.keys());
    return character && !known.includes(player)
      ? `${character} is a character. Sit down under your own name.`
      : undefined;
  }

  /** Where the list of players has decided past play, it is left alone, and the saga learns of her with her character. */
  private async addPlayer(player: string): Promise<unknown> {
    return this.room
      .write((file) => {
        const isListed = listAt(file.source.sheets, 'players').length > 0;
        const written =
          whyPaused(this.room.host) ??
          change(file, [
            isListed ? { path: ['players'], append: player } : { path: ['players'], set: [...playersIn(file), player] },
          ]);
        const isHarmless = 'file' in written && written.file.problems.length <= file.problems.length;
        return isHarmless ? written : refuse('The list of players is left as it is.');
      })
      .catch(() => undefined);
  }

  private offerSeats({ port }: Visit, refused?: string): void {
    const held = this.seats.get().map(({ player }) => player);
    const names = new Set([...(this.file ? playersIn(this.file) : []), ...held]);
    port.send({
      type: 'seats',
      title: this.file?.position.table.title ?? '',
      players: [...names].map((name) => ({ name, isTaken: held.includes(name) })),
      refused,
    });
  }

  private changed(): void {
    for (const visit of this.visits) if (!visit.connection && !this.playerWith(visit.token)) this.offerSeats(visit);
    this.onChange();
  }
}
