import type { ClueTile, Count, Evidence } from "./counts.ts";
import { atLeast, type Fact, isSameFact } from "./fact.ts";
import type { Knowledge } from "./knowledge.ts";

/** The evidence, and the counts that its clues give. */
export interface Case extends Evidence {
  readonly counts: readonly Count[];
  readonly wholeCode: Count;
}

/** How a finding is put to the player. */
export interface Telling {
  /** The indexes of the clues that it uses, and the tiles to look at. */
  readonly clues: readonly number[];
  readonly tiles: readonly ClueTile[];
  /** Where to look, if that is more than those clues. */
  readonly pointer?: string;
  /** The finding with its reason, in whole sentences. The first has no capital yet. */
  readonly text: string;
  /** The reason alone, as a short clause for the chain of a supposition. */
  readonly brief: string;
}

/** What a technique has found. Wording it is slow, so that waits until it is asked for. */
export interface Finding {
  /** None if what is known can't be true, which happens only under a supposition. */
  readonly facts: readonly Fact[];
  tell(): Telling;
}

/** One way to use a technique, such as on one clue. It can be tried on any knowledge. */
export type Inference = (known: Knowledge) => Finding | undefined;

/** A way of reasoning that a player can learn. */
export interface Technique {
  readonly title: string;
  /** From 1 up. A harder technique is used only where no easier one finds anything. */
  readonly hardness: number;
  /** Whether it is so slight that uses in a row, on the same clue, make one step. */
  readonly runsOn?: boolean;
  /** The ways to use it that may be worth trying. */
  inferences(problem: Case, known: Knowledge): Inference[];
}

/** The finding that what is known can't be true, for a reason that is worded as "clue 2 would...". */
export function clash(clues: readonly number[], reason: () => string): Finding {
  return {
    facts: [],
    tell: () => ({ clues, tiles: [], text: reason(), brief: reason() }),
  };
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
