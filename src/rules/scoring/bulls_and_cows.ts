import { InputError } from "../../support/input_error.ts";
import { counted, folded, quoted } from "../../support/words.ts";
import { nounOf } from "../symbols.ts";
import { RIGHT_PLACE, type Scoring } from "./scoring.ts";

const BULL = "bulls?|blacks?|reds?|strikes?|hits?";
const COW = "c|w|cows?|whites?|balls?|blows?";

/** B is a bull beside C or W, and a cow beside A, S (strike) or H (hit). */
const COUNTS = [
  /^(?<exact>\d) ?(?<near>\d)$/,
  /^(?<exact>\d) ?[ash] ?(?<near>\d) ?b$/,
  /^(?<near>\d) ?b ?(?<exact>\d) ?[ash]$/,
  new RegExp(`^(?<exact>\\d) ?(b|r|${BULL}) ?(?<near>\\d) ?(${COW})$`),
  new RegExp(`^(?<near>\\d) ?(${COW}) ?(?<exact>\\d) ?(b|r|${BULL})$`),
  new RegExp(`^(?<exact>\\d) ?([ashr]|${BULL})$`),
  new RegExp(`^(?<near>\\d) ?(${COW})$`),
  new RegExp(`^(${BULL}) ?(?<exact>\\d) (${COW}) ?(?<near>\\d)$`),
  /^(0 ?b?|none|nothing)$/,
];
const FILLER = /(?:[\s,、;:&()[\]]|(?<=\w ?)[-/]|\.$|and|pegs?)+/g;

/** Right places are bulls, and right symbols in wrong places are cows. */
export const BULLS_AND_COWS: Scoring = {
  title: "Bulls and cows",
  description: "Right place, wrong place",
  repliesIn: "bulls and cows",
  since: 1,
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

  read(text) {
    const words = folded(text).replace(FILLER, " ").trim().replace(
      /\bno\b/g,
      "0",
    );
    const match = COUNTS.map((form) => form.exec(words)).find(Boolean);
    if (match) {
      const { exact = 0, near = 0 } = match.groups ?? {};
      return [Number(exact), Number(near)];
    }
    const pegs = words.replaceAll(" ", "");
    const [onlyB, count = pegs.length] = /^(?:(\d)b|b+)$/.exec(pegs) ?? [];
    if (onlyB) {
      throw new InputError(
        `${
          quoted(text)
        } is ambiguous: B is a bull to some and a cow to others. ` +
          `Type ${count}b0c or 0b${count}c.`,
      );
    }
    if (/^[brk●wc○·]{1,8}$/.test(pegs)) {
      return [
        pegs.replace(/[^brk●]/g, "").length,
        pegs.replace(/[^wc○]/g, "").length,
      ];
    }
    throw new InputError(
      `${quoted(text)} is not a reply. Give bulls, then cows: 1b2c or 1 2.`,
    );
  },
  keys: /[\da-eghik-prs-uw\s,、;:&()[\]/.●○·-]/,
  howToType: ({ colors }) => colors ? "black, then white" : "bulls, then cows",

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
        counts: "exact",
        glyph: "●",
        meaning: `${right}, right place`,
      },
      { ...near, counts: "near", glyph: "○", meaning: `${right}, wrong place` },
    ];
  },

  explain(guess, secret) {
    const unmatched = secret.filter((symbol, i) => symbol !== guess[i]);
    return guess.map((symbol, i) => {
      if (symbol === secret[i]) return ["exact", RIGHT_PLACE];
      if (!secret.includes(symbol)) return ["rest", "is not in the secret"];
      if (!unmatched.includes(symbol)) return ["rest", "has no match left"];
      unmatched.splice(unmatched.indexOf(symbol), 1);
      return ["near", "belongs somewhere else"];
    });
  },
};
