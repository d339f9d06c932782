import type { ComponentChildren, JSX, TargetedClipboardEvent, TargetedKeyboardEvent } from 'preact';
import { useContext, useId } from 'preact/hooks';
import type { Input } from '../views/sheet-fields';
import { Pip, suitNamed } from './cards';
import { isSend } from './keys';
import { onScreen } from './port';
import { Table } from './table-context';

export interface ControlProps {
  question: Input;
  value: unknown;
  /** `isSettled` is true for a choice, which needs no Enter to be meant. */
  onChange(value: unknown, isSettled?: boolean): void;
  /** Enter was pressed. Without it, Enter sends the form. */
  onEnter?(): void;
  disabled?: boolean;
  /** Stands beside the label. */
  note?: string;
}

/** A choice among more options than this is a list. */
export const mostChips = 6;

type FrameProps = ControlProps & { children: ComponentChildren };

function Labelled({ id, question, note, onEnter, children }: FrameProps & { id: string }): JSX.Element {
  return (
    <div class={`field ${question.control}`} onKeyDown={enterHandler(onEnter)}>
      <label for={id}>
        {question.label} {note && <em>{note}</em>}
      </label>
      {children}
    </div>
  );
}

function Grouped({ question, note, disabled, onEnter, children }: FrameProps): JSX.Element {
  return (
    <fieldset class={`field ${question.control}`} disabled={disabled} onKeyDown={enterHandler(onEnter)}>
      <legend>
        {question.label} {note && <em>{note}</em>}
      </legend>
      <div class="chips">{children}</div>
    </fieldset>
  );
}

function enterHandler(onEnter: ControlProps['onEnter']): (event: KeyboardEvent) => void {
  return (event) => {
    if (!isSend(event) || event.defaultPrevented || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (onEnter) onEnter();
    else (event.target as HTMLInputElement).form?.requestSubmit();
  };
}

function Suggestions({ id, question }: { id: string; question: Input }): JSX.Element {
  const { options: own = [], namesSomeone } = question;
  const met = (namesSomeone && onScreen.play?.memory?.names) || [];
  const options = [
    ...own,
    ...met.filter((name) => own.every(({ value }) => value !== name)).map((value) => ({ value, label: value })),
  ];
  return (
    <datalist id={id}>
      {options.map(({ value, label }) => (
        <option key={value} value={value} label={label === value ? undefined : label} />
      ))}
    </datalist>
  );
}

function Typed(props: ControlProps): JSX.Element {
  const { question, value, onChange, disabled } = props;
  const { control, required, minimum, maximum, privacy } = question;
  const seat = useContext(Table)?.view.seat;
  // Everyone may be looking at the host's screen.
  const isUnseen = privacy !== undefined && seat?.role !== 'player';
  const id = useId();
  const onInput = (event: Event): void => onChange((event.target as HTMLInputElement).value);
  const shared = { id, required, disabled, value: String(value ?? ''), onInput };
  return (
    <Labelled {...props} id={id}>
      {control === 'words' && !isUnseen && <textarea rows={1} {...shared} />}
      {isUnseen && <input type="password" autocomplete="off" {...shared} />}
      {privacy && <p class="hint">{privacy}</p>}
      {control === 'number' && <input type="number" min={minimum} max={maximum} {...shared} />}
      {control === 'line' && <input type="text" autocomplete="off" list={`${id}-options`} {...shared} />}
      {control === 'line' && <Suggestions id={`${id}-options`} question={question} />}
    </Labelled>
  );
}

function One(props: ControlProps): JSX.Element {
  const { question, value, onChange, disabled } = props;
  const { options = [], required } = question;
  const id = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  if (required && options.length <= mostChips && !options.some((option) => option.hint)) {
    return (
      <Grouped {...props}>
        {options.map((option) => (
          <label key={option.value} class="chip">
            <input
              type="radio"
              name={id}
              required
              checked={option.value === value}
              onChange={() => onChange(option.value, true)}
            />
            {suitNamed(option.value) && <Pip suit={option.value} />} {option.label}
          </label>
        ))}
      </Grouped>
    );
  }
  const isListed = !value || options.some((option) => option.value === value);
  return (
    <Labelled {...props} id={id}>
      <select
        id={id}
        required={required}
        disabled={disabled}
        value={String(value ?? '')}
        onChange={(event) => onChange(event.currentTarget.value, true)}
      >
        <option value="">{required ? 'Choose…' : '—'}</option>
        {[...(isListed ? [] : [{ value: String(value), label: String(value) }]), ...options].map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {hint && <p class="hint">{hint}</p>}
    </Labelled>
  );
}

/** The order of ticking is kept, and shown, as it may be the order of turns. */
function Many(props: ControlProps): JSX.Element {
  const chosen = (props.value ?? []) as string[];
  const toggle = (value: string): void =>
    props.onChange(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value], true);
  return (
    <Grouped {...props}>
      {props.question.options?.map(({ value, label }) => (
        <label key={value} class="chip">
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} /> {label}
          {chosen.length > 1 && chosen.includes(value) && <small aria-hidden="true">{chosen.indexOf(value) + 1}</small>}
        </label>
      ))}
    </Grouped>
  );
}

