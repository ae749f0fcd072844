import { type Code, LIMITS, type Rules } from "./rules.ts";

/**
 * A reply as one small number, `exact * (length + 1) + near`. Exact counts the
 * bulls or `=` signs, and near the cows or `<` signs.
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

/** Why two counts can never be a reply, or undefined if they can. */
export function whyImpossible(
  rules: Rules,
  exact: number,
  near: number,
): string | undefined {
  const { length, symbols } = rules;
  if (exact + near > length) return `a code has only ${length} places`;
  if (rules.scoring === "order") return undefined;
  if (exact === length - 1 && near === 1) {
    return "the cow would have no other place to go";
  }
  const shared = 2 * length - symbols.length;
  if (!rules.repeats && exact + near < shared) {
    return `any two codes share at least ${shared} of the symbols`;
  }
}

/** Every reply that `whyImpossible` allows, in rising order. */
export function allReplies(rules: Rules): Reply[] {
  return Array.from({ length: winningReply(rules) + 1 }, (_, reply) => reply)
    .filter((reply) => !whyImpossible(rules, ...replyCounts(rules, reply)));
}

/**
 * What one position adds to a reply. For bulls and cows, a reply is the sum of
 * these plus the number of symbols that the two codes have in common.
 */
export function placeScore(
  rules: Rules,
  guessed: number,
  actual: number,
): number {
  if (rules.scoring === "bulls") return guessed === actual ? rules.length : 0;
  return guessed === actual ? rules.length + 1 : guessed < actual ? 1 : 0;
}

const unmatched = new Uint8Array(LIMITS.symbols);

/** The reply that a guess earns against a secret. */
export function score(rules: Rules, guess: Code, secret: Code): Reply {
  let reply = 0;
  for (let i = 0; i < rules.length; i++) {
    const actual = rules.symbolAt(secret, i);
    reply += placeScore(rules, rules.symbolAt(guess, i), actual);
    unmatched[actual]++;
  }
  for (let i = 0; i < rules.length && rules.scoring === "bulls"; i++) {
    const guessed = rules.symbolAt(guess, i);
    if (unmatched[guessed] === 0) continue;
    unmatched[guessed]--;
    reply++;
  }
  for (let i = 0; i < rules.length; i++) {
    unmatched[rules.symbolAt(secret, i)] = 0;
  }
  return reply;
}
