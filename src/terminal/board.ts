import {
  bold,
  cyan,
  dim,
  green,
  magenta,
  stripAnsiCode,
  yellow,
} from "@std/fmt/colors";
import { formatCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { formatReply, type Reply, replyPegs } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { Candidates } from "../solver/mod.ts";
import { grouped } from "../support/words.ts";
import { table } from "./layout.ts";

/** One guesser's part of the board. */
export interface BoardSide {
  readonly heading: string;
  readonly candidates: Candidates;
  /** A guess that awaits its reply. */
  readonly pending?: Code;
}

/** What a board shows. */
export interface Board {
  readonly sides: readonly BoardSide[];
  /** How many rounds get a row, played or not. */
  readonly rounds: number;
}

/** Draws a board. Short of rows, it keeps the heading and the latest moves. */
export function drawBoard(
  { sides, rounds }: Board,
  rows: number,
  columns: number,
): string[] {
  const { moves } = sides[0].candidates;
  const shown = Math.min(rounds, Math.max(rows - 1, 2));
  const end = Math.min(rounds, Math.max(moves.length + 1, shown));
  const draw = (roomy: boolean): string[] => {
    const headings = sides.flatMap((side) => [side.heading, "Reply", "Left"]);
    const cells = [["  ", ...headings].map((text) => dim(text))];
    for (let round = end - shown; round < end; round++) {
      const number = (round === moves.length ? bold : dim)(`${round + 1}`);
      cells.push([number, ...sides.flatMap((s) => cellsOf(s, round, roomy))]);
    }
    const indented = cells.map((row) =>
      row.map((cell, column) => column % 3 === 1 ? ` ${cell}` : cell)
    );
    return table(indented, "r" + "llr".repeat(sides.length));
  };
  const roomy = draw(true);
  const fits = roomy.every((line) => stripAnsiCode(line).length <= columns);
  return fits ? roomy : draw(false);
}

/** A reply as coloured pegs or signs, whose shapes alone tell it too. */
function drawReply(rules: Rules, reply: Reply): string {
  const colours = rules.spec.scoring === "order"
    ? [cyan, green, magenta, dim]
    : [green, yellow, dim];
  return replyPegs(rules, reply).map((run, i) => colours[i](run)).join("");
}

function cellsOf(side: BoardSide, round: number, roomy: boolean): string[] {
  const { rules, moves } = side.candidates;
  const spread = (text: string): string => [...text].join(roomy ? " " : "");
  const inWords = (reply: Reply): string =>
    rules.spec.scoring === "order" ? "" : " " + formatReply(rules, reply);
  const move = moves[round];
  if (move) {
    return [
      bold(spread(formatCode(rules, move.guess))),
      drawReply(rules, move.reply) + inWords(move.reply),
      grouped(side.candidates.history()[round + 1].size),
    ];
  }
  // Blanks as wide as what will come keep the columns from jumping.
  const blanks = [
    " ".repeat(rules.length + inWords(0).length),
    " ".repeat(grouped(rules.secrets.count).length),
  ];
  return round === moves.length && side.pending !== undefined
    ? [bold(cyan(spread(formatCode(rules, side.pending)))), ...blanks]
    : [dim(spread("·".repeat(rules.length))), ...blanks];
}
