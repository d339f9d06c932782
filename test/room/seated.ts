import { SagaFile } from '../../src/document/saga-file';
import { Connection } from '../../src/room/connection';
import { Room } from '../../src/room/room';

export class MemoryStore {
  watchers = new Set();

  constructor(text) {
    this.replace(text);
  }

  async read() {
    return this.file;
  }

  async write(base, { file }) {
    await this.beforeWrite?.();
    if (base !== this.file) return 'stale';
    this.replace(file);
    return 'written';
  }

  replace(file) {
    this.file = typeof file === 'string' ? SagaFile.read(file) : file;
    for (const watcher of this.watchers) watcher(this.file);
  }

  watch(watcher) {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

let lastId = 0;

/** A room on a text, and a way to sit down in it. */
export function roomOn(text, host?) {
  const store = new MemoryStore(text);
  const room = new Room(store, host);
  const sit = async (seat?) => {
    const heard = [];
    const connection = new Connection(room, { send: (message) => heard.push(message) }, seat);
    const last = (type) => heard.findLast((message) => message.type === type);
    const send = async (intent, { id = String(++lastId), seen = last('view').stamp } = {}) => {
      await connection.receive({ type: 'intent', id, seen, intent });
      return heard.findLast((message) => message.type === 'done' && message.id === id).refused;
    };
    await connection.receive({ type: 'ready' });
    return { connection, heard, last, send, play: (move, options?) => send({ type: 'play', move }, options) };
  };
  return { store, room, sit, added: () => store.file.source.text.slice(text.length) };
}
