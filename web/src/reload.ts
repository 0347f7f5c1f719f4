// A change of language reloads the page. This carries over what the address does not hold.
// It travels in the history's entry, which works even where the browser refuses storage.

const entry: unknown = history.state;
const carried = (entry ?? {}) as Record<string, unknown>;
const savers = new Map<string, () => unknown>();

/** Returns what `save` gave just before `reload`, if that is how the page was opened. It must be plain data. */
export function acrossReload<T>(name: string, save: () => T): T | undefined {
  savers.set(name, save);
  return carried[name] as T | undefined;
}

export function reload(address: string): void {
  const saved = Object.fromEntries([...savers].map(([name, save]) => [name, save()]));
  // A view that has not been opened since the last reload still needs its part.
  history.replaceState({ ...carried, ...saved }, "", address);
  location.reload();
}

// A later reload by the user must not bring back older work.
history.replaceState(null, "");
