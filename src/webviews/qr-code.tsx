import type { JSX } from 'preact';
import { encode } from 'uqr';

export function QrCode({ text, label, mask }: { text: string; label: string; mask?: number }): JSX.Element {
  const { data, size } = encode(text, { border: 4, maskPattern: mask });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
