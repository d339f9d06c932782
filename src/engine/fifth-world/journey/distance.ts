export const paces = ['steady', 'easy', 'hard'] as const;
export type Pace = (typeof paces)[number];

/** The longest that the book would have one stage be (p. 53). */
export const month = 30;

export interface Distance {
  days?: number;
  miles?: number;
  kilometers?: number;
  hours?: number;
  'climb-feet'?: number;
  'climb-meters'?: number;
}

export const measures = ['days', 'miles', 'kilometers', 'hours'] as const;

export function hasClimb(distance: Distance): boolean {
  return distance['climb-feet'] !== undefined || distance['climb-meters'] !== undefined;
}

/** 25 miles or 40 km to the day, or with a climb, Naismith's rule and eight hours to the day (p. 53). */
export function daysFor(distance: Distance): number | undefined {
  const { days, miles = 0, kilometers = 0, hours = 0, 'climb-feet': feet = 0, 'climb-meters': meters = 0 } = distance;
  if (days || !(miles || kilometers || hours)) return days;
  if (!hours && !hasClimb(distance)) return Math.ceil(miles / 25 + kilometers / 40);
  // In six-thousandths of an hour, so that no rounding error adds a day.
  return Math.ceil((hours * 6000 + miles * 2000 + kilometers * 1200 + feet * 3 + meters * 10) / (8 * 6000));
}

/** The cards that go on top of the last three (p. 52). */
export function cardsFor(days: number, pace: Pace): number {
  return days + { steady: 0, easy: 1, hard: -1 }[pace] * Math.floor(days / 4);
}
