import { fieldPath, named, related, someone, type Entity, type Played, type Relation } from '../../kernel/entity';
import { capitalised, fold, sentence } from '../../kernel/spelling';
import { begun } from '../../kernel/thread-moves';
import { playerOf } from '../../kernel/who';
import { archetypeOf } from '../book/persons';
import { placeCards } from '../book/places';
import { stanceVerbs } from '../book/questions';
import { needInWords } from './endgame';
import { personCalled } from './moving';
import { lastMet, referencesTo } from './needs';
import { bookDescriptorOf, ancestorOf, descriptorOf, placeName, trueNameOf } from './row';
import type { FifthTable, Need, Other, Place } from './table';
import { personCardName } from './wording';

export function placeEntity(table: FifthTable, place: Place): Entity {
  if (place === 'home') return { kind: 'place', id: place, name: 'Home', isUnnamed: true };
  if (!placeCards.has(place)) return { kind: 'place', id: fold(place), name: placeName(table, place) };
  const [ancestor, trueName] = [ancestorOf(table, place), trueNameOf(table, place)];
  const [descriptor, inBook] = [descriptorOf(table, place), bookDescriptorOf(place)];
  const entity: Entity = {
    kind: 'place',
    id: place,
    name: trueName ?? capitalised(descriptor),
    aliases: descriptor === inBook ? [descriptor] : [descriptor, inBook],
    card: place,
    wordsAt: trueName ? ['family', 'places', place, 'name'] : undefined,
    relations: ancestor ? [related('ancestor', someone(table, ancestor))] : [],
  };
  if (table.wording) entity.lastingName = trueName ?? capitalised(inBook);
  return entity;
}

/** A card that was turned up and never named is one person for that game only. */
function otherEntity(table: FifthTable, { name, card, form, playedBy, isCast }: Other): Entity {
  if (isCast) return named('character', name);
  const isUnnamed = name === (card ? archetypeOf(card) : 'someone');
  const identity = isUnnamed
    ? {
        kind: 'person',
        id: `${card ?? table.scenes.at(-1)} ${table.gameId}`,
        name: capitalised(card ? personCardName(table, card) : name),
        isUnnamed,
      }
    : named('person', name);
  return Object.assign(identity, {
    card,
    facts: form ? [`Form: ${sentence(form)}`] : undefined,
    relations: playedBy ? [related('played by', named('player', playerOf(table, playedBy)))] : [],
  });
}

function needEntity(need: Need): Entity {
  return {
    kind: 'need',
    id: `${need.game} ${need.suit} ${need.order ?? 0}`,
    name: needInWords(need),
    isUnnamed: true,
    open: false,
    wordsAt: need.game ? undefined : ['family', 'needs', need.order ?? 0, 'text'],
    settledBy: referencesTo(need),
  };
}

function standing(table: FifthTable): Entity[] {
  const { customs, places, needs } = table.family;
  const kin = (as: string, names: string[]): Relation[] => names.map((name) => related(as, someone(table, name)));
  return [
    ...[...table.characters].map(([name, { card, look, custom, stance, parents, partners }]): Entity => ({
      kind: 'character',
      id: fold(name),
      name,
      card,
      facts: look ? [look] : undefined,
      relations: [
        ...kin('parent', parents),
        ...kin('partner', partners),
        ...(custom ? [related(stance ? stanceVerbs[stance] : 'custom', named('custom', custom))] : []),
      ],
    })),
    ...[...customs].map(([name, { text, ancestor }]): Entity => ({
      ...named('custom', name),
      path: ['family', 'customs', name],
      facts: text ? [text] : undefined,
      relations: kin('ancestor', ancestor ? [ancestor] : []),
    })),
    placeEntity(table, 'home'),
    ...[...places.keys()].map((place) =>
      Object.assign(placeEntity(table, place), { path: ['family', 'places', place] }),
    ),
    ...needs.map((need) => ({ ...needEntity(need), open: true })),
  ];
}

function inMove(table: FifthTable, played: Played): Entity[] {
  const { entry, move } = played;
  const { encounter, phase } = table;
  const found: Entity[] = [];
  const scene = encounter && (phase === 'encounter' || entry.verb === 'close') ? encounter : undefined;
  const other = scene?.other && otherEntity(table, scene.other);
  if (scene) found.push(named('character', scene.main), placeEntity(table, scene.place), ...(other ? [other] : []));
  for (const key in move) {
    const [schema, value] = [entry.fields[key]?.schema, move[key]];
    if (schema?.['x-refers'] === 'place' && typeof value === 'string') found.push(placeEntity(table, value));
  }
  if (entry.verb === 'discover') found.push(...table.creation.named.slice(-1).map((card) => placeEntity(table, card)));
  if (entry.verb === 'need') {
    const drawn = table.family.needs.findLast(({ game, suit }) => game === table.game && suit === move.need);
    if (drawn) found.push({ ...needEntity(drawn), wordsAt: fieldPath(table, played, 'text') });
  }
  const met = entry.verb === 'met' && lastMet(table).need;
  if (met) found.push(needEntity(met));
  for (const name of Array.isArray(move.bring) ? move.bring : []) {
    const person = personCalled(table, name);
    if (person?.card) found.push(otherEntity(table, { ...person, isCast: false }));
  }
  if (entry.verb === 'wonder' && move.wonder) {
    found.push(
      begun(table, played, 'wonder', String(move.wonder), [related('about', someone(table, String(move.about)))]),
    );
  }
  const kind = { tasked: 'task', offended: 'offence' }[String(move.setback)];
  if (kind && scene) {
    const name =
      String(move.text ?? '') || (kind === 'task' ? `${scene.main} was given a task` : `${scene.main} gave offence`);
    found.push(
      begun(table, played, kind, name, [
        related('owed by', named('character', scene.main)),
        ...(other ? [related('owed to', other)] : []),
      ]),
    );
  }
  return found;
}

export function entities(table: FifthTable, played?: Played): Entity[] {
  return played ? inMove(table, played) : standing(table);
}
