// A sentence is a condition on bulls and cows. Every reply is tried against
// every way that its clauses could relate, and exactly one must be left.
import { range } from "../../support/lists.ts";
import { listed, quoted } from "../../support/words.ts";
import type { ScoredCodes } from "./scoring.ts";
import type { Clause } from "./sentences.ts";
import { clausesBy, clausesOf, OpenSentence } from "./sentences.ts";

/** The clause that speaks of each kind of symbol. */
type Said = Partial<Record<"right" | "wrong" | "placed" | "misplaced", Clause>>;

/** Whether the clause on what is right counts all of that, or only what the clauses on places leave. */
type Way = "total" | "apart";

type Counts = [bulls: number, cows: number];

/**
 * Reads a sentence about bulls and cows.
 * @throws {InputError} with the replies that it could mean, unless that is just one.
 */
export function readSentence(text: string, rules: ScoredCodes): Counts {
  const { length, scoring } = rules;
  const { said, isJumbled } = saidBy(text, length);
  // "And also one in place" may add to the count before it, or be part of it.
  const ways: Way[] = /\balso (?:one|two|three|\d)/i.test(text) && said.right &&
      !(said.placed && said.misplaced)
    ? ["total", "apart"]
    : waysToRelate(said, rules);
  const meant = range(length + 1)
    .flatMap((bulls) =>
      range(length + 1 - bulls).map((cows): Counts => [bulls, cows])
    )
    .filter(([, cows]) => cows > 0 || !isJumbled)
    .filter((counts) => ways.some((way) => meets(said, way, counts, length)));
  const possible = meant.filter((counts) =>
    !scoring.whyImpossible?.(...counts, rules)
  );
  // One that is clear but impossible is passed on, to be refused for that.
  if (possible.length === 1 || meant.length === 1) {
    return possible[0] ?? meant[0];
  }
  const replies = possible.map((counts) => scoring.format(...counts, rules));
  throw new OpenSentence(
    replies.length > 0
      ? `${quoted(text)} could mean ${listed(replies, "or")}.`
      : `${quoted(text)} is not a reply: its counts do not add up.`,
  );
}

function saidBy(
  text: string,
  length: number,
): { said: Said; isJumbled: boolean } {
  const clauses = clausesOf(text, length).filter((clause, i) =>
    i === 0 || !saysNoOtherIsRight(clause)
  );
  const kinds = ["right", "wrong", "placed", "misplaced", "unplaced"] as const;
  const { unplaced, ...said } = clausesBy(text, clauses, kinds);
  if (unplaced && (!said.right || said.misplaced)) {
    throw new OpenSentence(
      `${quoted(text)} does not say how many are in the code.`,
    );
  }
  const misplaced: Clause | undefined = unplaced
    ? { ...unplaced, relation: "same" }
    : said.misplaced;
  // A whole code in the wrong order may still have some symbols in place.
  const isJumbled = misplaced?.count === length &&
    misplaced.words.includes("order");
  if (!isJumbled) return { said: { ...said, misplaced }, isJumbled };
  const right = { ...misplaced, relation: "same" } as const;
  return { said: { right, ...said, misplaced: undefined }, isJumbled };
}

/** That goes without saying: what a clue does not count is wrong. */
function saysNoOtherIsRight({ count, relation, says }: Clause): boolean {
  return count === 0 && relation === "others" && says.size === 1 &&
    says.has("right");
}

function waysToRelate(
  { right, placed, misplaced }: Said,
  { isTotalFirst }: ScoredCodes,
): Way[] {
  const place = placed ?? misplaced;
  if (!right || !place) return ["total"];
  if (right.relation === "others") return ["apart"];
  if (placed && misplaced) return ["total"];
  if (place.relation === "others") return ["apart"];
  if (place.relation ?? right.relation) return ["total"];
  // "Two are right, one in place" leans on its first clause. A list of counts does not.
  const leansOnFirst = placed && right.index < placed.index &&
    (isTotalFirst || (!placed.says.has("right") && !right.isListed));
  return leansOnFirst ? ["total"] : ["total", "apart"];
}

function meets(
  { right, wrong, placed, misplaced }: Said,
  way: Way,
  [bulls, cows]: Counts,
  length: number,
): boolean {
  const misses = length - bulls - cows;
  const unnamed = (placed ? 0 : bulls) + (misplaced ? 0 : cows);
  // A clue names all that is right. But "none is in place" leaves the rest open.
  const namesAll = !right && !!(placed?.count || misplaced?.count);
  const restIsRight = [right, placed, misplaced].some((clause) =>
    clause?.count === "rest"
  );
  const isRestOfTotal = right && placed && misplaced;
  return counts(placed, bulls) && counts(misplaced, cows) &&
    counts(wrong, misses) &&
    counts(right, way === "total" ? bulls + cows : unnamed) &&
    !(namesAll && unnamed > 0) &&
    !(restIsRight && !isRestOfTotal && !wrong && misses > 0);
}

function counts(clause: Clause | undefined, actual: number): boolean {
  if (!clause) return true;
  return clause.count === "rest" ? actual > 0 : clause.count === actual;
}
