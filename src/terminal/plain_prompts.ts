import { quoted } from "../support/words.ts";
import { inputLines } from "./input_lines.ts";
import { print, write } from "./output.ts";
import {
  type Choice,
  choiceLines,
  EndOfInput,
  type Prompts,
} from "./prompts.ts";

/** Numbered menus and whole lines, for pipes and screen readers. */
export class PlainPrompts implements Prompts {
  readonly #lines = inputLines();
  // A terminal echoes the answer, and that ends the prompt's line.
  readonly #echoes = Deno.stdin.isTerminal() && Deno.stdout.isTerminal();

  async input(message: string): Promise<string> {
    write(`${message}:${this.#echoes ? " " : "\n"}`);
    const line = await this.#lines.next();
    if (!line.done) return line.value;
    if (this.#echoes) write("\n");
    throw new EndOfInput();
  }

  async select(
    message: string,
    choices: readonly Choice<unknown>[],
  ): Promise<number> {
    const entries = choiceLines(choices).map((line, i) =>
      `${`${i + 1}`.padStart(2)}. ${line}`
    );
    print([message, ...entries]);
    while (true) {
      const answer = (await this.input(`Choose 1-${choices.length}`)).trim();
      const index = findChoice(choices, answer.toLowerCase());
      if (index !== undefined) return index;
      print([`${quoted(answer)} is not on the menu. Type a number or a name.`]);
    }
  }
}

/** Finds an entry by its number, its name, or a start that only it has. */
function findChoice(
  choices: readonly Choice<unknown>[],
  answer: string,
): number | undefined {
  const number = Number.parseInt(answer);
  if (/^\d+\.?$/.test(answer) && choices[number - 1]) return number - 1;
  const names = choices.map(({ name }) => name.toLowerCase());
  const start = answer.replace(/^\//, "");
  const matches = [...names.keys()].filter((i) => names[i].startsWith(start));
  if (matches.length === 1) return matches[0];
  return matches.find((i) => names[i] === start);
}
