// deno-lint-ignore-file no-control-regex
import { stripAnsiCode } from "@std/fmt/colors";
import { sum } from "../../support/lists.ts";
import { printable } from "../../support/words.ts";
// Turns what a terminal sends into keys. Node's readline can't serve here: it
// types the digits of any escape sequence that it does not know.

/** All that can happen to a screen. A paste comes a line at a time. */
export type Input =
  | { readonly kind: "background"; readonly isLight: boolean }
  /** A key by the name that the screen gives it: "Enter", "←" or the character itself. */
  | { readonly kind: "key"; readonly key: string } & Repeatable
  | {
    readonly kind: "paste";
    readonly text: string;
    readonly endsLine: boolean;
  }
  | {
    readonly kind: "click";
    readonly x: number;
    readonly y: number;
    readonly isRight: boolean;
  } & Repeatable
  /** What a click stands for in a frame that is no key: a cell of some part of it. */
  | Picked
  /** A turn of the wheel: 1 down, or -1 up. */
  | { readonly kind: "wheel"; readonly by: number }
  | { readonly kind: "resize" | "tick" };

interface Repeatable {
  /** If the input before it was the same one, and came only just now: the milliseconds between the two. */
  readonly repeatsAfter?: number;
}

/** The same key or click within this time is a double one. */
const DOUBLE_PRESS_MS = 500;

/** Whether an input is the second half of a double click, or of a key pressed twice. */
export function isDouble(input: Input): boolean {
  return "repeatsAfter" in input && input.repeatsAfter! <= DOUBLE_PRESS_MS;
}

/** A click on a named part of a frame, with the row and column inside that part. */
export interface Picked {
  readonly kind: "pick";
  readonly part: string;
  readonly row: number;
  readonly column: number;
  readonly isRight?: boolean;
}

export function keyInput(key: string): Input {
  return { kind: "key", key };
}

/** Ctrl-C and Ctrl-D, which end the dialogue instead of being keys in it. */
export const CTRL_C = "\x03";
export const CTRL_D = "\x04";
/** The Esc key, and also the start of every escape sequence. */
export const ESC = "\x1b";

/** A terminal puts these around a paste. */
export const PASTE_START = "\x1b[200~";
export const PASTE_END = "\x1b[201~";

/** A control sequence (ECMA-48), with the odd forms of the Linux console, old mice and rxvt. */
const CONTROL =
  /\x1b\x1b?(?:\[(?:\[.|M...|\d+\$|[0-?]*[ -/]*[@-~]?)|O\d*[@-~]?)/;
/** A terminal's answer to a question, such as its title or its colours. */
const REPORT = /\x1b[\]P^_][^\0-\x1f]*(?:\x07|\x1b\\)?/;
const ALT_KEY = /\x1b[^\x1b\x03]/;
const SEQUENCE = new RegExp(
  [CONTROL, REPORT, ALT_KEY, /\r\n|[^]/].map(({ source }) => source).join("|"),
  "gu",
);
const UNFINISHED =
  /\x1b\x1b?(?:\[(?:\[|M.{0,2}|(?!\d+\$)[0-?]*[ -/]*)|O\d*|[\]P^_][^\0-\x1f]*\x1b?)?$/;

/** A control sequence stands here by its last letter, or by its number if it ends in ~. */
const NAMES: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\r\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
  [ESC]: "Esc",
  "\x01": "Home",
  "\x05": "End",
  "\x15": "Ctrl-U",
  "\x17": "Ctrl-U",
  "[A": "↑",
  "[B": "↓",
  "[C": "→",
  "[D": "←",
  "[H": "Home",
  "[F": "End",
  "[Z": "Tab",
  "[1": "Home",
  "[3": "Del",
  "[4": "End",
  "[5": "PgUp",
  "[6": "PgDn",
  "[7": "Home",
  "[8": "End",
};

/**
 * What a terminal reports of a button: M for its press, and m for its release.
 * The wheel counts as two buttons that are only ever pressed.
 */
const MOUSE = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;
const WHEEL = 64;

/** It asks for the screen to be drawn afresh, as a resize does. */
const CTRL_L = "\x0c";

/** A keypad in application mode sends each character as a letter 64 places on. */
const KEYPAD = { sequence: /^\x1bO[Mj-y]$/, shift: 64 };

/** Splits input into the sequences of whole keys, and a start that more may complete. */
export function splitSequences(
  text: string,
): { whole: string[]; unfinished: string } {
  const [unfinished = ""] = UNFINISHED.exec(text) ?? [];
  const finished = text.slice(0, text.length - unfinished.length);
  return { whole: finished.match(SEQUENCE) ?? [], unfinished };
}

/** A terminal's answer about its background gives red, green and blue, each in up to four hex digits. */
const BACKGROUND = /^\x1b\]11;rgba?:(\p{AHex}+)\/(\p{AHex}+)\/(\p{AHex}+)/u;
/** How bright the eye finds red, green and blue. */
const BRIGHTNESS = [0.3, 0.59, 0.11];

/** The input that a sequence stands for, if the game has a use for it. */
export function inputOf(sequence: string): Input | undefined {
  if (sequence === CTRL_L) return { kind: "resize" };
  const [, ...levels] = BACKGROUND.exec(sequence) ?? [];
  if (levels.length > 0) {
    const shares = levels.map((hex) =>
      parseInt(hex, 16) / (16 ** hex.length - 1)
    );
    return {
      kind: "background",
      isLight: sum(shares.map((share, i) => share * BRIGHTNESS[i])) > 0.5,
    };
  }
  const [, button, x, y] = (MOUSE.exec(sequence) ?? []).map(Number);
  if (button === WHEEL || button === WHEEL + 1) {
    return { kind: "wheel", by: button === WHEEL ? -1 : 1 };
  }
  // A click counts at its release. If it ended the program sooner, the shell would get that report.
  if ((button === 0 || button === 2) && sequence.endsWith("m")) {
    return { kind: "click", x: x - 1, y: y - 1, isRight: button === 2 };
  }
  if (KEYPAD.sequence.test(sequence)) {
    return inputOf(String.fromCharCode(sequence.charCodeAt(2) - KEYPAD.shift));
  }
  const [, letter, number] =
    /^\x1b+[[O](?:(?:1;\d+)?([A-Z])|(\d)(?:;\d+)?~)$/.exec(sequence) ?? [];
  const name = NAMES[letter ?? number ? `[${letter ?? number}` : sequence];
  const isUsed = name || printable(sequence) === sequence;
  return isUsed ? keyInput(name ?? sequence) : undefined;
}

/** The name of the key that an input is, or else "". In a list, the wheel does what the arrows do. */
export function keyIn(input: Input): string {
  if (input.kind === "wheel") return input.by > 0 ? "↓" : "↑";
  return input.kind === "key" ? input.key : "";
}

/** Whether a key types a character. Other keys have longer names, or are arrows. */
export function isCharacter(key: string): boolean {
  return /^[^←↑→↓]$/u.test(key);
}

/** The lines of a paste, without any control characters. */
export function pastedLines(pasted: string): Input[] {
  const lines = stripAnsiCode(pasted).split(/\r\n?|\n/);
  return lines.map((line, i): Input => ({
    kind: "paste",
    text: line.replaceAll("\t", " ").replace(/\p{C}/gu, ""),
    endsLine: i < lines.length - 1,
  }));
}

/** The input for a click on a part of a frame. */
export function picked(part: string, row = 0, column = 0): Picked {
  return { kind: "pick", part, row, column };
}
