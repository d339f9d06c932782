import type { JSX } from 'preact';
import type { TreePage } from '../../views/fifth-world/sheets';
import { useTable } from '../table-context';
import { Named } from '../lore/links';

const [width, height] = [150, 100];

type Relative = TreePage['relatives'][number];

function centreOf({ column, generation }: Relative): [number, number] {
  return [(column + 0.5) * width, (generation + 0.5) * height];
}

export function Tree({ relatives, generations, columns }: TreePage): JSX.Element {
  const { look } = useTable();
  const centres = new Map(relatives.map((relative) => [relative.name, centreOf(relative)]));
  const lines = (kind: 'parents' | 'partners'): string =>
    relatives
      .flatMap((relative) =>
        relative[kind].map((other) => {
          const [x, y] = centreOf(relative);
          const [toX, toY] = centres.get(other) ?? [x, y];
          return kind === 'parents'
            ? `M${x} ${y}C${x} ${y - height * 0.7} ${toX} ${toY + height * 0.7} ${toX} ${toY}`
            : `M${x} ${y}Q${(x + toX) / 2} ${y - 30} ${toX} ${toY}`;
        }),
      )
      .join('');
  return (
    <>
      <h2>The family tree</h2>
      <p class="hint">Name parents and partners on a character's sheet. They need not be characters themselves.</p>
      <div class="felt tree" role="group" aria-label="The family tree" tabIndex={0}>
        <div style={{ width: `${columns * width}px`, height: `${generations * height}px` }}>
          <svg width={columns * width} height={generations * height} aria-hidden="true">
            <path d={lines('parents')} />
            <path class="partners" d={lines('partners')} />
          </svg>
          {relatives.map((relative) => {
            const { name, parents, partners, isCharacter, isAlive } = relative;
            const [left, top] = centreOf(relative).map((offset) => `${offset}px`);
            const kin = (
              <span class="unseen">
                {parents.length > 0 && `, child of ${parents.join(' and ')}`}
                {partners.length > 0 && `, partner of ${partners.join(' and ')}`}
              </span>
            );
            return isCharacter ? (
              <button
                key={name}
                class={`relative ${isAlive ? '' : 'gone'}`}
                style={{ left, top }}
                onClick={() => look({ page: 'lore', subject: name })}
              >
                {name}
                {kin}
              </button>
            ) : (
              <span key={name} class="relative named" style={{ left, top }}>
                <Named name={name} />
              </span>
            );
          })}
        </div>
      </div>
    </>
  );
}
