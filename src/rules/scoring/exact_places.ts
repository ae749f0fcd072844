import { InputError } from "../../support/errors.ts";
import {
  capitalized,
  counted,
  countInWords,
  folded,
  numberWord,
  quoted,
} from "../../support/words.ts";
import { nounOf } from "../symbols.ts";
import { RIGHT_PLACE, type Scoring } from "./scoring.ts";
import { clausesBy, clausesOf, isSentence, soMany } from "./sentences.ts";

const COUNT =
  /^\(?(\d) ?(?:a|b|bulls?|blacks?|correct|right(?: places?)?)?\)?\.?$/;

/** Only the right places are counted, as in Number Mind puzzles. */
export const EXACT_PLACES: Scoring = {
  title: "Exact",
  description: "Only the number of right places",
  repliesIn: "right places",
  renamesSymbols: true,
  shufflesPlaces: true,
  countsShared: false,
  placeScore: (guessed, actual, length) => guessed === actual ? length + 1 : 0,
  whyImpossible: (_, near) =>
    near > 0 ? "only right places are counted" : undefined,
  format: (right) => `${right}`,
  describe: (right) => counted(right, "right place"),
  inSigns: false,
  sentence: (right, _, rules) =>
    `${soMany(right, nounOf(rules))} in the right place${right > 1 ? "s" : ""}`,
  spellOut(right, _, those, rules) {
    if (right === 0) {
      return {
        meaning: `None of ${those} is in the right place.`,
        advice: `moves or replaces every ${nounOf(rules)}`,
      };
    }
    const many = numberWord(right);
    const found = `${capitalized(many)} of ${those} ${
      right > 1 ? "are" : "is"
    } in the right place.`;
    return {
      meaning: `${found} The reply doesn't say which.`,
      advice: `keeps just ${
        countInWords(right, nounOf(rules))
      } in place, and moves or replaces the others`,
    };
  },
  read(text, { length }) {
    const words = folded(text).replace(/^no(ne|thing)$/, "0");
    if (/^[●·]{1,8}$/.test(words)) return [words.replaceAll("·", "").length, 0];
    const [, count] = COUNT.exec(words) ?? [];
    if (count) return [Number(count), 0];
    if (isSentence(text)) {
      const clauses = clausesOf(text, length);
      const { placed, right } = clausesBy(text, clauses, ["placed", "right"]);
      const { count } = placed ?? right ?? {};
      if (!(placed && right) && typeof count === "number") return [count, 0];
    }
    throw new InputError(
      `${quoted(text)} is not a reply. Give the number of right places.`,
    );
  },
  keys: /[\da-z\s(),.●·]/,
  howToType: () => "how many places are right",
  marks: (rules) => [{
    counts: "exact",
    glyph: "●",
    name: "right place",
    heading: "Right",
    meaning: `right ${nounOf(rules)}, right place`,
  }],
  explain: (guess, secret) =>
    guess.map((symbol, i) =>
      symbol === secret[i]
        ? ["exact", RIGHT_PLACE]
        : ["rest", "does not belong here"]
    ),
};
