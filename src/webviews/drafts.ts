import { useEffect, useReducer } from 'preact/hooks';
import type { Drafts } from '../room/protocol';
import { keep, kept, listen, post } from './port';

/*
 * Whatever has been typed and not yet written. It is kept in the webview's state, which outlasts a hidden tab, and by
 * the host, which outlasts a reload and a closed tab.
 */

type Draft = Drafts[string];

let drafts: Drafts = kept().drafts ?? {};
const watchers = new Set<() => void>();
const onScreen = new Map<string, number>();

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

listen('drafts', (message) => {
  drafts = { ...message.drafts, ...drafts };
  tellWatchers();
});

export function draftOf(key: string): Draft | undefined {
  return drafts[key];
}

export function setDraft(key: string, draft: Draft | undefined): void {
  const { [key]: _, ...others } = drafts;
  drafts = draft ? { ...others, [key]: draft } : others;
  keep({ drafts });
  post({ type: 'keep', drafts });
  tellWatchers();
}

export function moveDraft(from: string, to: string): void {
  const { [from]: moved, ...others } = drafts;
  if (!moved) return;
  drafts = { ...others, [to]: moved };
  queueMicrotask(() => setDraft(to, drafts[to]));
}

export function useDrafts(): Drafts {
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useEffect(() => {
    watchers.add(redraw);
    redraw();
    return () => void watchers.delete(redraw);
  }, []);
  return drafts;
}

/** The draft of a field or form that is on screen. */
export function useDraft(key: string): Draft | undefined {
  useEffect(() => {
    const count = (change: number): void => {
      onScreen.set(key, (onScreen.get(key) ?? 0) + change);
      if (drafts[key]) tellWatchers();
    };
    count(1);
    return () => count(-1);
  }, [key]);
  return useDrafts()[key];
}

/** Keeps words that are on their way, until the returned function is called. After a reload they count as stranded. */
export function holdDraft(prose: string): () => void {
  const key = `sent ${Math.random()}`;
  onScreen.set(key, 1);
  setDraft(key, { prose });
  return () => {
    setDraft(key, undefined);
    onScreen.delete(key);
  };
}

/** The words of each draft whose field has gone from the screen, so that they are never silently dropped. */
export function useStrandedWords(): [key: string, words: string][] {
  return Object.entries(useDrafts()).flatMap(([key, { prose }]) =>
    typeof prose === 'string' && prose.trim() && !onScreen.get(key) ? [[key, prose] as [string, string]] : [],
  );
}
