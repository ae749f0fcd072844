import { firstCodes } from "../../coach/code_lists.ts";
import { type Costs, SLIGHT_COST } from "../../coach/costs.ts";
import { isPressed, judgeGuess } from "../../coach/grading.ts";
import { division, meritOf, reasonFor } from "../../coach/ideas.ts";
import { ruleFor } from "../../coach/second_guess.ts";
import { nameSymbols } from "../../reasoning/telling/phrases.ts";
import { type Code, formatCode } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import {
  Advisor,
  type Appraiser,
  type Candidates,
  roundsLeft,
} from "../../solver/mod.ts";
import { range, withoutGaps } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { counted, countInWords } from "../../support/words.ts";
import { guessIn } from "../../table/entry.ts";
import {
  firstFound,
  gameAfter,
  type Problem,
  type Skill,
  type Verdict,
  wrong,
} from "./exercise.ts";
import { fittingExercise } from "./fitting.ts";

/** So many codes are few enough to list. */
const CODES_LISTED = 12;
/** With fewer codes than this after one move, there is more to go by than a rule. */
const MANY_CODES = 100;

/** The exercise of finding a guess that is nearly the best. Undefined if the best is out of reach. */
export function* guessingExercise(
  candidates: Candidates,
  appraiser: Appraiser,
): Steps<Problem | undefined> {
  const { rules, moves, size } = candidates;
  const perfect = yield* appraiser.best(candidates);
  if (!perfect) return undefined;
  const best = isPressed(candidates)
    ? new Advisor(appraiser.consistent).advise(candidates)
    : perfect;
  const hurry = isPressed(candidates)
    ? ` You have ${countInWords(roundsLeft(candidates), "round")} left.`
    : "";
  const name = formatCode(rules, best.guess);
  const codes = firstCodes(candidates, CODES_LISTED);
  const listing = size <= CODES_LISTED ? `: ${codes.join(" ")}` : "";
  const left = `${counted(size, "code")} fit${listing}.`;
  const limit = appraiser.consistent ? " It must be one of them." : "";
  const merit = meritOf(candidates, best.guess);
  const advice = withoutGaps([
    size <= CODES_LISTED && whereTheyDiffer(candidates),
    `Look for a guess that ${merit}.`,
  ]);
  const groups = division(candidates, best.guess);
  const start = name.slice(0, Math.ceil(name.length / 2));
  const is = candidates.has(best.guess) ? "is" : "is not";
  const reason = reasonFor(candidates, best.guess);
  return {
    rules,
    clues: moves,
    notes: [],
    question: { kind: "guess" },
    text: [`${left} Type a guess that tells them apart well.${limit}${hurry}`],
    pointer: { text: advice[0] },
    worked: [{ text: `${left} ${advice[0]}` }, {
      text: `${groups} Only codes in brackets get the same reply.`,
    }],
    tips: [
      ...advice,
      `The best guess ${is} one of the codes that fit.`,
      `One such guess begins with ${start}.`,
    ],
    solution: `${name} is a perfect guess. ${reason}`,
    judge: ({ answer }) =>
      judge(candidates, appraiser, perfect, guessIn(rules, answer)),
  };
}

function whereTheyDiffer({ rules, codes }: Candidates): string {
  const unsure = range(rules.symbols.length).filter((symbol) => {
    const isIn = (code: Code): boolean => rules.unpack(code).includes(symbol);
    return codes.some(isIn) && !codes.every(isIn);
  });
  const names = nameSymbols(rules, unsure);
  const noun = nounOf(rules);
  return unsure.length > 0
    ? `Only some of them hold ${names}. Try several of those at once, so that the codes give different replies.`
    : `They hold the same ${noun}s, so test the places where they differ.`;
}

