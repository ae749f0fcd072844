import { bold, dim } from "@std/fmt/colors";
import { range } from "../../support/lists.ts";
import type { Size } from "../device/terminal.ts";
import { aligned, clipped, widthOf } from "../layout.ts";
import type { Style } from "../palette.ts";
import { wrap } from "../wrap.ts";

/** The pieces of a border: its four corners, a horizontal line and a vertical one. */
const BORDERS = { single: "╭╮╰╯─│", double: "╔╗╚╝═║" };

/** How many columns and rows a card's border takes, with the space inside it. */
export const CARD_FRAME: Size = { columns: 4, rows: 2 };

/** How a card looks. */
export interface CardLook {
  readonly title?: string;
  /** The colour of its border. */
  readonly style?: Style;
  readonly border?: keyof typeof BORDERS;
  /** Its height, border included. Without one, it is as high as its lines need. */
  readonly rows?: number;
}

/** Draws some paragraphs in a border so many columns wide. Whatever has no room is left out. */
export function card(
  paragraphs: readonly string[],
  columns: number,
  look: CardLook = {},
): string[] {
  const { title, style = dim, border = "single" } = look;
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] =
    BORDERS[border];
  const width = Math.max(1, columns - CARD_FRAME.columns);
  const lines = paragraphs.flatMap((text) => wrap(text, width));
  const height = look.rows === undefined
    ? lines.length
    : Math.max(0, look.rows - CARD_FRAME.rows);
  const name = title ? clipped(` ${bold(title)} `, width + 1) : "";
  const rest = across.repeat(Math.max(0, width + 1 - widthOf(name)));
  return [
    style(topLeft + across) + name + style(rest + topRight),
    ...range(height).map((i) =>
      `${style(down)} ${aligned(lines[i] ?? "", width)} ${style(down)}`
    ),
    style(bottomLeft + across.repeat(width + 2) + bottomRight),
  ];
}
