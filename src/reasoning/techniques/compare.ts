import { type Count, isAmong, settling, sortedBy, tilesOf } from "../counts.ts";
import type { Inference, Technique } from "../technique.ts";
import { cluesOf, liveCounts, newsIn } from "../technique.ts";

/** Two clues share some claims. One needs so many of them that the other has none to spare. */
export const COMPARE: Technique = {
  title: "Compare",
  hardness: 3,
  inferences(problem, known) {
    const live = liveCounts(problem, known);
    return live.flatMap(({ count: more, open }) =>
      live.filter(({ count }) =>
        count !== more && count.mark?.counts === more.mark?.counts &&
        open.some((claim) => isAmong(count.claims, claim))
      ).map(({ count: fewer }) => comparing(more, fewer))
    );
  },
};

function comparing(more: Count, fewer: Count): Inference {
  const part = (count: Count, other: Count, isShared: boolean): Count => ({
    ...count,
    claims: count.claims.filter((claim) =>
      isAmong(other.claims, claim) === isShared
    ),
  });
  const onlyMore = part(more, fewer, false);
  const onlyFewer = part(fewer, more, false);
  return (known) => {
    const first = sortedBy(onlyMore, known);
    const second = sortedBy(onlyFewer, known);
    // One count needs at least so many of the shared claims, and the other allows at most so many.
    const least = first.needed - first.open.length;
    const most = second.needed;
    const isOld = least === most &&
      first.open.length + second.open.length === 0;
    if (least < most || isOld) return undefined;
    const { sure, open } = sortedBy(part(more, fewer, true), known);
    const shared = [...sure, ...open];
    // If they could share none of those claims, or had to share all, one clue alone would show it.
    if (most < 1 || least >= shared.length) return undefined;
    if (!known.hasCount(more) || !known.hasCount(fewer)) return undefined;

    const gained = newsIn(settling(first.open), known);
    const lost = newsIn(settling([], second.open), known);
    return {
      clues: cluesOf([more, fewer]),
      tiles: tilesOf([
        ...shared,
        ...fewer.claims.filter((claim) => isAmong(shared, claim)),
      ]),
      facts: least > most ? [] : [...gained, ...lost],
      reason: {
        kind: "compared",
        shared,
        more: {
          count: more,
          limit: least,
          grounds: settling([], first.failed),
          facts: gained,
        },
        fewer: {
          count: fewer,
          limit: most,
          grounds: settling(second.sure),
          facts: lost,
        },
      },
    };
  };
}