/** The exercise of choosing the second guess of a game, which has a rule. */
export function secondGuessExercise(
  rules: Rules,
  random: Random,
  appraiser: Appraiser,
): Steps<Problem> {
  return firstFound(function* () {
    const candidates = yield* gameAfter(rules, 1, random);
    if (candidates.size < MANY_CODES) return undefined;
    const problem = yield* guessingExercise(candidates, appraiser);
    const { when, advice, example } = ruleFor(candidates)!;
    const rule = `After ${when}, ${advice}.`;
    const shown = `${formatCode(rules, example)} does that.`;
    const solution = `${rule} ${shown} Some other guesses are as good.`;
    const text = ["One move has been played. Type a good second guess."];
    const help = { tips: [rule], pointer: { text: rule } };
    return problem &&
      { ...problem, ...help, text, solution, worked: [{ text: solution }] };
  });
}

/** The exercise of choosing among a few codes, where guessing any one of them would be costly. */
export function splittingExercise(
  rules: Rules,
  random: Random,
  appraiser: Appraiser,
  [fewest, most]: readonly number[],
): Steps<Problem> {
  return firstFound(function* () {
    const candidates = yield* gameAfter(rules, 3, random);
    const { size, codes } = candidates;
    if (size < fewest || size > most) return undefined;
    const { total } = (yield* appraiser.best(candidates))!;
    for (const code of codes) {
      const played = (yield* appraiser.appraise(candidates, code))!;
      if ((played - total) / size < SLIGHT_COST) return undefined;
    }
    return yield* guessingExercise(candidates, appraiser);
  });
}

function* judge(
  candidates: Candidates,
  appraiser: Appraiser,
  best: { guess: Code; total: number },
  guess: Code,
): Steps<Verdict> {
  const name = formatCode(candidates.rules, guess);
  if (appraiser.consistent && !candidates.has(guess)) {
    return wrong(
      `${name} can't be the secret, so hard mode does not allow it.`,
    );
  }
  const played = yield* appraiser.appraise(candidates, guess);
  if (!played) {
    return wrong(
      `${name} leaves too many codes to work its cost out. Try another.`,
    );
  }
  const cost = (played - best.total) / candidates.size;
  const { idea } = yield* judgeGuess(candidates, guess, {
    cost,
    perfect: best.guess,
  }, appraiser);
  const reason = reasonFor(candidates, guess);
  if (isPressed(candidates)) {
    return idea ? wrong(idea.text) : {
      isRight: true,
      text: `No guess wins in time more often than ${name}. ${reason}`,
    };
  }
  const price = `${cost.toFixed(2)} guesses a game`;
  if (idea) return wrong(`${name} would cost you ${price}. ${idea.text}`);
  const praise = cost > 0 ? `within ${price} of the best` : "a perfect guess";
  return { isRight: true, text: `${name} is ${praise}. ${reason}` };
}

/** What the stored progress calls an exercise from one of the player's own games. */
const OWN_ID = "own-game";

/** The exercise of replaying a game's costliest move, or else its first that did not fit. Undefined if it has neither. */
export function* ownPosition(
  end: Candidates,
  { moves: costs }: Costs,
  appraiser: Appraiser,
): Steps<Skill | undefined> {
  const positions = end.history();
  const faults = [];
  for (const [index, guess] of end.guesses.entries()) {
    const fits = positions[index].has(guess);
    const exact = costs[index];
    const idea = exact &&
      (yield* judgeGuess(positions[index], guess, exact, appraiser)).idea;
    if (index > 0 && (exact ? idea : !fits)) {
      // A good probe is not blamed for being one.
      const isMisfit = idea ? idea.id === "fit" : !fits;
      faults.push({ guess, index, isMisfit, cost: exact?.cost ?? SLIGHT_COST });
    }
  }
  const [worst] = faults.sort((a, b) => b.cost - a.cost);
  if (!worst) return undefined;
  const position = positions[worst.index];
  const fault = worst.isMisfit
    ? "it could not be the secret"
    : "there was a better guess";
  const played = formatCode(end.rules, worst.guess);
  const idea = `You played ${played} here, but ${fault}.`;
  return {
    id: OWN_ID,
    title: "From your own game",
    idea,
    *problem() {
      // With two rounds left, a code that merely fits may be the wrong answer.
      const choosing = (!worst.isMisfit || isPressed(position)) &&
        (yield* guessingExercise(position, appraiser));
      const problem = choosing || (yield* fittingExercise(position));
      return { ...problem, text: [idea, ...problem.text] };
    },
  };
}
