import { Candidates as EngineCandidates, spelledOut } from "../solver/mod.ts";
import { Optimizer, taskFor } from "../solver/tools.ts";
import { complete } from "../support/steps.ts";
import { checkedOptions, COUNT, SWITCH, TEXT } from "./checks.ts";
import { engineRules } from "./engine.ts";
import type { Rules } from "./rules.ts";

/** What a strategy has to keep to. Each is the flag of that name of the `optimize` command. */
export interface OptimizeOptions {
  /** Whether every guess must be one that could be the secret. */
  readonly consistent?: boolean;
  /** The most guesses for any secret. By default there is no limit. */
  readonly rounds?: number;
  /** The first guess. */
  readonly opening?: string;
  /** Stops after so many units of work, about a second each, instead of at a proof. */
  readonly effort?: number;
}

/** A strategy, as `optimize --out` writes it. */
export interface Tree {
  /** The code to guess. */
  readonly guess: string;
  /** What to do after each reply but the winning one. */
  readonly next: Readonly<Record<string, Tree>>;
}

/** The best strategy that was found. */
export interface Optimum {
  /** The guesses that it takes over all secrets. */
  readonly total: number;
  /** Whether no strategy takes fewer. */
  readonly proven: boolean;
  /** The strategy itself. */
  readonly tree: Tree;
}

/**
 * Finds the strategy with the least total of guesses, on the calling thread.
 * Undefined if it finds none within `rounds`.
 * @throws {InputError} for rules of over 10,000 codes, or 50,000 with an effort.
 */
export function optimize(
  rules: Rules,
  options: OptimizeOptions = {},
): Optimum | undefined {
  const { effort } = checkedOptions(
    options,
    { consistent: SWITCH, rounds: COUNT, effort: COUNT, opening: TEXT },
  );
  const inner = engineRules.of(rules);
  const task = taskFor(inner, options);
  const optimizer = new Optimizer(EngineCandidates.of(inner), task);
  complete(effort ? optimizer.improve(effort) : optimizer.prove());
  const { best: { strategy, total }, proven } = optimizer;
  return strategy && { total, proven, tree: spelledOut(inner, strategy) };
}
