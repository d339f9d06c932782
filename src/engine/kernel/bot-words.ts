import type { Chance } from './chance';
import { capitalised } from './spelling';

const things = 'heron ash reed otter ember willow flint moth tide crow sedge lark fern elk rain wren moss pike'.split(
  ' ',
);
const deeds = 'follows carries hides greets mends watches feeds remembers outruns calls crosses wakes'.split(' ');
const traits = 'old quiet hungry bright broken distant wary small drowned green patient last'.split(' ');
const joints = ['and', 'while', 'before', 'because', 'until'];

/** A name such as "Heron-Mends-Rain". */
export function botName(luck: Chance): string {
  return [things, deeds, things].map((words) => capitalised(luck.pick(words) ?? '')).join('-');
}

/** Nonsense with the length and punctuation of what players write, of about `length` words or more. */
export function botProse(luck: Chance, length: number): string {
  const clause = (): string =>
    `the ${luck.pick(traits)} ${luck.pick(things)} ${luck.pick(deeds)} the ${luck.pick(things)}`;
  const more = Array.from({ length: luck.roll(Math.ceil(length / 4)) - 1 }, () => `, ${luck.pick(joints)} ${clause()}`);
  return `${capitalised(clause())}${more.join('')}.`;
}
