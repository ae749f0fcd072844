import { setColorEnabled } from "@std/fmt/colors";
import { PagedScreen } from "./paged_screen.ts";
import { PlainPrompts } from "./plain_prompts.ts";
import { PlainScreen } from "./plain_screen.ts";
import type { Prompts } from "./prompts.ts";
import type { Screen } from "./screen.ts";

/** Turns colour on only where a terminal shows it. `NO_COLOR` always wins. */
export function setUpColour(plain: boolean): void {
  setColorEnabled(!plain && showsEscapes());
}

/** Opens the richest screen that the terminal and `--plain` allow. */
export function openScreen(plain: boolean): Screen {
  if (plain || !showsEscapes() || !Deno.stdin.isTerminal()) {
    return new PlainScreen(new PlainPrompts());
  }
  // The configuration names the library. It is slow to load, so that waits
  // for the first question.
  const library = async (): Promise<Prompts> =>
    new (await import("#prompts")).default();
  return new PagedScreen({
    input: async (message) => (await library()).input(message),
    select: async (message, choices) =>
      (await library()).select(message, choices),
  });
}

function showsEscapes(): boolean {
  return Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";
}
