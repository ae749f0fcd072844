import { filled } from "../ui/palette.ts";
import { tileFill } from "./game_colors.ts";

const NAME = "codebreaker";
const FIRST_FILLS = ["here", "elsewhere", "in", "covered"] as const;

/** The program's name as a row of tiles, for over a menu. */
export function banner(): string {
  const tiles = Array.from(
    NAME.toUpperCase(),
    (letter, i) => filled(` ${letter} `, tileFill(FIRST_FILLS[i] ?? "plain")),
  );
  return tiles.join(" ");
}

/** The result of a game, a match or a run, as a band of colour. */
export function drawResult(text: string, isWon: boolean): string {
  return filled(` ${text} `, tileFill(isWon ? "here" : "plain"));
}
