import type { Exercise } from "../../game/exercise.ts";
import { createGame } from "../../game/modes.ts";
import { Recorder } from "../../storage/records/recorder.ts";
import { present } from "../../support/lists.ts";
import { endingLine } from "../../text/narration.ts";
import type { Session } from "../session.ts";
import { GameLoop } from "./game_loop.ts";

/** Runs an exercise on the game loop. Gives the loop once it has ended, unless the player leaves. */
export async function practise(
  exercise: Exercise,
  session: Session,
): Promise<GameLoop | undefined> {
  const log = {
    id: "",
    mode: "exercise",
    rules: exercise.rules,
    seed: 0,
    consistent: false,
    exercise,
  } as const;
  const loop = new GameLoop(
    createGame(log),
    session,
    new Recorder(session, { log }),
  );
  return await loop.run() && loop;
}

/** Shows how an exercise has ended, and what was made of the answer. */
export function announceVerdict({ game, view }: GameLoop): void {
  if (game.ending) {
    view.announce(endingLine(game, game.ending), present([game.verdict?.text]));
  }
}
