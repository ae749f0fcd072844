import type { Rules } from "../../rules/rules.ts";
import { clamped } from "../../support/lists.ts";
import { grouped } from "../../support/words.ts";
import type { Size } from "../../ui/device/terminal.ts";
import { widthOf } from "../../ui/layout.ts";
import type { Rect } from "../../ui/live/frame.ts";
import type { Board } from "../roles.ts";
import { drawCounts } from "../tiles.ts";

/** The room before a row for its number, and after it for its sign. */
export const [LABEL_WIDTH, SIGN_WIDTH] = [5, 2];

const PANEL = { least: 19, usual: 30, most: 35, gap: 2 };
const SIDE_GAP = 3;
const [USUAL_TILE, WIDEST_TILE] = [5, 9];
/** Text is set at least this wide, where the window allows. */
const TEXT_WIDTH = 76;
const KEYS_WIDTH = 54;
/** The panel gets so many rows, however short the board is. */
const PANEL_ROWS = 9;
/** A long game keeps the gaps between its rows while at least so many rows are on view. */
const FEWEST_AIRY_ROWS = 6;

/** Where the parts of a board go. It depends on no mark, hint or message, so none of those moves a tile. */
export interface Layout {
  /** The columns that the heading, the status and the keys span. */
  readonly left: number;
  readonly width: number;
  readonly tile: Size;
  /** How many lines lie from one row to the next, and how many rows are on view, the secret's included. */
  readonly pitch: number;
  readonly rows: number;
  readonly top: number;
  /** The column of each side's first tile. */
  readonly sides: readonly number[];
  /** The widths of a reply and of a count. In a tight layout both are written briefly. */
  readonly replyWidth: number;
  readonly countWidth: number;
  readonly isTight: boolean;
  /** Beside the board, or else a strip under it. */
  readonly panel: Rect & { readonly isBeside: boolean };
  readonly status: Rect;
}

type Across = Pick<Layout, "replyWidth" | "countWidth" | "isTight"> & {
  /** All of the board's width that is not tiles, and the widest tile that then fits. */
  readonly fixed: number;
  readonly widest: number;
  readonly isBeside: boolean;
};

/** Works out the layout of an activity in a window. */
export function layoutOf(
  rules: Rules,
  shown: Board,
  { rows, columns }: Size,
): Layout {
  const keyRows = Math.ceil(KEYS_WIDTH / columns);
  const activity = { ...shown, rules };
  const { sides, textRows } = activity;
  const options = [true, false].flatMap((isBeside) =>
    [false, true].map((isTight) =>
      across(activity, columns - 2, isBeside, isTight)
    )
  );
  const { fixed, widest, isBeside, ...widths } =
    options.find(({ widest }) => widest >= 3) ?? options[3];

  const margin = rows >= 22 ? 1 : 0;
  const stripRows = isBeside || rows < 16
    ? 0
    : Math.ceil(4 * (rules.symbols.length + 1) / (columns - 2));
  const barRows = sides[0].name ? 1 : 0;
  const room = rows - 1 - keyRows - 2 * margin - stripRows - barRows -
    Math.min(textRows, Math.max(1, rows >> 1) - 3);
  const { pitch, shown: rowsShown } = down(activity, Math.max(2, room), widest);
  const boardRows = rowsShown * pitch - (pitch % 2 === 0 ? 1 : 0) + barRows;
  const height = isBeside
    ? clamped(PANEL_ROWS, boardRows, Math.max(room, boardRows))
    : boardRows;
  const top = 1 + margin + Math.max(0, (room - height - 4) >> 2);

  const odd = widest > 3 ? widest - 1 + widest % 2 : widest;
  const tileWidth = clamped(odd, 1, Math.max(USUAL_TILE, 2 * pitch - 1));
  const tiles = rules.length * (tileWidth + 1);
  const board = fixed + sides.length * tiles;
  const panelWidth = isBeside
    ? Math.min(PANEL.most, columns - 2 - board - PANEL.gap)
    : 0;
  const whole = board + (isBeside ? PANEL.gap + panelWidth : 0);
  const width = clamped(TEXT_WIDTH, whole, Math.max(whole, columns - 2));
  const [left, boardLeft] = [width, whole].map((span) =>
    Math.max(0, columns - span) >> 1
  );
  const sideWidth = tiles + 1 + widths.replyWidth + widths.countWidth;
  const statusTop = top + height + stripRows + margin;
  return {
    ...widths,
    left,
    width: Math.min(width, columns - left),
    tile: { columns: tileWidth, rows: Math.max(1, pitch - 1) },
    pitch,
    rows: rowsShown,
    top,
    sides: sides.map((_, i) =>
      boardLeft + LABEL_WIDTH + i * (sideWidth + SIGN_WIDTH + SIDE_GAP)
    ),
    panel: isBeside
      ? {
        x: boardLeft + board + PANEL.gap,
        y: top,
        columns: panelWidth,
        rows: height,
        isBeside,
      }
      : {
        x: left,
        y: top + height,
        columns: columns - left,
        rows: stripRows,
        isBeside,
      },
    status: {
      x: left,
      y: statusTop,
      columns: Math.min(width, columns - left),
      rows: rows - keyRows - statusTop,
    },
  };
}

function across(
  { rules, sides }: Board & { rules: Rules },
  columns: number,
  isBeside: boolean,
  isTight: boolean,
): Across {
  const replyWidth = isTight
    ? Math.min(rules.length, widthOf(drawCounts(rules, 0)))
    : 2 * rules.length - 1;
  const { start, name } = sides[0];
  const countWidth = start === undefined || name
    ? 0
    : 2 + Math.max(4, drawCount(start, isTight).length);
  const fixed = LABEL_WIDTH + SIGN_WIDTH +
    sides.length * (1 + replyWidth + countWidth + SIDE_GAP) - SIDE_GAP;
  const tileBeside = (panel: number): number => {
    const spare = columns - fixed - (isBeside ? PANEL.gap + panel : 0);
    return Math.floor(spare / (sides.length * rules.length)) - 1;
  };
  // A tile grows past its usual width only once the panel has its own.
  const usual = Math.min(USUAL_TILE, tileBeside(PANEL.least));
  const widest = clamped(tileBeside(PANEL.usual), usual, WIDEST_TILE);
  return { replyWidth, countWidth, isTight, fixed, widest, isBeside };
}

function down(
  { mostRows, sides }: Board,
  room: number,
  tileWidth: number,
): { pitch: number; shown: number } {
  const used = sides[0].rows.length + 2;
  const all = Math.max(mostRows + 1, used - 1);
  const airy = (room + 1) >> 1;
  if (airy >= Math.min(all, Math.max(used, FEWEST_AIRY_ROWS))) {
    const tallest = Math.max(2, (tileWidth + 1) >> 1);
    const pitch = clamped(Math.floor(room / all), 2, tallest);
    return { pitch, shown: Math.min(all, airy) };
  }
  return { pitch: 1, shown: Math.min(all, room) };
}

/** Writes a count of codes. A tight layout rounds a large one, as 1.6M. */
export function drawCount(count: number, isTight: boolean): string {
  if (!isTight) return grouped(count);
  if (count < 10_000) return `${count}`;
  return count < 999_500
    ? `${Math.round(count / 1000)}k`
    : `${(count / 1e6).toFixed(count < 9.95e6 ? 1 : 0)}M`;
}
