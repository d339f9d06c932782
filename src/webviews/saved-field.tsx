import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Intent } from '../room/protocol';
import type { SheetEdit } from '../views/view-models';
import type { Input, SheetField } from '../views/sheet-fields';
import { Control, valueOf } from './controls';
import { draftOf, moveDraft, setDraft, useDraft } from './drafts';
import { inTurn, isBusy } from './port';
import { useTable } from './table-context';

interface SavedFieldProps {
  draftKey: string;
  question: Input;
  note?: string;
  help?: string;
  /** `was` is what the field held when the typing began. */
  intentFor(value: unknown, was: unknown): Intent;
}

/** A field that writes itself to the file, on Enter or when it is left. Until it is written, it is a draft. */
export function SavedField(props: SavedFieldProps): JSX.Element {
  const { draftKey, question, note, help } = props;
  const [latestProps, frame] = [useRef(props), useRef<HTMLDivElement>(null)];
  // A rename changes the key of every field on the sheet, and what is being typed in one goes along.
  const formerKey = latestProps.current.draftKey;
  const isInUse = useRef(false);
  if (formerKey !== draftKey && (isInUse.current || frame.current?.contains(document.activeElement)))
    moveDraft(formerKey, draftKey);
  latestProps.current = props;
  const { view, request } = useTable();
  const draft = useDraft(draftKey);
  const isProse = question.control === 'words';

  const write = async (): Promise<void> => {
    // Lets the view that has just come be drawn, so that the field is that of the sheet as it now is.
    await new Promise((resolve) => setTimeout(resolve));
    isInUse.current = false;
    const { draftKey, question, intentFor } = latestProps.current;
    const current = draftOf(draftKey);
    if (!current) return;
    const value = valueOf(question, current.typed);
    const isSame = JSON.stringify(value) === JSON.stringify(valueOf(question, question.value));
    const isWritten = isSame || (await request(intentFor(value, current.was)));
    const keyNow = draftOf(draftKey) ? draftKey : latestProps.current.draftKey;
    const latest = draftOf(keyNow);
    // Refused prose stays, and what was typed while this was on its way builds on it.
    if (latest === current && (isWritten || !isProse)) setDraft(keyNow, undefined);
    else if (latest) setDraft(keyNow, { ...latest, was: isWritten ? value : question.value });
  };
  const save = (): void => {
    isInUse.current = isBusy();
    void inTurn(write);
  };
  const change = (typed: unknown, isSettled?: boolean): void => {
    const current = draftOf(draftKey);
    setDraft(draftKey, { typed, was: current ? current.was : question.value, prose: isProse ? typed : undefined });
    if (isSettled) save();
  };
  const leave = (event: FocusEvent): void => {
    const isStillInside =
      event.relatedTarget instanceof Node && (event.currentTarget as Node).contains(event.relatedTarget);
    // Looking at another tab or window is not finishing the sentence.
    if (!isStillInside && document.hasFocus()) save();
  };
  return (
    <div ref={frame} class={`saved ${question.control}`} title={help} onFocusOut={leave}>
      <Control
        question={question}
        note={note}
        value={draft ? draft.typed : question.value}
        disabled={Boolean(view.readOnly)}
        onChange={change}
        onEnter={save}
      />
    </div>
  );
}

function amounts(shares: unknown): unknown {
  const typed = Object.entries(shares ?? {});
  return typed.length ? Object.fromEntries(typed.map(([name, amount]) => [name, Number(amount)])) : undefined;
}

interface SheetFieldsProps {
  fields: SheetField[];
  /** Whose sheet it is. Its name is then a field too, and a new one is written wherever the old one stands. */
  of?: { kind: string; name: string };
  /** Further edits that a change brings with it. */
  entails?(key: string, value: unknown): SheetEdit[];
}

/** The editable values of one sheet. */
export function SheetFields({ fields, of, entails }: SheetFieldsProps): JSX.Element {
  return (
    <div class="fields">
      {of && (
        <SavedField
          draftKey={`name ${of.kind} ${of.name}`}
          question={{ label: 'Name', control: 'line', value: of.name, required: true }}
          intentFor={(to) => ({ type: 'rename', ...of, to: String(to ?? '') })}
        />
      )}
      {fields.map((field) => (
        <SavedField
          key={String(field.path.at(-1))}
          draftKey={`sheet ${JSON.stringify(field.path)}`}
          question={field}
          help={field.help}
          note={field.now && `now ${field.now}`}
          intentFor={(value, was) => ({
            type: 'edit',
            edits: [
              {
                path: field.path,
                value: field.control === 'shares' ? amounts(value) : value,
                was: field.control === 'words' ? String(was ?? '') : undefined,
              },
              ...(field.clears ?? []).map((path) => ({ path })),
              ...(entails?.(field.key, value) ?? []),
            ],
          })}
        />
      ))}
    </div>
  );
}
