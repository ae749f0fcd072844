import { CURSOR } from "./display.ts";
import type { Key } from "./key.ts";
import { widthOf } from "./views/layout.ts";

/** A line that is being typed, as the characters before the cursor and those after it. */
export interface TextField {
  readonly before: string;
  readonly after: string;
}

/** A field with nothing in it. */
export const EMPTY_FIELD: TextField = { before: "", after: "" };

/** What a key makes of a field. */
export function edited({ before, after }: TextField, key: Key): TextField {
  const [previous = ""] = [...before.slice(-2)].slice(-1);
  const [next = ""] = after;
  const shortened = before.slice(0, before.length - previous.length);
  switch (key.name) {
    case "text":
      return { before: before + key.text, after };
    case "backspace":
      return { before: shortened, after };
    case "delete":
      return { before, after: after.slice(next.length) };
    case "left":
      return { before: shortened, after: previous + after };
    case "right":
      return { before: before + next, after: after.slice(next.length) };
    case "home":
      return { before: "", after: before + after };
    case "end":
      return { before: before + after, after: "" };
    case "clear":
      return EMPTY_FIELD;
    default:
      return { before, after };
  }
}

/** Draws as much of a field as fits around its cursor. A hidden one shows as stars. */
export function drawField(
  { before, after }: TextField,
  width: number,
  isHidden: boolean,
): string {
  const characters = (text: string): string[] =>
    Array.from(text, (character) => isHidden ? "*" : character);
  const left = fitting(characters(before).reverse(), width - 2).reverse().join(
    "",
  );
  const right = fitting(characters(after), width - widthOf(left)).join("");
  return left + CURSOR + right;
}

/** The first characters that fit a width, and an ellipsis if some do not. */
function fitting(characters: readonly string[], width: number): string[] {
  let used = 0;
  const end = characters.findIndex((character) =>
    (used += widthOf(character)) >= width
  );
  return end < 0 ? [...characters] : [...characters.slice(0, end), "…"];
}
