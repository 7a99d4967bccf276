// What a new tap, a correction or an undo does to a stored game. No rule of any game is applied.
//
// `pending`      the taps as they will be once the referee has accepted them
// `isUndoing`    whether those come from Undo
// `corrections`  for Undo: each has the tap at `index` as it `was`, and the `length` of the game then
// `latest`       the last change: its `index`, whether it `isUndo`, and the tap that it `removed`
// `drafts`       what was typed on a score pad and does not count yet, by round and then by player
// `correcting`   the round that is open for correction

import { wholeNumber } from "../shared/fields.js";

/** The taps without the last thing that was done, be that a tap or a correction. */
export function undoneTaps(saved) {
  const correction = correctionToUndo(saved);
  return correction ? replaced(saved.taps, correction.index, correction.was) : saved.taps.slice(0, -1);
}

/** What to store once the referee has accepted the pending taps. */
export function accepted(saved) {
  const { taps, pending, isUndoing, corrections = [], drafts = {} } = saved;
  const index = changedIndex(saved);
  const removed = taps[pending.length] ?? null;
  const changes = { taps: pending, pending: null, correcting: null, latest: { index, isUndo: isUndoing, removed } };
  if (removed) {
    // A round returns to the fields as it counted, and what was typed for later ones waits for its turn.
    return { ...changes, drafts: withDraft(drafts, roundAt(taps, index), () => headsOf(removed)) };
  }
  if (isUndoing) return { ...changes, corrections: corrections.slice(0, -1) };
  const made = index < taps.length ? [{ index, was: taps[index], length: taps.length }] : [];
  const left = withDraft(drafts, roundAt(pending, index), () => null);
  return { ...changes, corrections: [...corrections, ...made], drafts: left };
}

/** What to store when `texts` are typed for a round. If that round was on its way, it is called back. */
export function typed(saved, round, texts) {
  const drafts = withDraft(saved.drafts, round, (draft) => ({ ...draft, ...texts }));
  const index = saved.pending && !saved.isUndoing ? changedIndex(saved) : -1;
  const sent = roundAt(saved.pending ?? [], index) === round ? headsOf(saved.pending[index]) : {};
  return differs(texts, sent) ? { drafts, pending: null } : { drafts };
}

export function withoutDraft({ drafts }, round) {
  return { drafts: withDraft(drafts, round, () => null) };
}

/** Release 1.1 kept one `draft`, for the next round, and had no undo but a shorter list of taps. */
export function upgraded(saved) {
  const { taps, pending, draft } = saved;
  const isUndoing = saved.isUndoing ?? (pending ?? taps).length < taps.length;
  const next = roundsIn(taps).length + 1;
  return { isUndoing, draft: null, ...(draft && typed({ ...saved, isUndoing }, next, draft)) };
}

/** Each round of a score pad: its `number`, its `heads`, and the `index` of its tap. */
export function roundsIn(taps) {
  const rounds = taps.map((tap, index) => ({ index, heads: headsOf(tap) })).filter(({ heads }) => heads);
  return rounds.map((round, before) => ({ ...round, number: before + 1 }));
}

/** The numbers of the rounds with a correction that was typed, but not saved. */
export function unsavedRounds({ taps, drafts = {} }) {
  const isChanged = ({ number, heads }) => differs(drafts[number] ?? {}, heads);
  return roundsIn(taps).filter(isChanged).map(({ number }) => number);
}

/** The number of the round that this tap is, if it is one. */
export function roundAt(taps, index) {
  return roundsIn(taps).find((round) => round.index === index)?.number;
}

export function replaced(taps, index, tap) {
  return taps.map((old, at) => (at === index ? tap : old));
}

export function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

function differs(texts, heads) {
  return Object.entries(texts).some(([name, text]) => Object.hasOwn(heads, name) && wholeNumber(String(text)) !== heads[name]);
}

function headsOf([action]) {
  return action.heads;
}

function correctionToUndo({ taps, corrections }) {
  const last = corrections?.at(-1);
  return last?.length === taps.length ? last : null;
}

function changedIndex({ taps, pending }) {
  const index = taps.findIndex((tap, at) => !isSame(tap, pending[at]));
  return index < 0 ? taps.length : index;
}

function withDraft(drafts = {}, round, change) {
  if (round === undefined) return drafts;
  const changed = { ...drafts, [round]: change(drafts[round]) };
  return Object.fromEntries(Object.entries(changed).filter(([, draft]) => draft));
}
