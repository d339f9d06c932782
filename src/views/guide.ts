export interface Guide {
  kind: 'guide';
  /** The game has a coach, which can be called from here. */
  hasCoach?: boolean;
  sections: { title: string; entries: [name: string, meaning: string][] }[];
}
