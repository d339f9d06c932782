import { useTable } from './table-context';

const longestShown = 12;

function firstWords(name: string, count: number): string {
  return name
    .split(/(?=[-\s])/)
    .slice(0, count)
    .join('');
}

/** As many of its first words as tell a long name from the others: "Moss" for Moss-Carries-Elk. */
function shortName(name: string, others: string[]): string {
  if (name.length <= longestShown) return name;
  for (let count = 1; ; count++) {
    const short = firstWords(name, count);
    const isOwn = short.length > 3 && !others.some((other) => other !== name && firstWords(other, count) === short);
    if (isOwn || short === name) return short;
  }
}

/** Shortens the cast's long names in a text, as six of them would not fit on buttons. */
export function useShortNames(): (text: string) => string {
  const { piece } = useTable().play;
  const names = piece?.kind === 'fifth-world' ? piece.cast.map(({ name }) => name) : [];
  return (text) => names.reduce((soFar, name) => soFar.replaceAll(name, () => shortName(name, names)), text);
}
