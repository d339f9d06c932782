import { useEffect } from 'preact/hooks';
import type { Drafts, Intent, ToRoom, ToTable } from '../room/protocol';
import type { Focus } from '../views/view-models';

/** What outlives the page, which an editor destroys whenever its tab is hidden. */
interface Kept {
  focus?: Focus;
  drafts?: Drafts;
}

/** The table's end of a connection to a room. The page that loads the table supplies it, as `fifthPort`. */
export interface TablePort {
  postMessage(message: ToRoom): void;
  onMessage(listener: (message: ToTable) => void): void;
  getState(): Kept | undefined;
  setState(state: Kept): void;
}
declare const fifthPort: TablePort;

const listeners = new Set<(message: ToTable) => void>();
fifthPort.onMessage((message) => [...listeners].forEach((listener) => listener(message)));

export function post(message: ToRoom): void {
  fifthPort.postMessage(message);
}

export function kept(): Kept {
  return fifthPort.getState() ?? {};
}

export function keep(part: Kept): void {
  fifthPort.setState({ ...kept(), ...part });
}

type Message<Type> = Extract<ToTable, { type: Type }>;

export function listen<Type extends ToTable['type']>(
  type: Type,
  listener: (message: Message<Type>) => void,
): () => void {
  const filtered = (message: ToTable): void => (message.type === type ? listener(message as Message<Type>) : undefined);
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

export function useMessage<Type extends ToTable['type']>(type: Type, listener: (message: Message<Type>) => void): void {
  useEffect(() => listen(type, listener), []);
}

/** The point of play that is on screen, which every intent names. */
export const onScreen: { stamp?: string } = {};

/** Resolves once the room has written it, or with the reason why it has not. */
export function send(intent: Intent): Promise<string | undefined> {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  return new Promise((resolve) => {
    const stop = listen('done', (done) => {
      if (done.id !== id) return;
      stop();
      resolve(done.refused);
    });
    post({ type: 'intent', id, seen: onScreen.stamp, intent });
  });
}
