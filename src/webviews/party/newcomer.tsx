import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CreationStep, Newcomer } from '../../views/party/newcomer';
import type { Move, Offer } from '../../views/view-models';
import { Control, valueOf } from '../controls';
import { DialogFoot } from '../dialog-foot';
import { draftOf, setDraft, useDraft } from '../drafts';
import { closeDialog } from '../keys';
import { send } from '../port';
import { useTable } from '../table-context';

const draftKey = 'newcomer';

function Summary({ keys, values }: Pick<CreationStep, 'keys'> & { values: Move }): JSX.Element {
  return (
    <dl class="so-far">
      {Object.entries(keys)
        .filter(([key]) => values[key] !== undefined)
        .map(([key, name]) => (
          <div key={key}>
            <dt>{name}</dt>
            <dd>{[values[key]].flat().join(', ')}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Creates a character one step at a time. The answers are a draft until the last step plays them as one move. */
export function NewcomerSteps({ offer, steps, drawn, close }: Newcomer & { offer: Offer; close(): void }): JSX.Element {
  const { physicalDeck } = useTable().view;
  const dialog = useRef<HTMLDialogElement>(null);
  const isSending = useRef(false);
  const [refused, setRefused] = useState<string>();
  const draft = useDraft(draftKey);
  const at = Number(draft?.at ?? 0);
  const step = steps[at];
  const questions = offer.questions.filter((question) => physicalDeck || !question.drawn);
  const answers: Move = {
    ...Object.fromEntries(questions.map(({ key, value }) => [key, value])),
    ...(draft?.answers as Move | undefined),
  };
  const move: Move = {
    ...offer.move,
    ...Object.fromEntries(questions.map((question) => [question.key, valueOf(question, answers[question.key])])),
  };
  const dealt = (!physicalDeck && drawn.find(({ method }) => method === move.method)) || {};
  const given = Object.fromEntries(Object.entries(dealt).filter(([key]) => !(key in move)));

  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The summary takes the focus itself, so that one Enter too many creates nobody.
  useLayoutEffect(() => {
    const first = dialog.current?.querySelector<HTMLElement>('.fields :is(input, textarea)');
    (first ?? dialog.current?.querySelector<HTMLElement>(step ? '.primary' : 'h2'))?.focus();
  }, [step?.title]);

  const goTo = (index: number): void => {
    setRefused(undefined);
    setDraft(draftKey, { ...draftOf(draftKey), at: index });
  };
  const answer = (key: string, value: unknown): void =>
    setDraft(draftKey, { at, answers: { ...(draftOf(draftKey)?.answers as Move | undefined), [key]: value } });
  const leave = (): void => {
    closeDialog(dialog.current);
    close();
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (step) return goTo(at + 1);
    if (!move.character) return goTo(0);
    if (isSending.current) return;
    isSending.current = true;
    const why = await send({ type: 'play', move });
    isSending.current = false;
    setRefused(why);
    if (why) return;
    leave();
    setDraft(draftKey, undefined);
  };

  return (
    <dialog ref={dialog} class="newcomer" aria-labelledby="form-title" onCancel={leave}>
      <form onSubmit={submit}>
        <h2 id="form-title" tabIndex={-1}>
          {offer.label}
        </h2>
        <div class="newcomer-steps" role="group" aria-label="Steps">
          {[...steps.map(({ title }) => title), 'Result'].map((title, index) => (
            <button key={title} type="button" aria-current={index === at && 'step'} onClick={() => goTo(index)}>
              {title}
            </button>
          ))}
        </div>
        <p>{step?.explanation ?? 'Read it out to the table. All of it can be changed later, on the Sheets page.'}</p>
        <Summary
          keys={step?.keys ?? Object.fromEntries(steps.flatMap(({ keys }) => Object.entries(keys)))}
          values={step ? given : { ...given, ...move }}
        />
        <div class="fields">
          {questions
            .filter(({ key }) => step && key in step.keys)
            .map((question) => (
              <Control
                key={question.key}
                question={question}
                value={answers[question.key]}
                onChange={(value) => answer(question.key, value)}
              />
            ))}
        </div>
        <DialogFoot refused={refused}>
          <button class="primary">
            {step ? 'Next' : move.character ? `Create ${String(move.character)}` : 'Give a name'}
          </button>
          <button type="button" disabled={!at} onClick={() => goTo(at - 1)}>
            Back
          </button>
          <button type="button" onClick={leave}>
            Finish later
          </button>
        </DialogFoot>
      </form>
    </dialog>
  );
}
