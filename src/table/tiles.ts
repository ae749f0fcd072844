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
import { aligned } from "../ui/layout.ts";
import {
  accent,
  type Fill,
  filled,
  hasFineColors,
  type Style,
  violet,
} from "../ui/palette.ts";
import { canBeLarge, LARGE_SIZE, largeSymbol } from "./large_symbols.ts";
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

/** The sign of each note, for where colour can't tell it. None of them is a sign of a reply. */
export const MARK_SIGNS: Readonly<Record<Mark, string>> = {
  here: "✓",
  elsewhere: "↔",
  in: "+",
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

/** Draws a code as a row of small tiles. Without a code, they are covered. */
export function drawCode(
  rules: Rules,
  code?: Code,
  look?: Tile["look"],
  gap = " ",
): string {
  const tiles = range(rules.length).map((place): Tile =>
    code === undefined
      ? { look: "covered" }
      : { symbol: rules.symbolAt(code, place), look }
  );
  return tiles.map((tile) => drawTile(rules, tile, 3)).join(gap);
}

function labelOf(rules: Rules, { symbol, look }: Tile): string {
  if (symbol !== undefined) return rules.symbols[symbol];
  // A filled tile shows by itself that it is waiting.
  return hasFineColors() && look !== "covered"
    ? " "
    : BLANKS[look ?? ""] ?? " ";
}

/** Draws a tile one line high. `label` may be a line of a large symbol. */
export function drawTile(
  rules: Rules,
  tile: Tile,
  width: number,
  label = labelOf(rules, tile),
): string {
  const { look = "", isSupposed, isLit, hasCursor } = tile;
  const paint = paintOf(rules, tile);
  // A peg has a colour of its own, so it needs the sign.
  const hasSign = rules.colors || !canRelyOnColor();
  const sign = tile.sign ?? (hasSign && MARK_SIGNS[look as Mark] || "");
  const [open, close] = isLit ? "[]" : ["", ""];
  // At its fullest a tile reads "[+5?]". A narrow one keeps the signs that are nearest to its symbol.
  const roomBefore = Math.ceil((width - label.length) / 2);
  const roomAfter = width - label.length - roomBefore;
  const signsBefore = (open + sign).padStart(roomBefore);
  const signsAfter = ((isSupposed ? "?" : "") + close).padEnd(roomAfter);
  const before = signsBefore.slice(signsBefore.length - roomBefore);
  const after = signsAfter.slice(0, roomAfter);
  const face = look === "out" && label.length === 1
    ? strikethrough(label)
    : label;
  if (!paint) return dim(before + face + after);
  return paint(before) + (hasCursor ? CURSOR : "") + paint(face + after);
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
  const face = faceLines(rules, tile, width, height);
  const padding = range((height - face.length) >> 1).map(() =>
    paint?.(blank) ?? blank
  );
  return [...edge("▄"), ...padding, ...face, ...padding, ...edge("▀")];
}

/** The lines of a tile that have its symbol. That is large where a filled tile has room for it and for a sign on each side. */
function faceLines(
  rules: Rules,
  tile: Tile,
  width: number,
  height: number,
): string[] {
  const label = labelOf(rules, tile);
  const hasRoom = height >= LARGE_SIZE && width >= LARGE_SIZE + 4;
  if (!hasRoom || !hasFineColors() || !canBeLarge(rules.symbols + label)) {
    return [drawTile(rules, tile, width)];
  }
  const paint = paintOf(rules, tile)!;
  const [top, middle, bottom] = largeSymbol(label);
  const bare = (line: string): string => paint(aligned(line, width, "c"));
  return [bare(top), drawTile(rules, tile, width, middle), bare(bottom)];
}

/** With only the basic colours, a typed tile has the terminal's own the other way round. */
function paintOf(rules: Rules, tile: Tile): Style | undefined {
  const fill = fillOf(rules, tile);
  if (fill) return (text) => filled(text, fill);
  return tile.look === "typed" ? (text) => inverse(bold(text)) : undefined;
}

function fillOf({ colors }: Rules, { symbol, look }: Tile): Fill | undefined {
  // Among pegs, any colour on a hidden tile would be taken for a peg's.
  const isBlank = look === "out" || look === "empty" ||
    (look === "covered" && colors && symbol === undefined);
  if (isBlank) return hasFineColors() ? tileFill("empty") : undefined;
  if (colors && symbol !== undefined) return pegFill(colors[symbol]);
  return look === "typed" && !hasFineColors()
    ? undefined
    : tileFill(look ?? "plain");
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

/** Draws the reply of a played row. Beside digits a hole for each place would be read place by place, so only pegs have holes. */
export function drawEarned(
  rules: Rules,
  reply: Reply,
  gap: string,
  shown: number,
): string {
  if (rules.colors) return drawTray(rules, reply, gap, shown);
  const signs = replyMarks(rules, reply).flatMap(([mark, count]) =>
    range(count).map(() => drawMark(rules, mark))
  );
  const none = rules.length * (1 + gap.length) >= "none".length ? "none" : "·";
  return signs.length > 0 || shown < 1
    ? signs.slice(0, shown).join(gap)
    : dim(none);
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
