import type { Code } from "../rules/code.ts";
import type { ReplyMark } from "../rules/scoring/scoring.ts";
import type { Claim, Count, Sorted } from "./counts.ts";
import type { Fact } from "./fact.ts";
import type { Chain } from "./supposition.ts";
import type { Finding } from "./technique.ts";

/** Why a finding holds, as data. The teller has a wording for each kind. */
export interface Reasons {
  /** A count has all that it needs, or needs all that it has left. */
  usedUp: { count: Count; sorted: Sorted; grounds: readonly Fact[] };
  /** A count would come to more than its total, or could come to only so many. */
  broken: { count: Count; most: number; grounds: readonly Fact[] };
  /** These symbols make up the whole code. Either they are all in, or no others are left. */
  wholeCode: { symbols: readonly number[]; areAllIn: boolean };
  noneInPlace: { count: Count };
  /** The symbols that are left for a place, and the places that are left for a symbol. */
  lastSymbol: { place: number; symbol?: number };
  lastPlaces: { symbol: number; places: readonly number[]; least: number };
  /** These symbols are all the cows of a clue. */
  cowsKnown: {
    mark: ReplyMark;
    cows: readonly number[];
    grounds: readonly Fact[];
  };
  /** One count needs at least so many shared claims, and the other allows at most so many. */
  compared: {
    shared: readonly Claim[];
    more: Side;
    fewer: Side;
  };
  /** Some clues need so many more symbols each, which leaves so many for the rest. */
  addedUp: {
    sure: readonly Claim[];
    needs: readonly number[];
    rest: readonly Claim[];
    left: number;
  };
  /** Anything else would clash with one clue. `clash` says how, if that is plain at once. */
  oneClue: { clash?: Finding };
  /** The last place of these symbols has been crossed off. */
  placeless: object;
  /** Of so many cases that a clue has, the one that this code makes. */
  picked: { code: Code; cases: number };
  /** Every clue has its reply, and the open places are filled. */
  filled: { isChosen: boolean };
  /** Nothing proves it: it is only tried. */
  chosen: object;
  supposed: { supposition: Fact; chain: Chain };
}

/** One of two counts that are compared. */
export interface Side {
  readonly count: Count;
  /** How many of the shared claims it needs, or allows. */
  readonly limit: number;
  /** What is known of its own claims, and what follows for the others. */
  readonly grounds: readonly Fact[];
  readonly facts: readonly Fact[];
}

/** A reason of one kind, or of any. */
export type Reason<Kind extends keyof Reasons = keyof Reasons> = {
  [Each in Kind]: { readonly kind: Each } & Readonly<Reasons[Each]>;
}[Kind];
