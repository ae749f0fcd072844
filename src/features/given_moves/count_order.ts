// Two bare numbers can be meant in three ways. One question settles that for a whole text.

import {
  type Doubt,
  isDoubt,
  type MoveRead,
  type Reading,
} from "../../reading/reader.ts";
import { makeReply, whyImpossible } from "../../rules/reply.ts";
import { chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import { InputError } from "../../support/errors.ts";
import { quoted } from "../../support/words.ts";
import type { Choice } from "../../ui/screen.ts";

type Counts = readonly [number, number];

/** What the first number may count, and the right and wrong places that two numbers then come to. */
const ORDERS: readonly Choice<(counts: Counts) => Counts>[] = [
  {
    name: "The right places",
    description: "2 1 is two bulls and one cow",
    value: (counts) => counts,
  },
  {
    name: "The wrong places",
    description: "2 1 is two cows and one bull",
    value: ([cows, bulls]) => [bulls, cows],
  },
  {
    name: "All that are right",
    description: "2 1 is two right, one of them in place",
    value: ([total, bulls]) => [bulls, total - bulls],
  },
];

/** Asks what the first of two bare counts means, if that is in doubt. Going back is a refusal. */
export async function withCountsSettled(
  { rules, clues }: Reading,
  session: Session,
): Promise<Reading["clues"] | InputError> {
  const first = clues.filter(isDoubt).find(({ counts }) => counts);
  if (!first) return clues;
  session.screen.say(first.fault);
  const question = "What does the first number of each reply count?";
  const order = await chooseOrGoBack(session, question, ORDERS);
  if (!order) return new InputError(first.fault);
  return clues.map((clue): MoveRead | Doubt => {
    if (!isDoubt(clue) || !clue.counts) return clue;
    const { guess, wording } = clue;
    const [bulls, cows] = order(clue.counts);
    if (cows < 0 || whyImpossible(rules, bulls, cows)) {
      const fault = `Read that way, ${quoted(wording)} is impossible.`;
      return { fault, guess, wording };
    }
    const move = { guess: guess!, reply: makeReply(rules, bulls, cows) };
    return { move, isPlain: false, hasBareCounts: false };
  });
}
