// For a screen that nobody touches for a long while. Browsers allow this only over HTTPS.

export function keepScreenOn(signal) {
  let lock = null;

  async function request() {
    if (document.hidden || lock?.released === false) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted || lock?.released === false) granted?.release();
    else lock = granted;
  }

  document.addEventListener("visibilitychange", request, { signal });
  // Safari grants a page its first lock only on a tap, so it refuses the request after a reload.
  addEventListener("click", request, { signal, capture: true });
  signal.addEventListener("abort", () => lock?.release());
  request();
}
