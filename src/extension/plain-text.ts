/** A notification turns `[x](command:…)` into a link, so anything that quotes a saga goes through this. */
export function plainNotice(text: string): string {
  return text.replaceAll('](', ']\u200B(');
}

/** Quick picks and the status bar turn `$(name)` into an icon. */
export function plainLabel(text: string): string {
  return text.replaceAll('$(', '$\u200B(').replace(/\s+/g, ' ');
}
