import { quoted } from '../../../kernel/spelling';
import { archetypeOf, personsDeck } from '../../book/persons';
import { placesDeck } from '../../book/places';
import { ritualPhrases, type PhraseId } from '../../book/wording';
import { bookDescriptorOf, withoutArticle } from '../../core/row';
import { phraseBlank } from '../../core/wording';
import { replacementsIn, replacedInWords, type WordingPart } from '../wording';
import { rivalClaims } from './claims';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';

/** What a bundle replaces that another does too. */
export function sharedWordingProblems(vocabulary: Vocabulary): BundleProblem[] {
  return rivalClaims(vocabulary, ({ wording }) =>
    replacementsIn(wording).map(({ key, path }) => ({ key, path, deed: `replace ${replacedInWords(key)}` })),
  );
}

const blanksIn = (phrase: string): string[] => [...phrase.matchAll(phraseBlank)].map(([, blank]) => `{${blank}}`);

function phraseProblems({ phrases = {} }: WordingPart): BundleProblem[] {
  return Object.entries(phrases).flatMap(([id, phrase = '']) => {
    const [allowed] = blanksIn(ritualPhrases[id as PhraseId]);
    const stray = blanksIn(phrase).find((blank) => blank !== allowed);
    if (!stray) return [];
    const advice = allowed ? `It can hold only ${allowed}.` : 'Write it without braces.';
    return error(['wording', 'phrases', id], `This phrase has nothing to put in ${quoted(stray)}. ${advice}`);
  });
}

const longestOutline = 4000;

function drawingProblems({ places = {}, home = {} }: WordingPart): BundleProblem[] {
  const drawn = Object.entries(places).map(([card, part]) => ({ ...part, owner: ['places', card] }));
  return [...drawn, { ...home, owner: ['home'] }].flatMap(({ owner, drawing, outline }) => {
    const path = ['wording', ...owner, 'outline'];
    if (outline === undefined) return [];
    if (drawing) return error(path, 'A place has one picture. Keep "drawing" or "outline".', { inKey: true });
    if (outline.length > longestOutline)
      return error(path, `An outline can be ${longestOutline} characters long at most. Simplify it.`);
    if (/^m\s*[-+.\d][mlhvcsqtaze\d\s,.+-]*$/i.test(outline)) return [];
    return error(path, 'An outline is only the commands and numbers of an SVG path, such as "M4 36h52l-26-30z".');
  });
}

/** A name that is typed by hand means the card that the book calls so, or else the first that the bundle does. */
function namesakeProblems(wording: WordingPart, deck: 'places' | 'persons'): BundleProblem[] {
  const printed =
    deck === 'places'
      ? ['home', ...placesDeck].map((card) => [bookDescriptorOf(card), card] as const)
      : personsDeck.map((card) => [archetypeOf(card), card] as const);
  const owners = new Map(printed.map(([name, card]) => [withoutArticle(name), card]));
  return printed.flatMap(([, card]) => {
    const name = wording[deck]?.[card]?.name;
    if (!name) return [];
    const owner = owners.get(withoutArticle(name)) ?? card;
    owners.set(withoutArticle(name), owner);
    const why = `${quoted(name)} also means ${owner}. Choose another name, or write ${card} for this one in a saga.`;
    return owner === card ? [] : warning(['wording', deck, card, 'name'], why);
  });
}

export function wordingProblems({ context }: Vocabulary): BundleProblem[] {
  const { wording } = context.file;
  if (!wording) return [];
  const namesakes = (['places', 'persons'] as const).flatMap((deck) => namesakeProblems(wording, deck));
  return [...phraseProblems(wording), ...drawingProblems(wording), ...namesakes];
}
