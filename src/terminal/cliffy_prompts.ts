import { Input } from "@cliffy/prompt/input";
import { Select } from "@cliffy/prompt/select";
import { cyan } from "@std/fmt/colors";
import { write } from "./output.ts";
import {
  type Choice,
  choiceLines,
  EndOfInput,
  Interrupted,
  type Prompts,
  startingIndex,
} from "./prompts.ts";

const [CTRL_C, CTRL_D] = [3, 4];

/** Arrow-key prompts from cliffy, for the JSR configuration. */
export default class CliffyPrompts implements Prompts {
  input(message: string): Promise<string> {
    return withKeyboard((style) => Input.prompt({ ...style, message }));
  }

  select(
    message: string,
    choices: readonly Choice<unknown>[],
  ): Promise<number> {
    return withKeyboard((style) =>
      Select.prompt<number>({
        ...style,
        message,
        options: choiceLines(choices).map((name, value) => ({ name, value })),
        default: startingIndex(choices),
        hideDefault: true,
        maxRows: choices.length,
        format: (index) => choices[index].name,
      })
    );
  }
}

/**
 * Runs a prompt on a reader that throws at Ctrl-C and Ctrl-D. By itself cliffy
 * exits at the first and ignores the second.
 */
async function withKeyboard<T>(
  prompt: (style: { prefix: string; reader: typeof reader }) => Promise<T>,
): Promise<T> {
  // Raw for the whole prompt: cliffy would let the terminal echo between keys.
  Deno.stdin.setRaw(true);
  try {
    return await prompt({ prefix: cyan("? "), reader });
  } catch (error) {
    write("\r\x1b[J");
    throw error;
  } finally {
    Deno.stdin.setRaw(false);
  }
}

const reader = {
  isTerminal: (): boolean => true,
  setRaw(): void {},
  async read(buffer: Uint8Array): Promise<number> {
    const size = await Deno.stdin.read(buffer);
    const keys = buffer.subarray(0, size ?? 0);
    if (keys.includes(CTRL_C)) throw new Interrupted();
    if (size === null || keys.includes(CTRL_D)) throw new EndOfInput();
    return size;
  },
};
