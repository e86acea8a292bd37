/** Each edit gives a new draft, which shares with the old one whatever did not change. */

import type { PackQuestion } from "../protocol";
import { type Card, type DraftRound, locate, type PackDraft } from "./draft";

export type Edit = (draft: PackDraft) => PackDraft;

export function inserted<T>(list: T[], at: number, item: T): T[] {
  return [...list.slice(0, at), item, ...list.slice(at)];
}

export function changeRound(id: string, change: Partial<DraftRound>): Edit {
  return (draft) => ({
    ...draft,
    rounds: draft.rounds.map((round) => (round.id === id ? { ...round, ...change } : round)),
  });
}

export function changeQuestion(id: string, change: (old: PackQuestion) => PackQuestion): Edit {
  return (draft) => {
    const found = locate(draft, id);
    if (!found) return draft;
    const cards = found.round.cards.map((card) =>
      card.id === id ? { id, question: change(card.question) } : card,
    );
    return changeRound(found.round.id, { cards })(draft);
  };
}

/** Takes out a card, or a round with its cards. */
export function remove(id: string): Edit {
  return (draft) => {
    const found = locate(draft, id);
    if (!found?.card) return { ...draft, rounds: draft.rounds.filter((round) => round.id !== id) };
    const cards = found.round.cards.filter((card) => card.id !== id);
    return changeRound(found.round.id, { cards })(draft);
  };
}

/** Adds or moves a round, so that `at` others stand before it. */
export function putRound(round: DraftRound, at: number): Edit {
  return (draft) => ({ ...draft, rounds: inserted(remove(round.id)(draft).rounds, at, round) });
}

/** Adds or moves a card, so that `at` others stand before it. A round that has gone comes back. */
export function putCard(card: Card, round: DraftRound, at: number): Edit {
  return (old) => {
    const draft = remove(card.id)(old);
    const cards = locate(draft, round.id)?.round.cards;
    return cards
      ? changeRound(round.id, { cards: inserted(cards, at, card) })(draft)
      : putRound({ ...round, cards: [card] }, draft.rounds.length)(draft);
  };
}

/** Moves a round or a card by one place. From its round's edge a card steps into the next round. */
export function nudge(id: string, step: 1 | -1): Edit {
  return (draft) => {
    const found = locate(draft, id);
    if (!found) return draft;
    const { round, place, card, at } = found;
    if (card && round.cards[at + step]) return putCard(card, round, at + step)(draft);
    const neighbour = draft.rounds[place + step];
    if (!neighbour) return draft;
    if (!card) return putRound(round, place + step)(draft);
    return putCard(card, neighbour, step > 0 ? 0 : neighbour.cards.length)(draft);
  };
}
