import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Panel } from '../views/pieces';
import type { Offer, Play } from '../views/view-models';
import { useWantedPanels } from './coach';
import { PieceView } from './pieces';
import { useTable } from './table-context';

/** The moves that a panel offers itself. */
export function offersIn(panel: Panel, offers: Offer[]): Offer[] {
  return offers.filter(({ bundle, verb }) => bundle === panel.bundle || panel.verbs?.includes(verb));
}

/** The panel that play is waiting for, or that has news. */
function forwardOf({ panels, offers, awaited }: Play): Panel | undefined {
  const isAwaited = (panel: Panel): boolean => offersIn(panel, offers).some(({ verb }) => awaited.includes(verb));
  return panels.find(isAwaited) ?? panels.find(({ isPressing }) => isPressing);
}

/** Milestones and the bundles' panels: one at a time, above the story. */
export function PanelTabs(): JSX.Element {
  const { view, play } = useTable();
  const forward = forwardOf(play)?.title;
  // A choice holds until another panel comes forward.
  const [chosen, choose] = useState<{ title?: string; over?: string }>({});
  const title = forward && forward !== chosen.over ? forward : chosen.title;
  if (!forward && chosen.over) choose({ title });
  const panels = useWantedPanels(play.panels);
  const [closed, close] = useState<string>();
  const usual = panels.find(({ opensByDefault }) => opensByDefault);
  const open = panels.find((panel) => panel.title === title) ?? (usual?.title === closed ? undefined : usual);
  const tabs = useRef<HTMLDivElement>(null);
  // At a seat, a panel opens below the board and out of view.
  useLayoutEffect(() => void (view.seat?.player && chosen.title && tabs.current?.scrollIntoView()), [chosen.title]);
  const toggle = (panel: Panel): void => {
    choose({ title: panel === open || panel === usual ? undefined : panel.title, over: forward });
    if (panel === usual) close(panel === open ? panel.title : undefined);
  };
  return (
    <>
      <div ref={tabs} class="panel-tabs" role="group" aria-label="Panels">
        {panels.map((panel) => (
          <button
            key={panel.title}
            class={offersIn(panel, play.offers).length ? 'has-moves' : undefined}
            title={offersIn(panel, play.offers).length ? 'It has moves that can be played now' : undefined}
            aria-expanded={panel === open}
            onClick={() => toggle(panel)}
          >
            {panel.title}
          </button>
        ))}
      </div>
      {open && (
        <section key={open.title} class="panel" aria-label={open.title} tabIndex={0}>
          <h2 class="unseen">{open.title}</h2>
          <PieceView piece={open} />
        </section>
      )}
    </>
  );
}
