import {
  originalOf,
  replacedInWords,
  replacementsIn,
  type WordingPart,
} from '../../engine/fifth-world/homebrew/wording';
import { capitalised } from '../../engine/kernel/spelling';
import { outlineOf } from '../fifth-world/drawings';
import { grid, section, type Content } from './html';

function picture(drawing: string, label: string): Content {
  return (
    <svg width="90" height="60" viewBox="0 0 60 40" role="img" aria-label={label}>
      <path d={outlineOf(drawing)} fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}

const headings = {
  places: 'Places',
  persons: 'Persons',
  needs: 'Needs',
  questions: 'Questions',
  phrases: 'Ritual phrases',
};

/** Each text that a bundle replaces, beside the book's. */
export function wordingSection(wording?: WordingPart): Content {
  const texts = [...new Map(replacementsIn(wording).map(({ key, text }) => [key, text]))];
  const ownerOf = (key: string): string => key.slice(0, key.lastIndexOf('/'));
  const byOwner = [...new Set(texts.map(([key]) => ownerOf(key)))].flatMap((owner) =>
    texts.filter(([key]) => ownerOf(key) === owner),
  );
  const parts = Object.entries(headings).map(([kind, heading]) => {
    const isOnCard = kind !== 'questions' && kind !== 'phrases';
    const rows = byOwner
      .filter(([key]) => key.startsWith(kind))
      .map(([key, text]) => {
        const [label, original] = [capitalised(replacedInWords(key)), originalOf(key)];
        const pair = [original, text].map((one) => (key.endsWith('/drawing') ? picture(one, label) : one));
        return isOnCard ? [label, ...pair] : pair;
      });
    const columns = [...(isOnCard ? ['What'] : []), 'In the book', 'Here'];
    return rows.length > 0 && <article>{[<h3>{heading}</h3>, grid(columns, rows)]}</article>;
  });
  return section('Other words for the game', parts);
}
