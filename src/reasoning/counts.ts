// A reply is one or more counts: exactly so many of these claims are true. 1234
// with 1b2c says that three of "1 is in", "2 is in"... hold, and one of "1 is
// first", "2 is second"... All the techniques work on such counts.
import type { Move } from "../rules/move.ts";
import { replyCounts, replyMarks } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { ReplyMark } from "../rules/scoring/scoring.ts";
import { range, sum } from "../support/lists.ts";
import { atLeast, type Fact, opposite } from "./fact.ts";
import { type Knowledge, mostTimes } from "./knowledge.ts";

/** What there is to reason from. */
export interface Evidence {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** What one of them is called: "clue" or "move". */
  readonly noun: "guess" | "clue";
  /** Whether the reader knows no bulls, cows or pegs, as on a worksheet. */
  readonly inPlainWords?: boolean;
}

/** One symbol of one clue on the board, both counted from 0. */
export interface ClueTile {
  readonly clue: number;
  readonly place: number;
}

/** Something that is either true or false of the secret, such as "1 is first". */
export interface Claim {
  /** Equal for the same claim in different counts. */
  readonly key: string;
  readonly symbol: number;
  /** The tile that makes the claim, unless the rules do. */
  readonly tile?: ClueTile;
  /** What it comes to if it is true, and if it is false. */
  readonly ifTrue: readonly Fact[];
  readonly ifFalse: readonly Fact[];
}

/** Exactly `total` of some claims are true. */
export interface Count {
  /** The indexes of the clues that say so. The count of the whole code has none. */
  readonly clues: readonly number[];
  /** Whether a step has found it, so that no one clue states it. */
  readonly isFound?: boolean;
  /** The mark that it counts. Without one, it counts the symbols that are in the code. */
  readonly mark?: ReplyMark;
  readonly claims: readonly Claim[];
  readonly total: number;
}

/** A count's claims, sorted by what is known of them. */
export interface Sorted {
  readonly sure: readonly Claim[];
  readonly open: readonly Claim[];
  readonly failed: readonly Claim[];
  /** How many of the open ones must be true. */
  readonly needed: number;
}

/** The counts that a clue gives. */
export function countsOf({ rules, moves }: Evidence, clue: number): Count[] {
  const { guess, reply } = moves[clue];
  const { countsShared } = rules.scoring;
  const tiles = rules.unpack(guess).map((symbol, place) => ({
    symbol,
    tile: { clue, place },
  }));
  const shared = tiles.flatMap(({ symbol, tile }) => {
    const times = tiles.slice(0, tile.place + 1).filter((other) =>
      other.symbol === symbol
    ).length;
    return times <= mostTimes(rules)
      ? claimOf(atLeast(symbol, times), tile)
      : [];
  });
  // Where shared symbols are counted, a cow is not a claim about its own place.
  const byPlace = replyMarks(rules, reply).filter(([{ counts }]) =>
    !countsShared || counts === "exact"
  )
    .map(([mark, total]) => ({
      clues: [clue],
      mark,
      total,
      claims: tiles.flatMap(({ symbol, tile }) =>
        placeClaim(rules, mark, symbol, tile) ?? []
      ),
    }));
  const total = sum(replyCounts(rules, reply));
  const anywhere = { clues: [clue], claims: shared, total };
  return countsShared ? [anywhere, ...byPlace] : byPlace;
}

/** The count that the rules give: a code has so many symbols. */
export function wholeCode(rules: Rules): Count {
  const claims = range(rules.symbols.length).flatMap((symbol) =>
    range(mostTimes(rules)).map((i) => claimOf(atLeast(symbol, i + 1)))
  );
  return { clues: [], claims, total: rules.length };
}

/** Sorts some claims by what is known of them. */
export function sortedBy(
  { claims, total }: Pick<Count, "claims" | "total">,
  known: Knowledge,
): Sorted {
  const sure: Claim[] = [];
  const open: Claim[] = [];
  const failed: Claim[] = [];
  for (const claim of claims) {
    if (hasAll(known, claim.ifTrue)) sure.push(claim);
    else if (hasAll(known, claim.ifFalse)) failed.push(claim);
    else open.push(claim);
  }
  return { sure, open, failed, needed: total - sure.length };
}

/** The facts that make some claims true, and others false. */
export function settling(
  trueOnes: readonly Claim[],
  falseOnes: readonly Claim[] = [],
): Fact[] {
  return [
    ...trueOnes.flatMap(({ ifTrue }) => ifTrue),
    ...falseOnes.flatMap(({ ifFalse }) => ifFalse),
  ];
}

/** The tiles that make some claims. */
export function tilesOf(claims: readonly Claim[]): ClueTile[] {
  return claims.flatMap(({ tile }) => tile ?? []);
}

/** The symbols of some claims. */
export function symbolsOf(claims: readonly Claim[]): number[] {
  return claims.map(({ symbol }) => symbol);
}

/** Whether a claim is among some others. */
export function isAmong(claims: readonly Claim[], { key }: Claim): boolean {
  return claims.some((claim) => claim.key === key);
}

function hasAll(known: Knowledge, facts: readonly Fact[]): boolean {
  for (const fact of facts) if (!known.has(fact)) return false;
  return true;
}

function claimOf(fact: Fact, tile?: ClueTile): Claim {
  const { symbol, place, times } = fact;
  const key = `${symbol} ${place} ${times}`;
  return { key, symbol, tile, ifTrue: [fact], ifFalse: [opposite(fact)] };
}

/** The claim that a tile earns a mark, unless it never can. "B is too low" means C or D. */
function placeClaim(
  rules: Rules,
  mark: ReplyMark,
  symbol: number,
  tile: ClueTile,
): Claim | undefined {
  const { place } = tile;
  const all = range(rules.symbols.length);
  const earning = all.filter((actual) => {
    const score = rules.scoring.placeScore(symbol, actual, rules.length);
    return mark.counts ===
      (actual === symbol ? "exact" : score > 0 ? "near" : "rest");
  });
  if (earning.length === 0) return undefined;
  if (earning.length === 1) {
    return {
      ...claimOf({ symbol: earning[0], place, present: true }, tile),
      symbol,
    };
  }
  const notHere = (symbols: number[]): Fact[] =>
    symbols.map((symbol) => ({ symbol, place, present: false }));
  const key = `${earning} ${place}`;
  const ifTrue = notHere(all.filter((other) => !earning.includes(other)));
  return { key, symbol, tile, ifTrue, ifFalse: notHere(earning) };
}
