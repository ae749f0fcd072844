import input from "@inquirer/input";
import select from "@inquirer/select";
import { cyan } from "@std/fmt/colors";
import {
  type Choice,
  choiceLines,
  EndOfInput,
  Interrupted,
  type Prompts,
  startingIndex,
} from "./prompts.ts";

/** Arrow-key prompts from Inquirer, for the default configuration. */
export default class InquirerPrompts implements Prompts {
  input(message: string): Promise<string> {
    const theme = { prefix: cyan("?") };
    return input({ message: `${message} ›`, theme }).catch(rethrowExit);
  }

  select(
    message: string,
    choices: readonly Choice<unknown>[],
  ): Promise<number> {
    return select({
      message,
      choices: choiceLines(choices).map((name, value) => ({ name, value })),
      default: startingIndex(choices),
      pageSize: choices.length,
      theme: { prefix: cyan("?") },
    }, { clearPromptOnDone: true }).catch(rethrowExit);
  }
}

function rethrowExit(error: Error): never {
  if (error.name !== "ExitPromptError") throw error;
  throw error.message.includes("SIGINT") ? new Interrupted() : new EndOfInput();
}
