const { room, link } = document.documentElement.dataset;

/** A value that this browser keeps for this saga. Where storage is forbidden or full, it lasts as long as the page. */
export function stored<Value>(name: string): { get(): Value | undefined; set(value: Value): void } {
  const key = `fifth ${room} ${link} ${name}`;
  let held: Value | undefined;
  try {
    held = (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    held = undefined;
  }
  return {
    get: () => held,
    set: (value) => {
      held = value;
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // It is still held above.
      }
    },
  };
}
