import { placeCards } from '../book/places';
import { hasDoneFeat } from '../core/actions';
import { capacityOf, isAlive } from '../core/awareness';
import { fateOf, isAble } from '../core/presence';
import { ancestorOf, inPlay, placesInRow, present, spotOf, trueNameOf } from '../core/row';
import { keepsCustom } from '../core/sheets';
import { characterOf, type Character, type FifthTable } from '../core/table';
import { whoseTurn } from '../core/turns';
import { huntMet, huntsOf } from '../hunt/sheet';
import { journeyHere, journeyOf } from '../journey/sheet';
import { isNameless } from '../knowledge/sheet';
import { colourOf, rankOf, readCard, readSuit, suitOf, suits } from '../../kernel/cards';
import { playerOf } from '../../kernel/who';
import { crisisOf } from './crisis-state';
import { isMet } from './meeting';
import { secretsOn } from './secrets';

/** Something that a formula can read. A list counts as its length wherever a number is wanted. */
export interface Measure<Of = undefined> {
  means: string;
  read(table: FifthTable, of: Of): unknown;
}

function indexed<Of>(entries: [string, string, Measure<Of>['read']][]): ReadonlyMap<string, Measure<Of>> {
  return new Map(entries.map(([name, means, read]) => [name, { means, read }]));
}

function whoseLife(table: FifthTable, goesOn: boolean): string[] {
  return [...table.characters.keys()].filter((name) => isAlive(characterOf(table, name)) === goesOn);
}

function secretsOf(table: FifthTable, sheet: Character): string[] {
  return secretsOn(table).flatMap(({ keeper, field }) => (table.characters.get(keeper) === sheet ? field : []));
}

function keepersOf(table: FifthTable, custom: string): string[] {
  return [...table.characters].flatMap(([who, sheet]) =>
    isAlive(sheet) && sheet.custom === custom && keepsCustom(sheet.stance) ? who : [],
  );
}

function bystanders(table: FifthTable): string[] {
  const { main = '', helpers = [] } = table.encounter ?? {};
  const players = new Set(inPlay(table).flatMap((name) => (isAble(table, name) ? playerOf(table, name) : [])));
  for (const name of [main, ...helpers]) players.delete(playerOf(table, name));
  return [...players];
}

export function hereOf(table: FifthTable): string | undefined {
  return table.encounter?.place ?? table.characters.get(whoseTurn(table) ?? '')?.at;
}

// prettier-ignore
export const measures = indexed<undefined>([
  ['game', 'The number of this game', (table) => table.game],
  ['round', 'The number of this round', (table) => table.round],
  ['phase', 'setup, between, encounter, moving, endgame or ended', (table) => table.phase],
  ['players', 'How many characters this game has cast', (table) => table.cast.length],
  ['cast.players', 'The people who play in this game, each once', (table) => [...new Set(table.cast.map((name) => playerOf(table, name)))]],
  ['cast', 'The characters of this game', (table) => table.cast],
  ['cast.alive', 'Those of them who are still in the story', (table) => table.cast.filter((name) => isAlive(characterOf(table, name)))],
  ['characters', 'Every living character, in this game or not', (table) => whoseLife(table, true)],
  ['departed', 'Every character who has passed out of the story', (table) => whoseLife(table, false)],
  ['present', 'The characters at the place of the encounter', (table) => (table.encounter ? present(table) : [])],
  ['main', 'The character whose turn it is', whoseTurn],
  ['here', 'The place where she is', hereOf],
  ['places', 'The places in the row, with home', placesInRow],
  ['named-places', 'The places whose true names are known', (table) => [...table.family.places].flatMap(([card, { name }]) => (name ? card : []))],
  ['customs', "The family's customs", (table) => [...table.family.customs.keys()]],
  ['needs', 'How many needs are unmet', (table) => table.family.needs.length],
  ...suits.map((suit): [string, string, Measure['read']] =>
    [`needs.${suit}`, `How many needs of ${suit} are unmet`, (table) => table.family.needs.filter((need) => need.suit === suit).length]),
  ['milestones', 'The titles of the milestones reached', (table) => table.milestones],
  ['bundles', 'The ids of the bundles unlocked', (table) => table.unlocked],
  ['crisis', 'The title of the crisis that the family faces', (table) => crisisOf(table).facing?.title],
  ['crisis.done', 'The ids of its tasks that are done', (table) => crisisOf(table).facing?.done ?? []],
  ['hunts', 'The prey of the hunts in this game', (table) => [...huntsOf(table).open.values()].flatMap(({ prey, stage }) => (stage === 'resting' ? [] : prey))],
  ['encounter.hunt', 'If the Other is hunted: tracks, or found when it is she herself', (table) => (huntMet(table, 'found') ? 'found' : huntMet(table, 'tracked') && 'tracks')],
  ['encounter.days-away', "At a journey's destination, how many days it is from home", (table) => (journeyHere(table)?.stage === 'arrived' ? journeyHere(table)?.daysOut : 0)],
  ['encounter.other', 'The name of the Other', (table) => table.encounter?.other?.name],
  ['encounter.form', 'Her form, such as human or animal', (table) => table.encounter?.other?.form],
  ['encounter.card', 'Her card', (table) => table.encounter?.other?.card],
  ['encounter.appeal', 'near, missed, succeeded or failed', (table) => table.encounter?.appeal?.outcome],
  ['encounter.helpers', 'Who has paid for the main character', (table) => table.encounter?.helpers ?? []],
  ['encounter.bystanders', 'The other players whose characters are at the table and able, and have not', bystanders],
  ['encounter.feat', 'Whether she has done one thing both very difficult and very dangerous', hasDoneFeat],
  ['encounter.very-difficult', 'Whether she has done something very difficult', (table) => table.encounter?.overcame.includes('difficult')],
  ['encounter.very-dangerous', 'Whether she has done something very dangerous', (table) => table.encounter?.overcame.includes('dangerous')],
]);

