import { describeSuspects } from "../game/narration.ts";
import type { ScoringGame } from "../game/scoring_game.ts";
import { formatReply } from "../rules/reply.ts";
import type { Corrections } from "../table/activity.ts";
import { drawReply } from "../table/tiles.ts";
import { GameActivity } from "./game_activity.ts";

/** A game in which the player gives the replies, and so may have to correct one. */
export abstract class ScoringActivity<Played extends ScoringGame = ScoringGame>
  extends GameActivity<Played> {
  override readonly textRows: number = 4;

  override get corrections(): Corrections {
    return this.game;
  }

  /** Says which moves may be wrong, if no code fits. */
  protected diagnosis(): string[] {
    const { candidates, suspects } = this.game;
    return suspects
      ? describeSuspects(candidates, suspects, this.writeReply)
      : [];
  }

  protected get writeReply(): typeof formatReply {
    return this.session.screen.live ? drawReply : formatReply;
  }
}
