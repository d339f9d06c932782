import * as vscode from 'vscode';
import { readCard, readSuit } from '../engine/kernel/cards';
import type { Option } from '../engine/kernel/fields';
import type { Question } from '../engine/kernel/offers';
import { mappingOf, type Mapping } from '../engine/kernel/normalize';
import { plainLabel, plainNotice } from './plain-text';

/** The player backed out. An answer that is `undefined` only leaves the field out. */
export const cancelled = Symbol('cancelled');

function itemOf({ value, label, hint }: Option): vscode.QuickPickItem & { value?: string } {
  return { value, label: plainLabel(label), detail: hint && plainLabel(hint) };
}

async function type(
  title: string,
  prompt: string,
  value: unknown,
  isValid: (typed: string) => string | undefined,
  password = false,
): Promise<string | typeof cancelled> {
  const options = {
    title,
    prompt: plainNotice(prompt),
    value: String(value ?? ''),
    ignoreFocusOut: true,
    validateInput: isValid,
    password,
  };
  return (await vscode.window.showInputBox(options)) ?? cancelled;
}

async function typeNumber(title: string, question: Question): Promise<unknown> {
  const { label, value, required, minimum = 0, maximum = Infinity } = question;
  const isValid = (typed: string): string | undefined =>
    (typed === '' ? !required : /^-?\d+$/.test(typed) && Number(typed) >= minimum && Number(typed) <= maximum)
      ? undefined
      : `Type a whole number from ${minimum} to ${maximum}.`;
  const typed = await type(title, label, value, isValid);
  return typed === cancelled ? typed : typed === '' ? undefined : Number(typed);
}

async function typeShares(title: string, question: Question): Promise<unknown> {
  const shares = mappingOf<unknown>();
  const given = mappingOf(Object.entries((question.value ?? {}) as Mapping));
  for (const { value, label } of question.options ?? []) {
    const share = await typeNumber(title, {
      ...question,
      label: `${question.label}: ${label}`,
      value: given[value] ?? 0,
      required: false,
    });
    if (share === cancelled) return share;
    if (share) shares[value] = share;
  }
  return shares;
}

/** The list can be searched by its words, and a card typed as "2S" narrows it to that card. */
function pickCard(title: string, { label, options = [] }: Question): Promise<string | typeof cancelled> {
  const all = options.map(itemOf);
  const pick = vscode.window.createQuickPick<(typeof all)[number]>();
  Object.assign(pick, { title, placeholder: label, ignoreFocusOut: true, items: all });
  const typedCard = (): (typeof all)[number] | undefined =>
    all.find(({ value }) => value === readCard(pick.value) || value === readSuit(pick.value));
  let shown: ReturnType<typeof typedCard>;
  pick.onDidChangeValue(() => {
    const card = typedCard();
    if (card !== shown) pick.items = card ? [{ ...card, alwaysShow: true }] : all;
    shown = card;
  });
  pick.show();
  return new Promise<string | typeof cancelled>((resolve) => {
    pick.onDidAccept(() => {
      const value = (typedCard() ?? pick.selectedItems[0])?.value;
      if (value !== undefined) resolve(value);
    });
    pick.onDidHide(() => resolve(cancelled));
  }).finally(() => pick.dispose());
}

/** Cards and faces may have only spaces between them, as in "2S 10D" or "6 2". */
function entriesOf(typed: string, { drawn, separator = ',' }: Question): string[] {
  return typed.split(new RegExp(separator)).flatMap((entry) => {
    const words = entry.trim().split(/\s+/);
    const isRun = drawn && words.every((word) => readCard(word) ?? /^\d+$/.test(word));
    return isRun ? words : entry.trim() || [];
  });
}

/** Asks for one field of a move, with a quick pick or an input box. */
export async function askFor(title: string, question: Question): Promise<unknown> {
  const { label, control, required, drawn, value, options = [] } = question;
  const picking = { title, placeHolder: label, ignoreFocusOut: true };
  switch (control) {
    case 'one': {
      if (drawn) return pickCard(title, question);
      const items = [...options.map(itemOf), ...(required ? [] : [{ label: 'Leave it open', value: undefined }])];
      const picked = await vscode.window.showQuickPick(
        items.sort((one, other) => Number(other.value === value) - Number(one.value === value)),
        picking,
      );
      return picked ? picked.value : cancelled;
    }
    case 'many': {
      const items = options.map((option) => ({ ...itemOf(option), picked: [value].flat().includes(option.value) }));
      const picked = await vscode.window.showQuickPick(items, { ...picking, canPickMany: true });
      return picked ? (picked.length ? picked.map((item) => item.value) : undefined) : cancelled;
    }
    case 'flag': {
      const picked = await vscode.window.showQuickPick(value ? ['Yes', 'No'] : ['No', 'Yes'], picking);
      return picked ? picked === 'Yes' : cancelled;
    }
    case 'number':
      return typeNumber(title, { ...question, required: required || drawn });
    case 'shares':
      return typeShares(title, question);
    default: {
      const isList = control === 'list';
      const shown = Array.isArray(value) ? value.join(', ') : value;
      const { privacy } = question;
      const prompt = isList ? `${label}, with commas between` : privacy ? `${label}. ${privacy}` : label;
      const isValid = (text: string): string | undefined =>
        (required || drawn) && !text.trim() ? 'This cannot be left empty.' : undefined;
      const typed = await type(title, prompt, shown, isValid, privacy !== undefined);
      if (typed === cancelled || typed === '') return typed === '' ? undefined : typed;
      return isList ? entriesOf(typed, question) : typed;
    }
  }
}
