import { nounOf } from "../../rules/symbols.ts";
import { amount, numberWord } from "../../support/words.ts";
import {
  type Claim,
  type Count,
  isAmong,
  settling,
  type Sorted,
  sortedBy,
  tilesOf,
} from "../counts.ts";
import type { Knowledge } from "../knowledge.ts";
import {
  amountOf,
  nameClues,
  nameSymbols,
  nameTiles,
  sentence,
  stateCount,
  stateFacts,
} from "../phrases.ts";
import {
  type Case,
  clash,
  type Finding,
  type Inference,
  newsIn,
  type Technique,
} from "../technique.ts";

/** One count is used up: it has all that it needs, or needs all that it has left. */
export const COUNT: Technique = {
  title: "Count",
  hardness: 1,
  runsOn: true,
  inferences: (problem, known) => [
    ...problem.counts.filter((count) => sortedBy(count, known).open.length > 0)
      .map((count): Inference => (known) => countClue(problem, count, known)),
    // Notes don't count copies where the replies don't.
    ...problem.rules.secrets.repeats && !problem.rules.scoring.countsShared
      ? []
      : [(known: Knowledge) => countCode(problem, known)],
    (known) => noneInPlace(problem, known),
  ],
};

function countClue(
  problem: Case,
  count: Count,
  known: Knowledge,
): Finding | undefined {
  const sorted = sortedBy(count, known);
  const { sure, open, failed, needed } = sorted;
  const spare = open.length - needed;
  const clues = [count.clue!];
  if (needed < 0 || spare < 0) {
    return clash(clues, () => whyBroken(problem, count, sorted));
  }
  if (
    needed > 0 && spare > 0 && (count.mark || !problem.rules.secrets.repeats)
  ) return undefined;
  // A second 1 can be in only if the first is. So with repeats, a count may settle just some of its claims.
  const copiesOf = (claim: Claim): readonly Claim[] =>
    count.mark ? [claim] : open.filter(({ symbol }) => symbol === claim.symbol);
  const falseOnes = open.filter((claim) =>
    copiesOf(claim).indexOf(claim) >= needed
  );
  const trueOnes = open.filter((claim) =>
    copiesOf(claim).toReversed().indexOf(claim) >= spare
  );
  if (falseOnes.length + trueOnes.length === 0) return undefined;
  const facts = newsIn(settling(trueOnes, falseOnes), known);
  return {
    facts,
    tell() {
      const { rules } = problem;
      const stated = stateCount(problem, count);
      const [those, are] = count.total > 1 ? ["those", "are"] : ["that", "is"];
      const possible = count.claims.filter((claim) => !failed.includes(claim));
      const grounds = count.mark ? [] : settling(
        falseOnes.length > 0 ? sure : [],
        trueOnes.length > 0 ? failed : [],
      );
      const reason = !count.mark
        ? stated
        : needed > 0 && possible.length < rules.length
        ? `${stated}, and ${those} can only be its ${
          nameTiles(problem, possible)
        }`
        : needed === 0 && sure.length > 0
        ? `${stated}, and ${those} ${are} its ${nameTiles(problem, sure)}`
        : stated;
      const state = count.total === 0 || (needed > 0 && spare > 0)
        ? "has"
        : needed === 0
        ? "already has its"
        : "needs";
      return {
        clues,
        tiles: tilesOf([...trueOnes, ...falseOnes]),
        text: grounds.length > 0
          ? `${reason}. ${sentence(stateFacts(rules, grounds))}, so ${
            stateFacts(rules, facts)
          }.`
          : `${reason}, so ${stateFacts(rules, facts)}.`,
        brief: `${nameClues(problem, clues)} ${state} ${
          amountOf(problem, count, count.total)
        }`,
      };
    },
  };
}

function whyBroken(
  problem: Case,
  count: Count,
  { sure, open, needed }: Sorted,
): string {
  const most = sure.length + open.length;
  const has = needed < 0
    ? `would have ${amountOf(problem, count, sure.length)}`
    : most === 0
    ? `would have ${amountOf(problem, count, 0)}`
    : `could have only ${amountOf(problem, count, most)}`;
  const subject = count.clue === undefined
    ? "the code"
    : nameClues(problem, [count.clue]);
  return `${subject} ${has} instead of ${
    count.total === 0 ? "none" : numberWord(count.total)
  }`;
}

function countCode(problem: Case, known: Knowledge): Finding | undefined {
  const { rules, wholeCode } = problem;
  const sorted = sortedBy(wholeCode, known);
  const { sure, open, needed } = sorted;
  if (needed < 0 || needed > open.length) {
    return clash([], () => whyBroken(problem, wholeCode, sorted));
  }
  if (open.length === 0 || (needed > 0 && needed < open.length)) {
    return undefined;
  }
  return {
    facts: needed === 0 ? settling([], open) : settling(open),
    tell() {
      const all = amount(rules.length, nounOf(rules));
      const symbols = nameSymbols(
        rules,
        [...sure, ...needed > 0 ? open : []].map(({ symbol }) => symbol),
      );
      return {
        clues: [],
        tiles: [],
        pointer: `Count the ${nounOf(rules)}s that are ${
          needed === 0 ? "in" : "left"
        }.`,
        text: needed === 0
          ? `the code has ${symbols}. That is all ${all}, so it has no others${
            rules.secrets.repeats ? ", and no more of these" : ""
          }.`
          : `the code has ${all}, and only ${symbols} can be in it, so ${
            stateFacts(rules, settling(open))
          }.`,
        brief: needed === 0
          ? `the code has all its ${all}`
          : `only ${all} are left`,
      };
    },
  };
}

/** People deal with all the clues that have no bulls in one go. */
function noneInPlace(problem: Case, known: Knowledge): Finding | undefined {
  const counts = problem.counts.filter((count) =>
    count.total === 0 && count.mark?.counts === "exact" &&
    sortedBy(count, known).open.length > 0
  );
  if (counts.length < 2) return undefined;
  const claims = counts.flatMap((count) => sortedBy(count, known).open);
  return {
    facts: settling(
      [],
      claims.filter((claim, i) => !isAmong(claims.slice(0, i), claim)),
    ),
    tell() {
      const clues = counts.map(({ clue }) => clue!);
      const brief = `${nameClues(problem, clues)} have ${
        amountOf(problem, counts[0], 0)
      }`;
      const text = `${brief}, so none of their ${
        nounOf(problem.rules)
      }s belongs where it stands.`;
      return { clues, tiles: tilesOf(claims), text, brief };
    },
  };
}
