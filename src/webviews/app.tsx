import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Play, TableView } from '../views/view-models';
import { Announcer } from './announcer';
import { Box } from './box/box';
import { Confirm } from './confirmation';
import { Conflict } from './conflict';
import { Evening } from './evening';
import { MoveForm, needsForm, openForm } from './form';
import { RulesOfMoves } from './guide';
import { Header } from './header';
import { focusWords } from './keys';
import { post, send, useMessage } from './port';
import { Notices, Refusal } from './notices';
import { whyNot } from './offers';
import { PieceView } from './pieces';
import { Banners } from './seat/banners';
import { Join, type Seats } from './seat/join';
import { SeatScreen } from './seat/seat';
import { StartSaga } from './start';
import { ReadOnly, Table, useTable, type TableContext } from './table-context';
import { useView } from './use-view';

function Page(): JSX.Element {
  const { view, play } = useTable();
  const page = play.pages.find(({ id }) => id === view.focus.page);
  if (page && page.id !== 'table') {
    return (
      <>
        <section class="page" aria-label={page.title} tabIndex={0}>
          {play.piece && <PieceView piece={play.piece} />}
          {page.id === 'guide' && <RulesOfMoves />}
        </section>
        <Box />
      </>
    );
  }
  return <Evening />;
}

function Playing({ view, play }: { view: TableView; play: Play }): JSX.Element {
  const [refused, setRefused] = useState<string>();
  // A refusal is about one point of play, and leaves with it.
  const { game, index } = play.timeline.moment;
  useLayoutEffect(() => setRefused(undefined), [game, index, view.focus.page]);
  const role = view.seat?.role;
  const request: TableContext['request'] = async (intent) => {
    setRefused(undefined);
    if (intent.type === 'play') focusWords();
    const why = await send(intent);
    if (why) setRefused(why);
    return why === undefined;
  };
  const choose: TableContext['choose'] = async (offer, given = {}) => {
    focusWords();
    if (whyNot(offer)) return setRefused(whyNot(offer));
    if (needsForm(offer, given, view.physicalDeck)) return openForm(offer, given);
    return request({ type: 'play', move: { ...offer.move, ...given } });
  };
  return (
    <Table.Provider
      value={{ view, play, choose, elaborate: openForm, request, look: (focus) => post({ type: 'look', focus }) }}
    >
      {role !== 'player' && <Header />}
      <main>
        <Notices view={view} />
        {role === 'player' ? (
          <SeatScreen />
        ) : role === 'watcher' ? (
          <ReadOnly>
            <Page />
          </ReadOnly>
        ) : (
          <Page />
        )}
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
  const [seats, setSeats] = useState<Seats>();
  useMessage('seats', setSeats);
  useMessage('view', () => setSeats(undefined));
  const view = useView();
  return (
    <>
      <Banners />
      {((!view && !seats) || progress !== undefined) && (
        <progress class="reading" aria-label="Reading the saga" value={progress} />
      )}
      {seats ? (
        <Join {...seats} />
      ) : view?.conflict ? (
        <Conflict conflict={view.conflict} />
      ) : view?.play ? (
        <Playing view={view} play={view.play} />
      ) : (
        view && <main>{view.start ? <StartSaga games={view.start} /> : <Notices view={view} />}</main>
      )}
    </>
  );
}
