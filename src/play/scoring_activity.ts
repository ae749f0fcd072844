import { describeSuspects } from "../game/narration.ts";
import type { ScoringGame } from "../game/scoring_game.ts";
import { formatReply } from "../rules/reply.ts";
import type { Corrections } from "../table/activity.ts";
import type { Board } from "../table/roles.ts";
import { drawReply } from "../table/tiles.ts";
import type { Figure } from "../ui/content.ts";
import { GameActivity } from "./game_activity.ts";

/** A game in which the player gives the replies, and so may have to correct one. */
export abstract class ScoringActivity<Played extends ScoringGame = ScoringGame>
  extends GameActivity<Played> {
  override get board(): Board {
    return { ...super.board, textRows: 4 };
  }

  override get corrections(): Corrections {
    return this.game;
  }

  /** Says which moves may be wrong, if no code fits. */
  protected get diagnosis(): Figure {
    const { candidates, suspects } = this.game;
    return withReplies((write) =>
      suspects ? describeSuspects(candidates, suspects, write) : []
    );
  }
}

/** Some lines that name replies. A board draws those as pegs, and plain mode spells them. */
export function withReplies(
  linesWith: (write: typeof formatReply) => string[],
): Figure {
  return { drawn: linesWith(drawReply), told: linesWith(formatReply) };
}
