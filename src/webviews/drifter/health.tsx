import type { JSX } from 'preact';

export function Health({ hp, maxHp }: { hp?: number; maxHp?: number }): JSX.Element | null {
  if (hp === undefined || !maxHp) return null;
  return (
    <span class="health">
      <span aria-hidden="true">
        <i style={{ width: `${(100 * hp) / maxHp}%` }} />
      </span>
      <small>
        {hp}/{maxHp} HP
      </small>
    </span>
  );
}
