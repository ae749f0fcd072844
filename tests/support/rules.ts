import fc from "fast-check";
import { formatCode, type Role } from "../../src/rules/code.ts";
import type { CodeSet } from "../../src/rules/code_set.ts";
import { parseMove } from "../../src/rules/move_text.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../../src/rules/rules.ts";
import { SCORINGS } from "../../src/rules/scoring/scorings.ts";
import { Candidates } from "../../src/solver/candidates/candidates.ts";
import { unlessRefused } from "../../src/support/errors.ts";
import { keysOf } from "../../src/support/lists.ts";

export const bulls = new Rules(RULE_SETS.bulls);
export const hex = new Rules(RULE_SETS.hex);
export const letters = new Rules(RULE_SETS.letters);
export const mastermind = new Rules(RULE_SETS.mastermind);

export const superMastermind = new Rules(RULE_SETS.super);

const ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz";

export function custom(
  length: number,
  symbols: number,
  rest: Partial<RulesSpec> = {},
) {
  return new Rules({
    ...RULE_SETS.mastermind,
    length,
    symbols: ALPHABET.slice(0, symbols),
    ...rest,
  });
}

/** The candidates after moves written as "1234:1b2c 5678:0b0c". */
export function after(rules: Rules, moves = "") {
  const texts = moves.split(" ").filter(Boolean);
  return Candidates.of(rules, texts.map((text) => parseMove(rules, text)));
}

/** The secrets or the guesses as text, listed without the program's help. */
export function naiveCodes({ spec }: Rules, role: Role = "secrets") {
  const isFree = role === "guesses" && spec.freeGuesses;
  const allowed = (word: string) =>
    isFree ||
    !(spec.noLeadingZero && word[0] === "0") &&
      (spec.repeats || new Set(word).size === word.length);
  let words = [""];
  for (let place = 0; place < spec.length; place++) {
    words = words.flatMap((word) => [...spec.symbols].map((s) => word + s))
      .filter(allowed);
  }
  return words;
}

export function everyCode(rules: Rules, role: Role = "secrets") {
  return naiveCodes(rules, role).map((word) =>
    rules.pack([...word].map((s) => rules.symbols.indexOf(s)))
  );
}

/** Any valid rules, with any mix of options, and at most so many guesses. */
export function anyRules(mostCodes: number) {
  const sometimes = fc.constantFrom(false, false, true);
  return fc.tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.oneof(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 36 })),
    fc.record({
      repeats: fc.boolean(),
      scoring: fc.constantFrom(...keysOf(SCORINGS), "bulls" as const),
      noLeadingZero: sometimes,
      freeGuesses: sometimes,
    }),
  ).map(([length, symbols, rest]) =>
    unlessRefused(() => custom(length, symbols, rest))!
  )
    .filter((rules) => rules?.guesses.count <= mostCodes);
}

/** Rules, a secret, a guess, and the candidates after a few honest moves. */
export function anyPosition(mostCodes: number, mostMoves = 3) {
  return anyRules(mostCodes).chain((rules) => {
    const anyOf = (set: CodeSet) =>
      fc.noBias(fc.nat(set.count - 1)).map((i) => set.at(i));
    const code = anyOf(rules.guesses);
    return fc.tuple(
      anyOf(rules.secrets),
      code,
      fc.array(code, { maxLength: mostMoves }),
    ).map((
      [secret, guess, guesses],
    ) => ({
      rules,
      secret,
      guess,
      candidates: after(
        rules,
        guesses.map((played) => {
          const text = formatCode(rules, played);
          return `${text}:${
            naiveReply(rules, text, formatCode(rules, secret))
          }`;
        }).join(" "),
      ),
    }));
  });
}

/** Scores as a person would, on text, sharing nothing with the program. */
export function naiveReply(rules: Rules, guess: string, secret: string) {
  if (rules.spec.scoring === "order") {
    const rank = (symbol: string) => rules.symbols.indexOf(symbol);
    return [...guess].map((symbol, i) =>
      "<=>"[Math.sign(rank(symbol) - rank(secret[i])) + 1]
    ).sort().join("");
  }
  const missed = [...guess].filter((symbol, i) => symbol !== secret[i]);
  if (rules.spec.scoring === "exact") return `${guess.length - missed.length}`;
  const open = [...secret].filter((symbol, i) => symbol !== guess[i]);
  const cows = missed.filter((symbol) =>
    open.includes(symbol) && open.splice(open.indexOf(symbol), 1)
  );
  return `${guess.length - missed.length}b${cows.length}c`;
}

export function forAll<T>(
  arbitrary: fc.Arbitrary<T>,
  numRuns: number,
  check: (value: T) => void,
) {
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });
}
