import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StoryLine } from '../views/view-models';
import { Control } from './controls';
import { draftOf, setDraft, useDraft, useDrafts } from './drafts';
import { post } from './port';
import { OfferButtons } from './offers';
import { useOffers, useTable } from './table-context';
import { Timeline } from './timeline';
import { AfterVeto } from './veto';
import { StrandedWords, Words, wordsKey } from './words';

interface LineProps {
  line: StoryLine;
  isOpen: boolean;
  toggle(): void;
}

function Line({ line, isOpen, toggle }: LineProps): JSX.Element {
  const { view, request } = useTable();
  const { ref, status, opensScene, narration, quotes, outcomes, erasable } = line;
  return (
    <li class={`${status} ${opensScene ? 'scene' : ''} ${ref.verb === 'say' ? 'prose' : ''}`}>
      <button class="line" aria-expanded={isOpen} onClick={toggle}>
        {narration || 'The story goes on.'}
      </button>
      {quotes.map((quote, index) => (
        <p key={index} class="quote">
          {quote}
        </p>
      ))}
      {outcomes.length > 0 && <p class="outcome">{outcomes.join(' ')}</p>}
      {isOpen && (
        <div class="opened">
          <Words line={line} />
          {erasable && !view.readOnly && (
            <button onClick={() => request({ type: 'erase', ref })}>Erase its words from the file</button>
          )}
          <button class="link" onClick={() => post({ type: 'show-text', at: ref })}>
            Show in the text
          </button>
        </div>
      )}
    </li>
  );
}

/** The move just played, with room for its words: a click comes first, and typing never holds up play. */
function Latest(): JSX.Element | null {
  const { story, offers } = useTable().play;
  const line = offers.length ? story.at(-1) : undefined;
  if (line?.ref.verb === 'veto') return <AfterVeto />;
  if (!line?.words.length || line.wasAsked) return null;
  return (
    <div class="latest">
      <Words line={line} />
    </div>
  );
}

function Composer(): JSX.Element | null {
  const { request } = useTable();
  const prose = String(useDraft('say')?.prose ?? '');
  const isSending = useRef(false);
  const prompts = useOffers('prompt');
  const tell = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!prose.trim() || isSending.current) return;
    isSending.current = true;
    const isWritten = await request({ type: 'play', move: { say: prose.trim() } });
    isSending.current = false;
    // Whatever was typed while it was on its way is the start of the next line.
    const latest = String(draftOf('say')?.prose ?? '');
    const rest = latest.startsWith(prose) ? latest.slice(prose.length) : latest;
    if (isWritten) setDraft('say', rest ? { prose: rest } : undefined);
  };
  return useOffers('say').length ? (
    <div class="composer">
      <form id="telling" onSubmit={tell}>
        <Control
          question={{ label: 'Tell the story', control: 'words' }}
          value={prose}
          onChange={(typed) => setDraft('say', typed ? { prose: typed } : undefined)}
        />
      </form>
      <div class="offers">
        <button form="telling">Add to the story</button>
        <OfferButtons offers={prompts} />
      </div>
    </div>
  ) : null;
}

/** The game so far. A line opens to take more words, or to show its place in the text. */
export function Story(): JSX.Element {
  const { story, timeline } = useTable().play;
  const [opened, setOpened] = useState<string>();
  const drafts = Object.keys(useDrafts());
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.scrollTo({ top: list.current.scrollHeight }),
    [story.length, timeline.moment.game],
  );
  const lineButtons = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('.line') ?? [])];
  // One stop for the whole list; the arrow keys move within it.
  useLayoutEffect(() => {
    const buttons = lineButtons();
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons.at(-1);
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  });
  const step = (event: KeyboardEvent): void => {
    const buttons = lineButtons();
    const [at, by] = [buttons.indexOf(event.target as HTMLElement), { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    if (at < 0 || !by) return;
    event.preventDefault();
    buttons[at + by]?.focus();
  };

  const rounds = story.filter(({ opensScene }) => opensScene);
  return (
    <section class="story" aria-label="The story so far">
      <h2 class="unseen">The story so far</h2>
      <ol ref={list} onKeyDown={step}>
        {story.map((line) => {
          const key = wordsKey(line);
          const hasDraft = (line !== story.at(-1) || line.wasAsked) && drafts.some((draft) => draft.startsWith(key));
          const startsRound = line.round !== undefined && rounds.find(({ round }) => round === line.round) === line;
          return (
            <Fragment key={key}>
              {startsRound && <li class="round">Round {line.round}</li>}
              <Line
                line={line}
                isOpen={opened === key || hasDraft}
                toggle={() => setOpened(opened === key ? undefined : key)}
              />
            </Fragment>
          );
        })}
        {!story.length && <li class="hint">Nothing has happened yet.</li>}
      </ol>
      <Timeline />
      <StrandedWords />
      <Latest />
      <Composer />
    </section>
  );
}
