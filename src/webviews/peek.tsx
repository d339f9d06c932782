import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { post, useMessage } from './port';
import { QrCode } from './qr-code';

/** Every secret is padded to one length, so the size of its code says nothing. */
const paddedLength = 110;
/** A code holds no more than this, in any script. */
const longestCoded = 700;

function Code({ secret }: { secret: string }): JSX.Element {
  // With a new first line each time, nobody can learn the look of the code for each secret.
  const [salt] = useState(() =>
    Math.random()
      .toString(36)
      .slice(2, 3 + Math.random() * 10),
  );
  const text = `[${salt}]\n${secret.slice(0, longestCoded)}`.padEnd(paddedLength);
  return <QrCode text={text} mask={salt.charCodeAt(0) % 8} label="A QR code that holds the secret as plain text" />;
}

interface PeekProps {
  what: string;
  /** The id of a private field's secret. Without it, the Other's need. */
  of?: string;
  /** Her own words about the secret. */
  note?(): string;
  children?: ComponentChildren;
}

/** Shows one player a secret: while a button is held, or as a code for her phone. It is fetched only then. */
export function Peek({ what, of, note, children }: PeekProps): JSX.Element {
  const [way, setWay] = useState<'held' | 'code'>();
  const [secret, setSecret] = useState<string>();
  useMessage('secret', (answer) => answer.of === of && setSecret(answer.text));
  const show = (next: typeof way): void => {
    setSecret(undefined);
    setWay(next);
    if (next) post({ type: 'peek', ...(of && { of }) });
  };
  const release = (): void => (way === 'held' ? show(undefined) : undefined);
  const isPress = ({ key, repeat }: KeyboardEvent): boolean => (key === ' ' || key === 'Enter') && !repeat;
  return (
    <div class="peek">
      <button
        aria-label={`Hold to peek at ${what}`}
        onPointerDown={() => show('held')}
        onKeyDown={(event) => isPress(event) && show('held')}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onKeyUp={release}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        Hold to peek
      </button>
      <button aria-expanded={way === 'code'} onClick={() => show(way === 'code' ? undefined : 'code')}>
        {way === 'code' ? 'Hide the code' : 'Peek by phone'}
      </button>
      {children}
      <p class="secret" aria-live="assertive">
        {way === 'held' && secret && `${secret}\n${note?.() ?? ''}`.trim()}
      </p>
      {way === 'code' && secret && <Code secret={secret} />}
    </div>
  );
}
