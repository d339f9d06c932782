import type { JSX } from 'preact';
import type { SheetGroup } from '../views/sheet-fields';
import { Control } from './controls';
import { useNewEntry } from './new-entry';
import { RemoveEntry } from './remove-entry';
import { SheetFields } from './saved-field';
import { useTable } from './table-context';

type Addition = Omit<NonNullable<SheetGroup['add']>, 'isNamed'>;

export function AddNamed({ noun, path, value, suggestions, taken }: Addition & { taken: string[] }): JSX.Element {
  const { typed, setTyped, isTaken, add } = useNewEntry(path, value, taken);
  return (
    <form class="tile" onSubmit={add}>
      <Control
        question={{ label: `Another ${noun}`, control: 'line', required: true, options: suggestions }}
        value={typed}
        note={isTaken ? 'is on the sheet already' : undefined}
        onChange={(name) => setTyped(String(name))}
      />
      <button>Add the {noun}</button>
    </form>
  );
}

function Contents({ title, hint, fields, groups = [], path, add }: SheetGroup): JSX.Element {
  const { view, request } = useTable();
  const addition = view.readOnly ? undefined : add;
  return (
    <>
      {hint && <p class="hint">{hint}</p>}
      <SheetFields fields={fields} />
      <div class="tiles">
        {groups.map((group) => (
          <div key={group.title} class="tile" role="group" aria-label={group.title}>
            <h3>{group.title}</h3>
            <Contents {...group} />
          </div>
        ))}
        {addition?.isNamed && <AddNamed {...addition} taken={groups.map((group) => group.title)} />}
      </div>
      {addition && !addition.isNamed && (
        <button onClick={() => request({ type: 'edit', edits: [{ path: addition.path, value: addition.value }] })}>
          Add a {addition.noun}
        </button>
      )}
      {path && <RemoveEntry path={path} name={title} />}
    </>
  );
}

/** Parts of a sheet that hold entries of their own, which can be added and removed. */
export function SheetGroups({ groups }: { groups: SheetGroup[] }): JSX.Element {
  return (
    <>
      {groups.map((group) => (
        <section key={group.title} class="sheet-group" aria-label={group.title}>
          <h2>{group.title}</h2>
          <Contents {...group} />
        </section>
      ))}
    </>
  );
}