function Shares(props: ControlProps): JSX.Element {
  const shares = new Map(Object.entries((props.value ?? {}) as Record<string, unknown>));
  const set = (name: string, share: string): void =>
    props.onChange(Object.fromEntries([...new Map(shares).set(name, share)].filter(([, each]) => Number(each))));
  return (
    <Grouped {...props}>
      {props.question.options?.map(({ value, label }) => (
        <label key={value} class="chip">
          {label}
          <input
            type="number"
            min={0}
            max={props.question.maximum}
            placeholder="0"
            value={String(shares.get(value) ?? '')}
            onInput={(event) => set(value, event.currentTarget.value)}
          />
        </label>
      ))}
    </Grouped>
  );
}

function namesIn({ separator = ',' }: Input, entries: string[]): string[] {
  return entries.flatMap((entry) => entry.split(new RegExp(separator))).flatMap((name) => name.trim() || []);
}

/** There is always one empty box more, for the next entry. */
function List(props: ControlProps): JSX.Element {
  const { question, value, onChange } = props;
  const typed = ((value ?? []) as unknown[]).map(String);
  const items = typed.at(-1) === '' ? typed : [...typed, ''];
  const id = useId();
  const takeNames = (box: HTMLInputElement, index: number, text: string): void => {
    const entries = items.with(index, text);
    onChange(namesIn(question, entries));
    const [boxes, next] = [box.parentElement, namesIn(question, entries.slice(0, index + 1)).length];
    // The box for the next name is drawn first.
    queueMicrotask(() => boxes?.querySelectorAll('input')[next]?.focus());
  };
  const nextName = (event: TargetedKeyboardEvent<HTMLInputElement>, index: number): void => {
    if (!isSend(event) || !event.currentTarget.value.trim()) return;
    event.preventDefault();
    takeNames(event.currentTarget, index, event.currentTarget.value);
  };
  // A one-line box would turn pasted line breaks into spaces.
  const pasteNames = (event: TargetedClipboardEvent<HTMLInputElement>, index: number): void => {
    const [box, pasted] = [event.currentTarget, event.clipboardData?.getData('text') ?? ''];
    if (namesIn(question, [pasted]).length < 2) return;
    event.preventDefault();
    box.setRangeText(pasted.replace(/[\r\n]+/g, ', '));
    takeNames(box, index, box.value);
  };
  return (
    <Grouped {...props} note={question.separator ? '(Enter after each name, and once more to go on)' : props.note}>
      {items.map((item, index) => (
        <input
          key={index}
          type="text"
          autocomplete="off"
          list={id}
          aria-label={`${question.label}, ${index + 1}`}
          placeholder={index === items.length - 1 ? 'Add…' : undefined}
          value={item}
          onInput={(event) => onChange(items.with(index, event.currentTarget.value))}
          onKeyDown={question.separator ? (event) => nextName(event, index) : undefined}
          onPaste={question.separator ? (event) => pasteNames(event, index) : undefined}
        />
      ))}
      <Suggestions id={id} question={question} />
    </Grouped>
  );
}

function Flag({ question, value, onChange, onEnter, disabled, note }: ControlProps): JSX.Element {
  return (
    <label class="field flag" onKeyDown={enterHandler(onEnter)}>
      <input
        type="checkbox"
        disabled={disabled}
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked, true)}
      />
      <span>
        {question.label} {note && <em>{note}</em>}
      </span>
    </label>
  );
}

const controls = {
  words: Typed,
  line: Typed,
  number: Typed,
  one: One,
  many: Many,
  shares: Shares,
  list: List,
  flag: Flag,
  none: () => null,
};

/** One field of a move or a sheet, with its label. */
export function Control(props: ControlProps): JSX.Element {
  const Shown = controls[props.question.control];
  return <Shown {...props} />;
}

/** What a control's value means in a move or on a sheet. Undefined if it is empty. */
export function valueOf(question: Input, typed: unknown): unknown {
  const { control, separator } = question;
  if (Array.isArray(typed)) {
    const items = separator ? namesIn(question, typed.map(String)) : typed.filter((item) => String(item).trim() !== '');
    return items.length ? items : undefined;
  }
  if (typeof typed !== 'string') return typed;
  return typed.trim() === '' ? undefined : control === 'number' ? Number(typed) : typed.trim();
}
