import { bold, dim } from "@std/fmt/colors";
import { checkVerdict } from "../../game/guessing_game.ts";
import { clamped, present } from "../../support/lists.ts";
import { linesIn } from "../../ui/content.ts";
import { CURSOR } from "../../ui/device/display.ts";
import type { Size } from "../../ui/device/terminal.ts";
import { aligned, flow, widthOf } from "../../ui/layout.ts";
import { Frame, type KeyHints, keyRows } from "../../ui/live/frame.ts";
import { keysOfChoices } from "../../ui/live/pager.ts";
import { accent, coached, keyHelp, title, warning } from "../../ui/palette.ts";
import type { Choice } from "../../ui/screen.ts";
import { wrap } from "../../ui/wrap.ts";
import type { Activity } from "../activity.ts";
import type { Editing } from "../editors/editing.ts";
import { commandTable, type Listing } from "../listing.ts";
import { describeClashes } from "../marks.ts";
import { kindOfQuestion, promptFor } from "../questions.ts";
import type { Board } from "../roles.ts";
import type { Card } from "../view.ts";
import { LABEL_WIDTH, type Layout, layoutOf } from "./board_layout.ts";
import { cardInBrief, cardLines } from "./card.ts";
import type { Motions } from "./motion.ts";
import { editedGridRow, putPanel } from "./panel.ts";
import { SidePainter } from "./side_painter.ts";

export interface BoardState {
  readonly activity: Activity;
  /** What the activity shows, as of this frame. */
  readonly board: Board;
  /** What is being typed, and the commands on offer. There is neither once play has stopped. */
  readonly editing?: Editing;
  readonly commands: readonly Listing[];
  readonly messages: readonly string[];
  readonly motions: Motions;
  readonly card?: Card;
  /** A word on each of the player's moves, once the game has been judged. */
  readonly remarks?: readonly string[];

  readonly scroll: number;
  /** What is said once play has stopped, and the keys that go on from there. */
  readonly stop?: readonly string[];
  readonly choices?: readonly Choice<unknown>[];
}

export const MOST_KEYS = 5;

export function boardFrame(state: BoardState, size: Size): Frame {
  const keys = keysOnOffer(state);
  const layout = layoutOf(state.activity.rules, state.board, size);
  const { left, width, status } = layout;
  const frame = new Frame(size).put(left, 0, [
    headingLine(state.board, width),
  ]);
  const card = state.card && cardLines(state.card, layout.panel);
  const said = [
    ...statusOf(state, width),
    ...state.card && !card ? [cardInBrief(state.card)] : [],
  ];
  const paragraphs = said.map((text) => wrap(text, width));
  // The row that is being edited comes before all but an alert.
  paragraphs.splice(
    state.activity.script.alerts?.length ?? 0,
    0,
    editedGridRow(state, layout),
  );
  const lines = state.motions.isLanding ? [] : paragraphs.flat();
  const isPlaying = state.editing &&
    kindOfQuestion(state.activity.question).keypad;
  // Once play has stopped, a long status may take the place of the rows that were never played.
  const cardRows = Math.ceil((card?.length ?? 0) / layout.pitch);
  const unplayed = isPlaying ? 0 : layout.rows -
    Math.max(1 + state.board.sides[0].rows.length, cardRows + 1);
  const room = size.rows - status.y - keyRows(keys, size.columns - left);
  const lacking = Math.ceil((lines.length - room) / layout.pitch);
  const freed = clamped(lacking, 0, unplayed);
  putSides(frame, state, { ...layout, rows: layout.rows - freed });
  if (isPlaying || state.motions.isLanding) putPanel(frame, state, layout);
  else frame.put(layout.panel.x, layout.panel.y, card ?? []);
  const rows = room + freed * layout.pitch;
  const isEditing = state.editing?.draft.gridRow !== undefined;
  const isCut = lines.length > rows && rows > 1 && !isEditing;
  const shown = lines.slice(0, Math.max(1, rows));
  if (isCut) shown[rows - 1] = keyHelp({ PgDn: "shows the rest" })[0];
  frame.put(left, status.y - freed * layout.pitch, shown);
  return frame.putKeys(keys, left);
}

