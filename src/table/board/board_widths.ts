// Decides how a board uses the width of a window.
import type { Rules } from "../../rules/rules.ts";
import { clamped } from "../../support/lists.ts";
import { widthOf } from "../../ui/layout.ts";
import type { Board, BoardSide } from "../roles.ts";
import { drawCounts } from "../tiles.ts";
import { drawCount } from "./counts.ts";

/** The room before a row for its number, and after it for its sign. */
export const LABEL_WIDTH = 5;
/** The columns that one sign of a reply takes, with the gap after it. */
export const SIGN_WIDTH = 2;
/** The gap between the two sides of a duel. */
export const SIDE_GAP = 3;

/** How wide the panel beside the board may be, and how far from it it stands. */
export const PANEL_WIDTH = { least: 19, usual: 30, most: 35, gap: 2 };

/** A tile needs three columns to show a sign beside its symbol. */
const TILE_WIDTH = { readable: 3, usual: 5, most: 9 };

/** One way to fit a board into a width. */
export interface Widths {
  /** Whether the panel stands beside the board. Otherwise it is a strip under it. */
  readonly isPanelBeside: boolean;
  /** Whether replies and counts are written briefly. */
  readonly isTight: boolean;
  readonly replyWidth: number;
  readonly countWidth: number;
  /** All of the board's width that is not tiles. */
  readonly besidesTiles: number;
  /** The widest tile that then has room. */
  readonly widestTile: number;
}

/** The ways to fit a board, from the most comfortable to the narrowest. */
const WAYS = [
  { isPanelBeside: true, isTight: false },
  { isPanelBeside: true, isTight: true },
  { isPanelBeside: false, isTight: false },
  { isPanelBeside: false, isTight: true },
];

/** The most comfortable way to fit a board into some columns that leaves its tiles readable. */
export function chooseWidths(
  rules: Rules,
  board: Board,
  columns: number,
): Widths {
  const ways = WAYS.map((way) => widthsOf(rules, board, columns, way));
  return ways.find(({ widestTile }) => widestTile >= TILE_WIDTH.readable) ??
    ways.at(-1)!;
}

/** How wide a tile is drawn, when rows lie so many lines apart. */
export function tileWidthFor({ widestTile }: Widths, pitch: number): number {
  // Only in an odd width does a symbol stand in the middle.
  const isEven = widestTile % 2 === 0 && widestTile > TILE_WIDTH.readable;
  const available = isEven ? widestTile - 1 : widestTile;
  // A cell is twice as high as it is wide, and a tile should not be much flatter than a square.
  const square = 2 * pitch - 1;
  return clamped(available, 1, Math.max(TILE_WIDTH.usual, square));
}

function widthsOf(
  rules: Rules,
  { sides }: Board,
  columns: number,
  { isPanelBeside, isTight }: typeof WAYS[number],
): Widths {
  const pegsWithGaps = 2 * rules.length - 1;
  const briefReply = Math.min(rules.length, widthOf(drawCounts(rules, 0)));
  const replyWidth = isTight ? briefReply : pegsWithGaps;
  const countWidth = countWidthOf(sides[0], isTight);
  const afterTiles = 1 + replyWidth + countWidth;
  const besidesTiles = LABEL_WIDTH + SIGN_WIDTH + sides.length * afterTiles +
    (sides.length - 1) * SIDE_GAP;

  const tileBesidePanelOf = (width: number): number => {
    const panel = isPanelBeside ? PANEL_WIDTH.gap + width : 0;
    const tiles = sides.length * rules.length;
    const withItsGap = Math.floor((columns - besidesTiles - panel) / tiles);
    return withItsGap - 1;
  };
  // A tile grows past its usual width only once the panel has its own.
  const usual = Math.min(
    TILE_WIDTH.usual,
    tileBesidePanelOf(PANEL_WIDTH.least),
  );
  const widestTile = clamped(
    tileBesidePanelOf(PANEL_WIDTH.usual),
    usual,
    TILE_WIDTH.most,
  );
  return {
    isPanelBeside,
    isTight,
    replyWidth,
    countWidth,
    besidesTiles,
    widestTile,
  };
}

/** The room for the number of codes left. A side with a name shows that in a bar instead. */
function countWidthOf({ start, name }: BoardSide, isTight: boolean): number {
  if (start === undefined || name) return 0;
  const gap = 2;
  return gap +
    Math.max(countHeading(isTight).length, drawCount(start, isTight).length);
}

/** What stands over the numbers of codes left. */
export function countHeading(isTight: boolean): string {
  return isTight ? "left" : "codes left";
}
