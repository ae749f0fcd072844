// What Inquirer and the game need of Node.js, and Deno 1.41 lacks.
// tools/standalone.sh puts this file in the place of "node:util".
import process from "node:process";
import { inspect } from "node:util";

export * from "node:util";

globalThis.process = process;

export function styleText(formats, text) {
  return [formats].flat().reduce((styled, format) => {
    const [on, off] = inspect.colors[format];
    return Deno.noColor ? styled : `\x1b[${on}m${styled}\x1b[${off}m`;
  }, text);
}
