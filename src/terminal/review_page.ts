import { bold, cyan, dim, green, yellow } from "@std/fmt/colors";
import type { GradedMove, Review } from "../coach/grading.ts";
import { formatCode } from "../rules/code.ts";
import { rulesTitle } from "../rules/describe.ts";
import { endsInWin } from "../rules/move.ts";
import { formatReply } from "../rules/reply.ts";
import { counted, grouped } from "../support/words.ts";
import { meter } from "./charts.ts";
import { table, wrap } from "./layout.ts";

const WIDTH = 80;

/** Draws a graded game. */
export function reviewPage(review: Review): string[] {
  const { rules, moves, secret } = review;
  const heading = [
    "",
    "Guess",
    "Reply",
    "Before",
    "After",
    "Skill",
    "Luck",
    "Better",
  ];
  const rows = moves.map((move, index) => [
    dim(`${index + 1}`),
    bold(formatCode(rules, move.guess)),
    formatReply(rules, move.reply),
    grouped(move.before),
    grouped(move.after),
    meter(move.skill, green),
    meter(move.luck, yellow),
    move.skill < 100 ? formatCode(rules, move.best) : "",
  ]);
  return [
    bold(
      cyan(
        `${rulesTitle(rules.spec)} - Review, secret ${
          formatCode(rules, secret)
        }`,
      ),
    ),
    "",
    ...table([heading.map((text) => dim(text)), ...rows], "rllrrlll"),
    "",
    ...[verdict(moves), comparison(review)].flatMap((line) =>
      wrap(line, WIDTH)
    ),
    dim(
      "Skill weighs your guess against Expert's. Luck is the reply's; 50 is usual.",
    ),
  ];
}

function verdict(moves: readonly GradedMove[]): string {
  const mean = (mark: "skill" | "luck"): number =>
    Math.round(moves.reduce((sum, move) => sum + move[mark], 0) / moves.length);
  const skills = moves.map(({ skill }) => skill);
  const lowest = Math.min(...skills);
  const remark = lowest === 100
    ? "Flawless: every guess was as good as Expert's."
    : lowest >= 90
    ? "Strong play all the way."
    : `${mean("skill") >= 75 ? "Good play. " : ""}` +
      `Move ${skills.indexOf(lowest) + 1} has the most to teach.`;
  return `Skill ${mean("skill")}, luck ${mean("luck")}. ${remark}`;
}

function comparison({ rules, moves, expertGuesses }: Review): string {
  const expert = `Expert would have needed ${counted(expertGuesses, "guess")}`;
  if (!endsInWin(rules, moves)) return `${expert} for this secret.`;
  const lead = expertGuesses - moves.length;
  if (lead === 0) return `${expert}, just like you.`;
  return `${expert}; you ${
    lead > 0 ? "did it in just" : "took"
  } ${moves.length}.`;
}
