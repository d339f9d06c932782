import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move, Offer, Question } from '../views/view-models';
import { Control, mostChips, valueOf } from './controls';
import { DialogFoot } from './dialog-foot';
import { draftOf, setDraft, useDraft, useDrafts } from './drafts';
import { closeDialog } from './keys';
import { NewcomerSteps } from './party/newcomer';
import { send, useMessage } from './port';
import { useTable } from './table-context';

/** The open form is a draft too, so it comes back after a reload, and outlasts an edit that withdraws its offer. */
export const openKey = 'open form';

export function offerKey({ move }: Offer): string {
  return `form ${JSON.stringify(move)}`;
}

function isNeeded({ asked, drawn }: Question, physicalDeck: boolean): boolean {
  return drawn ? physicalDeck : asked;
}

/** Words alone need no form: the move is played at once, and the box then asks for them. */
export function needsForm({ questions, move }: Offer, given: Move, physicalDeck: boolean): boolean {
  const open = questions.filter((question) => isNeeded(question, physicalDeck) && given[question.key] === undefined);
  return open.some(({ key, control, privacy }) => control !== 'words' || move[key] || privacy);
}

export function openForm(offer: Offer, given: Move = {}): void {
  setDraft(openKey, { offer, given });
}

/** A card in the hand is quicker to type, as "2S", than to find in a long list. */
function typedIfCard(question: Question): Question {
  const { drawn, control, options = [] } = question;
  const areCards = options.length > mostChips && options.some(({ value }) => /^(\d+|[JQKA])[CHDS]$/.test(value));
  return drawn && control === 'one' && areCards ? { ...question, control: 'line' } : question;
}

function moveFrom(offer: Offer, given: Move, questions: Question[], answers: Move): Move {
  const move = { ...offer.move, ...given };
  for (const question of questions) {
    const value = valueOf(question, answers[question.key]);
    // A correction records only what was changed.
    const isUntouched = offer.verb === 'adjust' && value === question.value;
    move[question.key] = value === undefined || isUntouched ? (question.key === offer.verb ? '' : undefined) : value;
  }
  return move;
}

/** A label without the explanation that follows it. */
function nameOf({ label }: Question): string {
  return `“${label.split(/[:.,;] /)[0]}”`;
}

/** A refusal names a field by its key in the file, which the form does not show. */
function inFormsWords(why: string, questions: Question[]): string {
  return why.replace(/"([a-z-]+)"/g, (quote, word) => {
    const question = questions.find(({ key }) => key === word);
    return question ? nameOf(question) : quote;
  });
}

function isForWords({ control }: Question): boolean {
  return control === 'words' || control === 'line' || control === 'list';
}

/** Real cards and dice come first, so that what they show is not taken for words. */
function firstToAnswer(questions: Question[]): Question | undefined {
  return questions.find(({ drawn }) => drawn) ?? questions.find(isForWords);
}

