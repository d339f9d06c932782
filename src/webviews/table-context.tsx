import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Intent } from '../room/protocol';
import type { Focus, Move, Offer, Play, TableView } from '../views/view-models';

/** What every part of the table can see and do. */
export interface TableContext {
  view: TableView;
  play: Play;
  /** Plays an offer at once, or opens its form if it needs one. `given` settles some of its fields. */
  choose(offer: Offer, given?: Move): Promise<unknown>;
  /** Opens an offer's form, whether it needs one or not. */
  elaborate(offer: Offer, given?: Move): void;
  /** Sends an intent, and shows the reason if it is refused. Resolves with whether it was written. */
  request(intent: Intent): Promise<boolean>;
  look(focus: Focus): void;
}

export const Table = createContext<TableContext | undefined>(undefined);

export function useTable(): TableContext {
  const context = useContext(Table);
  if (!context) throw new Error('There is no table to draw on.');
  return context;
}

/** The legal moves with any of these verbs. */
export function useOffers(...verbs: string[]): Offer[] {
  return useTable().play.offers.filter(({ verb }) => verbs.includes(verb));
}

/** What is inside can be read and not written on, as the host's pages are from a seat. */
export function ReadOnly({ children }: { children: ComponentChildren }): JSX.Element {
  const table = useTable();
  const view = { ...table.view, readOnly: 'Only the host can change this.' };
  return <Table.Provider value={{ ...table, view }}>{children}</Table.Provider>;
}

export function isGuest({ seat }: TableView): boolean {
  return seat !== undefined && seat.role !== 'host';
}
