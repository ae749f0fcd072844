import { range } from "../support/lists.ts";
import type { Claim, ClueTile, Count, Evidence } from "./counts.ts";
import { countsOf, sortedBy, wholeCode } from "./counts.ts";
import { atLeast, type Fact, isSameFact } from "./fact.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Reason } from "./reason.ts";

/** The evidence, and the counts that its clues give. */
export interface Case extends Evidence {
  readonly counts: readonly Count[];
  readonly wholeCode: Count;
}

/** What a technique has found. It has no words: the teller gives it those. */
export interface Finding {
  /** The indexes of the clues that it uses, and the tiles to look at. */
  readonly clues: readonly number[];
  readonly tiles: readonly ClueTile[];
  /** With no fact and no count it is a clash: what is known can't be true. */
  readonly facts: readonly Fact[];
  readonly count?: Count;
  readonly reason: Reason;
}

/** One way to use a technique, such as on one clue. It can be tried on any knowledge. */
export type Inference = (known: Knowledge) => Finding | undefined;

/** A way of reasoning that a player can learn. */
export interface Technique {
  readonly title: string;
  /** From 1 up. A harder technique is used only where no easier one finds anything. */
  readonly hardness: number;
  /** Whether it finds counts and no facts. A supposition does not follow those. */
  readonly findsCounts?: boolean;
  /** The ways to use it that may be worth trying. */
  inferences(problem: Case, known: Knowledge): Inference[];
}

/** The finding that what is known can't be true. */
export function clash(
  clues: readonly number[],
  reason: Reason,
  tiles: readonly ClueTile[] = [],
): Finding {
  return { clues, tiles, facts: [], reason };
}

/** The counts that still have something to decide, with their open claims. */
export function liveCounts(
  { counts }: Case,
  known: Knowledge,
): { count: Count; open: readonly Claim[] }[] {
  return [...counts, ...known.counts]
    .map((count) => ({ count, open: sortedBy(count, known).open }))
    .filter(({ open }) => open.length > 0);
}

/** The clues that some counts or findings use, in order. */
export function cluesOf(users: readonly Pick<Count, "clues">[]): number[] {
  return [...new Set(users.flatMap(({ clues }) => clues))].sort((a, b) =>
    a - b
  );
}

/** The case that some evidence makes, or only some of its clues. */
export function caseOf(
  evidence: Evidence,
  clues = range(evidence.moves.length),
): Case {
  const counts = clues.flatMap((clue) => countsOf(evidence, clue));
  return { ...evidence, counts, wholeCode: wholeCode(evidence.rules) };
}

/**
 * The facts that are news. Where symbols have an order, crossing out all but one
 * in a place is put as that one being there.
 */
export function newsIn(facts: readonly Fact[], known: Knowledge): Fact[] {
  // "Not even once" goes without saying "not twice".
  const isImplied = ({ symbol, times, present }: Fact): boolean =>
    !!times && !present &&
    facts.some((fact) => isSameFact(fact, atLeast(symbol, times - 1, false)));
  const news = facts.filter((fact) => !known.has(fact) && !isImplied(fact));
  if (known.rules.scoring.renamesSymbols) return news;
  const after = known.with(news);
  return [...Map.groupBy(news, ({ place }) => place)].flatMap(
    ([place, own]) => {
      const left = place === undefined ? [] : after.symbolsFor(place);
      return left.length === 1
        ? { symbol: left[0], place, present: true }
        : own;
    },
  );
}
