import type { JSX } from 'preact';
import { isAlive } from '../../../engine/fifth-world/core/awareness';
import { ancestorOf, trueNameOf } from '../../../engine/fifth-world/core/row';
import type { FifthTable } from '../../../engine/fifth-world/core/table';
import { colourOf, rankOf, suitOf, suits, type Card } from '../../../engine/kernel/cards';
import type { Position } from '../../../engine/kernel/rulebook';
import { capitalised, listed } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import { drawingOf } from '../../../views/fifth-world/drawings';
import type { CardPage } from '../handout';
import { line, own, pip, times } from '../stationery';
import { wordingOf } from './wording';

const perPage = 9;

export function drawing(table: FifthTable, place: string): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 60 40" aria-hidden="true">
      <path d={drawingOf(table, place)} />
    </svg>
  );
}

function emblemOf(card: Card): Content {
  const suit = suitOf(card);
  return suit ? pip(suit) : <span class="pip">{colourOf(card) === 'red' ? '☆' : '★'}</span>;
}

/** "7♢", or "Red joker ☆". */
export function cardMark(card: Card): Content {
  return [suitOf(card) ? rankOf(card) : `${capitalised(card)} `, emblemOf(card)];
}

function face(card: Card, set: string, picture: Content, name: string, ...contents: Content[]): Content {
  return [
    <div class="corner">
      <b>{cardMark(card)}</b>
      <small>{set}</small>
    </div>,
    picture,
    <h3 class={name.length > 32 ? 'clamped long' : 'clamped'} dir="auto">
      {name}
    </h3>,
    contents,
    <footer>The Fifth World, by Jason Godesky · CC BY-SA 4.0</footer>,
  ];
}

const emblem = (card: Card): Content => <div class="emblem">{emblemOf(card)}</div>;
const labelled = (label: string, text: Content): Content => line(<small>{label}</small>, text);

/** The three decks: places, persons and needs. */
export function cardPages(position: Position<FifthTable>): CardPage[] {
  const { table } = position;
  const { places, persons, needs } = wordingOf(position);
  const placeFaces = [...places].map(([card, { descriptor, set, gathering, opening, question }]) => {
    const [name, ancestor] = [trueNameOf(table, card), ancestorOf(table, card)];
    return face(
      card,
      set,
      drawing(table, card),
      name ?? descriptor,
      name ? <i>{descriptor}</i> : <small class="unnamed">True name</small>,
      ancestor && <p class="clamped">Ancestor: {own(ancestor)}</p>,
      labelled('At the first encounter here', opening),
      labelled('To gather awareness', gathering),
      labelled(name ? 'Its name lets you ask' : 'Once it is named, you may ask', question),
    );
  });
  const personFaces = [...persons].map(([card, { archetype, meaning, concepts }]) => {
    const holders = [...table.characters].filter(([, sheet]) => sheet.card === card && isAlive(sheet));
    const names = listed(holders.map(([name]) => name));
    const kind = capitalised(archetype);
    return face(
      card,
      'Person',
      emblem(card),
      names || kind,
      names && <i>{kind}</i>,
      line(meaning),
      labelled('Such as', concepts),
    );
  });
  const needFaces = suits.map((suit) => {
    const [ace, { aspect, life, examples }] = [`A${suit.charAt(0).toUpperCase()}`, needs[suit]];
    return face(
      ace,
      'Need',
      emblem(ace),
      capitalised(aspect),
      line(`${capitalised(life)} needs`),
      labelled('Such as', examples),
    );
  });
  const all = [...placeFaces, ...personFaces, ...needFaces];
  return times(Math.ceil(all.length / perPage), (page) => ({ cards: all.slice(page * perPage, (page + 1) * perPage) }));
}
