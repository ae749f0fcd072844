import type { Ai } from "../ai/ai.ts";
import { AdversaryGame } from "./adversary_game.ts";
import { DuelGame } from "./duel_game.ts";
import type { Game } from "./game.ts";
import type { GameLog } from "./game_log.ts";
import { ReverseGame } from "./reverse_game.ts";
import { SoloGame } from "./solo_game.ts";

/** Makes the game that a log describes. A log with a level needs its `ai`. */
export function createGame(log: GameLog, ai?: Ai): Game {
  switch (log.mode) {
    case "solo":
    case "daily":
      return new SoloGame(log);
    case "adversary":
      return new AdversaryGame(log);
    case "duel":
      return new DuelGame(log, ai!);
    case "reverse":
      return new ReverseGame(log, ai!);
  }
}
