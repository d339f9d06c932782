import type { JSX } from 'preact';
import type { StoryLine } from '../views/view-models';
import { setDraft, useStrandedWords } from './drafts';
import { SavedField } from './saved-field';
import { useTable } from './table-context';

export function wordsKey({ ref }: StoryLine, key = ''): string {
  return `words ${ref.game} ${ref.index} ${ref.verb} ${key}`;
}

/** The words of a move that has been played, to add or change. */
export function Words({ line }: { line: StoryLine }): JSX.Element {
  const { seat } = useTable().view;
  const isHers = !seat?.player || line.players.includes(seat.player);
  const words = line.words.filter(({ key, value }) => isHers || (key === 'answer' && !value));
  return (
    <div class="fields">
      {words.map((question) => (
        <SavedField
          key={wordsKey(line, question.key)}
          draftKey={wordsKey(line, question.key)}
          question={question}
          intentFor={(text, was) => ({
            type: 'amend',
            ref: line.ref,
            key: question.key,
            was: String(was ?? ''),
            text: String(text ?? ''),
          })}
        />
      ))}
    </div>
  );
}

/** Words whose form was closed, or whose move has gone, before they were written. */
export function StrandedWords(): JSX.Element {
  const { request } = useTable();
  const tell = async (key: string, say: string): Promise<void> => {
    if (await request({ type: 'play', move: { say } })) setDraft(key, undefined);
  };
  return (
    <>
      {useStrandedWords().map(([key, words]) => (
        <div key={key} class="notice stranded">
          <p>
            Typed, but not in the saga yet: <q>{words}</q>
          </p>
          <button onClick={() => tell(key, words)}>Add to the story</button>
          <button onClick={() => setDraft(key, undefined)}>Discard</button>
        </div>
      ))}
    </>
  );
}
