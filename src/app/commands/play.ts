import {
  createGame,
  evidenceOf,
  type GameLog,
  MODES,
} from "../../game/modes.ts";
import { knownAfter } from "../../reasoning/knowledge.ts";
import { formatCode } from "../../rules/code.ts";
import { formatReply } from "../../rules/reply.ts";
import { Rules } from "../../rules/rules.ts";
import { InputError } from "../../support/input_error.ts";
import { conclusion, proofJson } from "../../text/hints.ts";
import type { Invocation } from "../cli/arguments.ts";
import { play } from "../play/play.ts";
import { modeFor, newLogFor, startOf } from "../play/start.ts";
import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";

/** Plays a game of the mode that a command and its switch name. */
export default async function playCommand(
  settings: Settings,
  session: Session,
  { name: command }: Invocation,
): Promise<void> {
  const mode = modeFor(command, settings);
  const { flags, title } = MODES[mode];
  const unusable = (["secret", "codes", "challenge"] as const).find((flag) =>
    settings[flag] && !flags.includes(flag)
  );
  if (unusable) {
    throw new InputError(`${title} takes no secret: drop --${unusable}.`);
  }
  if (settings.date && !flags.includes("date")) {
    throw new InputError("Give --daily along with --date.");
  }
  if (session.flags.json) {
    return session.printJson(
      await puzzleJson(await newLogFor(mode, settings, session), session),
    );
  }
  await session.goLive();
  await play(await startOf(mode, settings, session), settings, session);
}

async function puzzleJson(log: GameLog, session: Session): Promise<object> {
  const { difficulty, clues = [], secret = 0 } = log;
  // JSON has only the symbols, whatever their colours.
  const rules = new Rules(log.rules.spec, []);
  const steps = await session.prove(evidenceOf(createGame({ ...log, rules })));
  return {
    difficulty,
    clues: clues.map(({ guess, reply }) => ({
      guess: formatCode(rules, guess),
      reply: formatReply(rules, reply),
    })),
    answer: formatCode(rules, secret),
    steps: [
      ...steps.map(({ text }) => text),
      ...knownAfter(rules, steps).isSolved ? [] : [conclusion(rules, steps)],
    ],
    proof: proofJson(rules, steps),
  };
}
