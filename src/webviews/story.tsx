import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StoryLine } from '../views/view-models';
import { useDrafts } from './drafts';
import { ShowText } from './show-text';
import { isGuest, useTable } from './table-context';
import { Timeline } from './timeline';
import { AfterVeto } from './veto';
import { StrandedWords, Words, wordsKey } from './words';
import { Linked, LinkedInButton } from './lore/links';
import { Previously } from './lore/memory';

interface LineProps {
  line: StoryLine;
  isOpen: boolean;
  toggle(): void;
}

function Line({ line, isOpen, toggle }: LineProps): JSX.Element {
  const { view, request } = useTable();
  const { ref, status, opensScene, title, narration, quotes, links, outcomes, erasable } = line;
  return (
    <li class={`${status} ${opensScene ? 'scene' : ''} ${ref.verb === 'say' ? 'prose' : ''}`}>
      {title && (
        <h3 class="scene-title" dir="auto">
          {title}
        </h3>
      )}
      <button class="line" aria-expanded={isOpen} onClick={toggle}>
        {narration ? <LinkedInButton text={links?.[0] ?? [narration]} /> : 'The story goes on.'}
      </button>
      {quotes.map((quote, index) => (
        <p key={index} class="quote">
          <Linked text={links?.[index + 1] ?? [quote]} />
        </p>
      ))}
      {outcomes.length > 0 && <p class="outcome">{outcomes.join(' ')}</p>}
      {isOpen && (
        <div class="opened">
          <Words line={line} />
          {erasable && !view.readOnly && !isGuest(view) && (
            <button onClick={() => request({ type: 'erase', ref })}>Erase its words from the file</button>
          )}
          <ShowText class="link" at={ref}>
            Show in the text
          </ShowText>
        </div>
      )}
    </li>
  );
}

/** The game so far. A line opens to take more words, or to show its place in the text. */
export function Story(): JSX.Element {
  const { story, timeline, memory } = useTable().play;
  const [opened, setOpened] = useState<string>();
  const drafts = Object.keys(useDrafts());
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.scrollTo({ top: story.length && list.current.scrollHeight }),
    [
      story.length,
      story.at(-1)?.ref.index,
      story.at(-1)?.restorable,
      story.at(-1)?.quotes.length,
      timeline.moment.game,
    ],
  );
  // A panel that opens above it takes room from the start of the story, and not from its last lines.
  useLayoutEffect(() => {
    const lines = list.current;
    let height = lines?.clientHeight ?? 0;
    const observer = new ResizeObserver(() => {
      if (lines && lines.clientHeight < height) lines.scrollTop += height - lines.clientHeight;
      height = lines?.clientHeight ?? 0;
    });
    if (lines) observer.observe(lines);
    return () => observer.disconnect();
  }, []);
  const lineButtons = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('button.line') ?? [])];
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
      <ol ref={list} tabIndex={story.length ? undefined : 0} onKeyDown={step}>
        <Previously />
        {story.map((line) => {
          const key = wordsKey(line);
          const hasDraft = drafts.some((draft) => draft.startsWith(key));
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
        {!story.length && !memory?.previously && <li class="hint">Nothing has happened yet.</li>}
      </ol>
      <Timeline />
      <StrandedWords />
      {!timeline.isPast && story.at(-1)?.ref.verb === 'veto' && <AfterVeto />}
    </section>
  );
}
