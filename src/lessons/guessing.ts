import { outlookOf } from "../coach/comparison.ts";
import { SLIGHT_COST } from "../coach/costs.ts";
import type { Problem, Verdict } from "../game/exercise.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { score } from "../rules/score.ts";
import type { Appraiser, Candidates } from "../solver/mod.ts";
import type { Steps } from "../support/steps.ts";
import { counted, listed } from "../support/words.ts";
import { replyGlyphs } from "../text/share.ts";

/** So many codes are few enough to list. */
const CODES_LISTED = 12;

/** The exercise of finding a guess that is nearly the best. Undefined if the best is out of reach. */
export function* guessingExercise(
  candidates: Candidates,
  appraiser: Appraiser,
): Steps<Problem | undefined> {
  const { rules, moves, size } = candidates;
  const best = yield* appraiser.best(candidates);
  if (!best) return undefined;
  const name = (code: Code): string => formatCode(rules, code);

  function* grade(guess: Code): Steps<Verdict> {
    const played = yield* appraiser.appraise(candidates, guess);
    if (!played) {
      return {
        isRight: false,
        text: `${
          name(guess)
        } leaves too many codes to work its cost out. Try another.`,
      };
    }
    const cost = (played.total - best!.total) / size;
    const { average, worst } = outlookOf(candidates, guess);
    const leaves = `It leaves ${
      average.toFixed(1)
    } codes on average, and ${worst} at worst.`;
    if (cost < SLIGHT_COST) {
      return {
        isRight: true,
        text: `${name(guess)} is ${
          cost > 0
            ? `nearly the best, at a cost of ${cost.toFixed(2)} guesses`
            : "a perfect guess"
        }. ${leaves}`,
      };
    }
    const aim = outlookOf(candidates, best!.guess).average.toFixed(1);
    return {
      isRight: false,
      text: `${name(guess)} costs ${
        cost.toFixed(2)
      } guesses. ${leaves} A perfect guess leaves ${aim} on average. Try another.`,
    };
  }

  const codes = size <= CODES_LISTED
    ? `${counted(size, "code")} fit: ${
      candidates.first(size).map(name).join(" ")
    }.`
    : `${counted(size, "code")} fit.`;
  const replies = listed(
    candidates.first(CODES_LISTED).map((code) =>
      replyGlyphs(rules, score(rules, best.guess, code))
    ),
    "and",
  );
  return {
    rules,
    clues: moves,
    worked: {
      clues: moves,
      text: `${codes} They would answer ${
        name(best.guess)
      } with ${replies}, which makes it a perfect guess.`,
    },
    notes: [],
    question: { kind: "guess" },
    text: [
      codes,
      `Type a guess that tells them apart well.${
        appraiser.consistent ? " It must be one of them." : ""
      }`,
    ],
    solution: `${name(best.guess)} is a perfect guess. It leaves ${
      outlookOf(candidates, best.guess).average.toFixed(1)
    } codes on average.`,
    judge({ text }) {
      const guess = parseCode(rules, text);
      return appraiser.consistent && !candidates.has(guess)
        ? {
          isRight: false,
          text: `${
            name(guess)
          } can't be the secret, so hard mode does not allow it.`,
        }
        : grade(guess);
    },
  };
}