export function finishedBoard(state: BoardState, columns: number): string[] {
  const { activity, board, stop = [] } = state;
  const size = { columns: Math.min(columns, 80), rows: 200 };
  const layout = layoutOf(activity.rules, board, size);
  const rows = board.sides[0].rows.length + 1;
  const frame = new Frame(size);
  const sides = layout.sides.map((x) => x - layout.sides[0] + LABEL_WIDTH);
  const tile = { ...layout.tile, rows: 1 };
  putSides(frame, state, { ...layout, sides, top: 0, pitch: 1, rows, tile });
  const heading = title(board.title);
  return [heading, ...frame.lines.slice(1, rows), stop[0], ""];
}

/** The paragraphs under the board, the most important first. */
export function statusOf(
  { activity, editing, commands, messages, stop = [] }: BoardState,
  width: number,
): string[] {
  if (!editing) return [...stop, ...messages];
  const { command, text, checked } = editing.draft;
  const { alerts = [], status } = activity.script;
  if (command) {
    return [...alerts, ...commandLines(command, commands, width)];
  }
  const { rules, question, desk, desk: { slide }, evidence } = activity;
  return present([
    ...alerts,
    text !== undefined &&
    `${promptFor(rules, question)} ${accent("›")} ${bold(text)}${CURSOR}`,
    editing.refusal && warning(editing.refusal),
    ...messages,
    // A row that has just been refused needs no second verdict.
    checked !== undefined && messages.length === 0 &&
    checkVerdict(evidence, checked),
    slide && coached(slide.text),
    slide?.offer && dim(slide.offer),
    ...slide ? [] : describeClashes(desk, evidence).map(warning),
    ...linesIn(status, "drawn"),
  ]);
}

function headingLine(
  { title: name, position }: Board,
  width: number,
): string {
  const room = width - widthOf(position) - 1;
  const [start] = wrap(name, Math.max(1, room - 1));
  const shown = title(widthOf(name) > room ? `${start}…` : name);
  return `${aligned(shown, room)} ${position}`;
}

function commandLines(
  typed: string,
  commands: readonly Listing[],
  width: number,
): string[] {
  const matches = commands.filter(({ name }) =>
    name.startsWith(typed.toLowerCase().split(" ")[0])
  );
  const [first] = matches;
  const line = bold(typed) + CURSOR;
  if (!first) return [line, warning("No command begins like that.")];
  if (first.confirmation && first.name === typed) {
    return [line, warning(first.confirmation)];
  }
  const names = matches.filter(({ key }) => !key).map(({ name }) => dim(name));
  return [
    line,
    ...matches.length > 2 ? flow(names, width, 1) : commandTable(matches),
  ];
}

/** The editors' own keys, and then those of the commands. The way out always has its place. */
function keysOnOffer(
  { editing, commands, choices = [] }: BoardState,
): KeyHints {
  if (!editing) return keysOfChoices(choices);
  if (editing.draft.command) return editing.keys;
  const ofCommands = Object.fromEntries(
    commands.flatMap(({ key, label }) => label ? [[key, label]] : []),
  );
  const { Esc = ofCommands.Esc, ...own } = editing.keys;
  // The hint's key comes first of these, so that it is the last to lack room.
  const all = { ...own, "!": false, ...ofCommands, Esc: false };
  const others = Object.entries(all).filter(([, label]) => label);
  return { ...Object.fromEntries(others.slice(0, MOST_KEYS - 1)), Esc };
}

function putSides(frame: Frame, state: BoardState, layout: Layout): void {
  for (const side of layout.sides.keys()) {
    new SidePainter(frame, state, layout, side).paint();
  }
}
