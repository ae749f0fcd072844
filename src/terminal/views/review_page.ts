import { bold, dim } from "@std/fmt/colors";
import type { Review } from "../../coach/grading.ts";
import { formatCode } from "../../rules/code.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { formatReply } from "../../rules/reply.ts";
import { grouped } from "../../support/words.ts";
import {
  comparisonWithExpert,
  describeLesson,
  verdictOn,
} from "../../text/verdict.ts";
import type { Page } from "../screen.ts";
import { meter } from "./charts.ts";
import { table, widest } from "./layout.ts";
import { caution, good, title } from "./palette.ts";
import { drawReply } from "./tiles.ts";

/** The widths of a bar to try, in cells. */
const BARS = [16, 10, 6, 4, 0];

/** Draws a graded game: with bars, or in numbers alone. */
export function reviewPage(review: Review, bars: boolean): Page {
  const { rules, moves, secret } = review;
  const tableWith = (cells: number): string[] =>
    table([
      ["", "Guess", "Reply", "Left", "Skill", "Luck"].map((text) => dim(text)),
      ...moves.map((move, index) => [
        dim(`${index + 1}`),
        bold(formatCode(rules, move.guess)),
        (bars ? drawReply : formatReply)(rules, move.reply),
        grouped(move.after),
        meter(move.skill, cells, good),
        meter(move.luck, cells, caution),
      ]),
    ], "rllrll");
  const lessons = moves.flatMap(({ best, lesson }, index) =>
    lesson
      ? `Move ${index + 1}: ${bold(formatCode(rules, best))} ${
        describeLesson(lesson)
      }.`
      : []
  );
  return ({ columns }) => [
    title(
      `${rulesTitle(rules.spec)} - Review, secret ${formatCode(rules, secret)}`,
    ),
    "",
    ...(bars ? BARS : []).map(tableWith).find((lines) =>
      widest(lines) <= columns
    ) ?? tableWith(0),
    "",
    ...lessons.length > 0 ? [...lessons, ""] : [],
    verdictOn(review),
    comparisonWithExpert(review),
    dim("Skill is against Expert's guess. Luck of 50 is usual."),
  ];
}
