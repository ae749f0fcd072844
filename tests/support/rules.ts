import fc from "fast-check";
import { formatCode } from "../../src/rules/code.ts";
import { parseMove } from "../../src/rules/move.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../../src/rules/rules.ts";
import { Candidates } from "../../src/solver/candidates.ts";

export const bulls = new Rules(RULE_SETS.bulls);
export const hex = new Rules(RULE_SETS.hex);
export const letters = new Rules(RULE_SETS.letters);
export const mastermind = new Rules(RULE_SETS.mastermind);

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

export function everyCode(rules: Rules) {
  return Array.from({ length: rules.count }, (_, i) => rules.codeAt(i));
}

/** Any valid rules with at most so many codes. */
export function anyRules(mostCodes: number) {
  return fc.tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.oneof(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 36 })),
    fc.boolean(),
    fc.constantFrom("bulls" as const, "order" as const),
  ).filter(([length, symbols, repeats]) => {
    let count = 1;
    for (let i = 0; i < length; i++) count *= repeats ? symbols : symbols - i;
    return count > 0 && count <= mostCodes;
  }).map(([length, symbols, repeats, scoring]) =>
    custom(length, symbols, { repeats, scoring })
  );
}

/** Rules, a secret, a guess, and the candidates after a few honest moves. */
export function anyPosition(mostCodes: number, mostMoves = 3) {
  return anyRules(mostCodes).chain((rules) => {
    const code = fc.noBias(fc.nat(rules.count - 1)).map((i) => rules.codeAt(i));
    return fc.tuple(code, code, fc.array(code, { maxLength: mostMoves })).map((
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
  if (rules.scoring === "order") {
    const rank = (symbol: string) => rules.symbols.indexOf(symbol);
    return [...guess].map((symbol, i) =>
      "<=>"[Math.sign(rank(symbol) - rank(secret[i])) + 1]
    ).sort().join("");
  }
  const missed = [...guess].filter((symbol, i) => symbol !== secret[i]);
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
