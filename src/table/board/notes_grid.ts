import { bold, dim } from "@std/fmt/colors";
import type { Knowledge } from "../../reasoning/knowledge.ts";
import type { Rules } from "../../rules/rules.ts";
import { tileFill } from "../../session/game_colors.ts";
import { clamped, range } from "../../support/lists.ts";
import { picked } from "../../ui/device/input.ts";
import type { Size } from "../../ui/device/terminal.ts";
import { aligned } from "../../ui/layout.ts";
import type { Frame } from "../../ui/live/frame.ts";
import { filled, title } from "../../ui/palette.ts";
import type { Rect } from "../../ui/rect.ts";
import { markOf } from "../marks.ts";
import { type NoteRow, noteRows } from "../note_rows.ts";

/** The room that a row's label takes, with the pointer before it. */
const LABEL_WIDTH = 5;

/** Draws the notes as a grid of symbols by places, as widely as fits. What is only supposed has a question mark. */
export function notesGrid(
  noted: Knowledge,
  supposed: Knowledge,
  width: number,
  edited?: number,
): string[] {
  const { rules } = noted;
  const symbols = range(rules.symbols.length);
  const cellWidth = cellWidthIn(rules, width);
  const drawCell = (row: NoteRow, symbol: number): string => {
    const text = row.cell(supposed, symbol);
    const mark = row.place === undefined
      ? undefined
      : markOf(supposed, symbol, row.place);
    const isNew = text !== row.cell(noted, symbol) && cellWidth > 2 &&
      text !== "·";
    const cell = aligned(text + (isNew ? "?" : ""), cellWidth);
    if (mark === "here") return filled(text, tileFill("here")) + cell.slice(1);
    return text === "·" ? dim(cell) : cell;
  };
  return [
    " ".repeat(LABEL_WIDTH) +
    bold([...rules.symbols].join(" ".repeat(cellWidth - 1))),
    ...noteRows(rules).map((row, i) =>
      (i === edited ? title(`›${row.label} `) : dim(` ${row.label} `)) +
      symbols.map((symbol) => drawCell(row, symbol)).join("").trimEnd()
    ),
  ];
}

/** Whether the whole grid, with its heading, has room in some space. */
export function gridFits(rules: Rules, { rows, columns }: Size): boolean {
  return 1 + noteRows(rules).length <= rows &&
    LABEL_WIDTH + rules.symbols.length <= columns;
}

/** Has each cell of a grid take clicks. */
export function addGridClicks(
  frame: Frame,
  rules: Rules,
  { x, y, columns }: Rect,
): void {
  const width = cellWidthIn(rules, columns);
  for (const row of noteRows(rules).keys()) {
    for (const column of range(rules.symbols.length)) {
      const left = x + LABEL_WIDTH + column * width;
      const area = { x: left, y: y + 1 + row, columns: width, rows: 1 };
      frame.onClick(area, picked("grid", row, column));
    }
  }
}

function cellWidthIn({ symbols }: Rules, width: number): number {
  return clamped(Math.floor((width - LABEL_WIDTH) / symbols.length), 1, 3);
}
