import { MODES } from "../../game/modes.ts";
import type { Invocation } from "../../session/flags.ts";
import type { Session } from "../../session/session.ts";
import { SECRET_FLAGS, type Settings } from "../../session/settings.ts";
import { InputError } from "../../support/errors.ts";
import { playMode } from "./play.ts";
import { modeFor } from "../../play/start.ts";

/** Runs the command of a mode, such as `codebreaker solo`. */
export default async function playCommand(
  settings: Settings,
  session: Session,
  { name: command }: Invocation,
): Promise<void> {
  const mode = modeFor(command, settings);
  const { flags, title } = MODES[mode];
  const unusable = SECRET_FLAGS.find((flag) =>
    settings[flag] && !flags.includes(flag)
  );
  if (unusable) {
    throw new InputError(`${title} takes no secret: drop --${unusable}.`);
  }
  if (settings.date && !flags.includes("date")) {
    throw new InputError("Give --daily along with --date.");
  }
  if (session.flags.rising && !session.flags.count) {
    throw new InputError("Give --count along with --rising.");
  }
  if (session.flags.json || session.flags.count) {
    const { printPuzzles } = await import("../puzzles/print_puzzles.ts");
    return printPuzzles(mode, settings, session);
  }
  await session.goLive();
  await playMode(mode, settings, session);
}
