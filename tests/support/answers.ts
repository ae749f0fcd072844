import { loadJudge } from "../../src/coach/judge.ts";
import {
  type Exercise,
  type GuidedGame,
  practiceIn,
  type Skill,
} from "../../src/features/course/exercise.ts";
import { SKILLS } from "../../src/features/course/skills.ts";
import { Notes } from "../../src/game/notes.ts";
import { type Fact, factJson } from "../../src/reasoning/fact.ts";
import type { ProofStep } from "../../src/reasoning/proof_step.ts";
import { formatCode } from "../../src/rules/code.ts";
import type { Move } from "../../src/rules/move.ts";
import { formatReply } from "../../src/rules/reply.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { complete } from "../../src/support/steps.ts";
import { bulls, naiveCodes, naiveReply } from "./rules.ts";

/** The commands that note some facts. */
export function noting(rules: Rules, facts: readonly Fact[]) {
  return facts.map((fact) => {
    const { symbol, place, times, present } = factJson(rules, fact);
    if (times) {
      return `/times ${symbol} ${present ? `${times}+` : `0-${times - 1}`}`;
    }
    if (!place) return `/${present ? "in" : "out"} ${symbol}`;
    return present
      ? `/hold ${symbol.padStart(place, ".").padEnd(rules.length, ".")}`
      : `/not ${symbol} ${place}`;
  });
}

export const judge = await loadJudge(bulls);

export function skillOf(id: string) {
  return SKILLS.find((skill) => skill.id === id)!;
}

/** The exercise that a skill sets. The first one of `--seed 1` has the seed "1/0". */
export function exerciseIn(
  skill: Skill,
  seed = "1/0",
  isPointed = true,
  turn = 0,
) {
  return complete(
    practiceIn(skill, seed, { isPointed, turn, judge }),
  ) as Exercise;
}

export function verdictOn(
  { rules, judge, notes = [] }: Exercise,
  answer: string | readonly Fact[],
) {
  const [text, facts] = typeof answer === "string"
    ? [answer, []]
    : ["", answer];
  const verdict = judge({
    answer: { kind: "text", text },
    notes: new Notes(rules, [...notes, ...facts]),
  });
  return "next" in verdict ? complete(verdict) : verdict;
}

/** Whether a code would have given a clue its reply, by the naive scorer. */
export function explains(rules: Rules, { guess, reply }: Move, code: string) {
  return naiveReply(rules, formatCode(rules, guess), code) ===
    formatReply(rules, reply);
}

export function codesThatFit({ rules, clues }: Exercise) {
  return naiveCodes(rules).filter((code) =>
    clues.every((clue) => explains(rules, clue, code))
  );
}

/** What to type for an exercise with the clues pointed out, or for a whole game. */
export function answerTo(task: Exercise | GuidedGame): string[] {
  const { rules } = task;
  if ("secret" in task) return [formatCode(rules, task.secret)];
  const { question, openSecret, solution } = task;
  if (question.kind === "symbols") {
    return [...noting(rules, stepOf(task).facts), ""];
  }
  if (question.kind === "reply") {
    return [
      naiveReply(
        rules,
        formatCode(rules, question.guess),
        formatCode(rules, openSecret!),
      ),
    ];
  }
  return [task.tips ? /\d{4}/.exec(solution)![0] : codesThatFit(task).at(-1)!];
}

/** The step of reasoning that an exercise points to. */
export function stepOf({ pointer }: Exercise) {
  return pointer!.lit as ProofStep;
}
