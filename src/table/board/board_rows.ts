import { Knowledge } from "../../reasoning/knowledge.ts";
import { winningReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { range } from "../../support/lists.ts";
import type { Activity } from "../activity.ts";
import type { DraftRow } from "../editors/editor.ts";
import { markOf } from "../marks.ts";
import type { BoardRow, BoardSide } from "../roles.ts";
import { type Tile, trueTiles } from "../tiles.ts";
import type { BoardState } from "./board_frame.ts";

/** The marks on a board: those that are noted, and the same with those that are only supposed. */
export interface Marks {
  readonly noted: Knowledge;
  readonly supposed: Knowledge;
}

/** The marks to draw: those of the slide on view, or else the player's notes. */
export function marksOn({ rules, desk: { slide, notes } }: Activity): Marks {
  const facts = [...slide?.notes ?? notes?.facts ?? [], ...slide?.proven ?? []];
  const noted = Knowledge.of(rules, facts);
  return {
    noted,
    supposed: Knowledge.of(rules, [...slide?.supposed ?? [], ...facts]),
  };
}

/** The tile of a symbol with its mark: anywhere, or as it stands in a place. */
export function markedTile(
  { noted, supposed }: Marks,
  symbol: number,
  place?: number,
): Tile {
  const look = markOf(supposed, symbol, place);
  return { symbol, look, isSupposed: look !== markOf(noted, symbol, place) };
}

/** A row as it is drawn, which may also be empty or being typed. */
export interface Line extends Partial<BoardRow> {
  readonly tiles: readonly Tile[];
}

/** A side whose last row is so far on its way. Its count falls meanwhile, and its secret may stay covered. */
export function landed(
  side: BoardSide,
  done: number,
  isCovered: boolean,
): BoardSide {
  const secret = isCovered ? undefined : side.secret;
  if (done === 1) return { ...side, secret };
  const earlier = side.rows.slice(0, -1);
  const last = side.rows.at(-1)!;
  const from = earlier.at(-1)?.left ?? side.start;
  const left = from && last.left &&
    Math.round(from * (last.left / from) ** done);
  const rows = done > 0 ? [...earlier, { ...last, left }] : earlier;
  return { ...side, secret, rows };
}

/** The player's own secret is typed where it will stand, over the last side. */
export function secretLine(
  { activity: { rules }, board: { sides }, editing }: BoardState,
  { secret }: BoardSide,
  i: number,
): Line {
  const row = editing?.draft.row;
  if (row?.at === "secret" && i === sides.length - 1) {
    return { tiles: typedTiles(row) };
  }
  const look = i === 0 && !rules.colors ? "here" : "covered";
  const tiles: Tile[] = secret === undefined
    ? range(rules.length).map(() => ({ look: "covered" }))
    : rules.unpack(secret).map((symbol) => ({ symbol, look }));
  return { tiles };
}

/** Under an open secret, a row's tiles have their true colours. Otherwise they have the player's marks. */
export function playedLine(
  { activity: { rules }, board: { lit } }: BoardState,
  { rows, secret }: BoardSide,
  index: number,
  marks?: Marks,
): Line {
  const row = rows[index];
  if (!row) {
    return { tiles: range(rules.length).map(() => ({ look: "empty" })) };
  }
  const truth = row.reply === winningReply(rules) ? row.guess : secret;
  const trueOnes = truth === undefined
    ? []
    : trueTiles(rules, truth, row.guess);
  const tiles = rules.unpack(row.guess).map((symbol, place): Tile => ({
    ...trueOnes[place] ??
      (marks ? markedTile(marks, symbol, place) : { symbol }),
    isLit: marks &&
      lit?.tiles.some((tile) => tile.clue === index && tile.place === place),
  }));
  return { ...row, tiles };
}

/** The row that is being answered. While it is empty, it shows faintly what Enter would play. */
export function typedLine(
  rules: Rules,
  row: DraftRow,
  { noted, supposed }: Marks,
): Line {
  const { symbols, suggestion, isCertain, reply, remark } = row;
  const isEmpty = symbols.every((symbol, place) =>
    symbol === undefined || symbol === noted.placed[place]
  );
  // A guess that a hint is building shows as far as it has come.
  const built = isEmpty && !noted.covers(supposed) ? supposed.placed : [];
  const faint = suggestion === undefined ? built : rules.unpack(suggestion);
  const tiles = typedTiles(row).map((tile, place) => {
    const symbol = faint[place];
    const isKnown = isCertain || noted.placed[place] === symbol;
    return symbol === undefined
      ? tile
      : { ...tile, symbol, isSupposed: !isKnown };
  });
  return { tiles, reply, remark };
}

function typedTiles({ symbols, cursor }: DraftRow): Tile[] {
  return symbols.map((symbol, place) => ({
    symbol,
    look: "typed",
    hasCursor: place === cursor,
  }));
}
