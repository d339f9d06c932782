import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move, Offer, Play, TableView } from '../views/view-models';
import { Announcer } from './announcer';
import { Confirm } from './confirmation';
import { Conflict } from './conflict';
import { MoveForm, needsForm, openForm } from './form';
import { RulesOfMoves } from './guide';
import { Header } from './header';
import { post, send, useMessage } from './port';
import { Moves } from './moves';
import { Notices, Refusal } from './notices';
import { PieceView, Panels } from './pieces';
import { StartSaga } from './start';
import { Story } from './story';
import { Table, useTable, type TableContext } from './table-context';
import { LookingBack } from './timeline';
import { useView } from './use-view';

function Page(): JSX.Element {
  const { view, play } = useTable();
  const page = play.pages.find(({ id }) => id === view.focus.page);
  if (page && page.id !== 'table') {
    return (
      <section class="page" aria-label={page.title} tabIndex={0}>
        {play.piece && <PieceView piece={play.piece} />}
        {page.id === 'guide' && <RulesOfMoves />}
      </section>
    );
  }
  return (
    <div class="evening">
      <div class="play">
        {play.timeline.isPast ? <LookingBack /> : <p class="next">{play.next}</p>}
        {play.piece && <PieceView piece={play.piece} />}
        <Moves />
        <Panels />
      </div>
      <Story />
    </div>
  );
}

function Playing({ view, play }: { view: TableView; play: Play }): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const request: TableContext['request'] = async (intent) => {
    setRefused(undefined);
    const why = await send(intent);
    if (why) setRefused(why);
    return why === undefined;
  };
  const choose = (offer: Offer, given: Move = {}): void => {
    if (needsForm(offer, given, view.physicalDeck)) openForm(offer, given);
    else void request({ type: 'play', move: { ...offer.move, ...given } });
  };
  return (
    <Table.Provider
      value={{ view, play, choose, elaborate: openForm, request, look: (focus) => post({ type: 'look', focus }) }}
    >
      <Header />
      <main>
        <Notices view={view} />
        <Page />
        <Refusal why={refused} dismiss={() => setRefused(undefined)} />
        <MoveForm />
        <Confirm />
        <Announcer />
      </main>
    </Table.Provider>
  );
}

export function App(): JSX.Element {
  const [progress, setProgress] = useState<number>();
  useMessage('progress', ({ fraction }) => setProgress(fraction));
  useMessage('view', () => setProgress(undefined));
  const view = useView();
  return (
    <>
      {(!view || progress !== undefined) && <progress class="reading" aria-label="Reading the saga" value={progress} />}
      {view?.conflict ? (
        <Conflict conflict={view.conflict} />
      ) : view?.play ? (
        <Playing view={view} play={view.play} />
      ) : (
        view && <main>{view.start ? <StartSaga games={view.start} /> : <Notices view={view} />}</main>
      )}
    </>
  );
}