function Form({ offer, given }: { offer: Offer; given: Move }): JSX.Element {
  const { view, play } = useTable();
  const key = offerKey(offer);
  const dialog = useRef<HTMLDialogElement>(null);
  const [refused, setRefused] = useState<string>();
  const isSending = useRef(false);
  const hasNeeds = offer.questions.some(({ asked }) => asked);
  // An answer can call for a draw that the offer did not foresee, and the room then asks for it.
  const [undrawn, setUndrawn] = useState<Question[]>([]);
  useMessage('done', (done) => done.undrawn && setUndrawn(done.undrawn));
  const unforeseen = undrawn.filter(({ key }) => offer.questions.every((question) => question.key !== key));
  const questions = offer.questions
    .filter(
      (question) => (view.physicalDeck || !question.drawn) && (question.asked || !hasNeeds || question.key !== 'by'),
    )
    .filter(
      (question) =>
        question.key !== 'text' ||
        question.asked ||
        offer.questions.every(({ control, asked }) => control !== 'words' || !asked),
    )
    .map((question) => (question.drawn ? { ...question, required: true } : question))
    .concat(view.physicalDeck ? unforeseen : [])
    .map(typedIfCard)
    .sort((one, other) => Number(isNeeded(other, true)) - Number(isNeeded(one, true)));
  const defaults = Object.fromEntries(
    questions.map((question) => [question.key, given[question.key] ?? question.value]),
  );
  const answers = { ...defaults, ...(useDraft(key)?.answers as Move | undefined) };
  const help = play.help.find(({ verb }) => verb === offer.verb);
  const visited = useRef(new Set<string>());
  const focus = (question: Question | undefined): void => {
    const field = question && dialog.current?.querySelector(`[data-field="${CSS.escape(question.key)}"]`);
    const chosen = field?.querySelector<HTMLElement>('input:checked');
    (chosen ?? field?.querySelector<HTMLElement>('input, textarea, select'))?.focus();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const first = firstToAnswer(questions);
    if (!first) return;
    visited.current = new Set([first.key]);
    focus(first);
  }, []);

  const isMissing = (question: Question): boolean =>
    question.required &&
    (question.control === 'line' || Boolean(question.separator)) &&
    valueOf(question, answers[question.key]) === undefined;
  const askAgain = (question: Question): void => {
    setRefused(`Fill in ${nameOf(question)} first.`);
    focus(question);
  };
  /** Enter plays the move only once every field that needs an answer has been seen. */
  const goOn = (from: Question): void => {
    if (isMissing(from)) return askAgain(from);
    const index = questions.indexOf(from);
    const next = [...questions.slice(index + 1), ...questions.slice(0, index)].find(
      (question) => (isNeeded(question, true) || question.required) && !visited.current.has(question.key),
    );
    setRefused(undefined);
    if (!next) return dialog.current?.querySelector('form')?.requestSubmit();
    focus(next);
    // As after Tab, typing replaces what was suggested.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };

  const answer = (field: string, value: unknown): void => {
    const changed = { ...(draftOf(key)?.answers as Move | undefined), [field]: value };
    const prose = questions
      .flatMap((question) => (question.control === 'words' && !question.privacy && changed[question.key]) || [])
      .join('\n');
    setDraft(key, { answers: changed, prose });
  };
  const close = (): void => {
    closeDialog(dialog.current);
    setDraft(openKey, undefined);
  };
  const cancel = (): void => {
    const draft = draftOf(key);
    // A correction starts from what is so now. Only its words are kept.
    if (draft && offer.verb === 'adjust') {
      const words = questions.filter(({ control }) => control === 'words').map(({ key }) => [key, answers[key]]);
      setDraft(key, draft.prose ? { answers: Object.fromEntries(words), prose: draft.prose } : undefined);
    }
    close();
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    const missing = questions.find(isMissing);
    if (missing) return askAgain(missing);
    isSending.current = true;
    const why = await send({ type: 'play', move: moveFrom(offer, given, questions, answers) });
    isSending.current = false;
    setRefused(why && inFormsWords(why, questions));
    if (why) return;
    setDraft(key, undefined);
    close();
  };

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onCancel={cancel}>
      <form onSubmit={submit}>
        <h2 id="form-title">{offer.label}</h2>
        {help && <p class="hint">{help.rule}</p>}
        <div class="fields">
          {questions.map((question) => (
            <div
              key={question.key}
              class={`asked ${question.control}`}
              data-field={question.key}
              onFocusIn={() => visited.current.add(question.key)}
            >
              <Control
                onEnter={() => goOn(question)}
                question={question}
                value={answers[question.key]}
                onChange={(value) => answer(question.key, value)}
              />
            </div>
          ))}
        </div>
        <DialogFoot refused={refused}>
          <button class="primary">Done</button>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </DialogFoot>
      </form>
    </dialog>
  );
}

/** Asks for whatever a move needs, in a dialog over the table. */
export function MoveForm(): JSX.Element | null {
  const open = useDrafts()[openKey] as { offer: Offer; given: Move } | undefined;
  const { piece } = useTable().play;
  if (open?.offer.verb === 'character' && piece && 'newcomer' in piece) {
    return <NewcomerSteps offer={open.offer} {...piece.newcomer} close={() => setDraft(openKey, undefined)} />;
  }
  return open ? <Form key={offerKey(open.offer)} {...open} /> : null;
}
