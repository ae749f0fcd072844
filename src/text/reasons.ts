import type { Game } from "../game/game.ts";
import { modeOf } from "../game/modes.ts";
import { formatCode } from "../rules/code.ts";
import type { Move } from "../rules/move.ts";
import {
  formatReply,
  type Reply,
  replyCounts,
  replyMarks,
} from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import { nounOf } from "../rules/symbols.ts";
import {
  type Deduction,
  type Fact,
  refute,
  solutionOf,
} from "../solver/mod.ts";
import { sum } from "../support/lists.ts";
import { capitalized, counted, listed, ordinal } from "../support/words.ts";
import { countedMark } from "./narration.ts";

/** What the steps of reasoning refer to: a game's moves, or a puzzle's clues. */
export interface Evidence {
  readonly rules: Rules;
  readonly noun: string;
  readonly moves: readonly Move[];
}

/** The evidence that a game's player has. */
export function evidenceOf(game: Game): Evidence {
  return {
    rules: game.rules,
    noun: modeOf(game).wording.evidence,
    moves: game.evidence,
  };
}

/** Tells a step: "Moves 1 and 2 together rule out 5." */
export function describeStep(
  evidence: Evidence,
  { clues, given, facts }: Deduction,
): string {
  const { rules } = evidence;
  const [together, s] = clues.length > 1 ? [" together", ""] : ["", "s"];
  const finding =
    facts.every(({ place, present }) => place === undefined && !present)
      ? `rule${s} out ${symbolsOf(rules, facts)}`
      : `show${s} that ${describeFacts(rules, facts)}`;
  const premise = given.length > 0
    ? `given that ${describeFacts(rules, given)}, `
    : "";
  return capitalized(
    `${premise}${nameClues(evidence, clues)}${together} ${finding}.`,
  );
}

/** Explains a step by supposing that its first finding is false. */
export function explainStep(evidence: Evidence, step: Deduction): string {
  const { rules, moves } = evidence;
  const { fact, clue, others, count, examples, replies } = refute(
    rules,
    moves,
    step,
  );
  const suppose = `Suppose that ${
    describeFacts(rules, [{ ...fact, present: !fact.present }])
  }.`;
  const rest = step.facts.length > 1 ? " The rest goes the same way." : "";
  const grounds = [
    ...step.given.length > 0 ? ["what is known"] : [],
    ...others.length > 0 ? [nameClues(evidence, others)] : [],
  ];
  if (count === 0) {
    return `${suppose} Then no code fits ${listed(grounds, "and")}.${rest}`;
  }
  const codes = count === examples.length
    ? `only ${
      listed(examples.map((code) => formatCode(rules, code)), "or")
    } is left, and `
    : "";
  const because = grounds.length > 0 ? `, by ${listed(grounds, "and")},` : "";
  const { guess, reply } = moves[clue];
  return `${suppose} Then${because} ${codes}${formatCode(rules, guess)} (${
    nameClues(evidence, [clue])
  }) ` +
    `would have ${contrast(rules, replies, reply)}.${rest}`;
}

/** States some facts: "5 and 6 are out and 4 is first". */
export function describeFacts(rules: Rules, facts: readonly Fact[]): string {
  const anywhere = (present: boolean): string[] => {
    const group = facts.filter((fact) =>
      fact.place === undefined && fact.present === present
    );
    return group.length === 0 ? [] : [
      `${symbolsOf(rules, group)} ${group.length > 1 ? "are" : "is"} ${
        present ? "in" : "out"
      }`,
    ];
  };
  const placed = (present: boolean): string[] => {
    const group = facts.flatMap(({ place, ...fact }) =>
      place !== undefined && fact.present === present ? { ...fact, place } : []
    );
    return [
      ...Map.groupBy(
        group.sort((a, b) => a.place - b.place),
        ({ symbol }) => symbol,
      ).values(),
    ].map((ofSymbol) =>
      `${symbolsOf(rules, ofSymbol.slice(0, 1))} is ${present ? "" : "not "}` +
      listed(
        ofSymbol.map(({ place }) => ordinal(place)),
        present ? "and" : "or",
      )
    );
  };
  const clauses = [
    ...anywhere(false),
    ...anywhere(true),
    ...placed(true),
    ...placed(false),
  ];
  return clauses.length > 1
    ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`
    : clauses[0];
}

/** A puzzle's solution, a sentence for each step. */
export function solutionLines(game: Game): string[] {
  if (game.clues.length === 0) return [];
  const evidence = evidenceOf(game);
  return solutionOf(game.rules, game.clues).map((step) =>
    describeStep(evidence, step)
  );
}

/** Sets the replies that would have come against the real one, as simply as can be. */
function contrast(
  rules: Rules,
  replies: readonly Reply[],
  real: Reply,
): string {
  const ofMark = (i: number) => (reply: Reply): number =>
    replyMarks(rules, reply)[i][1];
  const measures = rules.scoring.marks(rules).map((mark, i) => ({
    of: ofMark(i),
    words: (count: number): string => countedMark(rules, mark, count),
  }));
  const shared = {
    of: (reply: Reply): number => sum(replyCounts(rules, reply)),
    words: (count: number): string =>
      `${counted(count, nounOf(rules))} of the secret`,
  };
  for (
    const { of, words } of rules.scoring.countsShared
      ? [shared, ...measures]
      : measures
  ) {
    const [least, most] = [
      Math.min(...replies.map(of)),
      Math.max(...replies.map(of)),
    ];
    if (of(real) < least) {
      return `${least < most ? "at least " : ""}${words(least)}, but it has ${
        of(real)
      }`;
    }
    if (of(real) > most) {
      return `${least < most ? "at most " : ""}${words(most)}, but it has ${
        of(real)
      }`;
    }
  }
  return `earned ${
    listed(replies.map((reply) => formatReply(rules, reply)), "or")
  }, but it earned ${formatReply(rules, real)}`;
}

function nameClues({ noun }: Evidence, clues: readonly number[]): string {
  return `${noun}${clues.length > 1 ? "s" : ""} ${
    listed(clues.map((i) => `${i + 1}`), "and")
  }`;
}

function symbolsOf(
  { symbols, colors }: Rules,
  facts: readonly Fact[],
): string {
  const sorted = facts.map(({ symbol }) => symbol).sort((a, b) => a - b);
  return listed(
    sorted.map((s) => colors ? `${colors[s]} (${symbols[s]})` : symbols[s]),
    "and",
  );
}
