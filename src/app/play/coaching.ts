import type { Game } from "../../game/game.ts";
import { modeOf } from "../../game/modes.ts";
import { blankNotes, withFact } from "../../game/notes.ts";
import { InputError } from "../../support/input_error.ts";
import { range } from "../../support/lists.ts";
import { describeAdvice } from "../../text/advice.ts";
import { describeStep, evidenceOf, explainStep } from "../../text/reasons.ts";
import { explainMove, wasProbe } from "../../text/remarks.ts";
import type { GameLoop } from "./game_loop.ts";

/** Shows the coach's next hint. */
export async function giveHint(loop: GameLoop): Promise<void> {
  const { game, session, view } = loop;
  const hint = await session.pace((await loop.coach()).hint());
  if ("step" in hint) {
    loop.lastStep = hint.step;
    view.pin({
      kind: "reason",
      text: `Hint: ${describeStep(evidenceOf(game), hint.step)}`,
    });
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
  view.pin({
    kind: "advice",
    text: describeAdvice(game.candidates, hint.advice),
  });
}

/** Explains the move with a number, or else the last hint or probe. */
export function explain(
  { game, session: { screen }, lastStep }: GameLoop,
  move?: number,
): void {
  if (lastStep && move === undefined) {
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
      move === undefined ? probe ?? game.played - 1 : moveIndex(game, move),
    ),
  );
}

/** Writes all that is proven into the notes. */
export async function fillNotes(loop: GameLoop): Promise<void> {
  const { game, session, view } = loop;
  const { rules, notes = blankNotes(rules) } = game;
  game.notes = (await loop.coach()).provenFacts().reduce(
    (filled, fact) => withFact(rules, filled, fact),
    notes,
  );
  if (JSON.stringify(game.notes) === JSON.stringify(notes)) {
    session.screen.say("The replies prove nothing more that a note can hold.");
  }
  view.showNotes();
}

/**
 * The index of a move that the player names by its number.
 * @throws {InputError} if there is no such move.
 */
export function moveIndex({ played }: Game, move: number): number {
  if (played === 0) throw new InputError("There is no move yet.");
  if (move >= 1 && move <= played) return move - 1;
  throw new InputError(`Give the number of a move, 1 to ${played}.`);
}
