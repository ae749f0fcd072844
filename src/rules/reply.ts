import { InputError } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { counted } from "../support/words.ts";
import type { Rules } from "./rules.ts";
import type { ReplyMark } from "./scoring/scoring.ts";

/**
 * A reply as one small number, `exact * (length + 1) + near`. Exact counts the
 * right places, and near whatever else the scoring counts, such as cows.
 */
export type Reply = number;

/** Makes a reply from its two counts. */
export function makeReply(rules: Rules, exact: number, near: number): Reply {
  return exact * (rules.length + 1) + near;
}

/** The two counts of a reply. */
export function replyCounts(
  rules: Rules,
  reply: Reply,
): [exact: number, near: number] {
  return [Math.floor(reply / (rules.length + 1)), reply % (rules.length + 1)];
}

/** The reply to a right guess, which is also the highest reply. */
export function winningReply(rules: Rules): Reply {
  return makeReply(rules, rules.length, 0);
}

/** Every reply that the scoring does not know to be impossible, in rising order. */
export function allReplies(rules: Rules): Reply[] {
  return range(winningReply(rules) + 1).filter((reply) =>
    !whyImpossible(rules, ...replyCounts(rules, reply))
  );
}

/** Writes a reply in its short form: "1b2c" or "<<=>". */
export function formatReply(rules: Rules, reply: Reply): string {
  return rules.scoring.format(...replyCounts(rules, reply), rules);
}

/** Writes a reply for a sentence: "1 bull and 2 cows" or "<<=>". */
export function describeReply(rules: Rules, reply: Reply): string {
  return rules.scoring.describe(...replyCounts(rules, reply), rules);
}

/** Each mark that a reply is drawn with, and how many of it the reply has. */
export function replyMarks(rules: Rules, reply: Reply): [ReplyMark, number][] {
  const [exact, near] = replyCounts(rules, reply);
  const counts = { exact, near, rest: rules.length - exact - near };
  return rules.scoring.marks(rules).map((mark) => [mark, counts[mark.counts]]);
}

/**
 * Reads a reply in any of its usual spellings.
 * @throws {InputError} if it is unclear, or can never be a reply.
 */
export function parseReply(rules: Rules, text: string): Reply {
  const [exact, near] = rules.scoring.read(text, rules);
  const reason = whyImpossible(rules, exact, near);
  if (!reason) return makeReply(rules, exact, near);
  throw new InputError(
    `${rules.scoring.describe(exact, near, rules)} is impossible: ${reason}.`,
  );
}

function whyImpossible(
  rules: Rules,
  exact: number,
  near: number,
): string | undefined {
  return exact + near > rules.length
    ? `a code has only ${counted(rules.length, "place")}`
    : rules.scoring.whyImpossible?.(exact, near, rules);
}

/** Draws a reply as one run of glyphs for each mark, and dots for the rest. */
export function replyPegs(rules: Rules, reply: Reply): string[] {
  const runs = replyMarks(rules, reply).map(([{ glyph }, count]) =>
    glyph.repeat(count)
  );
  return [...runs, "·".repeat(rules.length - runs.join("").length)];
}
