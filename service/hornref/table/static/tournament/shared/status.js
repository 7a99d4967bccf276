// A table's status.

/** Until its result is confirmed, or it is cancelled. */
export function isPlaying({ status }) {
  return status !== "confirmed" && status !== "cancelled";
}
