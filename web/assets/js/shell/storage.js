// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`wordnight.${key}`));
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`wordnight.${key}`);
    else localStorage.setItem(`wordnight.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Forgets everything, what only this tab keeps included. */
export function forgetAll() {
  unsaved.clear();
  try {
    for (const store of [localStorage, sessionStorage])
      for (const key of Object.keys(store)) if (key.startsWith("wordnight.")) store.removeItem(key);
  } catch {
    // Nothing could be stored either.
  }
}

// A phone last used with release 1.0.0 has its passes stored by scope.
const seats = Object.entries(recall("seats") ?? {}).map(([scope, seat]) => ({ ...seat, scope }));
if (seats.length) remember("passes", seats);
if (!unsaved.size) remember("seats", null);
