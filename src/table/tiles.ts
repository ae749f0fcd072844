import {
  bold,
  dim,
  getColorEnabled,
  inverse,
  rgb8,
  strikethrough,
} from "@std/fmt/colors";
import { exampleOf } from "../game/how_to_play.ts";
import type { Code } from "../rules/code.ts";
import { type Reply, replyMarks } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { ReplyMark } from "../rules/scoring/scoring.ts";
import {
  amber,
  canRelyOnColor,
  good,
  HOLE_FILL,
  KEY_PEG_FILLS,
  pegFill,
  tileFill,
} from "../session/game_colors.ts";
import { range } from "../support/lists.ts";
import { CURSOR } from "../ui/device/display.ts";
import {
  accent,
  type Fill,
  filled,
  type Style,
  violet,
} from "../ui/palette.ts";
import type { Mark } from "./marks.ts";

/** One place of a row, or one key of the keypad. */
export interface Tile {
  /** None while the place is empty. */
  readonly symbol?: number;
  readonly look?: Mark | "typed" | "covered" | "empty";
  /** Whether its look, or its symbol, is only supposed. */
  readonly isSupposed?: boolean;
  /** The sign that it has earned, where no look stands for that. */
  readonly sign?: string;
  /** Whether a step of reasoning points to it. */
  readonly isLit?: boolean;
  readonly hasCursor?: boolean;
}

/** The sign of each mark, for where colour can't tell it. */
export const MARK_SIGNS: Readonly<Record<Mark, string>> = {
  here: "●",
  elsewhere: "○",
  in: "✓",
  out: "✗",
};

const BLANKS: Readonly<Record<string, string>> = {
  typed: "_",
  covered: "?",
  empty: "·",
};

/** The tiles of a guess, each with the look of what it earns against a secret. */
export function trueTiles(rules: Rules, secret: Code, guess: Code): Tile[] {
  return exampleOf(rules, secret, guess).places.map(({ mark }, place) => {
    const symbol = rules.symbolAt(guess, place);
    // A symbol can earn nothing and still be in the secret, as a second copy does.
    const isOut = !rules.unpack(secret).includes(symbol);
    if (!mark) return { symbol, look: isOut ? "out" : undefined };
    if (mark.counts === "exact") return { symbol, look: "here" };
    return mark.meansElsewhere
      ? { symbol, look: "elsewhere" }
      : { symbol, sign: mark.glyph };
  });
}

export function drawTile(rules: Rules, tile: Tile, width: number): string {
  const { symbol, look = "", isSupposed, isLit, hasCursor } = tile;
  const paint = paintOf(rules, tile);
  const label = symbol === undefined
    ? BLANKS[look] ?? " "
    : rules.symbols[symbol];
  // A peg has a colour of its own, so it needs the sign.
  const hasSign = rules.colors || !canRelyOnColor();
  const sign = tile.sign ?? (hasSign && MARK_SIGNS[look as Mark] || "");
  const [open, close] = isLit ? "[]" : ["", ""];
  // At its fullest a tile reads "[+5?]". A narrow one keeps the signs that are nearest to its symbol.
  const roomBefore = Math.floor(width / 2);
  const roomAfter = width - 1 - roomBefore;
  const signsBefore = (open + sign).padStart(roomBefore);
  const signsAfter = ((isSupposed ? "?" : "") + close).padEnd(roomAfter);
  const before = signsBefore.slice(signsBefore.length - roomBefore);
  const after = signsAfter.slice(0, roomAfter);
  if (paint) {
    return paint(before) + (hasCursor ? CURSOR : "") + paint(label + after);
  }
  return dim(before + (look === "out" ? strikethrough(label) : label) + after);
}

/** Draws a tile so many rows high. An even height is a row more, with half blocks at both ends. */
export function drawTallTile(
  rules: Rules,
  tile: Tile,
  width: number,
  height: number,
): string[] {
  const paint = getColorEnabled() ? paintOf(rules, tile) : undefined;
  const blank = " ".repeat(width);
  const [ground] = fillOf(rules, tile) ?? [];
  const half = (blocks: string): string =>
    !paint ? blank : ground ? rgb8(blocks, ground) : blocks;
  const edge = (block: string): string[] =>
    height % 2 === 1 ? [] : [half(block.repeat(width))];
  const padding = range((height - 1) >> 1).map(() => paint?.(blank) ?? blank);
  const middle = [...padding, drawTile(rules, tile, width), ...padding];
  return [...edge("▄"), ...middle, ...edge("▀")];
}

/** A typed tile has the terminal's own colours the other way round, so it stands out on any theme. */
function paintOf(rules: Rules, tile: Tile): Style | undefined {
  const fill = fillOf(rules, tile);
  if (fill) return (text) => filled(text, fill);
  return tile.look === "typed" ? (text) => inverse(bold(text)) : undefined;
}

function fillOf({ colors }: Rules, { symbol, look }: Tile): Fill | undefined {
  if (look === "out" || look === "empty") return undefined;
  if (colors && symbol !== undefined) return pegFill(colors[symbol]);
  return look === "typed" ? undefined : tileFill(look ?? "plain");
}

/** Draws one mark of a reply. */
export function drawMark({ colors }: Rules, mark: ReplyMark): string {
  if (!colors) return markStyle(mark)(mark.glyph);
  // A white peg is a solid disc too. Only without colour does it need a shape of its own.
  const isSolid = getColorEnabled() && mark.meansElsewhere;
  return filled(isSolid ? "●" : mark.glyph, KEY_PEG_FILLS[mark.counts]);
}

/** Draws a reply, or its first few pegs, with a hole for each place. Pegs stand in a strip of wood. */
export function drawTray(
  rules: Rules,
  reply: Reply,
  gap = "",
  shown = Infinity,
): string {
  const wood = (text: string): string =>
    rules.colors && text ? filled(text, HOLE_FILL) : dim(text);
  const pegs = replyMarks(rules, reply).flatMap(([mark, count]) =>
    range(count).map(() => drawMark(rules, mark))
  ).slice(0, shown);
  return range(rules.length).map((i) => pegs[i] ?? wood("·")).join(wood(gap));
}

/** Draws a reply in the marks of the board, for use in a line of text. */
export function drawReply(rules: Rules, reply: Reply): string {
  return replyMarks(rules, reply).map(([mark, count]) =>
    drawMark(rules, mark).repeat(count)
  ).join("") || "none";
}

/** Draws a reply as a count of each mark: "1● 2○". */
export function drawCounts(rules: Rules, reply: Reply): string {
  return replyMarks(rules, reply).map(([mark, count]) =>
    `${count}${markStyle(mark)(mark.glyph)}`
  ).join(" ");
}

function markStyle({ counts, meansElsewhere }: ReplyMark): Style {
  return meansElsewhere
    ? amber
    : { exact: good, near: accent, rest: violet }[counts];
}
