import { InputError, unlessRefused } from "../support/errors.ts";
import { range } from "../support/lists.ts";
import { counted, listed } from "../support/words.ts";
import type { Rules } from "./rules.ts";
import type { ReplyMark } from "./scoring/scoring.ts";

/**
 * A reply as one small number, `exact * (length + 1) + near`. Exact counts the
 * right places, and near whatever else the scoring counts, such as cows.
 */
export type Reply = number;

/** What may come before a reply and adds nothing to it: "Result:", "you got". */
const LEAD_IN =
  /^(?:\s*(?:\d(?:st|nd|rd|th) clue|(?:clue|hint) #?\d\d?(?=:)|(?:your |the )?(?:reply|response|results?|score|grade|feedback|answer|hint|clue|output)(?: for \w+ guess)?(?: is| was)?|(?:host|computer|code ?maker|opponent|friend)(?= ?:)|how many|(?:and )?(?:you |i |it )?(?:got|gave|gives|have|has|scored|scores))(?:\s*:|\s+[=-]>?\s|\s))+\s*/i;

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
  return range(winningReply(rules) + 1).filter((reply) => {
    const [exact, near] = replyCounts(rules, reply);
    return exact + near <= rules.length &&
      !rules.scoring.whyImpossible?.(exact, near, rules);
  });
}

/** Writes a reply in its short form: "1b2c" or "<<=>". */
export function formatReply(rules: Rules, reply: Reply): string {
  return rules.scoring.format(...replyCounts(rules, reply), rules);
}

/** Writes a reply for a sentence: "1 bull and 2 cows" or "<<=>". */
export function describeReply(rules: Rules, reply: Reply): string {
  return rules.scoring.describe(...replyCounts(rules, reply), rules);
}

/** Writes a reply in the game's own words: "1 black peg and 2 white pegs". */
export function replyInWords(rules: Rules, reply: Reply): string {
  const parts = replyMarks(rules, reply).map(([{ name }, count]) =>
    rules.scoring.inSigns ? `${count} ${name}` : counted(count, name)
  );
  return listed(parts, "and");
}

/** Writes a reply as a riddle would: "one digit is right and in the right place". */
export function replySentence(rules: Rules, reply: Reply): string {
  return rules.scoring.sentence(...replyCounts(rules, reply), rules);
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
  const [exact, near] = rules.scoring.read(text.replace(LEAD_IN, ""), rules);
  const objection = whyImpossible(rules, exact, near);
  if (objection) throw new InputError(objection);
  return makeReply(rules, exact, near);
}

/** Whether some text is a reply. */
export function isReply(rules: Rules, text: string): boolean {
  return unlessRefused(() => parseReply(rules, text)) !== undefined;
}

/** Says why two counts can never be a reply, if they can't. */
export function whyImpossible(
  rules: Rules,
  exact: number,
  near: number,
): string | undefined {
  const reason = exact + near > rules.length
    ? `a code has only ${counted(rules.length, "place")}`
    : rules.scoring.whyImpossible?.(exact, near, rules);
  return reason &&
    `${rules.scoring.describe(exact, near, rules)} is impossible: ${reason}.`;
}
