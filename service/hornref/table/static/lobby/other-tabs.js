// A browser has one seat in a game, however many of its tabs show that game.

/** Calls `onOtherTab` if another tab shows this game, and answers later tabs. Returns how to stop. */
export function watchForOtherTab(gameId, onOtherTab) {
  const channel = new BroadcastChannel(`hornref.${gameId}`);
  channel.onmessage = ({ data }) => (data === "anyone?" ? channel.postMessage("here") : onOtherTab());
  channel.postMessage("anyone?");
  return () => channel.close();
}
