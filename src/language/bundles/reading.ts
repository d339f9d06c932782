import type { Source } from '../../document/source';
import type { BundleText } from '../../document/bundles/bundle-text';
import type { Span } from '../../document/nodes';
import { namesAt } from '../../engine/fifth-world/homebrew/checks/formulas';
import { namesFor } from '../../engine/fifth-world/homebrew/checks/references';
import { verbsIn, type Vocabulary } from '../../engine/fifth-world/homebrew/checks/vocabulary';
import { wordsAt } from '../../engine/fifth-world/homebrew/checks/words';
import { partAt } from '../../engine/fifth-world/homebrew/sites';
import { Triggers } from '../../engine/fifth-world/homebrew/checks/triggers';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import type { Bundle } from '../../engine/kernel/rule-set';
import { capitalised, sentence } from '../../engine/kernel/spelling';
import { complete, type Completion } from '../completion';
import { marker } from '../completion/cursor';
import { entrySnippet } from '../completion/snippets';
import {
  keySuggestions,
  literal,
  optionsOfShape,
  valueSuggestion,
  type CursorContext,
  type Suggestion,
} from '../completion/suggestion';
import { fixesOfText, type QuickFix } from '../fixes';
import { aboutKey, type Hover } from '../hover';
import { blankBrokenLines } from '../broken-lines';
import { sectionsOfKeys, type Section } from '../outline';
import { pairsIn, type Term } from '../terms';
import { formulaKinds, Ids, kindsReferredTo, partsOfBundle } from './ids';
import { builtInNames, distinct, measuresFor, ownIds, saidOf, vocabularyFor } from './vocabulary';

/** After `season is`, the seasons; as an effect's value, the words that it takes. */
function wordsFor(vocabulary: Vocabulary, { path, shape = {} as never }: Term, before: string): Option[] {
  const compared = /([\p{L}\p{N}_./-]+)\s+(?:is|is\s+not|==?|!=)\s+$/u.exec(before)?.[1];
  if (!compared && (before.trim() || shape['x-formula'] !== 'word')) return [];
  const owner = partAt(vocabulary.context.file, path.slice(0, -1));
  const site = { path, shape, owner, key: String(path.at(-1)), text: '', inKey: false };
  const words = wordsAt(vocabulary, new Triggers(vocabulary), site, compared);
  return plainOptions(words.filter((word) => !word.includes(marker) && !word.includes(' ')));
}

/** A formula is completed a name at a time, and a text only between its braces. */
function formulaSuggestions(
  ids: Ids,
  vocabulary: Vocabulary | undefined,
  { term, cursor }: CursorContext,
): Suggestion[] {
  if (term.shape?.['x-formula'] === 'text' && !/\{[^}]*$/.test(cursor.typed)) return [];
  const word = /[\p{L}\p{N}_/-]*$/u.exec(cursor.typed)?.[0] ?? '';
  const isAfterDot = cursor.typed.slice(0, cursor.typed.length - word.length).endsWith('.');
  const own = ownIds(ids, isAfterDot ? ['track'] : formulaKinds.slice(0, 2), term.path);
  const end = cursor.start + cursor.typed.length;
  const facts = vocabulary && !isAfterDot ? plainOptions(namesAt(vocabulary, new Triggers(vocabulary), term.path)) : [];
  const words = vocabulary ? wordsFor(vocabulary, term, cursor.typed.slice(0, cursor.typed.length - word.length)) : [];
  return distinct([...words, ...own, ...measuresFor(isAfterDot), ...facts]).map(({ value, label }) => ({
    label: value,
    kind: 'key',
    detail: label === value ? undefined : label,
    lines: [literal(value)],
    span: { start: end - word.length, end },
  }));
}

function suggestionsIn(ids: Ids, vocabulary: Vocabulary | undefined, site: CursorContext): Suggestion[] {
  const { term, cursor, style } = site;
  const { role, shape, within, path } = term;
  if (role === 'key') return keySuggestions(Object.entries(within.shape.properties ?? {}), site);
  if (!shape) return [];
  if (shape['x-formula']) return formulaSuggestions(ids, vocabulary, site);
  if (shape['x-played']) {
    const verbs =
      vocabulary && role === 'name' && pairsIn(within.node)[0]?.key.text === marker ? verbsIn(vocabulary) : [];
    return verbs.map((verb) => ({ label: verb, kind: 'move', lines: [literal(verb)] }));
  }
  if (shape['x-defines']) {
    const part = role === 'name' && !term.inFlow && !cursor.hasColon ? within.shape.additionalProperties : undefined;
    return part?.properties
      ? [entrySnippet(within.shape, style, () => undefined, ['title', 'text', ...(part.required ?? [])])]
      : [];
  }
  const kinds = kindsReferredTo(shape);
  const known = vocabulary ? plainOptions(namesFor(vocabulary, String(shape['x-refers']), term)) : [];
  const options = optionsOfShape(shape) ?? [...ownIds(ids, kinds, path), ...kinds.flatMap(builtInNames), ...known];
  return distinct(options).map((option) => valueSuggestion(option, site));
}

/** `needs` are the bundles that it depends on, whose ids it may use. */
export function bundleCompletionsAt(source: Source, offset: number, needs: readonly Bundle[] = []): Completion[] {
  return complete(source, offset, (marked) => ({
    parts: partsOfBundle(marked),
    suggest: (site) => {
      const ids = new Ids(marked);
      return suggestionsIn(ids, vocabularyFor(ids, needs), site);
    },
  }));
}

/** Explains a key, one of the bundle's ids, or something of the game that the bundle names. */
export function bundleHoverAt(source: Source, offset: number): Hover | undefined {
  const ids = new Ids(blankBrokenLines(source));
  const use = ids.at(offset);
  if (!use) {
    const key = ids.terms.find(({ role, start, end }) => role === 'key' && start <= offset && offset <= end);
    return key && aboutKey(key);
  }
  const { start, end, text, kinds, shape } = use;
  const definition = ids.definitionOf(use);
  if (definition) {
    const [kind = ''] = definition.kinds;
    const title = saidOf(ids, definition, kind === 'bundle' ? 'name' : 'title') ?? text;
    const verb = kind === 'move' ? `A saga plays it as "${ids.bundleId}/${definition.text}".` : undefined;
    const facts = [saidOf(ids, definition, 'text'), verb].filter((fact) => fact !== undefined);
    return { start, end, title: `${capitalised(kind)}: ${title}`, facts };
  }
  const known = shape?.['x-formula']
    ? measuresFor(source.slice(start - 1, start) === '.')
    : kinds.flatMap(builtInNames);
  const meant = known.find(({ value }) => value === text);
  return meant && { start, end, title: text, facts: [sentence(meant.label)] };
}

/** The fixes of a bundle's YAML. A misspelt name has its fix from the bundle's own checks. */
export function bundleFixesAt({ source, placedProblems }: BundleText, span: Span): QuickFix[] {
  const unsuggested = placedProblems.filter(({ problem }) => !problem?.suggestion);
  return fixesOfText(source, unsuggested, span);
}

export function bundleOutlineOf(source: Source): Section[] {
  return partsOfBundle(blankBrokenLines(source)).flatMap((part) => sectionsOfKeys(part, part.node));
}