/** What follows a character and a dot, as in `main.scars`. */
export const ofCharacter = indexed<Character>([
  ['awareness', 'Her awareness', (_, sheet) => sheet.awareness],
  ['capacity', 'How much awareness she can hold', (_, sheet) => capacityOf(sheet)],
  ['scars', 'Her scars', (_, sheet) => sheet.scars],
  ['secrets', 'The private fields whose words she has not yet revealed', secretsOf],
  ['age', 'Her dots on the ageing track', (_, sheet) => sheet.age],
  ['card', 'Her card', (_, sheet) => sheet.card],
  ['custom', 'Her custom', (_, sheet) => sheet.custom],
  ['stance', 'How she relates to it', (_, sheet) => sheet.stance],
  ['value', 'The value that she holds highest', (_, sheet) => sheet.value],
  ['at', 'Her place', (_, sheet) => sheet.at],
  ['alive', 'Whether she is still in the story', (_, sheet) => isAlive(sheet)],
  ['was-cast', 'Whether this or an earlier game has cast her', (_, sheet) => sheet.entered],
]);

/** What follows a place or any other card, as in `here.suit`. */
export const ofCard = indexed<string>([
  ['suit', 'Its suit', (_, card) => suitOf(card) ?? readSuit(card)],
  ['colour', 'red or black', (_, card) => (readCard(card) || readSuit(card) ? colourOf(card) : undefined)],
  ['rank', '2 to 10, J, Q, K, A or joker', (_, card) => readCard(card) && rankOf(card)],
  ['set', 'The set of a place, such as sacred', (_, card) => placeCards.get(card)?.set],
  ['awareness', 'The awareness at a place', (table, card) => spotOf(table, card)?.awareness],
  ['name', 'The true name of a place', trueNameOf],
  ['ancestor', 'The ancestor of a place', ancestorOf],
]);

/** What follows a custom, as in `custom.keepers`. */
// prettier-ignore
export const ofCustom = indexed<string>([
  ['value', 'The value that it reflects', (table, name) => table.family.customs.get(name)?.value],
  ['marked', 'Whether it is marked', (table, name) => table.family.customs.get(name)?.marked],
  ['keepers', 'The living characters who embody it or aspire to it', keepersOf],
  ['cast-keepers', 'Those of them whom this or an earlier game has cast', (table, name) =>
    keepersOf(table, name).filter((who) => table.characters.get(who)?.entered)],
]);

/** What follows anyone's name, with a sheet or without, as in `who.able`. */
export const ofPerson = indexed<string>([
  ['living', 'Whether she is neither dead nor missing', (table, name) => fateOf(table, name) === undefined],
  ['able', 'Whether she is living, and can hold awareness', isAble],
  ['met', 'Whether she is the human whom this encounter is with, or the main character facing herself', isMet],
  ['named', 'Whether she has a name, and not only the title of her card', (_, name) => !isNameless(name)],
  ['away', 'Whether she is on a journey', (table, name) => journeyOf(table, name) !== undefined],
]);

/** All that can follow a dot. */
export const afterDot: [string, { means: string }][] = [...ofCharacter, ...ofCard, ...ofCustom, ...ofPerson];
