import type { JSX } from 'preact';
import type { SecretView } from '../../views/fifth-world/secrets';
import { Peek } from '../peek';
import { useTable } from '../table-context';
import './secrets.css';

function Kept({ id, keeper, title, hasOthers }: SecretView & { hasOthers: boolean }): JSX.Element {
  const { view, play } = useTable();
  const own = view.seat?.secrets?.[id];
  const mayPeek = (view.seat?.role ?? 'host') === 'host' && !play.timeline.isPast;
  return (
    <li>
      <span>
        <b>{keeper}</b> keeps a secret {hasOthers && <span class="hint">({title})</span>}
      </span>
      {own && (
        <p class="own-secret">
          <b>Only you see this.</b> {own}
        </p>
      )}
      {mayPeek && <Peek what={`${keeper}'s secret`} of={id} />}
    </li>
  );
}

/** Who keeps a secret. Its words are on her own seat, and behind a held button at the host's table. */
export function Secrets({ secrets }: { secrets: SecretView[] }): JSX.Element | null {
  const own = useTable().view.seat?.secrets ?? {};
  const ownFirst = secrets.toSorted((one, other) => Number(other.id in own) - Number(one.id in own));
  return secrets.length ? (
    <>
      <ul class="kept-secrets" aria-label="Secrets">
        {ownFirst.map((secret) => (
          <Kept
            key={secret.id}
            {...secret}
            hasOthers={secrets.some(({ id, keeper }) => keeper === secret.keeper && id !== secret.id)}
          />
        ))}
      </ul>
      <p class="hint">Anyone who opens the saga file can read a secret.</p>
    </>
  ) : null;
}
