import { sum } from "../support/lists.ts";
import type { Size } from "./device/terminal.ts";

/** A part of a window. `x` and `y` are its top left cell, counted from 0. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** How long each part of a divided rectangle is. One part may take whatever the others leave. */
type Lengths = readonly (number | "rest")[];

/** The rectangle that fills a window. */
export function wholeOf(window: Size): Rect {
  return { ...window, x: 0, y: 0 };
}

/** Divides a rectangle into bands, from the top down. In too small a one, the last bands lie outside it. */
export function splitRows(area: Rect, heights: Lengths): Rect[] {
  return spans(area.y, area.rows, heights).map(({ start, length }) => ({
    ...area,
    y: start,
    rows: length,
  }));
}

/** Divides a rectangle into columns, from left to right. */
export function splitColumns(area: Rect, widths: Lengths): Rect[] {
  return spans(area.x, area.columns, widths).map(({ start, length }) => ({
    ...area,
    x: start,
    columns: length,
  }));
}

/** The middle of a rectangle, at most so many columns wide. */
export function centredIn(area: Rect, columns: number): Rect {
  const margin = Math.floor(Math.max(0, area.columns - columns) / 2);
  return {
    ...area,
    x: area.x + margin,
    columns: Math.min(columns, area.columns),
  };
}

function spans(
  start: number,
  whole: number,
  lengths: Lengths,
): { start: number; length: number }[] {
  const fixed = sum(lengths.map((length) => length === "rest" ? 0 : length));
  const settled = lengths.map((length) =>
    length === "rest" ? Math.max(0, whole - fixed) : length
  );
  return settled.map((length, i) => ({
    start: start + sum(settled.slice(0, i)),
    length,
  }));
}
