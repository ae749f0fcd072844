import type { Move } from "../../rules/move.ts";
import type { Rules } from "../../rules/rules.ts";
import { withoutSpares } from "../../support/lists.ts";
import { hasSymbol } from "../candidates/census.ts";
import {
  codesFitting,
  type Deduction,
  deductionsFrom,
  mostTelling,
} from "./deduction.ts";
import { codesWith, type Fact, isTrueOf, worthOf } from "./fact.ts";

/**
 * Solves a puzzle as people do, always by a step with as few clues as will
 * prove anything new. Undefined if that would take more than `mostAtOnce`.
 */
export function reasonOut(
  rules: Rules,
  all: Uint32Array,
  clues: readonly Move[],
  mostAtOnce: number,
  choose: (steps: Iterable<Deduction>) => Deduction | undefined = firstUseful,
): Deduction[] | undefined {
  const steps: Deduction[] = [];
  for (let possible = all, count = 1; possible.length > 1;) {
    if (count > mostAtOnce) return undefined;
    const step = choose(deductionsFrom(rules, clues, count, possible));
    count = step ? 1 : count + 1;
    if (!step) continue;
    steps.push({ ...step, given: steps.flatMap(({ facts }) => facts) });
    possible = codesWith(rules, possible, step.facts);
  }
  return steps;
}

/** The steps that solve a puzzle, cut down to the findings that the answer rests on. */
export function solutionOf(rules: Rules, clues: readonly Move[]): Deduction[] {
  const all = rules.secrets.all();
  const steps = reasonOut(rules, all, clues, clues.length, mostTelling) ?? [];
  const found = steps.flatMap(({ facts }) => facts);
  const needed = new Set(
    found.filter(({ place, present }) => present && place !== undefined),
  );
  return steps.reverse().flatMap((step) => {
    const facts = step.facts.filter((fact) => needed.has(fact));
    if (facts.length === 0) return [];
    const doubters = codesFitting(rules, step.clues.map((i) => clues[i]), all)
      .filter((code) => !facts.every((fact) => isTrueOf(rules, fact, code)));
    const isEnough = (rest: Fact[]): boolean =>
      codesWith(rules, doubters, rest.toReversed()).length === 0;
    // A symbol of these clues that is out makes the step plainer, even if it could be done without.
    const crossedOut = isEnough([])
      ? []
      : step.given.filter(({ symbol, place, present }) =>
        !present && place === undefined &&
        step.clues.some((i) => hasSymbol(rules, clues[i].guess, symbol))
      );
    const weakestFirst = step.given.filter((fact) => !crossedOut.includes(fact))
      .sort((a, b) => worthOf(a) - worthOf(b));
    const given = [
      ...withoutSpares(
        weakestFirst,
        (rest) => isEnough([...rest, ...crossedOut]),
      ),
      ...crossedOut,
    ];
    for (const fact of given) needed.add(fact);
    return [{ clues: step.clues, given, facts }];
  }).reverse();
}

/** Any step will do for grading, since none ever makes a later one harder. */
function firstUseful(steps: Iterable<Deduction>): Deduction | undefined {
  for (const step of steps) if (step.facts.length > 0) return step;
}
