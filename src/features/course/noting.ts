import { inFull, stepSlides } from "../../coach/solution.ts";
import type { Notes } from "../../game/notes.ts";
import { clashesOf } from "../../reasoning/cases.ts";
import type { Evidence } from "../../reasoning/counts.ts";
import { type Fact, isTrueOf, opposite } from "../../reasoning/fact.ts";
import { Knowledge } from "../../reasoning/knowledge.ts";
import { nextStep, refute } from "../../reasoning/proof.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import type { TechniqueName } from "../../reasoning/techniques.ts";
import { nameSymbols, stateFacts } from "../../reasoning/telling/phrases.ts";
import { formatCode } from "../../rules/code.ts";
import { type Move, moveAgainst } from "../../rules/move.ts";
import type { Rules } from "../../rules/rules.ts";
import { Candidates } from "../../solver/mod.ts";
import { InputError } from "../../support/errors.ts";
import { range } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { ordinal } from "../../support/words.ts";
import { textOf } from "../../table/entry.ts";
import { firstFound, type Problem, type Verdict, wrong } from "./exercise.ts";

/** The step that an exercise is about, and how many clues its position has. */
export interface Wanted {
  readonly technique: TechniqueName;
  readonly clues: number;
  isApt(
    step: ProofStep,
    clues: readonly Move[],
    notes: readonly Fact[],
  ): boolean;
}

/** More facts than this would be tedious to note. */
const MOST_FACTS = 4;

/** The exercise of noting what a technique shows, in a position where that is the next step. */
export function notingExercise(
  rules: Rules,
  random: Random,
  wanted: Wanted,
): Steps<Problem> {
  return firstFound(function* () {
    const secret = rules.secrets.draw(random);
    const moves = range(wanted.clues).map(() =>
      moveAgainst(rules, rules.secrets.draw(random), secret)
    );
    const evidence: Evidence = { rules, moves, noun: "clue" };
    const notes: Fact[] = [];
    while (true) {
      const known = Knowledge.of(rules, notes);
      const step = yield* nextStep(evidence, known);
      if (!step || step.count) return undefined;
      const isWanted = step.technique === wanted.technique &&
        step.facts.length <= MOST_FACTS && wanted.isApt(step, moves, notes);
      if (isWanted && needsAllItsClues(evidence, known, step)) {
        return problemOf(evidence, notes, step);
      }
      notes.push(...step.facts);
    }
  });
}

/** A step from several clues is no exercise in combining them if one would do. */
function needsAllItsClues(
  evidence: Evidence,
  known: Knowledge,
  { clues, facts }: ProofStep,
): boolean {
  return clues.length < 2 ||
    facts.some((fact) =>
      clashesOf(evidence, known.with([opposite(fact)])).length === 0
    );
}

function problemOf(
  evidence: Evidence,
  notes: readonly Fact[],
  step: ProofStep,
): Problem {
  const { rules, moves } = evidence;
  const { facts, pointer } = step;
  return {
    rules,
    notes,
    clues: moves,
    question: { kind: "notes" },
    text: [`${questionOn(rules, facts)} Mark that, and then press Enter.`],
    pointer: { text: pointer, lit: step },
    worked: stepSlides(step),
    solution: inFull(step),
    judge(attempt) {
      const before = Knowledge.of(rules, notes);
      if (textOf(attempt.answer)) {
        throw new InputError("A mark begins with a slash, as in /out 12.");
      }
      if (before.covers(attempt.notes.known)) {
        throw new InputError("You have not marked anything yet.");
      }
      return judgeNotes(evidence, before, step, attempt.notes);
    },
  };
}

/** Asks for some facts, without saying which clues show them. */
function questionOn(rules: Rules, facts: readonly Fact[]): string {
  const [{ place, times, present }] = facts;
  const names = namesIn(rules, facts);
  if (times) {
    const bound = present ? "At least" : "At most";
    return `${bound} how often is ${names} in the code?`;
  }
  if (place === undefined) {
    return `${facts.length > 1 ? "Are" : "Is"} ${names} in the code, or out?`;
  }
  return present
    ? `Which digit is ${ordinal(place)}?`
    : `Where can't ${names} go?`;
}

function namesIn(rules: Rules, facts: readonly Fact[]): string {
  return nameSymbols(rules, [...new Set(facts.map(({ symbol }) => symbol))]);
}

function judgeNotes(
  evidence: Evidence,
  before: Knowledge,
  step: ProofStep,
  { facts, known }: Notes,
): Verdict {
  const { rules, moves } = evidence;
  const { codes } = Candidates.of(rules, moves);

  for (const note of facts) {
    const counterexample = codes.find((code) => !isTrueOf(rules, note, code));
    if (counterexample === undefined) continue;
    const claim = `Your mark that ${stateFacts(rules, [note])}`;
    const refutation = refute(evidence, before, note);
    const other = formatCode(rules, counterexample);
    const fault = refutation
      ? `wrong. ${inFull(refutation)}`
      : `not certain: ${other} fits all the clues too.`;
    return wrong(`${claim} is ${fault} Change that mark.`);
  }
  const missing = step.facts.filter((fact) => !known.has(fact));
  if (missing.length === 0) return { isRight: true, text: inFull(step) };
  const names = namesIn(rules, missing);
  return wrong(`Your marks are true, but more follows. What about ${names}?`);
}
