import type { JSX } from 'preact';
import type { SheetSection, SheetsPage } from '../../views/party/sheets';
import { useNewEntry } from '../new-entry';
import { OfferList } from '../offers';
import { RemoveEntry } from '../remove-entry';
import { SheetFields } from '../saved-field';
import { SheetGroups } from '../sheet-groups';
import { isGuest, ReadOnly, useOffers, useTable } from '../table-context';
import { Named } from '../lore/links';

function Entries({ fields, entry }: Required<Pick<SheetSection, 'fields' | 'entry'>>): JSX.Element {
  const { view, request } = useTable();
  const taken = fields.map(({ label }) => label);
  const { typed, setTyped, isTaken, add } = useNewEntry(entry.path, entry.value, taken);
  return (
    <>
      {fields.map((field) => (
        <div key={field.label} class="entry">
          <SheetFields fields={[field]} />
          {!view.readOnly && (
            <button
              aria-label={`Remove ${field.label}`}
              onClick={() => request({ type: 'edit', edits: [{ path: field.path }] })}
            >
              Remove
            </button>
          )}
        </div>
      ))}
      {!view.readOnly && (
        <form class="entry" onSubmit={add}>
          <input
            type="text"
            aria-label={`A new ${entry.noun}`}
            placeholder={`A new ${entry.noun}…`}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button aria-label={`Add the ${entry.noun}`}>Add</button>
        </form>
      )}
      {isTaken && <p role="status">{typed.trim()} is on the sheet already. Change it above.</p>}
    </>
  );
}

export function Sheets({ names, name: open, sections, groups = [], houseRules }: SheetsPage): JSX.Element {
  const { view, look } = useTable();
  const rules = <SheetFields fields={houseRules} />;
  return (
    <>
      <nav class="offers" aria-label="Characters">
        {names.map(({ name, gone }) => (
          <button
            key={name}
            class="tab"
            aria-current={name === open ? 'page' : undefined}
            onClick={() => look({ page: 'characters', subject: name })}
          >
            {name} {gone && `(${gone})`}
          </button>
        ))}
        <OfferList offers={useOffers('character')} about="Characters" />
      </nav>
      <h2>{open ? <Named name={open} /> : 'There are no characters yet'}</h2>
      {open && <p class="hint">These are the opening values. What has happened since is on the table.</p>}
      {open && <SheetFields fields={[]} of={{ kind: 'character', name: open }} />}
      <div class="tiles party-sheet">
        {sections.map(({ title, fields, entry, isWide }) => (
          <section key={title} class={`tile ${isWide ? 'wide' : ''}`} aria-label={title}>
            <h3>{title}</h3>
            {entry ? <Entries fields={fields} entry={entry} /> : <SheetFields fields={fields} />}
          </section>
        ))}
      </div>
      <SheetGroups groups={groups} />
      {open && <RemoveEntry path={['characters', open]} name={open} />}
      {houseRules.length > 0 && <h2>House rules</h2>}
      {isGuest(view) ? <ReadOnly>{rules}</ReadOnly> : rules}
    </>
  );
}
