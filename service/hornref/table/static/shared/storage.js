// Values in localStorage. One that the browser refuses to store is kept until the page closes.

const unstored = new Map();

export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`hornref.${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`hornref.${key}`, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(`hornref.${key}`);
  } catch {
    // Then it was never stored.
  }
}
