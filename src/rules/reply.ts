import { InputError } from "./errors.ts";
import type { Rules } from "./rules.ts";
import {
  makeReply,
  type Reply,
  replyCounts,
  whyImpossible,
} from "./scoring.ts";
import { counted, quoted } from "./words.ts";

const COUNTS = [
  /^(?<exact>\d) ?(?<near>\d)$/,
  /^(?<exact>\d) ?a ?(?<near>\d) ?b$/,
  /^(?<exact>\d) ?(b|bulls?|blacks?) ?(?<near>\d) ?(c|w|cows?|whites?)$/,
  /^(?<near>\d) ?(c|w|cows?|whites?) ?(?<exact>\d) ?(b|bulls?|blacks?)$/,
  /^(?<exact>\d) ?(a|bulls?|blacks?)$/,
  /^(?<near>\d) ?(c|w|cows?|whites?)$/,
  /^(?<exact>0) ?b?$/,
];

/** Writes a reply in its short form: "1b2c" or "<<=>". */
export function formatReply(rules: Rules, reply: Reply): string {
  if (rules.scoring === "order") return replyPegs(rules, reply).join("");
  const [bulls, cows] = replyCounts(rules, reply);
  return `${bulls}b${cows}c`;
}

/** Writes a reply for a sentence: "1 bull and 2 cows" or "<<=>". */
export function describeReply(rules: Rules, reply: Reply): string {
  if (rules.scoring === "order") return formatReply(rules, reply);
  return bullsAndCows(...replyCounts(rules, reply));
}

/** Draws a reply as three runs of marks: "●", "○○", "·" or "<<", "=", ">". */
export function replyPegs(
  rules: Rules,
  reply: Reply,
): [string, string, string] {
  const [exact, near] = replyCounts(rules, reply);
  const rest = rules.length - exact - near;
  return rules.scoring === "order"
    ? ["<".repeat(near), "=".repeat(exact), ">".repeat(rest)]
    : ["●".repeat(exact), "○".repeat(near), "·".repeat(rest)];
}

/**
 * Reads a reply in any of its usual spellings.
 * @throws {InputError} if it is unclear, or can never be a reply.
 */
export function parseReply(rules: Rules, text: string): Reply {
  return rules.scoring === "order"
    ? parseSigns(rules, text)
    : parseBullsAndCows(rules, text);
}

function bullsAndCows(bulls: number, cows: number): string {
  return `${counted(bulls, "bull")} and ${counted(cows, "cow")}`;
}

function parseBullsAndCows(rules: Rules, text: string): Reply {
  const words = text.toLowerCase().replace(/(?:[\s,&]|and)+/g, " ").trim();
  const counts = COUNTS.map((form) => form.exec(words)?.groups).find(Boolean);
  if (!counts) {
    const [, count] = /^(\d) ?b$/.exec(words) ?? [];
    throw new InputError(
      count
        ? `${quoted(text)} is ambiguous: B is a cow in 1A2B. ` +
          `Type ${count}b0c or 0b${count}c.`
        : `${quoted(text)} is not a reply. Give bulls, then cows: 1b2c or 1 2.`,
    );
  }
  const [exact, near] = [Number(counts.exact ?? 0), Number(counts.near ?? 0)];
  const reason = whyImpossible(rules, exact, near);
  if (reason) {
    throw new InputError(
      `${bullsAndCows(exact, near)} is impossible: ${reason}.`,
    );
  }
  return makeReply(rules, exact, near);
}

function parseSigns(rules: Rules, text: string): Reply {
  // The letters spare shell users the quoting that < and > need.
  const signs = text.toLowerCase().replace(/[\s,]+/g, "");
  if (signs.length !== rules.length || /[^<=>leg]/.test(signs)) {
    throw new InputError(
      `${quoted(text)} is not a reply. Give ${counted(rules.length, "sign")} ` +
        "of < = > (or l e g), in any order.",
    );
  }
  const count = (sign: RegExp): number => signs.match(sign)?.length ?? 0;
  return makeReply(rules, count(/[=e]/g), count(/[<l]/g));
}
