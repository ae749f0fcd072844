import { wrapAnsi } from "fast-wrap-ansi";
import { indented, widthOf } from "./layout.ts";

/** Longer lines are tiring to read. */
const READABLE_WIDTH = 100;

/** Breaks a text, which may be coloured, into lines of at most a width. */
export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width
    ? [text]
    : wrapAnsi(text, Math.max(width, 1), { hard: true }).split("\n");
}

/** The same within the margins of a window. */
export function paragraph(text: string, columns: number): string[] {
  return indented(wrap(text, Math.min(columns - 2, READABLE_WIDTH)), 1);
}
