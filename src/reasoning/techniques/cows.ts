import { replyMarks } from "../../rules/reply.ts";
import type { ReplyMark } from "../../rules/scoring/scoring.ts";
import { range } from "../../support/lists.ts";
import type { ClueTile, Count } from "../counts.ts";
import { atLeast, type Fact } from "../fact.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Finding, Inference, Technique } from "../technique.ts";
import { clash, newsIn } from "../technique.ts";

/** What is known of one symbol of a guess. */
interface Guessed {
  readonly symbol: number;
  readonly places: readonly number[];
  /** Those of its places where it may be a bull. */
  readonly bulls: readonly number[];
  /** How many of its copies surely earn a mark, and how many surely a cow. */
  readonly matched: number;
  readonly cows: number;
}

/** A clue's cows are all accounted for, so each of its other symbols is a bull or is out. */
export const COWS: Technique = {
  title: "Right place or nowhere",
  hardness: 2,
  inferences: ({ rules, moves, counts }) =>
    counts.filter(({ mark }) => !mark).map(({ clues }): Inference => {
      const { guess, reply } = moves[clues[0]];
      const symbols = rules.unpack(guess);
      const places = [
        ...Map.groupBy(symbols.keys(), (place) => symbols[place]),
      ];
      const [, [mark, total]] = replyMarks(rules, reply);
      const cows = { clues, mark, total, claims: [] };
      return (known) => {
        const each = places.map((own) => guessed(...own, known));
        return inPlaceOrOut(cows, each, known);
      };
    }),
};

function guessed(symbol: number, places: number[], known: Knowledge): Guessed {
  const bulls = places.filter((place) =>
    !known.has({ symbol, place, present: false })
  );
  const matched = Math.min(known.least(symbol), places.length);
  const cows = Math.max(0, matched - bulls.length);
  return { symbol, places, bulls, matched, cows };
}

function inPlaceOrOut(
  count: Count & { mark: ReplyMark },
  symbols: readonly Guessed[],
  known: Knowledge,
): Finding | undefined {
  const { clues, mark, total } = count;
  const tilesFor = (some: readonly Guessed[]): ClueTile[] =>
    some.flatMap(({ places }) =>
      places.map((place) => ({ clue: clues[0], place }))
    );
  const sure = symbols.flatMap((one) => range(one.cows).map(() => one));
  if (sure.length < total) return undefined;
  if (sure.length > total) {
    const grounds = [...new Set(sure)].flatMap(groundsOf);
    const most = sure.length;
    const reason = { kind: "broken", count, most, grounds } as const;
    return clash(clues, reason, tilesFor(sure));
  }

  // A symbol that is settled is bigger news than the places that the others can't have.
  for (const factsOf of [settled, notElsewhere]) {
    const some = symbols.filter((one) => factsOf(one, known).length > 0);
    if (some.length === 0) continue;
    const grounds = factsOf === settled ? some.flatMap(groundsOf) : [];
    const cows = sure.map(({ symbol }) => symbol);
    return {
      clues,
      tiles: tilesFor(some),
      facts: some.flatMap((one) => factsOf(one, known)),
      reason: { kind: "cowsKnown", mark, cows, grounds },
    };
  }
}

function settled(
  { symbol, places, bulls, matched, cows }: Guessed,
  known: Knowledge,
): Fact[] {
  const most = bulls.length + cows;
  const placed = matched >= bulls.length ? bulls : [];
  return newsIn([
    ...placed.map((place) => ({ symbol, place, present: true })),
    ...most < places.length ? [atLeast(symbol, most + 1, false)] : [],
  ], known);
}

/** With repeats, a second copy could be anywhere. */
function notElsewhere(
  { symbol, places, cows }: Guessed,
  known: Knowledge,
): Fact[] {
  if (cows > 0 || known.rules.secrets.repeats) return [];
  return known.placesFor(symbol).filter((place) => !places.includes(place))
    .map((place) => ({ symbol, place, present: false }));
}

function groundsOf({ symbol, places, bulls, matched }: Guessed): Fact[] {
  const ruledOut = places.filter((place) => !bulls.includes(place));
  return [
    ...matched > 0 && matched >= bulls.length ? [atLeast(symbol, matched)] : [],
    ...ruledOut.map((place) => ({ symbol, place, present: false })),
  ];
}
