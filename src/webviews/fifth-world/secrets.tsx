import type { JSX } from 'preact';
import type { SecretView } from '../../views/fifth-world/secrets';
import { Peek } from '../peek';
import { useTable } from '../table-context';
import './secrets.css';

function Kept({ id, keeper, title }: SecretView): JSX.Element {
  const { view, play } = useTable();
  const own = view.seat?.secrets?.[id];
  const mayPeek = (view.seat?.role ?? 'host') === 'host' && !play.timeline.isPast;
  return (
    <li>
      <span>
        <b>{keeper}</b> keeps a secret <span class="hint">({title})</span>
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
  return secrets.length ? (
    <>
      <ul class="kept-secrets" aria-label="Secrets">
        {secrets.map((secret) => (
          <Kept key={secret.id} {...secret} />
        ))}
      </ul>
      <p class="hint">Anyone who opens the saga file can read a secret.</p>
    </>
  ) : null;
}
