import type { Guide } from './guide';
import type { BasePanel } from './panel';

export interface Cue {
  role: string;
  /** The players who have the role now, where the table knows. */
  players?: string;
  advice: string;
  /** Something that she might say. */
  sample?: string;
}

export interface Lesson {
  moment: string;
  cues: Cue[];
  /** What there is to look up at this moment. */
  sections: Guide['sections'];
}

export interface CoachPanel extends BasePanel, Lesson {
  kind: 'coach';
  /** After the first game, the coach comes only when called. */
  isFirstGame: boolean;
}
