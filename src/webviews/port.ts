import { useLayoutEffect } from 'preact/hooks';
import type { Drafts, Intent, ToLobby, ToRoom, ToTable } from '../room/protocol';
import type { Focus, Play } from '../views/view-models';

/** What outlives the page, which an editor destroys whenever its tab is hidden. */
export interface Kept {
  focus?: Focus;
  drafts?: Drafts;
  needNote?: { scene: string; text: string };
}

/** From the room, or from a port that has lost its line or has it again. */
export type Heard = ToTable | { type: 'line'; trouble?: string };

/** The table's end of a connection to a room. The page that loads the table supplies it, as `fifthPort`. */
export interface TablePort {
  postMessage(message: ToRoom | ToLobby): void;
  onMessage(listener: (message: Heard) => void): void;
  getState(): Kept | undefined;
  setState(state: Kept): void;
}
declare const fifthPort: TablePort;

const listeners = new Set<(message: Heard) => void>();
fifthPort.onMessage((message) => [...listeners].forEach((listener) => listener(message)));

export function post(message: ToRoom | ToLobby): void {
  fifthPort.postMessage(message);
}

export function kept(): Kept {
  return fifthPort.getState() ?? {};
}

export function keep(part: Kept): void {
  fifthPort.setState({ ...kept(), ...part });
}

type Message<Type> = Extract<Heard, { type: Type }>;

export function listen<Type extends Heard['type']>(type: Type, listener: (message: Message<Type>) => void): () => void {
  const filtered = (message: Heard): void => (message.type === type ? listener(message as Message<Type>) : undefined);
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

export function useMessage<Type extends Heard['type']>(type: Type, listener: (message: Message<Type>) => void): void {
  useLayoutEffect(() => listen(type, listener), []);
}

/** The view that is on screen, or about to be drawn. Every intent names its stamp. */
export const onScreen: { stamp?: string; play?: Play } = {};

const unanswered = new Set<Promise<unknown>>();

function awaiting<Result>(work: Promise<Result>): Promise<Result> {
  const tracked: Promise<Result> = work.finally(() => unanswered.delete(tracked));
  unanswered.add(tracked);
  return tracked;
}

/** Whether something is on its way that the view does not show yet. */
export function isBusy(): boolean {
  return unanswered.size > 0;
}

/** Does something once all that came before it is answered, and so is on screen: hands are quicker than the disk. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  return awaiting(Promise.all(unanswered).then(work));
}

/** Resolves once the room has written it, or with the reason why it has not. */
export function send(intent: Intent): Promise<string | undefined> {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  return awaiting(
    new Promise((resolve) => {
      const stop = listen('done', (done) => {
        if (done.id !== id) return;
        stop();
        resolve(done.refused);
      });
      post({ type: 'intent', id, seen: onScreen.stamp, intent });
    }),
  );
}
