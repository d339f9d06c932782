export function isTyping({ target }: Event): boolean {
  const isText = target instanceof HTMLInputElement && !['checkbox', 'radio', 'range'].includes(target.type);
  return isText || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

/** VS Code listens on the window, and would undo the saga's last move instead of the typing. */
export function keepUndoInFields(): void {
  document.addEventListener('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && (/^[zy]$/i.test(event.key) || /^Key[ZY]$/.test(event.code));
    if (isUndo && isTyping(event)) event.stopPropagation();
  });
}

/** Enter sends, and Shift+Enter starts a new line. */
export function isSend(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !event.isComposing;
}
