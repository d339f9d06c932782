import type { JSX } from 'preact';
import type { FamilyPage } from '../../views/fifth-world/sheets';
import { RemoveEntry } from '../remove-entry';
import { SheetFields } from '../saved-field';
import { AddNamed, SheetGroups } from '../sheet-groups';
import { useOffers, useTable } from '../table-context';
import { Needs } from './board';
import { Named } from '../lore/links';

/** Once play has begun, a custom changes by a move, which leaves earlier games as they were. */
function FromNowOn({ name }: { name: string }): JSX.Element | null {
  const { elaborate } = useTable();
  const offer = useOffers('adjust').find(({ move }) => move.adjust === name && 'marked' in move);
  return offer ? <button onClick={() => elaborate(offer)}>Change it from now on</button> : null;
}

export function Family({
  fields,
  customs,
  needs,
  openingNeeds,
  ancestors,
  carriedOver,
  houseRules,
}: FamilyPage): JSX.Element {
  const { view, request } = useTable();
  const needsPath = ['family', 'needs'];
  const addNeed = (): unknown =>
    request({ type: 'edit', edits: [{ path: [...needsPath, openingNeeds.length], value: { suit: 'diamonds' } }] });
  return (
    <>
      <h2>The family</h2>
      <SheetFields fields={fields} />
      <h2>Customs</h2>
      <div class="tiles">
        {customs.map(({ name, marked, text, question, fields }, index) => (
          <section key={index} class={`tile custom ${marked ? 'marked' : ''}`} aria-label={name}>
            <h3>
              <Named name={name} /> {marked && <span class="mark">marked</span>}
            </h3>
            {question && <p class="hint">Lends the question “{question}”</p>}
            {text && text !== fields.find(({ key }) => key === 'text')?.value && <p class="quote">{text}</p>}
            <SheetFields fields={fields} of={{ kind: 'custom', name }} />
            <div class="offers">
              <FromNowOn name={name} />
              {fields.length > 0 && <RemoveEntry path={['family', 'customs', name]} name={name} />}
            </div>
          </section>
        ))}
        {!view.readOnly && (
          <AddNamed
            noun="custom"
            path={['family', 'customs']}
            value={{ value: 'compassion' }}
            taken={customs.map(({ name }) => name)}
          />
        )}
      </div>
      <h2>Unmet needs</h2>
      {needs.length ? <Needs needs={needs} /> : <p class="hint">None.</p>}
      <div class="tiles">
        {openingNeeds.map((fields, index) => (
          <div key={index} class="tile">
            <SheetFields fields={fields} />
            {!view.readOnly && (
              <button onClick={() => request({ type: 'edit', edits: [{ path: [...needsPath, index] }] })}>
                Remove this need
              </button>
            )}
          </div>
        ))}
      </div>
      {!view.readOnly && <button onClick={addNeed}>Add a need from before this file</button>}
      <SheetGroups groups={carriedOver} />
      <h2>Ancestors</h2>
      <ul class="ancestors">
        {ancestors.map(({ name, of }, index) => (
          <li key={index}>
            <strong>{name}</strong>, of {of}
          </li>
        ))}
        {!ancestors.length && <li class="hint">None are named yet.</li>}
      </ul>
      <h2>House rules</h2>
      <SheetFields fields={houseRules} />
    </>
  );
}
