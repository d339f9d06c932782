import type { FifthTable } from '../../../engine/fifth-world/core/table';
import { suits } from '../../../engine/kernel/cards';
import type { Position } from '../../../engine/kernel/rulebook';
import { capitalised } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import type { Sheet } from '../handout';
import { block, columns, line, pip, terms } from '../stationery';
import { wordingOf } from './wording';

function steps(...items: Content[]): Content {
  return (
    <ol>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ol>
  );
}

/** Pages 9 and 32-42, in our own words. */
export function encounterSheet(position: Position<FifthTable>): Sheet {
  const { phrases, needs, homeGathering } = wordingOf(position);
  const said = (phrase: keyof typeof phrases): Content => <b>“{phrases[phrase]}”</b>;
  const isFree = position.table.houseRules['free-custom-questions'];
  const body = columns(
    block(
      'At any time',
      line(
        said('veto'),
        ' Anyone may say it, and owes no reason. What was just said is taken back, and its speaker tries another way.',
      ),
    ),
    block(
      'Opening',
      steps(
        ['On your turn say ', said('scene'), ' and name the place where your character is.'],
        'If it is tonight’s first encounter there, answer the question on its card, and give everyone its sights, sounds and smells.',
        'Pick the Other: anyone or anything there that can relate to you, or turn up the face-down person.',
        'Another player takes her part, and secretly draws a need card for her.',
      ),
    ),
    block(
      'Who does what',
      terms([
        ['The main character', 'goes after what she wants.'],
        ['The Other', 'acts on her need. She settles nothing that matters until a question or an appeal makes her.'],
        ['Companions', 'who are there keep to small parts. They may gather, ask, and pay for anyone present.'],
        ['The audience', 'asks leading questions, and listens for what is hard or risky.'],
      ]),
    ),
    block(
      'Awareness',
      terms([
        [
          'Gather',
          [
            'by doing what the place’s card asks, or by paying one to honor its ancestor. Take what you like of its tokens, up to your open circles. ',
            homeGathering ? `At home, instead: ${homeGathering}.` : 'At home, share a meal instead.',
          ],
        ],
        ['Ask', 'a question from your sheet for one awareness. The answer is true.'],
        [
          'Borrow',
          `the question of an unmarked custom${isFree ? ', for no awareness' : ' at the same price'}, and mark the custom.`,
        ],
        ['Make an offering', 'at home to a custom’s ancestor, for one awareness, to clear its mark.'],
      ]),
    ),
    block(
      'Challenges',
      line('Anyone but the main character’s player may call one. It takes a third player to add “very”.'),
      line(said('difficult'), ' She pays one awareness, or does something else.'),
      line(said('veryDifficult'), ' She pays a second.'),
      line(
        said('dangerous'),
        ' She risks a scar: she pays one awareness, or crosses out a circle. At five scars she leaves the story.',
      ),
      line(
        said('veryDangerous'),
        ' She risks a second scar, or gambles on red or black from all four need cards. A right guess frees her. A wrong one risks a scar, and she must choose again.',
      ),
    ),
    block(
      'The appeal',
      line(
        'Once in an encounter, the main character may say ',
        said('appeal'),
        ' with one of these, and tell how. The need is then turned up.',
      ),
      terms(suits.map((suit) => [[pip(suit), ' ', `${capitalised(needs[suit].aspect)}:`], `${needs[suit].examples}.`])),
      line(
        'The right suit wins the Other over. So does the right colour, for one awareness (hollow suits are red). Otherwise the Other’s player picks a setback:',
      ),
      terms([
        ['Offended.', 'Someone takes it badly, and will remember.'],
        ['Tasked.', 'Someone sets her a job, and will resent a no.'],
        ['Strained.', 'She loses one awareness, if she has any.'],
        ['Imperiled.', 'She risks a scar, and “very” may follow.'],
        ['Lost.', 'Afterwards she must go to a new, random place.'],
      ]),
    ),
    block(
      'Closing',
      steps(
        ['One player repeats ', said('scene'), ' and falls silent. When a second does, it is over.'],
        'The main character may move: along the row, to a named place, or to a new one from the deck. Those with her may follow, each mover bringing one secondary character at most.',
        'Lay a person face down at each place that lacks one.',
        'Give every place one awareness, or two if it has an ancestor. The turn passes to the left.',
      ),
    ),
  );
  return { title: 'An encounter', kind: 'Rules', body: <div class="rules">{body}</div> };
}
