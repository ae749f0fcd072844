import { InputError } from "../../support/errors.ts";
import { sum } from "../../support/lists.ts";
import {
  capitalized,
  counted,
  folded,
  listed,
  quoted,
} from "../../support/words.ts";
import { nounOf } from "../symbols.ts";
import { RIGHT_PLACE, type ScoredCodes, type Scoring } from "./scoring.ts";
import {
  clausesBy,
  clausesOf,
  isSentence,
  soMany,
  unclear,
} from "./sentences.ts";

/** Each place is too low, right or too high. The signs are sorted, to hide their places. */
export const ORDER: Scoring = {
  title: "Order",
  description: "Too low, right, too high: < = >",
  repliesIn: "< = >",
  renamesSymbols: false,
  shufflesPlaces: true,
  countsShared: false,
  placeScore: (guessed, actual, length) =>
    guessed === actual ? length + 1 : guessed < actual ? 1 : 0,
  mirroredNear: (equal, less, { length }) => length - equal - less,
  format: signs,
  describe: signs,
  inSigns: true,

  sentence(equal, less, rules) {
    const parts = [[less, "too low"], [equal, "right"], [
      rules.length - equal - less,
      "too high",
    ]] as const;
    const told = parts.filter(([count]) => count > 0).map(([count, state], i) =>
      `${soMany(count, i === 0 ? nounOf(rules) : undefined)} ${state}`
    );
    return listed(told, "and");
  },
  spellOut(equal, less, _, rules) {
    const counts = [
      [less, "too low"],
      [equal, "right"],
      [rules.length - equal - less, "too high"],
    ] as const;
    const parts = counts.filter(([count]) => count > 0).map(([count, state]) =>
      `${soMany(count)} ${state}`
    );

    const compared = `Each ${
      nounOf(rules)
    } of your guess is compared with the one in the same place in the secret. ${
      capitalized(rules.symbols[0])
    } counts as the lowest, and ${
      capitalized(rules.symbols.at(-1)!)
    } as the highest.`;
    const which = parts.length > 1 ? " The reply doesn't say which." : "";
    return {
      meaning: `${compared} ${capitalized(listed(parts, "and"))}.${which}`,
    };
  },
  read(text, { length }) {
    if (isSentence(text)) {
      const clauses = clausesOf(text, length);
      const saysRight = clauses.some(({ says }) => says.has("right"));
      const kinds = ["low", "right", "high", "placed"] as const;
      const wanted = kinds.slice(0, saysRight ? -1 : undefined);
      const { placed, right = placed, low } = clausesBy(text, clauses, wanted);
      if (sum(clauses.map(({ count }) => Number(count))) === length) {
        return [Number(right?.count ?? 0), Number(low?.count ?? 0)];
      }
      throw unclear(text, `its counts do not add up to ${length}`);
    }
    // The letters spare shell users the quoting that < and > need.
    const given = folded(text).replace(/[\s,()[\]]+/g, "");
    if (given.length !== length || /[^<=>leg]/.test(given)) {
      throw new InputError(
        `${quoted(text)} is not a reply. Give ${counted(length, "sign")} ` +
          "of < = > (or l e g), in any order.",
      );
    }
    return [
      given.replace(/[^=e]/g, "").length,
      given.replace(/[^<l]/g, "").length,
    ];
  },
  keys: /[<=>leg\s,()[\]]/,
  howToType: () => "< = >, any order",
  marks: (rules) => [
    {
      counts: "near",
      glyph: "<",
      name: "too low",
      heading: "Low",
      meaning: `one of your ${nounOf(rules)}s is too low`,
    },
    {
      counts: "exact",
      glyph: "=",
      name: "right",
      heading: "Right",
      meaning: `one of your ${nounOf(rules)}s is right`,
    },
    {
      counts: "rest",
      glyph: ">",
      name: "too high",
      heading: "High",
      meaning: `one of your ${nounOf(rules)}s is too high`,
    },
  ],
  explain: (guess, secret, { symbols }) =>
    guess.map((symbol, i) => {
      if (symbol === secret[i]) return ["exact", RIGHT_PLACE];
      return symbol < secret[i]
        ? ["near", `is lower than ${symbols[secret[i]]}`]
        : ["rest", `is higher than ${symbols[secret[i]]}`];
    }),
};

function signs(equal: number, less: number, { length }: ScoredCodes): string {
  return "<".repeat(less) + "=".repeat(equal) +
    ">".repeat(length - equal - less);
}
