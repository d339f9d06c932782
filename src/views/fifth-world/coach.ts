import { playersWithoutCharacter } from '../../engine/fifth-world/core/games';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { whoseTurn } from '../../engine/fifth-world/core/turns';
import { eraOf, promptingSide, stageOf } from '../../engine/fifth-world/creation/history';
import type { CoachPanel, Lesson } from '../coach';
import { aboutAwareness, aboutCustoms, aboutNames, aboutNeeds, aboutValues } from './guide';
import { sceneLesson } from './scene-cues';

function forEveryone(moment: string, advice: string, sample?: string, sections: Lesson['sections'] = []): Lesson {
  return { moment, cues: [{ role: 'Everyone', advice, sample }], sections };
}

function creationLesson(table: FifthTable): Lesson {
  const [stage, side] = [stageOf(table), promptingSide(table)];
  if (stage === 'pushing') {
    return forEveryone(
      'Which way did they lean?',
      'Think of the real place where you are sitting. In turn, push the marker or leave it, for a reason that nobody has given yet.',
      'Half this street grows its own beans, so I think they were ready.',
    );
  }
  if (stage === 'customs' && side) {
    return forEveryone(
      'Invent a custom',
      'Answer with something that a person could give her life to, or fight against. Each value that you use gives the family another question to ask in play.',
      'Who keeps this custom, and who is tired of it?',
      [aboutCustoms(side), aboutValues(table)].filter(({ entries }) => entries.length),
    );
  }
  if (eraOf(table)) {
    return forEveryone(
      'Find a place',
      'Match the card to a real spot within a walk or two of here. Talk through its stories until a name fits them all. If none does, draw again.',
      'What will the old quarry be when it has been a lake for centuries?',
    );
  }
  if (!table.family.customs.size) {
    return forEveryone(
      'Make a family',
      'There is no game master and nothing to prepare. You invent one family together, then take turns to play scenes from its life.',
      undefined,
      [aboutAwareness],
    );
  }
  return forEveryone(
    'Make your characters',
    'Start from a card, a custom or a name, whichever gives you an idea. Lend her a worry that you understand. Then introduce her, and take one question from each friend.',
    'Whom would she never ask for help?',
    [aboutNames, aboutValues(table)],
  );
}

function setupLesson(table: FifthTable): Lesson {
  const { setup, cast } = table;
  if (cast[setup.draws]) {
    return forEveryone(
      'Lay out the land',
      'Each of you draws a place. Tonight’s scenes happen in these places and at home, and the tokens on them are awareness to gather.',
      'Where around here could that be?',
      [aboutAwareness],
    );
  }
  if (!setup.need) {
    return forEveryone(
      'What does the family lack?',
      'The suit gives only the kind of need. Agree on one definite trouble, and type it in the box. Nobody needs to know how it will be solved.',
      'What went wrong this spring?',
      [aboutNeeds(table)],
    );
  }
  return forEveryone(
    'Take your places',
    'Say how the family’s need touches your character, and put her where she would be. Those who begin together can pay for each other.',
    'What has she gone without because of it?',
    [aboutAwareness],
  );
}

function lessonOf(table: FifthTable): Lesson {
  switch (table.phase) {
    case 'creation':
      return creationLesson(table);
    case 'setup':
      return setupLesson(table);
    case 'endgame':
      return forEveryone(
        'Bring it to rest',
        'Decide whether each need was met; one that was not waits for the next game. Say one thing that you wonder about each other character, and leave it unanswered. If a place mattered tonight, try to find its name.',
        'I wonder why she went back for the knife.',
      );
    case 'ended':
      return forEveryone(
        'Until next time',
        'Tell each other a moment that you liked, and add to your limits if anything sat badly. Next time, play the same character or a relative.',
      );
    default:
      return sceneLesson(table, table.encounter?.main ?? whoseTurn(table) ?? '');
  }
}

export function coachPanel(table: FifthTable): CoachPanel {
  // Before and after the family is made, the talk about limits comes first.
  const isCreating = Boolean(eraOf(table)) || (stageOf(table) === 'told' && playersWithoutCharacter(table).length > 0);
  return {
    kind: 'coach',
    title: 'Coach',
    isFirstGame: table.game <= 1,
    opensByDefault: table.game > 0 || isCreating,
    ...lessonOf(table),
  };
}
