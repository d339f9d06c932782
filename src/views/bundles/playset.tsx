import { eras as bookEras } from '../../engine/fifth-world/book/eras';
import { titleOf, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import type { BundleFile } from '../../engine/fifth-world/homebrew/format';
import { setbacksOf } from '../../engine/fifth-world/homebrew/playset';
import { eraKeys } from '../../engine/fifth-world/homebrew/playset/shapes';
import { cardInWords } from '../../engine/kernel/cards';
import { capitalised } from '../../engine/kernel/spelling';
import { inWords } from './formula-words';
import { bullets, grid, paragraph, section, type Content } from './html';
import { effectsOf } from './phrases';

function erasOf({ eras = {} }: BundleFile): Content[] {
  return bookEras.map((usual, index) => {
    const own = eras[eraKeys[index] ?? 'first'];
    if (!own) return false;
    const { name, setting, question } = { ...usual, ...own };
    const sides = (['left', 'right'] as const).map((key) => ({ ...usual[key], ...own[key] }));
    return (
      <article>
        <h3>{name}</h3>
        {paragraph(`${setting} ${question}`)}
        {bullets(sides.map((side) => [<b>{side.name}.</b>, ` ${side.meaning} `, <i>{side.prompt}</i>]))}
      </article>
    );
  });
}

function starterOf({ starter }: BundleFile): Content {
  if (!starter) return false;
  const customs = Object.entries(starter.customs).map(([name, { value, text }]) => [name, value, text]);
  const characters = Object.entries(starter.characters).map(([name, { card, custom, stance, look }]) => [
    `${name} (${cardInWords(card)})`,
    custom && `${custom}${stance ? ` (${stance})` : ''}`,
    look,
  ]);
  const places = Object.entries(starter.places ?? {}).map(([card, { name, ancestor }]) => [name, card, ancestor]);
  return (
    <article>
      <h3>{starter.name}</h3>
      {paragraph(starter.text)}
      {grid(['Custom', 'Value', 'What the family does'], customs)}
      {grid(['Character', 'Custom', 'Look'], characters)}
      {places.length > 0 && grid(['Place', 'Card', 'Ancestor'], places)}
    </article>
  );
}

/** What a bundle adds to the setting, for its page of rules. */
export function playsetSections(context: BundleContext): Content[] {
  const { file } = context;
  const values = Object.entries(file.values ?? {}).map(([name, { text = '', question }]) => [
    <b>{capitalised(name)}.</b>,
    ` ${text} It asks: “${question}”`,
  ]);
  const setbacks = setbacksOf(context).map((found) => [
    <b>{titleOf(found)}</b>,
    found.part.text && `: ${found.part.text}`,
    found.part.if && [', only if ', inWords(context, found.part.if)],
    effectsOf(context, found.part.effects),
  ]);
  return [
    section('Values', bullets(values)),
    section('Setbacks', bullets(setbacks)),
    section('Eras', ...erasOf(file)),
    section('Starter family', starterOf(file)),
  ];
}
