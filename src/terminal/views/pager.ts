import { range } from "../../support/lists.ts";
import type { Page } from "../screen.ts";
import type { Size } from "../terminal.ts";
import { keyHelp } from "./palette.ts";
import { paragraph } from "./wrap.ts";

/** A window's worth of a page. */
export interface PagerFrame {
  readonly lines: string[];
  /** How many of the page's lines are on view, and how far down it can be scrolled. */
  readonly pageRows: number;
  readonly lastTop: number;
}

/** Shows a page from one of its lines on, with the keys at the foot. */
export function pagerFrame(
  page: Page,
  { rows, columns }: Size,
  top: number,
): PagerFrame {
  const pageRows = Math.max(1, rows - 1);
  const all = page({ rows: pageRows, columns: columns - 2 }).flatMap((line) =>
    paragraph(line, columns)
  );
  const lastTop = Math.max(0, all.length - pageRows);
  const first = Math.min(top, lastTop);
  const scroll = lastTop === 0
    ? []
    : [["↑↓", first < lastTop ? "more below" : "more above"] as const];
  const shown = range(pageRows).map((i) => all[first + i] ?? "");
  return {
    lines: [
      ...shown,
      ` ${keyHelp([...scroll, ["Enter", "back"]]).join("   ")}`,
    ],
    pageRows,
    lastTop,
  };
}
