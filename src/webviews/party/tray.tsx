import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { OutcomeOdds } from '../../views/party/board';
import type { Move } from '../../views/view-models';
import type { Input } from '../../views/sheet-fields';
import { boxDraft, giveBack, setTyped, typedNow, type Typed } from '../box/draft';
import { Control } from '../controls';
import { draftOf, holdDraft, setDraft, useDraft, useDrafts } from '../drafts';
import { isGuest, useTable } from '../table-context';
import { Die, Odds } from './dice';

/** What has been chosen for a roll. It is a draft, so it outlasts a hidden tab. */
export interface Choices {
  key: string;
  values: Move;
  set(changes: Move): void;
}

export function useChoices(name: string): Choices {
  const key = `roll ${name}`;
  const set = (changes: Move): void => setDraft(key, { ...draftOf(key), ...changes });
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
  whyNot: string;
  /** Whose dice these are. */
  owner: { name: string; player?: string };
  /** The key of the move that takes the words in the box. */
  wordsKey: string;
  children: ComponentChildren;
  /** Choices that are seldom needed. */
  further?: ComponentChildren;
}

/** What has been typed in the box and not sent, unless it names a move or is meant for something other than a roll. */
function attemptIn({ prose = '', aim }: Typed = {}): string {
  const isForRoll = !aim?.key || ['to', 'about', 'text'].includes(aim.key);
  return isForRoll && !prose.startsWith('/') ? prose.trim() : '';
}

/** Sets up a roll, shows its odds, and rolls it or takes the faces of real dice. It is no form, so Enter in a field rolls nothing. */
export function Tray(props: TrayProps): JSX.Element {
  const { label, choices, dice, outcomes, move, whyNot, owner, wordsKey, children, further } = props;
  const { view, request } = useTable();
  const isSending = useRef(false);
  const attempt = attemptIn(useDrafts()[boxDraft]);
  const faceKey = (index: number): string => `face ${index}`;
  const rolled = view.physicalDeck ? dice.map((_, index) => choices.values[faceKey(index)]) : undefined;
  const isAnothers = isGuest(view) && owner.player && owner.player !== view.seat?.player;
  const whyNoRoll = isAnothers ? `${owner.player} rolls for ${owner.name}.` : whyNot;
  const hindrance = move ? rolled?.some((face) => !face) && 'Type in what each die shows.' : whyNoRoll;
  const roll = async (): Promise<void> => {
    if (hindrance || isSending.current) return;
    isSending.current = true;
    const words = attemptIn(typedNow());
    const said = Object.entries<unknown>({ ...move, [wordsKey]: words, rolled }).filter(
      ([, value]) => value !== undefined && value !== '',
    );
    // The box is free at once for the next line, and the words of a refused roll come back to it.
    const release = holdDraft(words);
    if (words) setTyped({});
    if (await request({ type: 'play', move: Object.fromEntries(said) })) setDraft(choices.key, undefined);
    else if (words) giveBack(words);
    release();
    isSending.current = false;
  };
  return (
    <div class={`tray ${isGuest(view) && !move ? 'idle' : ''}`} role="group" aria-label={label}>
      {children}
      <div class="rolling">
        <button
          class="primary"
          aria-disabled={hindrance ? true : undefined}
          title={hindrance || undefined}
          onClick={roll}
        >
          {view.physicalDeck ? 'Record the roll' : 'Roll'}
        </button>
        {dice.map((sides, index) =>
          view.physicalDeck ? (
            <label key={index}>
              <Die sides={sides} />
              <input
                type="number"
                aria-label={`Die ${index + 1}, the d${sides}, shows`}
                value={String(choices.values[faceKey(index)] ?? '')}
                onInput={(event) => choices.set({ [faceKey(index)]: event.currentTarget.value })}
              />
            </label>
          ) : (
            <Die key={index} sides={sides} />
          ),
        )}
        <div class="chances" aria-live="polite">
          <Odds outcomes={outcomes} of="this roll" />
        </div>
        {further}
      </div>
      <p class="hint attempt">
        {hindrance ||
          (attempt
            ? `Rolls for “${attempt}”`
            : 'Type what is tried in the box for words, before the roll or after it.')}
      </p>
    </div>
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
