import { buildGuess } from "../../coach/hints/guess_builder.ts";
import { whyRuledOut } from "../../game/guessing_game.ts";
import { type Code, formatCode } from "../../rules/code.ts";
import { fits } from "../../rules/move.ts";
import { replyInWords } from "../../rules/reply.ts";
import { RULE_SETS, type RuleSetName } from "../../rules/rule_sets.ts";
import { Rules } from "../../rules/rules.ts";
import { Candidates, type Difficulty, makePuzzle } from "../../solver/mod.ts";
import { InputError } from "../../support/errors.ts";
import { clamped } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { folded } from "../../support/words.ts";
import { chainSlides } from "../../table/desk.ts";
import { guessIn, textOf } from "../../table/entry.ts";
import {
  firstFound,
  gameAfter,
  type Problem,
  type Skill,
  wrong,
} from "./exercise.ts";
import type { Learner } from "./mastery.ts";

/** The exercise of finding a code that fits every clue. */
export function* fittingExercise(candidates: Candidates): Steps<Problem> {
  const { rules, moves, size } = candidates;
  const { guess, steps } = (yield* buildGuess(candidates, [], [], "clue"))!;
  const fitting = (code: Code): string =>
    `${formatCode(rules, code)} fits every clue.`;
  const slides = chainSlides(steps, ({ text }) => text);
  return {
    rules,
    clues: moves,
    notes: [],
    question: { kind: "guess" },
    text: [
      size === 1
        ? "Exactly one code fits all the clues. Find it."
        : "Type any code that could be the secret. It must fit every clue.",
    ],
    pointer: steps[0] && { text: steps[0].text, lit: steps[0] },
    worked: [...slides, {
      supposed: slides.at(-1)?.supposed,
      text: `So ${fitting(guess)}`,
      guess,
    }],
    solution: fitting(guess),
    judge({ answer }) {
      const code = guessIn(rules, answer);
      return candidates.has(code)
        ? { isRight: true, text: fitting(code) }
        : wrong(whyRuledOut({ rules, moves, noun: "clue" }, code));
    },
  };
}

/** The exercise of finding one of the several codes that fit after so many moves. */
export function fittingInAGame(
  rules: Rules,
  moves: number,
  random: Random,
): Steps<Problem> {
  return firstFound(function* () {
    const candidates = yield* gameAfter(rules, moves, random);
    return candidates.size > 1 ? yield* fittingExercise(candidates) : undefined;
  });
}

/** The exercise of naming the one clue that a code breaks. */
export function breakingExercise(
  rules: Rules,
  count: number,
  random: Random,
): Steps<Problem> {
  return firstFound(function* (): Steps<Problem | undefined> {
    const { moves, size } = yield* gameAfter(rules, count, random);
    const broken = random.below(count);
    const guess = random.pick(
      Candidates.of(rules, moves.toSpliced(broken, 1)).codes,
    );
    if (size < 2 || fits(rules, moves[broken], guess)) return undefined;
    const name = formatCode(rules, guess);
    const solution = whyRuledOut({ rules, moves, noun: "clue" }, guess);
    const how =
      `Pretend that ${name} is the secret, and work out the reply that each clue would get.`;
    return {
      rules,
      solution,
      clues: moves,
      question: { kind: "clue", guess },
      text: [
        `${name} can't be the secret, because it doesn't fit one of the clues. Type the number of that clue.`,
      ],
      howToAnswer: undefined,
      tips: [how],
      pointer: { text: how },
      worked: [{ text: solution }],
      judge({ answer }) {
        const index = answer.kind === "row"
          ? answer.index
          : Number(folded(textOf(answer))) - 1;
        const move = moves[index];
        if (!move) {
          throw new InputError(`Type the number of a clue, 1 to ${count}.`);
        }
        if (move === moves[broken]) return { isRight: true, text: solution };
        const reply = replyInWords(rules, move.reply);
        const earned = `${formatCode(rules, move.guess)} would get ${reply}`;
        return wrong(
          `It does fit that clue. If ${name} were the secret, ${earned}, just as it did.`,
        );
      },
    };
  });
}

/** What each level past the last skill sets: a game after so many moves, or a puzzle. */
const RUNGS: readonly [RuleSetName, number | Difficulty][] = [
  ["bulls", 3],
  ["bulls", "easy"],
  ["bulls", 4],
  ["mastermind", 3],
  ["bulls", "medium"],
  ["letters", "medium"],
  ["super", 4],
  ["mastermind", "medium"],
  ["bulls", "hard"],
  ["mastermind", "hard"],
];

const LEVEL_ID = "level";

/** A player's level: one up for each success, and one down for each miss. */
export function levelOf({ results }: Learner): number {
  const own = results.filter(({ skill }) => skill === LEVEL_ID);
  const steps = own.map(({ right }): number => right ? 1 : -1);
  return steps.reduce((level, by) => clamped(level + by, 1, RUNGS.length), 1);
}

/** The exercises of a level, which counts from 1. */
export function levelSkill(level: number): Skill {
  const [name, task] = RUNGS[level - 1];
  const rules = new Rules(RULE_SETS[name]);
  return {
    id: LEVEL_ID,
    title: `Level ${level} of ${RUNGS.length}`,
    idea: "",
    problem: (random) =>
      typeof task === "number"
        ? fittingInAGame(rules, task, random)
        : firstFound(function* () {
          const puzzle = yield* makePuzzle(rules, task, random);
          return puzzle &&
            (yield* fittingExercise(Candidates.of(rules, puzzle.clues)));
        }),
  };
}
