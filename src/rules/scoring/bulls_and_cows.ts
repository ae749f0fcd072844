import { capitalized, counted, numberWord } from "../../support/words.ts";
import { nounOf } from "../symbols.ts";
import { readBullsAndCows } from "./bulls_spellings.ts";
import { RIGHT_PLACE, type Scoring } from "./scoring.ts";
import { soMany } from "./sentences.ts";

/** Right places are bulls, and right symbols in wrong places are cows. */
export const BULLS_AND_COWS: Scoring = {
  title: "Bulls and cows",
  description: "Right place, wrong place",
  repliesIn: "bulls and cows",
  renamesSymbols: true,
  shufflesPlaces: true,
  countsShared: true,
  // A bull also counts as a shared symbol, so in all it adds `length + 1` to the reply.
  placeScore: (guessed, actual, length) => guessed === actual ? length : 0,

  whyImpossible(bulls, cows, { length, symbols, guesses }) {
    if (bulls === length - 1 && cows === 1) {
      return "the cow would have no other place to go";
    }
    const shared = 2 * length - symbols.length;
    if (!guesses.repeats && bulls + cows < shared) {
      return `any two codes share at least ${shared} of the symbols`;
    }
  },
  format: (bulls, cows) => `${bulls}b${cows}c`,
  describe: (bulls, cows) =>
    `${counted(bulls, "bull")} and ${counted(cows, "cow")}`,
  inSigns: false,

  sentence(bulls, cows, rules) {
    const noun = nounOf(rules);
    const placed = `in the right place${bulls > 1 ? "s" : ""}`;
    const misplaced = `in the wrong place${cows > 1 ? "s" : ""}`;
    if (bulls + cows === 0) return `${soMany(0, noun)} right`;
    if (cows === 0) return `${soMany(bulls, noun)} right and ${placed}`;
    if (bulls === 0) return `${soMany(cows, noun)} right, but ${misplaced}`;
    const right = soMany(bulls + cows, noun);
    return `${right} right, ${numberWord(bulls)} of them ${placed}`;
  },
  spellOut(bulls, cows, those, { length }) {
    const right = bulls + cows;
    if (right === 0) {
      const meaning = `None of ${those} is in the secret.`;
      return { meaning, advice: "has none of them", allAre: "out" };
    }
    const areAllIn = right === length;
    const many = areAllIn ? "all" : numberWord(right);
    const found = areAllIn
      ? `${capitalized(those)} are all in the secret`
      : `Of ${those}, ${many} ${right > 1 ? "are" : "is"} in the secret`;
    const which = areAllIn && bulls === 0
      ? ""
      : " The reply doesn't say which.";
    return {
      meaning: `${found}, ${placesOf(bulls, cows)}.${which}`,
      advice: areAllIn
        ? "puts them in another order"
        : `keeps just ${many} of them`,
      allAre: areAllIn ? "in" : undefined,
    };
  },
  read: readBullsAndCows,
  keys: /[\p{L}\d\s,、;:&()[\]/.!+●○·-]/u,
  howToType({ colors, isTotalFirst }) {
    if (isTotalFirst) return "all that are right, then those in place";
    return colors ? "black, then white" : "bulls, then cows";
  },

  marks(rules) {
    const right = `right ${rules.colors ? "colour" : nounOf(rules)}`;
    const [exact, near] = rules.colors
      ? [{ name: "black peg", heading: "Black" }, {
        name: "white peg",
        heading: "White",
      }]
      : [{ name: "bull", heading: "Bulls" }, { name: "cow", heading: "Cows" }];
    return [
      {
        ...exact,
        legend: "right place",
        counts: "exact",
        glyph: "●",
        meaning: `${right}, right place`,
      },
      {
        ...near,
        legend: "wrong place",
        counts: "near",
        glyph: "○",
        meaning: `${right}, wrong place`,
        meansElsewhere: true,
      },
    ];
  },

  explain(guess, secret, { symbols }) {
    const unmatched = secret.filter((symbol, i) => symbol !== guess[i]);
    return guess.map((symbol, i) => {
      if (symbol === secret[i]) return ["exact", RIGHT_PLACE];
      if (!secret.includes(symbol)) return ["rest", "is not in the secret"];
      if (!unmatched.includes(symbol)) {
        return [
          "rest",
          `gets nothing, because the secret has no ${
            symbols[symbol]
          } left to match it`,
        ];
      }
      unmatched.splice(unmatched.indexOf(symbol), 1);
      return ["near", "belongs somewhere else"];
    });
  },
};

/** Says how many of a guess's right symbols are in their places. */
function placesOf(bulls: number, cows: number): string {
  if (bulls + cows === 1) {
    return bulls === 1
      ? "and it is in the right place"
      : "but it is in the wrong place";
  }
  const all = bulls + cows === 2 ? "both" : `all ${numberWord(bulls + cows)}`;
  if (cows === 0) return `and ${all} are in the right places`;
  if (bulls === 0) {
    return `but ${cows === 2 ? "neither" : "none"} is in the right place`;
  }
  return `and ${numberWord(bulls)} of those ${
    bulls > 1 ? "are" : "is"
  } in the right place`;
}
