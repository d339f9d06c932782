import type { JSX } from 'preact';
import type { CharacterPage } from '../../views/fifth-world/sheets';
import type { SheetEdit } from '../../views/view-models';
import { faceOf, Pip, PlayingCard, Slots } from '../cards';
import { OfferList } from '../offers';
import { RemoveEntry } from '../remove-entry';
import { SheetFields } from '../saved-field';
import { SheetGroups } from '../sheet-groups';
import { useOffers, useTable } from '../table-context';
import { Awareness } from './faces';
import { Named } from '../lore/links';

type Sheet = NonNullable<CharacterPage['sheet']>;

/** Her value follows from her custom and her stance, so a change to either may have to take it along. */
function valueEdits({ fields }: Sheet, reflects: CharacterPage['reflects'], changed: string, to: unknown): SheetEdit[] {
  const valueOf = (key: string): unknown => (key === changed ? to : fields.find((field) => field.key === key)?.value);
  const field = fields.find(({ key }) => key === 'value');
  const reflected = reflects.find(([custom]) => custom === valueOf('custom'))?.[1];
  if (!field || !reflected || !valueOf('stance') || (changed !== 'custom' && changed !== 'stance')) return [];
  const keeps = valueOf('stance') === 'embody' || valueOf('stance') === 'aspire';
  return keeps === (field.value === reflected) ? [] : [{ path: field.path, value: keeps ? reflected : undefined }];
}

function CharacterSheet({ sheet, reflects }: { sheet: Sheet; reflects: CharacterPage['reflects'] }): JSX.Element {
  const { name, card, archetype, age, ageClass, wonders, fields, isAlive } = sheet;
  return (
    <section class="character" aria-label={name}>
      <div class="portrait">
        <PlayingCard card={card} size="large">
          {card && <Pip suit={faceOf(card).suit} />}
          <span class="name true">{name}</span>
          <span class="descriptor">{archetype}</span>
        </PlayingCard>
        <div>
          <h2>
            <Named name={name} /> {!isAlive && '(passed out of the story)'}
          </h2>
          <h3>Awareness and scars</h3>
          <Awareness {...sheet} />
          <h3>Age: {ageClass}</h3>
          <Slots filled={age} of={10} label={`${age} of 10 dots`} />
          {wonders.length > 0 && <h3>What the others wondered</h3>}
          {wonders.map((wonder, index) => (
            <p key={index} class="quote">
              {wonder}
            </p>
          ))}
        </div>
      </div>
      <SheetFields
        fields={fields}
        of={{ kind: 'character', name }}
        entails={(key, value) => valueEdits(sheet, reflects, key, value)}
      />
      <SheetGroups groups={sheet.groups} />
      <RemoveEntry path={['characters', name]} name={name} />
    </section>
  );
}

export function Characters({ names, sheet, reflects }: CharacterPage): JSX.Element {
  const { look } = useTable();
  return (
    <>
      <nav class="offers" aria-label="Characters">
        {names.map(({ name, isAlive }) => (
          <button
            key={name}
            class={`tab ${isAlive ? '' : 'gone'}`}
            aria-current={name === sheet?.name ? 'page' : undefined}
            onClick={() => look({ page: 'characters', subject: name })}
          >
            {name}
          </button>
        ))}
        <OfferList offers={useOffers('character')} about="Characters" />
      </nav>
      {sheet ? <CharacterSheet sheet={sheet} reflects={reflects} /> : <p class="hint">There are no characters yet.</p>}
    </>
  );
}
