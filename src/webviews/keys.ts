function isTyping({ target }: Event): boolean {
  const isText = target instanceof HTMLInputElement && !['checkbox', 'radio', 'range'].includes(target.type);
  return isText || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

/** Enter sends, and Shift+Enter starts a new line. */
export function isSend(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !event.isComposing;
}

/** There the focus brings up the keyboard, which would cover the table, so no field takes it unasked. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export const boxId = 'words';

/** Where words go that are typed outside a field: to the box, or to the first field of a dialog that covers it. */
export function focusWords(isForTyping = false): boolean {
  if (!isForTyping && isTouchScreen()) return false;
  const dialog = document.querySelector('dialog[open]');
  const field = dialog
    ? dialog.querySelector<HTMLElement>('textarea, input[type=text]')
    : document.getElementById(boxId);
  field?.focus({ preventScroll: true });
  return Boolean(field);
}

/** A closing dialog can hand the box its focus back without a caret, and typing would then go nowhere. */
export function closeDialog(dialog: HTMLDialogElement | null): void {
  dialog?.close();
  document.getElementById(boxId)?.blur();
  focusWords();
}

/** Typing is never a move: even a space goes to the box, and only Enter presses a button. */
function routeTyping(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  // Windows reports AltGr, which types letters, as Ctrl and Alt together.
  const isShortcut = metaKey || (ctrlKey && !altKey);
  const isWords = isShortcut ? key === 'v' : [...key].length === 1 || key === 'Dead' || key === 'Process';
  const ticks = key === ' ' && target instanceof Element && target.matches('input, summary, .peek button');
  if (!isWords || ticks || isTyping(event)) return;
  if (!focusWords(true) && key === ' ') event.preventDefault();
}

/** In a field, undo is of the typing. VS Code would undo the saga's last move, and a macOS webview has no undo of its own. */
function undoInField(event: KeyboardEvent): void {
  const letter = /^(?:Key)?([zy])$/i.exec(/^[a-z]$/i.test(event.key) ? event.key : event.code)?.[1]?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !letter || !isTyping(event)) return;
  event.preventDefault();
  // The box has the focus after every move, so until something is typed there it leaves undo to the editor.
  if ((event.target as HTMLElement).dataset.untouched) return;
  event.stopPropagation();
  document.execCommand(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/** The second half of a double click does nothing, whatever has come under the pointer meanwhile. */
function ignoreSecondClick(event: MouseEvent): void {
  if (
    event.detail < 2 ||
    !(
      event.target instanceof Element &&
      event.target.closest('button, summary, .moves, .felt, dialog :is(label, select)')
    )
  )
    return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardInput(): void {
  document.addEventListener('keydown', routeTyping, true);
  document.addEventListener('keydown', undoInField);
  for (const type of ['mousedown', 'click'] as const) document.addEventListener(type, ignoreSecondClick, true);
}
