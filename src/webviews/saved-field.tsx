import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Intent } from '../room/protocol';
import type { SheetEdit } from '../views/view-models';
import type { Input, SheetField } from '../views/sheet-fields';
import { Control, valueOf } from './controls';
import { draftOf, setDraft, useDraft } from './drafts';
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
export function SavedField({ draftKey, question, note, help, intentFor }: SavedFieldProps): JSX.Element {
  const { view, request } = useTable();
  const draft = useDraft(draftKey);
  const sending = useRef<unknown>(undefined);
  const isProse = question.control === 'words';

  const save = async (): Promise<void> => {
    const current = draftOf(draftKey);
    if (!current || sending.current === current) return;
    sending.current = current;
    const value = valueOf(question, current.typed);
    const isSame = JSON.stringify(value) === JSON.stringify(valueOf(question, question.value));
    const isWritten = isSame || (await request(intentFor(value, current.was)));
    sending.current = undefined;
    const latest = draftOf(draftKey);
    // Refused prose stays, and what was typed while this was on its way builds on it.
    if (latest === current && (isWritten || !isProse)) setDraft(draftKey, undefined);
    else if (latest) setDraft(draftKey, { ...latest, was: isWritten ? value : question.value });
  };
  const change = (typed: unknown, isSettled?: boolean): void => {
    const current = draftOf(draftKey);
    setDraft(draftKey, { typed, was: current ? current.was : question.value, prose: isProse ? typed : undefined });
    if (isSettled) void save();
  };
  const leave = (event: FocusEvent): void => {
    const isStillInside =
      event.relatedTarget instanceof Node && (event.currentTarget as Node).contains(event.relatedTarget);
    // Looking at another tab or window is not finishing the sentence.
    if (!isStillInside && document.hasFocus()) void save();
  };
  return (
    <div class={`saved ${question.control}`} title={help} onFocusOut={leave}>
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
          key={JSON.stringify(field.path)}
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
