import { type Code, formatCode } from "../../rules/code.ts";
import { formatReply, type Reply, winningReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Steps } from "../../support/steps.ts";
import type { Candidates } from "../candidates/candidates.ts";
import { Tally } from "./tally.ts";

/** A guess, and what to do after each reply to it but the winning one. */
export interface Strategy {
  readonly guess: Code;
  readonly next: Map<Reply, Strategy>;
}

/** The groups that a guess leaves to be solved, by rising reply. */
export function branchesOf(
  candidates: Candidates,
  guess: Code,
): Map<Reply, Candidates> {
  const groups = candidates.partition(guess);
  groups.delete(winningReply(candidates.rules));
  return groups;
}

/** Builds a strategy by asking for the guess of each position, depth first. */
export function* buildStrategy(
  candidates: Candidates,
  choose: (candidates: Candidates) => Code,
): Steps<Strategy> {
  yield;
  const guess = choose(candidates);
  const next = new Map<Reply, Strategy>();
  for (const [reply, group] of branchesOf(candidates, guess)) {
    next.set(reply, yield* buildStrategy(group, choose));
  }
  return { guess, next };
}

/** Counts the guesses that a strategy takes for each candidate. One that takes more than `rounds` is lost. */
export function tallyOf(
  candidates: Candidates,
  strategy: Strategy,
  rounds = Infinity,
): Tally {
  const tally = new Tally(rounds);
  const walk = (here: Candidates, node: Strategy, depth: number): void => {
    if (here.has(node.guess)) tally.add(depth);
    for (const [reply, next] of node.next) {
      walk(here.after({ guess: node.guess, reply }), next, depth + 1);
    }
  };
  walk(candidates, strategy, 1);
  return tally;
}

/** A strategy in codes and replies, as JSON has it. */
interface SpelledStrategy {
  readonly guess: string;
  readonly next: Record<string, SpelledStrategy>;
}

/** Spells a strategy out in codes and replies. */
export function spelledOut(
  rules: Rules,
  { guess, next }: Strategy,
): SpelledStrategy {
  const branches = [...next].map((
    [reply, branch],
  ) => [formatReply(rules, reply), spelledOut(rules, branch)]);
  return {
    guess: formatCode(rules, guess),
    next: Object.fromEntries(branches),
  };
}
