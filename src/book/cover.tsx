import type { VNode } from 'preact';
import { hashOf } from '../logs/fingerprint';
import type { Book } from './model';
import { wrapped } from './wrapped';

const cloths = ['#1f3b36', '#22344f', '#54241f', '#3b2c46', '#33391f'];
const gilt = '#e6cb8c';
const svg = 'http://www.w3.org/2000/svg';

/** A number from 0 up to 1 that depends only on the saga and the key. */
function luck({ seed }: Book, key: string | number): number {
  return parseInt(hashOf(`${key} ${seed}`, 4), 36) / 36 ** 4;
}

export function clothOf(book: Book): string {
  return cloths[Math.floor(luck(book, 'cloth') * cloths.length)] ?? '';
}

/** The rings of a tree, within 100 of the origin. Each saga has a trunk of its own. */
function rings(book: Book): VNode {
  const [count, points] = [17, 72];
  const lobes = [2, 3, 5, 8].map((times) => ({ times, turn: luck(book, times) * 2 * Math.PI }));
  const ring = (at: number): VNode => {
    const growth = (at + 0.4 + 0.6 * luck(book, `ring ${at}`)) / count;
    const outline = Array.from({ length: points }, (_, point) => {
      const angle = (2 * Math.PI * point) / points;
      const wobble = lobes.reduce((sum, { times, turn }) => sum + Math.sin(times * angle + turn + growth) / times, 0);
      const radius = 88 * growth * (1 + 0.07 * wobble);
      const heart = 12 * (1 - growth);
      return `${(radius * Math.cos(angle) - heart).toFixed(1)},${(radius * Math.sin(angle) + heart / 2).toFixed(1)}`;
    });
    return <polygon points={outline.join(' ')} stroke-width={at === count - 1 ? 2.4 : at % 4 === 1 ? 1.1 : 0.5} />;
  };
  return (
    <g fill="none" stroke={gilt} stroke-linejoin="round">
      {Array.from({ length: count }, (_, at) => ring(at))}
    </g>
  );
}

export function Cover({ book }: { book: Book }): VNode {
  return (
    <header class="cover" style={{ background: clothOf(book), color: gilt }}>
      <div class="frame">
        <h1 dir="auto" class={book.title.length > 40 ? 'long' : undefined}>
          {book.title}
        </h1>
        <svg xmlns={svg} viewBox="-100 -100 200 200" aria-hidden="true">
          {rings(book)}
        </svg>
        <div>
          {book.subtitles.map((line) => (
            <p dir="auto">{line}</p>
          ))}
        </div>
      </div>
    </header>
  );
}

/** The cover as a picture, for a reader's shelf. */
export function coverPicture(book: Book): VNode {
  const line = (text: string, y: number, size: number): VNode => {
    const squeeze = text.length * size * 0.55 > 480 && { textLength: 480, lengthAdjust: 'spacingAndGlyphs' };
    return <text x={300} y={y} font-size={size} {...squeeze} children={text} />;
  };
  const title = wrapped(book.title, 18, 3);
  return (
    <svg xmlns={svg} viewBox="0 0 600 900" width={600} height={900}>
      <rect width={600} height={900} fill={clothOf(book)} />
      <rect x={30} y={30} width={540} height={840} fill="none" stroke={gilt} stroke-width={2} />
      <g transform="translate(300 500) scale(1.8)">{rings(book)}</g>
      <g fill={gilt} font-family="Georgia, serif" text-anchor="middle">
        {title.map((text, at) => line(text, 220 - 30 * title.length + 60 * at, 52))}
        {book.subtitles.map((text, at) => line(text, 750 + 34 * at, 22))}
      </g>
    </svg>
  );
}
