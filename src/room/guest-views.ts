import type { SagaFile } from '../document/saga-file';
import { forGuests, forSeat } from '../views/seat';
import { tableView, type ViewOptions } from '../views/table-view';
import type { Seat, TableView } from '../views/view-models';

const atTable = new WeakMap<SagaFile, { key: string; view: TableView }>();

/** Most guests look at the table as it is now, so after a move that view is worked out once for them all. */
export function guestView(file: SagaFile, seat: Seat, options: ViewOptions): TableView {
  const { focus, physicalDeck, readOnly } = options;
  const key = JSON.stringify([focus, physicalDeck, readOnly]);
  const known = atTable.get(file);
  const view = known?.key === key ? known.view : forGuests(tableView(file, { ...options, listsProblems: false }));
  if (focus.page === 'table' && !focus.moment) atTable.set(file, { key, view });
  return forSeat(view, file, seat);
}
