import { present } from "../../support/lists.ts";
import { numberWord } from "../../support/words.ts";
import {
  type Claim,
  type Count,
  isAmong,
  settling,
  sortedBy,
  tilesOf,
} from "../counts.ts";
import {
  amountOf,
  given,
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
  type Inference,
  newsIn,
  type Technique,
} from "../technique.ts";

/** Two clues share some claims. One needs so many of them that the other has none to spare. */
export const COMPARE: Technique = {
  title: "Compare",
  hardness: 3,
  inferences(problem, known) {
    const live = problem.counts.map((count) => ({
      count,
      open: sortedBy(count, known).open,
    }))
      .filter(({ open }) => open.length > 0);
    return live.flatMap(({ count: more, open }) =>
      live.filter(({ count }) =>
        count.clue !== more.clue && count.mark?.counts === more.mark?.counts &&
        open.some((claim) => isAmong(count.claims, claim))
      ).map(({ count: fewer }) => comparing(problem, more, fewer))
    );
  },
};

function comparing(problem: Case, more: Count, fewer: Count): Inference {
  const own = (count: Count, other: Count): Count => ({
    ...count,
    claims: count.claims.filter((claim) => !isAmong(other.claims, claim)),
  });
  const [onlyMore, onlyFewer] = [own(more, fewer), own(fewer, more)];
  return (known) => {
    const [first, second] = [
      sortedBy(onlyMore, known),
      sortedBy(onlyFewer, known),
    ];
    // One count needs at least so many of the shared claims, and the other allows at most so many.
    const [least, most] = [first.needed - first.open.length, second.needed];
    if (
      least < most ||
      (least === most && first.open.length + second.open.length === 0)
    ) return undefined;
    // If they could share none of those claims, or had to share all, one clue alone would show it.
    if (most < 1 || least >= more.claims.length - onlyMore.claims.length) {
      return undefined;
    }
    const { rules } = problem;
    const clues = [more.clue!, fewer.clue!].sort((a, b) => a - b);
    const shared = (count: Count, other: Count): Claim[] =>
      count.claims.filter((claim) => isAmong(other.claims, claim));
    const someShared = (count: number): string => {
      const claims = shared(more, fewer);
      const [{ symbol }] = claims;
      if (!more.mark && claims.every((claim) => claim.symbol === symbol)) {
        return `${numberWord(count)} of the ${rules.symbols[symbol]}s`;
      }
      return more.mark
        ? `${amountOf(problem, more, count)} among its ${
          nameTiles(problem, claims)
        }`
        : `${numberWord(count)} of ${
          nameSymbols(rules, claims.map(({ symbol }) => symbol))
        }`;
    };
    const [moreName, fewerName] = [more, fewer].map(({ clue }) =>
      nameClues(problem, [clue!])
    );
    if (least > most) {
      return clash(
        clues,
        () =>
          `${moreName} would need ${
            someShared(least)
          }, but ${fewerName} allows only ${numberWord(most)}`,
      );
    }
    const [gained, lost] = [
      newsIn(settling(first.open), known),
      newsIn(settling([], second.open), known),
    ];
    return {
      facts: [...gained, ...lost],
      tell() {
        const some = someShared(most);
        const needs = given(
          rules,
          stateCount(problem, more),
          settling([], first.failed),
        );
        const allows = given(
          rules,
          stateCount(problem, fewer),
          settling(second.sure),
        );
        const sentences = gained.length > 0
          ? [
            `${allows}, so it has at most ${some}.`,
            `${needs}, so it needs ${numberWord(most)} of those, and ${
              stateFacts(rules, gained)
            }.`,
            lost.length > 0 &&
            `Now ${fewerName} has no room for more, so ${
              stateFacts(rules, lost)
            }.`,
          ]
          : [
            `${needs}, so it has ${some}.`,
            `${allows}, so it has no room for more: ${
              stateFacts(rules, lost)
            }.`,
          ];
        return {
          clues,
          tiles: tilesOf([...shared(more, fewer), ...shared(fewer, more)]),
          text: present(sentences).map(sentence).join(" "),
          brief:
            `${moreName} needs ${some}, which is all that ${fewerName} has room for`,
        };
      },
    };
  };
}
