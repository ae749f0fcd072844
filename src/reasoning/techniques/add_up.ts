import { range, sum } from "../../support/lists.ts";
import type { Count } from "../counts.ts";
import { isAmong, settling, sortedBy, symbolsOf, tilesOf } from "../counts.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Reason } from "../reason.ts";
import type { Case, Finding, Inference, Technique } from "../technique.ts";
import { cluesOf, liveCounts } from "../technique.ts";

/** More clues than this are too many to add up by eye. */
const MOST_PARTS = 3;
/** A count of more symbols than this says too little to keep in mind. */
const MOST_COUNTED = 3;

/** Clues with no symbol in common add up, and the code's length says what is left for the others. */
export const ADD_UP: Technique = {
  title: "Add up",
  hardness: 3,
  inferences: (problem, known) =>
    disjointSets(problem, known).map((parts): Inference => (known) => {
      const reason = added(problem, parts, known);
      if (!reason) return undefined;
      const { left, rest } = reason;
      if (left < 0 || left > rest.length) {
        return findingOf(parts, reason, known);
      }
      if (rest.length === 0 || (left > 0 && left < rest.length)) return;
      const facts = left === 0 ? settling([], rest) : settling(rest);
      return { ...findingOf(parts, reason, known), facts };
    }),
};

/** Adding clues up may settle no symbol, but still say how many of a few are in. */
export const COUNT_THE_REST: Technique = {
  title: "Add up",
  hardness: 4,
  findsCounts: true,
  inferences: (problem, known) =>
    problem.rules.secrets.repeats
      ? []
      : disjointSets(problem, known).map((parts): Inference => (known) => {
        const reason = added(problem, parts, known);
        if (!reason || reason.rest.length > MOST_COUNTED) return undefined;
        const { left: total, rest: claims } = reason;
        const isKnown = liveCounts(problem, known).some(({ count, open }) =>
          !count.mark &&
          `${symbolsOf(open).sort()}` === `${symbolsOf(claims).sort()}`
        );
        if (total <= 0 || total >= claims.length || isKnown) return undefined;
        const count = { clues: cluesOf(parts), claims, total, isFound: true };
        return { ...findingOf(parts, reason, known), count };
      }),
};

function disjointSets(problem: Case, known: Knowledge): Count[][] {
  const live = liveCounts(problem, known).filter(({ count }) =>
    !count.mark && !count.isFound
  );
  const sets = (rest: typeof live, size: number): Count[][] =>
    size === 0 ? [[]] : rest.flatMap(({ count, open }, i) => {
      const others = size > 1 ? rest.slice(i + 1) : [];
      const apart = others.filter((other) =>
        !open.some((claim) => isAmong(other.open, claim))
      );
      return sets(apart, size - 1).map((others) => [count, ...others]);
    });
  return range(MOST_PARTS).flatMap((i) => sets(live, i + 1));
}

/** The sum, unless the parts overlap or it leaves a lot open. */
function added(
  { wholeCode }: Case,
  parts: readonly Count[],
  known: Knowledge,
): Reason<"addedUp"> | undefined {
  const sorted = parts.map((count) => sortedBy(count, known));
  const { sure, open, needed } = sortedBy(wholeCode, known);
  const inParts = sorted.flatMap(({ open }) => open);
  const needs = sorted.map(({ needed }) => needed);
  const left = needed - sum(needs);
  const room = open.length - inParts.length;
  if (left > 0 && left < room && room > MOST_COUNTED) return undefined;
  const keys = new Set(inParts.map(({ key }) => key));
  if (keys.size < inParts.length) return undefined;
  const rest = open.filter(({ key }) => !keys.has(key));
  return { kind: "addedUp", sure, needs, rest, left };
}

function findingOf(
  parts: readonly Count[],
  reason: Reason,
  known: Knowledge,
): Finding {
  const claims = parts.flatMap((count) => sortedBy(count, known).open);
  return { clues: cluesOf(parts), tiles: tilesOf(claims), facts: [], reason };
}
