/** The words with a name finished: the whole of them where they say who the Other is, or else a last word with a capital. */
export function completed(names: string[], typed: string, isName: boolean): { name: string; text: string } | undefined {
  const start = isName ? typed.trim() : /\p{Lu}[\p{L}'’-]{2,}$/u.exec(typed.slice(-40))?.[0];
  if (!start || start.length < 2) return undefined;
  const fits = (name: string): boolean =>
    isName
      ? ` ${name}`.toLowerCase().includes(` ${start.toLowerCase()}`)
      : name.startsWith(start) && !/^(The|An) /.test(name);
  const name = names.includes(start) ? undefined : names.find(fits);
  return name ? { name, text: isName ? name : typed.slice(0, -start.length) + name } : undefined;
}
