import manifest from "../../package.json" with { type: "json" };
import type { Host } from "../session/host.ts";
import { Session } from "../session/session.ts";
import { settingsFrom } from "../session/settings.ts";
import { Failure, InputError } from "../support/errors.ts";
import {
  EndOfInput,
  exitCodeOf,
  InputFailure,
  Interrupted,
  OutputClosed,
} from "../ui/device/terminal.ts";
import { parseArguments } from "./arguments.ts";

/** Runs a command line, and gives the exit code. */
export async function run(
  args: readonly string[],
  host: Host,
): Promise<number> {
  const { terminal } = host;
  const report = async (
    { message }: Error,
    exitCode: number,
  ): Promise<number> => {
    const { wrap } = await import("../ui/wrap.ts");
    const columns = terminal.errorIsScreen ? terminal.size().columns : Infinity;
    terminal.writeError(`${wrap(message, columns).join("\n")}\n`);
    return exitCode;
  };
  try {
    return await dispatch(args, host) ?? 0;
  } catch (error) {
    if (error instanceof OutputClosed || error instanceof EndOfInput) return 0;
    if (error instanceof Interrupted) return exitCodeOf(host.terminal);
    if (error instanceof InputError) return report(error, 2);
    if (error instanceof Failure || error instanceof InputFailure) {
      return report(error, 1);
    }
    throw error;
  }
}

async function dispatch(
  args: readonly string[],
  host: Host,
): Promise<number | void> {
  const invocation = parseArguments(args);
  const { command, flags } = invocation;
  const session = new Session(host, flags);
  await session.wrapLines();
  if (flags.help) {
    const { helpLines } = await import("./help.ts");
    return session.print(helpLines(command, invocation.name));
  }
  if (flags.version) return session.print([`codebreaker ${manifest.version}`]);
  const settings = settingsFrom(flags);
  if (settings.date && settings.date > session.today) {
    throw new InputError(
      `${settings.date} is in the future. Today is ${session.today}.`,
    );
  }
  const output = flags.save ?? flags.out;
  if (output) await session.checkOutput(output, settings);
  const { default: runCommand } = await command.load();
  try {
    return await runCommand(settings, session, invocation);
  } finally {
    session.screen.close();
  }
}
