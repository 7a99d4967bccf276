// What the referee's listing says of the 6 nimmt! cards.

export const USUAL_GAME = "six_nimmt";

/** Returns a function from a card to its heads. */
export function headsOn(listing) {
  const heads = new Map(listing.cards.map(({ card, heads }) => [card, heads]));
  return (card) => heads.get(card);
}
