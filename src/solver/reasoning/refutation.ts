import type { Code } from "../../rules/code_set.ts";
import type { Move } from "../../rules/move.ts";
import type { Reply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { groupSizes } from "../candidates/partition.ts";
import { codesFitting, type Deduction } from "./deduction.ts";
import { codesWith, type Fact } from "./fact.ts";

/** Why a fact holds: were it false, one clue could not have got its reply. */
export interface Refutation {
  readonly fact: Fact;
  /** The index of that clue, and of the others, which are taken to hold. */
  readonly clue: number;
  readonly others: readonly number[];
  /** How many codes would be left, and the lowest few. */
  readonly count: number;
  readonly examples: readonly Code[];
  /** The replies that they would give to the clue's guess. */
  readonly replies: readonly Reply[];
}

const EXAMPLES = 4;

/** Supposes a step's first fact false, and finds the clue that shows it best. */
export function refute(
  rules: Rules,
  clues: readonly Move[],
  step: Deduction,
): Refutation {
  const [fact] = step.facts;
  const supposed = [{ ...fact, present: !fact.present }, ...step.given];
  const ways = step.clues.map((clue) => {
    const others = step.clues.filter((other) => other !== clue);
    const codes = codesWith(
      rules,
      codesFitting(rules, others.map((i) => clues[i])),
      supposed,
    );
    const sizes = groupSizes(rules, codes, clues[clue].guess);
    const replies = [...sizes.keys()].filter((reply) => sizes[reply] > 0);
    return {
      fact,
      clue,
      others,
      count: codes.length,
      examples: [...codes.subarray(0, EXAMPLES)],
      replies,
    };
  });
  const length = ({ replies }: Refutation): number =>
    replies.length || Infinity;
  return ways.reduce((best, way) => length(way) <= length(best) ? way : best);
}
