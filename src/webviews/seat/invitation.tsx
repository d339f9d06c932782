import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HostingAction, InvitationView } from '../../room/protocol';
import { closeDialog } from '../keys';
import { listen, post, useMessage } from '../port';
import { QrCode } from '../qr-code';
import './invitation.css';

/** It may arrive before the first view does. */
let latest: { invitation?: InvitationView; isAsked?: boolean } = {};
listen('invitation', (message) => (latest = { ...message, isAsked: message.isAsked || latest.isAsked }));

const act = (action: HostingAction): void => post({ type: 'hosting', action });

function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  // A plain-http origin has no navigator.clipboard.
  const copy = (): void => {
    field.current?.select();
    if (document.execCommand('copy')) setCopied(link);
  };
  return (
    <div class="link-field">
      <label class="field">
        {label}
        <input ref={field} type="text" readOnly value={link} />
      </label>
      <button aria-label={`${copied === link ? 'Copied' : 'Copy'}: ${label}`} onClick={copy}>
        {copied === link ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

function Attendance({ seats, watchers }: InvitationView): JSX.Element {
  return (
    <ul class="attendance" aria-label="Who is seated">
      {seats.map(({ player, isThere }) => (
        <li key={player} class={isThere ? 'there' : undefined}>
          <span>{player}</span> <small>{isThere ? 'here' : 'away'}</small>
          <button aria-label={`Free the seat of ${player}`} onClick={() => act({ type: 'free', player })}>
            Free the seat
          </button>
        </li>
      ))}
      {!seats.length && <li class="hint">Nobody is seated yet.</li>}
      {watchers > 0 && <li class="hint">{watchers === 1 ? 'One screen is' : `${watchers} screens are`} watching.</li>}
    </ul>
  );
}

function Links({ invitation, close }: { invitation: InvitationView; close(): void }): JSX.Element {
  const { links, port, publicAddress } = invitation;
  const dialog = useRef<HTMLDialogElement>(null);
  const [chosen, choose] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [asked, ask] = useState<'renew' | 'stop'>();
  const { address = '', join = '', watch = '' } = links.find((each) => each.address === chosen) ?? links[0] ?? {};
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    choose(undefined);
    setTyped(undefined);
  }, [publicAddress]);
  const leave = (): void => {
    closeDialog(dialog.current);
    close();
  };
  const usePublic = (event: Event): void => {
    event.preventDefault();
    act({ type: 'address', address: typed ?? publicAddress ?? '' });
  };
  return (
    <dialog ref={dialog} class="invitation" aria-labelledby="invitation-title" onCancel={leave}>
      <h2 id="invitation-title">Scan to take a seat</h2>
      <QrCode text={join} label="A QR code of the players' link" />
      <div class="details">
        <LinkField label="Players' link" link={join} />
        <LinkField label="Link for a television or a shared screen" link={watch} />
        {address.includes('//127.0.0.1:') && (
          <p class="hint">
            Only this computer can open these. For phones, forward port {port} and paste its address below.
          </p>
        )}
        {links.length > 2 && (
          <select aria-label="Address" value={address} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {links.map((each) => (
              <option key={each.address}>{each.address}</option>
            ))}
          </select>
        )}
        <form class="link-field" onSubmit={usePublic}>
          <label class="field">
            From afar: the public address that leads to port {port}
            <input
              type="text"
              placeholder="https://…"
              value={typed ?? publicAddress ?? ''}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
          <button>Use it</button>
        </form>
        <Attendance {...invitation} />
      </div>
      {asked ? (
        <div class="offers" role="alert">
          <p>
            {asked === 'renew'
              ? 'The old links stop working, and everyone scans and sits down again.'
              : 'Every phone is cut off until you invite again. The links and seats are kept.'}
          </p>
          <button onClick={() => (act({ type: asked }), ask(undefined))}>
            {asked === 'renew' ? 'Make it' : 'Stop now'}
          </button>
          <button onClick={() => ask(undefined)}>Cancel</button>
        </div>
      ) : (
        <div class="offers">
          <button class="primary" autofocus onClick={leave}>
            Back to the table
          </button>
          <button onClick={() => ask('renew')}>Make a new link</button>
          <button onClick={() => ask('stop')}>Stop</button>
        </div>
      )}
    </dialog>
  );
}

/** The host's way to the links, which also shows how many are there. */
export function Invite(): JSX.Element {
  const [{ invitation, isAsked }, set] = useState(latest);
  useMessage('invitation', () => set(latest));
  useLayoutEffect(() => void (isAsked && post({ type: 'invitation-seen' })), [isAsked]);
  const show = (isShown: boolean): void => set((latest = { ...latest, isAsked: isShown }));
  const there = invitation?.seats.filter(({ isThere }) => isThere).map(({ player }) => player);
  return (
    <>
      <button
        class="tab"
        aria-haspopup="dialog"
        title={there?.join(', ') || 'Give each player a seat on her phone'}
        onClick={() => (invitation ? show(true) : post({ type: 'invite' }))}
      >
        {there ? `Seats: ${there.length}` : 'Invite'}
      </button>
      {invitation && isAsked && <Links invitation={invitation} close={() => show(false)} />}
    </>
  );
}
