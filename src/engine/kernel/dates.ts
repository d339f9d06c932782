const months = 'january february march april may june july august september october november december'.split(' ');

function iso(year: number, month: number, day: number): string[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year > 999 && year < 10_000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? [date.toISOString().slice(0, 10)] : [];
}

/** Every day that a typed date could mean, as `2026-03-14`: two for `03/04/2026`, and none for `last spring`. */
export function readDate(typed: string): string[] {
  const text = typed.slice(0, 100).normalize('NFKC').toLowerCase().trim();
  const day = text.replace(/(?:t|,? +)\d\d?:\d\d.*$/, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const figures = day.match(/\d+/g) ?? [];
  const [first = 0, second = 0, third = 0] = figures.map(Number);
  const century = (year: number): number => (year < 100 ? 2000 + year : year);
  const named = (day.match(/[a-z]{3,}/g) ?? []).flatMap((word) => {
    const index = months.findIndex((month) => month.startsWith(word));
    return index < 0 ? [] : index + 1;
  });
  const [month] = named;
  if (month !== undefined) {
    if (figures.length !== 2 || named.length > 1) return [];
    return first > 31 ? iso(first, month, second) : iso(century(second), month, first);
  }
  if (figures.length !== 3) return [];
  if (first > 31) return iso(first, second, third);
  // Dots go with the day first wherever they are used.
  const dayFirst = iso(century(third), second, first);
  const monthFirst = day.includes('.') && dayFirst.length ? [] : iso(century(third), first, second);
  return [...new Set([...dayFirst, ...monthFirst])];
}
