import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Box } from '../box/box';
import { Next } from '../evening';
import { RulesOfMoves } from '../guide';
import { Known } from '../lore/memory';
import { MoreMoves, Moves } from '../moves';
import { PanelTabs } from '../panels';
import { PieceView } from '../pieces';
import { post } from '../port';
import { Story } from '../story';
import { ReadOnly, useTable } from '../table-context';
import { LookingBack } from '../timeline';
import { Veto } from '../veto';
import { StrandedWords } from '../words';
import './seat.css';

type Tab = 'Play' | 'Story' | 'Sheet' | 'Lore' | 'More';

const tabOfPage: Record<string, Tab> = { characters: 'Sheet', lore: 'Lore' };

/** The last thing said, so that she can follow play without leaving her moves. */
function Latest({ open }: { open(): void }): JSX.Element | null {
  const line = useTable().play.story.at(-1);
  return line ? (
    <button class="last-line" title="Open the story" onClick={open}>
      <span>{[line.narration, ...line.quotes, ...line.outcomes].join(' ')}</span>
    </button>
  ) : null;
}

function PlayTab({ openStory }: { openStory(): void }): JSX.Element {
  const { play } = useTable();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.current?.scrollTo({ top: 0 }), [play.phase]);
  return (
    <>
      <div class="play" ref={board}>
        {play.piece && <PieceView piece={play.piece} />}
        <Known />
        <PanelTabs />
      </div>
      {/* A new list starts at its top, where the moves are that play waits for. */}
      <Moves key={`${play.phase} ${play.awaited.join()}`} />
      <StrandedWords />
      <Latest open={openStory} />
    </>
  );
}

function MoreTab(): JSX.Element {
  const { view, play, look } = useTable();
  return (
    <section class="page more-pages" aria-label="More">
      {play.pages
        .filter(({ id }) => id !== 'table' && !tabOfPage[id])
        .map(({ id, title }) => (
          <button key={id} onClick={() => look({ page: id })}>
            {title}
          </button>
        ))}
      <button onClick={() => post({ type: 'stand' })}>Give up {view.seat?.player}’s seat</button>
    </section>
  );
}

/** Any page but the table. She can write on her own sheet, and read the rest. */
function PageTab(): JSX.Element {
  const { view, play } = useTable();
  const { page, subject } = view.focus;
  const isHers = page === 'characters' && view.seat?.characters.includes(subject ?? '');
  const piece = play.piece && <PieceView piece={play.piece} />;
  return (
    <section class="page" aria-label={play.pages.find(({ id }) => id === page)?.title} tabIndex={0}>
      {isHers ? piece : <ReadOnly>{piece}</ReadOnly>}
      {page === 'guide' && <RulesOfMoves />}
    </section>
  );
}

/** One player's seat, for one hand: the table's own parts, one tab at a time, with what she touches most at the bottom. */
export function SeatScreen(): JSX.Element {
  const { view, play, look } = useTable();
  const { player = '', characters = [] } = view.seat ?? {};
  const [chosen, choose] = useState<Tab>('Play');
  const { page } = view.focus;
  const isAtTable = page === 'table';
  const tab = isAtTable ? (chosen === 'Sheet' || chosen === 'Lore' ? 'Play' : chosen) : (tabOfPage[page] ?? 'More');
  const open = (wanted: Tab): void => {
    if (wanted === 'Sheet') return look({ page: 'characters', subject: characters[0] });
    if (wanted === 'Lore') return look({ page: 'lore' });
    choose(wanted);
    if (!isAtTable || play.timeline.isPast) look({ page: 'table' });
  };
  const isUp = !play.timeline.isPast && play.playersUp.includes(player);
  useEffect(() => void (document.title = `${isUp ? 'Your turn · ' : ''}${view.title || 'Fifth'}`), [isUp, view.title]);
  return (
    <div class={`seat ${isUp ? 'is-up' : ''} ${characters.length ? '' : 'no-character'}`} data-phase={play.phase}>
      <header class="top">
        <div class="titles">
          <h1>{characters[0] ? `${characters[0]} · ${player}` : player}</h1>
          <p class="status">{play.status}</p>
        </div>
        <Veto />
      </header>
      <div class="cue">
        {play.timeline.isPast ? <LookingBack /> : <Next />}
        {tab === 'Play' && <MoreMoves />}
      </div>
      {!isAtTable ? (
        <PageTab />
      ) : tab === 'Story' ? (
        <Story />
      ) : tab === 'More' ? (
        <MoreTab />
      ) : (
        <PlayTab openStory={() => open('Story')} />
      )}
      {(tab === 'Play' || tab === 'Story') && <Box />}
      <nav class="seat-tabs" aria-label="Pages">
        {(['Play', 'Story', 'Sheet', 'Lore', 'More'] as const).map((each) => (
          <button key={each} class="tab" aria-current={each === tab ? 'page' : undefined} onClick={() => open(each)}>
            {each}
          </button>
        ))}
      </nav>
    </div>
  );
}
