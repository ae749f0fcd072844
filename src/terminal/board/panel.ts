import { dim } from "@std/fmt/colors";
import type { Game } from "../../game/game.ts";
import { range } from "../../support/lists.ts";
import { noPlacesSentence } from "../../text/how_to_play.ts";
import { aligned, beside, flow, widest, widthOf } from "../views/layout.ts";
import { accent, title } from "../views/palette.ts";
import { drawMark, drawTile } from "../views/tiles.ts";
import { wrap } from "../views/wrap.ts";
import type { Entry } from "./keys.ts";

/** The room that a tile of the keyboard takes, with its gap. */
const KEY_WIDTH = 4;

/** What stands beside the board: the notes, and what the marks of a reply mean. */
export function sidePanel(game: Game, entry: Entry, width: number): string[] {
  const { rules, notes } = game;
  const legend = rules.scoring.marks(rules).flatMap((mark) =>
    wrap(`${drawMark(rules, mark)} ${mark.meaning}`, width)
  );
  const heading = notes ? notesHeading(entry) : dim("Pegs");
  const keys = notes || rules.colors
    ? [heading, ...keyboard(game, width, true), ""]
    : [];
  return ["", ...keys, ...legend, ...wrap(dim(noPlacesSentence(rules)), width)];
}

/** The same in as few lines as can be, for under the board. */
export function bottomPanel(
  game: Game,
  entry: Entry | undefined,
  width: number,
): [notes: string[], legend: string[]] {
  const { rules, notes } = game;
  const label = notes
    ? (entry?.inNotes ? title("Notes›") : dim("Notes "))
    : dim("Pegs  ");
  const keys = notes || rules.colors
    ? beside([label], keyboard(game, width - widthOf(label) - 1, false), 1)
    : [];
  const legend = rules.scoring.marks(rules).map((mark) =>
    `${drawMark(rules, mark)} ${dim(mark.meaning)}`
  );
  return [keys, flow([...legend, dim(noPlacesSentence(rules))], width, 2)];
}

function notesHeading({ inNotes }: Entry): string {
  return inNotes
    ? title("Notes › ") + accent("type to mark")
    : dim("Notes · Tab to edit");
}

/** Every symbol with its mark, in rows of equal length. Pegs get their names where they fit. */
function keyboard(
  { rules, notes }: Game,
  width: number,
  roomy: boolean,
): string[] {
  const tiles = range(rules.symbols.length).map((symbol) =>
    drawTile(rules, { symbol, mark: notes?.marks[symbol] }, 3)
  );
  const { colors } = rules;
  if (colors) {
    const named = tiles.map((tile, i) =>
      `${tile}${aligned(` ${colors[i]}`, roomy ? widest(colors) + 1 : 0)}`
    );
    const lines = flow(named, width, 1);
    if (widest(lines) <= width && (roomy || lines.length === 1)) return lines;
  }
  const gap = tiles.length * KEY_WIDTH > width && !roomy ? 0 : 1;
  const lines = Math.ceil(
    tiles.length / Math.max(1, Math.floor((width + gap) / (3 + gap))),
  );
  return flow(tiles, Math.ceil(tiles.length / lines) * (3 + gap), gap);
}
