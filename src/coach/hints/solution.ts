import type { Build, BuildStep } from "../../reasoning/building.ts";
import { symbolsOf } from "../../reasoning/counts.ts";
import { type Fact, factJson } from "../../reasoning/fact.ts";
import { knownAfter } from "../../reasoning/knowledge.ts";
import type { Link, ProofStep } from "../../reasoning/proof_step.ts";
import { describeCode, formatCode } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { InputError } from "../../support/errors.ts";
import { withoutGaps } from "../../support/lists.ts";
import { chainSlides, type Slide } from "../../table/desk.ts";
import type { Table } from "../../table/table.ts";
import { type Choice, keyed } from "../../ui/screen.ts";

/** What is said when the steps end before the answer. */
const NO_FURTHER = "Nothing more follows in a few short steps.";

/** A step in one paragraph, with any links before it. */
export function inFull({ links = [], text }: ProofStep): string {
  return [...links.map((link) => link.text), text].join(" ");
}

/** Where some steps have led, in a sentence. */
export function conclusion(rules: Rules, steps: readonly ProofStep[]): string {
  const known = knownAfter(rules, steps);
  if (!known.isSolved) return NO_FURTHER;
  const code = rules.pack(withoutGaps(known.placed));
  return `So the code is ${describeCode(rules, code)}.`;
}

/** A solution as slides: one for each step, and one for each link of a supposition. */
export function solutionSlides(
  rules: Rules,
  steps: readonly ProofStep[],
): Slide[] {
  const notesBefore = (index: number): Fact[] =>
    steps.slice(0, index).flatMap(({ facts }) => facts);
  return [
    ...steps.flatMap((step, i) =>
      stepSlides(step).map((slide, j) => ({
        ...slide,
        text: (j === 0 ? `${i + 1}. ${step.title}. ` : "   ") + slide.text,
        notes: notesBefore(i),
      }))
    ),
    { text: conclusion(rules, steps), notes: notesBefore(steps.length) },
  ];
}

/** Shows one step of a proof, with a slide for each link if it is a chain. */
export function stepSlides(step: Link & Pick<ProofStep, "links">): Slide[] {
  const textOf = ({ facts, text }: Link): string =>
    facts.length > 0 ? text : `That can't be right. ${text}`;
  const finding = { text: step.text, lit: step, proven: step.facts };
  return [...chainSlides(step.links ?? [], textOf), finding];
}

/** A whole proof as numbered lines. */
export function solutionLines(
  rules: Rules,
  steps: readonly ProofStep[],
): string[] {
  return solutionSlides(rules, steps).map(({ text }) => text);
}

export function proofJson(rules: Rules, steps: readonly ProofStep[]): object[] {
  return steps.map(({ technique, links, count, ...link }) => ({
    technique,
    ...linkJson(rules, link),
    links: links?.map((link) => linkJson(rules, link)),
    count: count && {
      symbols: symbolsOf(count.claims).map((symbol) => rules.symbols[symbol]),
      exactly: count.total,
    },
  }));
}

function linkJson(rules: Rules, { clues, facts, text }: Link): object {
  return {
    clues: clues.map((index) => index + 1),
    facts: facts.map((fact) => factJson(rules, fact)),
    text,
  };
}

/** How a code that fits is built, as numbered lines. */
export function buildLines(rules: Rules, { guess, steps }: Build): string[] {
  const tooLong = "Building a code that fits would take too many steps.";
  return [
    steps.length > 0 ? "To build a code that fits:" : tooLong,
    ...steps.map(({ text }, i) => `${i + 1}. ${text}`),
    `So ${describeCode(rules, guess)} fits every reply.`,
  ];
}

export function buildJson(rules: Rules, { guess, steps }: Build): object {
  const stepJson = (step: BuildStep): object => ({
    ...linkJson(rules, step),
    chosen: step.chosen,
  });
  return { guess: formatCode(rules, guess), steps: steps.map(stepJson) };
}

/**
 * Takes the player through all that follows from the rows at a table.
 * @throws {InputError} if there are none, or no code fits them.
 */
export async function showSolution(table: Table): Promise<void> {
  const { activity: { evidence, question, board: { title } }, session } = table;
  if (evidence.moves.length === 0) {
    throw new InputError(
      "There is nothing to reason from yet. Enter a guess and its reply first.",
    );
  }
  if (question.kind === "correction") {
    throw new InputError("No code fits these replies. Correct one first.");
  }
  const slides = solutionSlides(evidence.rules, await session.prove(evidence));
  await table.showSlides(
    { title, subtitle: "Step", evidence, notes: [], needsGrid: true },
    slides,
  );
}

/** The choice that shows a finished puzzle's solution on its board. */
export function solutionOffer(table: Table): Choice<() => Promise<void>> {
  const show = (): Promise<void> => showSolution(table);
  const offer = keyed("!", "Solution", "The reasoning, step by step", show);
  return { ...offer, isLiveOnly: true };
}
