import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { OutcomeOdds } from '../../views/party/board';
import type { Move } from '../../views/view-models';
import type { Input } from '../../views/sheet-fields';
import { Control } from '../controls';
import { draftOf, setDraft, useDraft } from '../drafts';
import { PhysicalDeck } from '../physical-deck';
import { useTable } from '../table-context';
import { Die, Odds } from './dice';

/** What has been chosen for a roll. It is a draft, so it outlasts a hidden tab. */
export interface Choices {
  key: string;
  values: Move;
  set(changes: Move): void;
}

export function useChoices(name: string): Choices {
  const key = `roll ${name}`;
  const set = (changes: Move): void => {
    const values = { ...draftOf(key), ...changes };
    setDraft(key, { ...values, prose: values.to });
  };
  return { key, values: useDraft(key) ?? {}, set };
}

export interface ChoiceField extends Input {
  field: string;
  among?: readonly string[];
  /** What holds until something is chosen. */
  usual?: unknown;
}

export function Choice({ choices, field, among, usual, ...question }: ChoiceField & { choices: Choices }): JSX.Element {
  const options = among?.map((value) => ({ value, label: value }));
  return (
    <Control
      question={{ ...question, options, required: question.control === 'one' }}
      value={choices.values[field] ?? usual}
      onChange={(value) => choices.set({ [field]: value })}
    />
  );
}

interface TrayProps {
  label: string;
  choices: Choices;
  dice: number[];
  outcomes: OutcomeOdds[];
  /** Undefined while there is no roll to make. */
  move?: Move;
  children: ComponentChildren;
  /** Choices that are seldom needed. */
  further?: ComponentChildren;
}

/** Sets up a roll, shows its odds, and rolls it or takes the faces of real dice. */
export function Tray({ label, choices, dice, outcomes, move, children, further }: TrayProps): JSX.Element {
  const { view, request } = useTable();
  const isSending = useRef(false);
  const faceKey = (index: number): string => `face ${index}`;
  const roll = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!move || isSending.current) return;
    isSending.current = true;
    const rolled = view.physicalDeck ? dice.map((_, index) => choices.values[faceKey(index)]) : undefined;
    const said = Object.entries<unknown>({ ...move, rolled }).filter(
      ([, value]) => value !== undefined && value !== '',
    );
    const sent = choices.values.to;
    if (await request({ type: 'play', move: Object.fromEntries(said) })) {
      // Words typed while the roll was on its way are the start of the next.
      const { to } = draftOf(choices.key) ?? {};
      setDraft(choices.key, to === sent ? undefined : { to, prose: to });
    }
    isSending.current = false;
  };
  return (
    <form class="tray" aria-label={label} onSubmit={roll}>
      {children}
      <div aria-live="polite">
        <Odds outcomes={outcomes} of="this roll" />
      </div>
      {move && (
        <div class="rolling">
          {dice.map((sides, index) =>
            view.physicalDeck ? (
              <label key={index}>
                <Die sides={sides} />
                <input
                  type="number"
                  required
                  aria-label={`Die ${index + 1}, the d${sides}, shows`}
                  value={String(choices.values[faceKey(index)] ?? '')}
                  onInput={(event) => choices.set({ [faceKey(index)]: event.currentTarget.value })}
                />
              </label>
            ) : (
              <Die key={index} sides={sides} />
            ),
          )}
          <button class="primary">{view.physicalDeck ? 'Record the roll' : 'Roll'}</button>
          <PhysicalDeck label="Real dice" />
        </div>
      )}
      {move && further}
    </form>
  );
}

interface PickProps {
  group: string;
  isChosen: boolean;
  disabled?: boolean;
  title?: string;
  choose(): void;
  children: ComponentChildren;
}

/** One of several tiles, of which one is chosen. */
export function Pick({ group, isChosen, disabled, title, choose, children }: PickProps): JSX.Element {
  return (
    <label class="pick" title={title}>
      <input type="radio" name={group} checked={isChosen} disabled={disabled} onChange={choose} />
      {children}
    </label>
  );
}
