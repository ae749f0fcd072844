import { formatCode } from "../../rules/code.ts";
import type { Candidates } from "../../solver/mod.ts";
import type { RankedGuess, Ranking } from "../../solver/tools.ts";
import { withCommas } from "../../support/words.ts";
import { flow, headedTable } from "../../ui/layout.ts";

const EXPLANATIONS: Readonly<Record<Ranking["basis"], readonly string[]>> = {
  totals: [
    "The total counts the guesses for every possible code, with perfect play after",
    "this one and no round limit. The average is that for one code, and the cost is",
    "how far it lies above the best.",
  ],
  information: [
    "No exact cost is in reach here, so these are ranked by information, in bits.",
  ],
  sample: [
    "No exact cost is in reach here, so these are ranked by information, in bits.",
    "They are the best of a sample of the guesses.",
  ],
};

const ABOUT_GROUPS = [
  "A guess splits the codes into groups, one for each reply. Largest and Expected",
  "are the size of the secret's group, at worst and as a mean. Bits is how much",
  "the reply tells. A guess can win if it fits every reply so far.",
];

const HEADINGS = [
  "Guess",
  "Can win",
  "Largest",
  "Expected",
  "Groups",
  "Bits",
  "Total",
  "Average",
  "Cost",
];

/** Draws the best guesses as a table, and says what its figures are. */
export function rankingPage(
  candidates: Candidates,
  { guesses, basis }: Ranking,
): string[] {
  const rows = guesses.map((ranked) => rowOf(candidates, ranked));
  const { colors, symbols } = candidates.rules;
  // Names in the table would make it too wide.
  const names = colors?.map((color, i) => `${symbols[i]}=${color}`);
  return [
    ...headedTable(HEADINGS.slice(0, rows[0].length), rows, "llrrrrrrr"),
    ...flow(names ?? [], 80, 2),
    "",
    ...ABOUT_GROUPS,
    ...EXPLANATIONS[basis],
  ];
}

function rowOf(
  candidates: Candidates,
  { guess, largest, expected, groups, bits, total, cost = 0 }: RankedGuess,
): string[] {
  return [
    formatCode(candidates.rules, guess),
    candidates.has(guess) ? "yes" : "no",
    withCommas(largest),
    expected < 1000 ? expected.toFixed(1) : withCommas(Math.round(expected)),
    `${groups}`,
    bits.toFixed(3),
    ...total
      ? [
        withCommas(total),
        (total / candidates.size).toFixed(3),
        cost.toFixed(3),
      ]
      : [],
  ];
}
