import { type Input, isCharacter, keyIn } from "../../ui/device/input.ts";

/** No command or reply is longer, even with all its words spelt out. */
const LONGEST_TEXT = 200;

/** A line of text after a key or a paste. It is only ever edited at its end. */
export function textAfter(text: string, input: Input): string {
  const key = keyIn(input);
  if (key === "Backspace") return text.slice(0, -1);
  if (key === "Ctrl-U") return "";
  if (input.kind === "paste") return (text + input.text).slice(0, LONGEST_TEXT);
  return isCharacter(key) ? (text + key).slice(0, LONGEST_TEXT) : text;
}
