import { stances } from '../../../engine/fifth-world/book/questions';
import { fullCapacity } from '../../../engine/fifth-world/core/awareness';
import { trueNameOf } from '../../../engine/fifth-world/core/row';
import { characterOf, type FifthTable } from '../../../engine/fifth-world/core/table';
import { valuesAt } from '../../../engine/fifth-world/core/playset';
import { depthOf, nameOf, sheetOf } from '../../../engine/fifth-world/knowledge/sheet';
import type { Position } from '../../../engine/kernel/rulebook';
import { capitalised, listed } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import type { Sheet } from '../handout';
import {
  aside,
  beside,
  block,
  boxes,
  choices,
  columns,
  fields,
  hint,
  line,
  notes,
  own,
  ruled,
  tick,
  times,
  tokenSlots,
} from '../stationery';
import { bundleParts } from './bundle-parts';
import { cardMark } from './cards';
import { homebrewQuestions } from './homebrew';
import { wordingOf } from './wording';

const dotsOfAge = 10;

function asked(text: string | undefined, source?: Content, mark?: Content): Content {
  return text && line(mark, own(text), aside(source));
}

function group(title: string, questions: Content[]): Content {
  return questions.some(Boolean) && [<h3>{title}</h3>, columns(questions)];
}

/** The list of p. 41, for wherever she may be. A blank sheet has every value's question, to tick one. */
function questions(position: Position<FifthTable>, name?: string): Content {
  const { table } = position;
  const { baseQuestions, valueQuestions, places } = wordingOf(position);
  const value = name && characterOf(table, name).value;
  const known = (name ? [...sheetOf(table, name).people.values()] : []).flatMap((person) => {
    const place = person.place ?? person.namesake;
    return place && depthOf(person) ? [{ place, name: nameOf(table, person) }] : [];
  });
  const lent = [...table.family.customs].map(([custom, { value: reflected, marked }]) =>
    asked(reflected && reflected !== value ? valueQuestions[reflected] : undefined, [
      own(custom),
      marked && ', marked now',
    ]),
  );
  const named = [...places].filter(([card]) => trueNameOf(table, card) && !known.some(({ place }) => place === card));
  const isFree = table.houseRules['free-custom-questions'];
  return block(
    'Questions: spend one awareness, and the answer is true',
    columns(
      baseQuestions.map((text) => asked(text)),
      value && asked(valueQuestions[value], value),
      known.map(({ place, name }) => asked(places.get(place)?.question, ['knowing ', own(name)])),
      name && homebrewQuestions(position, name).map(({ text, note }) => asked(text, note)),
    ),
    !value &&
      group(
        'And one for your value',
        valuesAt(table).map((one) => asked(valueQuestions[one], one, tick())),
      ),
    group(`Through a custom, which is then marked${isFree ? ' (this costs no awareness)' : ''}`, lent),
    group(
      'At a place whose name you know',
      named.map(([card, { question }]) => asked(question, own(trueNameOf(table, card)))),
    ),
  );
}

/** Her sheet and those that bundles add, or without a name, blank ones. */
export function characterSheets(position: Position<FifthTable>, name?: string): Sheet[] {
  const sheet = name === undefined ? undefined : characterOf(position.table, name);
  const { card, scars = 0, burdens = 0, wonders = [], parents = [], partners = [] } = sheet ?? {};
  const closed = [...times(scars, () => 'scar'), ...times(burdens, () => 'burden')];
  const parts = bundleParts(position, (part, panel) => part.character?.(panel, position, name));
  const archetype = card && wordingOf(position).persons.get(card)?.archetype;
  const body = [
    fields({ Player: sheet?.player, Pronouns: sheet?.pronouns, Parents: listed(parents), Partners: listed(partners) }),
    fields({ Look: sheet?.look }),
    beside(
      block(
        'Awareness',
        tokenSlots(fullCapacity, closed),
        hint('Start each game with a token on every open circle. A scar crosses one out.'),
        line(<b>Age </b>, boxes(dotsOfAge, sheet?.age), aside('about twelve years each')),
      ),
      block(
        'Who you are',
        card ? line(<b>{cardMark(card)}</b>, ' ', capitalised(archetype ?? '')) : fields({ Card: '' }),
        fields({ Custom: sheet?.custom }),
        line(<b>Stance </b>, choices(stances, sheet?.stance)),
        line(
          <b>Value </b>,
          choices([...new Set([...valuesAt(position.table), ...(sheet?.value ? [sheet.value] : [])])], sheet?.value),
        ),
      ),
    ),
    questions(position, name),
    parts.blocks,
    block(
      'What the others wonder',
      ruled(
        wonders.map(({ text, by }) => [own(text), aside(own(by))]),
        3,
      ),
    ),
    notes(),
  ];
  return [{ title: name, kind: 'Character sheet', body }, ...parts.sheets];
}
