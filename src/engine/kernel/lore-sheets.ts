import type { Static } from '@sinclair/typebox';
import { byNameShape, listShape, nameShape, numberShape, sheetShape, wordsShape } from './shapes';

/** A pin is placed in thousandths of the picture, so a sharper copy of it keeps the pins. */
export const mapSpan = 1000;

const picture = nameShape('A picture, as a path from this file');
const anyone = { 'x-may-refer': 'character place custom' };

const entry = sheetShape('What the group adds to a lore page', {
  'other-names': listShape('Other names that mean the same', nameShape('A name')),
  'same-as': nameShape('Who this turned out to be. The two then share that page', anyone),
  picture,
  notes: wordsShape('Your own notes'),
});

const pin = sheetShape('Where it is on the picture', {
  across: numberShape('From the left edge, in thousandths', 0, mapSpan),
  down: numberShape('From the top edge, in thousandths', 0, mapSpan),
});

const map = sheetShape('The map', {
  picture,
  pins: byNameShape('The pins, by place', nameShape('A place, or home', { 'x-may-refer': 'place' }), pin),
});

/** The keys that no rule reads. They are the same in every game. */
export const loreSheets = {
  lore: byNameShape('Notes, other names and pictures, by name', nameShape('Someone or something', anyone), entry),
  map,
};

export type LoreEntry = Static<typeof entry>;
export type MapSheet = Static<typeof map>;
export type Pin = Required<Static<typeof pin>>;
