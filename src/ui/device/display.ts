import { range } from "../../support/lists.ts";
import { widthOf } from "../layout.ts";
import type { Terminal } from "./terminal.ts";

const ENTER = "\x1b[?1049h\x1b[?7l\x1b[?2004h";
const ASK_BACKGROUND = "\x1b]11;?\x07";
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";
/** GNU screen and the Linux console have no second screen, so there the game's lines must be wiped away. */
const WIPE = "\x1b[0m\x1b[H\x1b[J";
const LEAVE = MOUSE_OFF + WIPE + "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** A terminal that knows these shows what comes between them all at once. */
const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const ERASE_LINE = "\x1b[2K";

/** Stands in a frame's line where the cursor belongs. It takes no room. */
export const CURSOR = "\x1b[0;0m";

/**
 * The alternate screen. It rewrites only the lines that have changed, and sends
 * all of a change in one write, so that nothing flickers.
 */
export class Display {
  readonly #terminal: Terminal;
  /** What each row shows, as far as that is known. */
  #shown: string[] = [];
  #pending = ENTER;
  #hasDrawn = false;
  #hasMouse = false;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    // The answer arrives among the keys, so nothing waits for it. The Linux console would print the question.
    if (!terminal.hasEightColors) this.#pending += ASK_BACKGROUND;
  }

  /** Fills the window with lines, one of which may hold the `CURSOR`. */
  draw(lines: readonly string[]): void {
    const frame = range(this.#terminal.size().rows).map((row) =>
      lines[row] ?? ""
    );
    const changes = frame.map((line, row) => {
      const isSame = line === this.#shown[row];
      return isSame ? "" : moveTo(row) + ERASE_LINE + withoutCursor(line);
    });
    const row = frame.findIndex((line) => line.includes(CURSOR));
    const cursor = row < 0
      ? ""
      : moveTo(row, widthOf(frame[row].split(CURSOR)[0])) + SHOW_CURSOR;
    const update = [this.#pending, HIDE_CURSOR, ...changes, cursor].join("");
    this.#terminal.write(BEGIN_UPDATE + update + END_UPDATE);
    this.#shown = frame;
    this.#pending = "";
    this.#hasDrawn = true;
  }

  /** Offers text to the clipboard, with the next frame. A terminal is free to ignore that. */
  copy(text: string): void {
    const bytes = String.fromCharCode(...new TextEncoder().encode(text));
    this.#pending += `\x1b]52;c;${btoa(bytes)}\x07`;
  }

  /** Has the terminal report clicks from the next frame on, or stop that. */
  useMouse(isOn: boolean): void {
    this.#hasMouse = isOn;
    this.#pending += isOn ? MOUSE_ON : MOUSE_OFF;
  }

  /** Has the next frame drawn whole, as after a resize. */
  forget(): void {
    this.#shown = [];
  }

  /** Sets the terminal up anew with the next frame, because another program has used it. */
  enterAgain(): void {
    this.#pending += ENTER;
    this.useMouse(this.#hasMouse);
  }

  /** Goes back to the shell's screen. */
  close(): void {
    if (this.#hasDrawn) this.#terminal.write(LEAVE);
  }
}

/** A line without the `CURSOR`. */
export function withoutCursor(line: string): string {
  return line.replace(CURSOR, "");
}

function moveTo(row: number, column = 0): string {
  return `\x1b[${row + 1};${column + 1}H`;
}
