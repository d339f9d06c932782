import { useEffect } from 'preact/hooks';
import type { Drafts, Focus, Intent, ToHost, ToView } from '../views/protocol';

/** What outlives the page, which VS Code destroys whenever its tab is hidden. */
interface Kept {
  focus?: Focus;
  drafts?: Drafts;
}

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): Kept | undefined;
  setState(state: Kept): void;
};
const api = acquireVsCodeApi();

export function post(message: ToHost): void {
  api.postMessage(message);
}

export function kept(): Kept {
  return api.getState() ?? {};
}

export function keep(part: Kept): void {
  api.setState({ ...kept(), ...part });
}

type Listener<Type extends ToView['type']> = (message: Extract<ToView, { type: Type }>) => void;

export function listen<Type extends ToView['type']>(type: Type, listener: Listener<Type>): () => void {
  const hear = ({ data }: MessageEvent): void => (data?.type === type ? listener(data) : undefined);
  window.addEventListener('message', hear);
  return () => window.removeEventListener('message', hear);
}

export function useMessage<Type extends ToView['type']>(type: Type, listener: Listener<Type>): void {
  useEffect(() => listen(type, listener), []);
}

let lastId = Date.now();

/** Resolves once the host has written it, or with the reason why it has not. */
export function send(intent: Intent): Promise<string | undefined> {
  const id = ++lastId;
  return new Promise((resolve) => {
    const stop = listen('done', (done) => {
      if (done.id !== id) return;
      stop();
      resolve(done.refused);
    });
    post({ type: 'intent', id, intent });
  });
}
