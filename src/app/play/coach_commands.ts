import type { Game } from "../../game/game.ts";
import { modeOf } from "../../game/modes.ts";
import { InputError } from "../../support/input_error.ts";
import { range } from "../../support/lists.ts";
import { describeAdvice } from "../../text/advice.ts";
import {
  describeStep,
  evidenceOf,
  explainStep,
  HINT_LABEL,
} from "../../text/reasons.ts";
import { explainMove, wasProbe } from "../../text/remarks.ts";
import type { SlashCommand } from "./slash_commands.ts";

/** The commands that ask the coach. */
export const COACH_COMMANDS: readonly SlashCommand[] = [
  {
    name: "/hint",
    help: "a reason; asked again, more",
    isFor: (game) => modeOf(game).hasCoach,
    async run(loop) {
      const { game, session, view } = loop;
      const hint = await session.pace((await loop.coach()).hint());
      if ("step" in hint) {
        loop.lastStep = hint.step;
        view.pin(HINT_LABEL + describeStep(evidenceOf(game), hint.step));
        return session.screen.say(
          `/why explains it, and /hint again gives ${
            modeOf(game).earnsReplies ? "the best guess" : "the next step"
          }.`,
        );
      }
      if (!hint.askedAgain && game.played > 0) {
        session.screen.say(
          "Nothing new follows from putting the replies together.",
        );
      }
      view.pin(describeAdvice(game.candidates, hint.advice));
    },
  },
  {
    name: "/why",
    takes: "[MOVE]",
    help: "explain the hint, or a guess",
    isFor: (game) => modeOf(game).hasCoach,
    run({ game, session: { screen }, lastStep }, argument) {
      if (lastStep && !argument) {
        return screen.say(explainStep(evidenceOf(game), lastStep));
      }
      if (game.played === 0) {
        throw new InputError("There is no hint or guess to explain yet.");
      }
      const probe = range(game.played).findLast((index) =>
        wasProbe(game, "player", index)
      );
      screen.say(
        explainMove(
          game,
          argument ? moveIndex(game, argument) : probe ?? game.played - 1,
        ),
      );
    },
  },
];

/**
 * The index of a move that the player names by its number.
 * @throws {InputError} if there is no such move.
 */
export function moveIndex({ played }: Game, text: string): number {
  if (played === 0) throw new InputError("There is no move yet.");
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= played) {
    return Number(text) - 1;
  }
  throw new InputError(`Give the number of a move, 1 to ${played}.`);
}
