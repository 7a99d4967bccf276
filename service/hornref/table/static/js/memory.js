// Preferences that outlast the page. A browser may refuse to store them; nothing depends on it.

export function recall(key) {
  try {
    return localStorage.getItem(`hornref.${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`hornref.${key}`, value);
  } catch {
    // Then the player is asked again next time.
  }
}
