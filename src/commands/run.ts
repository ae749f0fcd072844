import config from "../../deno.json" with { type: "json" };
import { Failure, InputError } from "../support/errors.ts";
import { openScreen, setUpColour } from "../terminal/open_screen.ts";
import { OutputClosed, print, writeError } from "../terminal/output.ts";
import { EndOfInput, InputFailure, Interrupted } from "../terminal/prompts.ts";
import { parseArguments } from "./arguments.ts";
import { readOptions } from "./options.ts";

/** Runs a command line, and gives the exit code. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(args) ?? 0;
  } catch (error) {
    if (error instanceof OutputClosed || error instanceof EndOfInput) return 0;
    if (error instanceof Interrupted) return 130;
    if (error instanceof InputError) return report(error.message, 2);
    if (error instanceof Failure || error instanceof InputFailure) {
      return report(error.message, 1);
    }
    throw error;
  }
}

async function dispatch(args: readonly string[]): Promise<number | void> {
  const invocation = parseArguments(args);
  const { command, given, operands } = invocation;
  setUpColour("plain" in given);
  if ("help" in given) {
    return print((await import("./help.ts")).helpLines(invocation));
  }
  if ("version" in given) return print([`codebreaker ${config.version}`]);
  const options = readOptions(given, operands);
  const screen = openScreen(options.plain || options.json);
  try {
    return await (await command.load())(options, screen);
  } finally {
    screen.finish();
  }
}

function report(message: string, exitCode: number): number {
  writeError(`${message}\n`);
  return exitCode;
}
