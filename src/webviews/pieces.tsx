import type { ComponentType, JSX } from 'preact';
import type { Offer, Piece } from '../views/protocol';
import { drifterPieces } from './drifter';
import { fifthWorldPieces, fifthWorldVerbs } from './fifth-world';
import { GuideSections } from './guide';
import { partyPieces } from './party';
import { useTable } from './table-context';
import { wandererPieces } from './wanderer';

/** Components by the `kind` of the piece that they draw. Each takes its piece as its props. */
export type Pieces = Record<string, (piece: never) => JSX.Element | null>;

/** Components by verb, for moves that deserve better than a row of buttons. */
export type VerbViews = Record<string, ComponentType<{ offers: Offer[] }>>;

const pieces: Pieces = {
  guide: GuideSections,
  ...fifthWorldPieces,
  ...partyPieces,
  ...wandererPieces,
  ...drifterPieces,
};

export const verbViews: Record<string, VerbViews> = {
  'fifth-world': fifthWorldVerbs,
};

export function Drawn({ piece }: { piece: Piece }): JSX.Element | null {
  const Component = pieces[piece.kind] as ComponentType<Piece> | undefined;
  return Component ? <Component {...piece} /> : null;
}

export function Panels(): JSX.Element {
  return (
    <div class="panels">
      {useTable().play.panels.map((panel) => (
        <section key={`${panel.kind} ${panel.title}`} class="panel" aria-label={panel.title}>
          <h2>{panel.title}</h2>
          <Drawn piece={panel} />
        </section>
      ))}
    </div>
  );
}
