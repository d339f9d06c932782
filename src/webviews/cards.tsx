import type { ComponentChildren, JSX } from 'preact';

const shapes: Record<string, string> = {
  clubs: 'M12 1a5 5 0 0 0-4.3 7.6A5 5 0 1 0 11 16c-.2 3-1 5-3 7h8c-2-2-2.8-4-3-7a5 5 0 1 0 3.3-7.4A5 5 0 0 0 12 1z',
  hearts: 'M12 22C5 16 1.5 12.5 1.5 8A5.5 5.5 0 0 1 12 5.7 5.5 5.5 0 0 1 22.5 8c0 4.5-3.5 8-10.5 14z',
  diamonds: 'M12 1q4 6.5 9 11-5 4.5-9 11-4-6.5-9-11 5-4.5 9-11z',
  spades:
    'M12 1C6 7 2 9.5 2 13.5a4.8 4.8 0 0 0 9 2.3c-.2 3-1 5.2-3 7.2h8c-2-2-2.8-4.2-3-7.2a4.8 4.8 0 0 0 9-2.3C22 9.5 18 7 12 1z',
  joker: 'M12 1l3.2 7.2 7.8.8-5.8 5.3 1.6 7.7-6.8-4-6.8 4 1.6-7.7L1 9l7.8-.8z',
};
const suitsByLetter: Record<string, string> = { C: 'clubs', H: 'hearts', D: 'diamonds', S: 'spades' };

export function suitNamed(word: string): boolean {
  return Object.values(suitsByLetter).includes(word);
}

/** The rank, suit and colour of a card written as `7D` or `red joker`. */
export function faceOf(card: string): { rank: string; suit: string; isRed: boolean; name: string } {
  if (card.endsWith('joker')) return { rank: '', suit: 'joker', isRed: card.startsWith('red'), name: card };
  const [rank, suit] = [card.slice(0, -1), suitsByLetter[card.slice(-1)] ?? 'joker'];
  const name = `${{ J: 'jack', Q: 'queen', K: 'king', A: 'ace' }[rank] ?? rank} of ${suit}`;
  return { rank, suit, isRed: suit === 'hearts' || suit === 'diamonds', name };
}

/** A suit's shape. It is decoration unless it has a label. */
export function Pip({ suit, label }: { suit: string; label?: string }): JSX.Element {
  return (
    <svg
      class={`pip ${suit}`}
      viewBox="0 0 24 24"
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <path d={shapes[suit]} />
    </svg>
  );
}

interface PlayingCardProps {
  /** Without one, the card has no corner. */
  card?: string;
  size?: 'small' | 'large';
  /** Its face; by default, its suit. */
  children?: ComponentChildren;
}

export function PlayingCard({ card, size = 'small', children }: PlayingCardProps): JSX.Element {
  const face = card === undefined ? undefined : faceOf(card);
  return (
    <span class={`card ${size} ${face?.isRed ? 'red' : ''}`}>
      {face && (
        <span class="corner" role="img" aria-label={face.name}>
          {face.rank}
          {(size === 'large' || children) && <Pip suit={face.suit} />}
        </span>
      )}
      {children ?? (face && <Pip suit={face.suit} />)}
    </span>
  );
}

export function CardBack({ label }: { label: string }): JSX.Element {
  return <span class="card small back" role="img" aria-label={label} />;
}

/** A heap of tokens, and its count. */
export function Tokens({ count, label = 'awareness' }: { count: number; label?: string }): JSX.Element {
  return (
    <span class="tokens heap" role="img" aria-label={`${count} ${label}`}>
      {Array.from({ length: Math.min(count, 7) }, (_, index) => (
        <i key={index} class="token" />
      ))}
      <b>{count}</b>
    </span>
  );
}

interface SlotsProps {
  filled: number;
  of: number;
  /** Further slots that are crossed out. */
  crossed?: number;
  label: string;
}

/** A track of slots that are filled, empty or crossed out. */
export function Slots({ filled, of, crossed = 0, label }: SlotsProps): JSX.Element {
  return (
    <span class="tokens" role="img" aria-label={label} title={label}>
      {Array.from({ length: of + crossed }, (_, index) => (
        <i key={index} class={index < filled ? 'token' : index < of ? 'slot' : 'slot crossed'} />
      ))}
    </span>
  );
}
