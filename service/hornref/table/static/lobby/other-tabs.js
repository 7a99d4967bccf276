// A browser has one seat in a game, however many of its tabs show that game.

/** Calls `onTwin` if another tab shows this game, and answers later tabs. Returns how to stop. */
export function lookForTwin(gameId, onTwin) {
  const channel = new BroadcastChannel(`hornref.${gameId}`);
  channel.onmessage = ({ data }) => (data === "anyone?" ? channel.postMessage("here") : onTwin());
  channel.postMessage("anyone?");
  return () => channel.close();
}
