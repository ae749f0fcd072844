import { inFull, stepSlides } from "../../coach/hints/solution.ts";
import { clashesOf } from "../../reasoning/cases.ts";
import type { Evidence } from "../../reasoning/counts.ts";
import {
  type Fact,
  isSameFact,
  isTrueOf,
  opposite,
} from "../../reasoning/fact.ts";
import { Knowledge } from "../../reasoning/knowledge.ts";
import { nextStep, refute } from "../../reasoning/proof.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import type { TechniqueName } from "../../reasoning/techniques.ts";
import { stateFacts, stateSupposed } from "../../reasoning/telling/phrases.ts";
import { formatCode } from "../../rules/code.ts";
import { type Move, moveAgainst, score } from "../../rules/move.ts";
import type { Reply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { Candidates } from "../../solver/mod.ts";
import { InputError } from "../../support/errors.ts";
import { range, withoutGaps } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { countInWords, numberWord, ordinal } from "../../support/words.ts";
import { textOf } from "../../table/entry.ts";
import { namedSymbols } from "../../table/marks.ts";
import { firstFound, type Problem, wrong } from "./exercise.ts";

/** The step that an exercise is about, and how many clues its position has. */
export interface Wanted {
  readonly technique: TechniqueName;
  readonly clues: number;
  /** Whether a reply will do for the clue with this index. Without this, any will. */
  suitsClue?(reply: Reply, index: number): boolean;
  /** Whether to ask for symbols that are in the code, or for ones that are out. Otherwise either will do. */
  readonly present?: boolean;
  isApt(
    step: ProofStep,
    clues: readonly Move[],
    notes: readonly Fact[],
  ): boolean;
}

/** What an exercise asks about. With a symbol added, it is a fact. */
type Asked = Omit<Fact, "symbol">;

/** More facts than this would be tedious to name. */
const MOST_FACTS = 4;

/** The exercise of finding what a technique shows, in a position where that is the next step. */
export function notingExercise(
  rules: Rules,
  random: Random,
  wanted: Wanted,
): Steps<Problem> {
  return firstFound(function* () {
    const secret = rules.secrets.draw(random);
    const moves = range(wanted.clues).map((index) => {
      const guesses = wanted.suitsClue &&
        rules.secrets.all().filter((guess) =>
          wanted.suitsClue!(score(rules, guess, secret), index)
        );
      const guess = guesses ? random.pick(guesses) : rules.secrets.draw(random);
      return moveAgainst(rules, guess, secret);
    });
    const evidence: Evidence = { rules, moves, noun: "clue" };
    const notes: Fact[] = [];
    while (true) {
      const known = Knowledge.of(rules, notes);
      const step = yield* nextStep(evidence, known);
      if (!step || step.count) return undefined;
      const isWanted = step.technique === wanted.technique &&
        step.facts.length <= MOST_FACTS && wanted.isApt(step, moves, notes);
      const askable = step.facts.filter(({ present }) =>
        present === (wanted.present ?? present)
      );
      if (
        isWanted && askable.length > 0 &&
        needsAllItsClues(evidence, known, step)
      ) {
        const { symbol: _, ...asked } = random.pick(askable);
        return problemOf(evidence, notes, step, asked);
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
  asked: Asked,
): Problem {
  const { rules, moves } = evidence;
  const before = Knowledge.of(rules, notes);
  const answers = step.facts.filter((fact) =>
    isSameFact(fact, { ...asked, symbol: fact.symbol })
  );
  const noted = notes.filter(({ place }) => place === undefined);
  return {
    rules,
    notes,
    clues: moves,
    question: { kind: "symbols" },
    needsGrid: asked.place !== undefined || !!asked.times,
    text: [
      withoutGaps([
        noted.length > 0 &&
        `You already know that ${stateFacts(rules, noted)}.`,
        questionOn(before, asked, answers.length),
      ]).join(" "),
    ],
    pointer: { text: step.pointer, lit: step },
    worked: stepSlides(step),
    solution: inFull(step),
    judge({ answer, notes }) {
      const typed = symbolsIn(rules, textOf(answer)).map((symbol) => ({
        ...asked,
        symbol,
      }));
      const fault = faultIn(evidence, before, [...typed, ...notes.facts]);
      if (fault) return wrong(fault);
      const found = factsLike(rules, asked).filter((fact) =>
        !before.has(fact) &&
        (notes.known.has(fact) ||
          typed.some(({ symbol }) => symbol === fact.symbol))
      );
      checkIsComplete(rules, found.length, answers.length, typed.length > 0);
      const isExpected = answers.every((fact) =>
        found.some(({ symbol }) => symbol === fact.symbol)
      );
      const other = "That is true, though there was a simpler answer.";
      const text = isExpected ? inFull(step) : `${other} ${inFull(step)}`;
      return { isRight: true, text, proven: [...found, ...step.facts] };
    },
  };
}

function factsLike(rules: Rules, asked: Asked): Fact[] {
  return range(rules.symbols.length).map((symbol) => ({ ...asked, symbol }));
}

/** Asks for so many symbols, without saying which clues show them. */
function questionOn(before: Knowledge, asked: Asked, count: number): string {
  const { rules } = before;
  const { place, times, present } = asked;
  const noun = rules.colors ? "colour" : nounOf(rules);
  const other = place === undefined && !times &&
      factsLike(rules, asked).some((fact) => before.has(fact))
    ? "other "
    : "";
  const which = count > 1
    ? `Which ${countInWords(count, other + noun)}`
    : `Which ${other}${noun}`;
  if (times) {
    const often = present
      ? `at least ${timesInWords(times)}`
      : `more than ${timesInWords(times - 1)}`;
    return `${which} ${
      present ? "must" : "can't"
    } appear in the secret ${often}?`;
  }
  const where = place === undefined
    ? "in the secret"
    : `in the ${ordinal(place)} place`;
  return `${which} ${present ? "must" : "can't"} be ${where}?`;
}

function timesInWords(times: number): string {
  return ["once", "twice"][times - 1] ?? `${numberWord(times)} times`;
}

/** The symbols that an answer names, as in "34", "3, 4" or "3 and 4". */
function symbolsIn(rules: Rules, text: string): number[] {
  const names = text.replace(/\band\b|&/gi, " ").trim();
  return names ? namedSymbols(rules, names) : [];
}

/**
 * An answer that is true as far as it goes is no miss.
 * @throws {InputError} if it has fewer symbols than were asked for.
 */
function checkIsComplete(
  rules: Rules,
  found: number,
  wanted: number,
  wasTyped: boolean,
): void {
  if (found >= wanted) return;
  if (found > 0) {
    const missing = countInWords(wanted - found, `more ${nounOf(rules)}`);
    throw new InputError(
      `That is right so far. Add ${missing} to your answer.`,
    );
  }
  throw new InputError(
    wasTyped
      ? "That was known already. Look for something new."
      : "Type your answer first, and then press Enter.",
  );
}

/** Says why the first of some claims that the clues don't prove is wrong, or is not certain. */
function faultIn(
  evidence: Evidence,
  before: Knowledge,
  claims: readonly Fact[],
): string | undefined {
  const { rules, moves } = evidence;
  const { codes } = Candidates.of(rules, moves);
  for (const claim of claims) {
    const counterexample = codes.find((code) => !isTrueOf(rules, claim, code));
    if (counterexample === undefined) continue;
    const stated = stateSupposed(rules, [claim]);
    if (before.has(opposite(claim))) {
      return `Not quite. You already know that ${
        stateSupposed(rules, [opposite(claim)])
      }.`;
    }
    const refutation = refute(evidence, before, claim);
    if (refutation) {
      return `It isn't true that ${stated}. ${inFull(refutation)}`;
    }
    const other = formatCode(rules, counterexample);
    return `You can't be sure of that. The secret could be ${other}, which fits all the clues.`;
  }
}
