import { describeSuspects } from "../game/narration.ts";
import type { ScoringGame } from "../game/scoring_game.ts";
import { formatCode } from "../rules/code.ts";
import { formatReply } from "../rules/reply.ts";
import { listed } from "../support/words.ts";
import type { Corrections } from "../table/activity.ts";
import type { Board } from "../table/roles.ts";
import { drawReply } from "../table/tiles.ts";
import { type Figure, narration } from "../ui/content.ts";
import { GameActivity } from "./game_activity.ts";

/** Drawn as signs, a longer list of replies than this can't be read. */
const MOST_DRAWN_REPLIES = 4;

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
    if (!suspects) return narration();
    const inFull = withReplies((write) =>
      describeSuspects(candidates, suspects, write)
    );
    if (suspects.every(({ fitting }) => fitting.length <= MOST_DRAWN_REPLIES)) {
      return inFull;
    }
    const names = suspects.map(({ index }) =>
      `guess ${index + 1} (${
        formatCode(this.rules, candidates.guesses[index])
      })`
    );
    return {
      ...inFull,
      drawn: [`Check the reply that you gave to ${listed(names, "or")}.`],
    };
  }
}

/** Some lines that name replies. A board draws those as pegs, and plain mode spells them. */
export function withReplies(
  linesWith: (write: typeof formatReply) => string[],
): Figure {
  return { drawn: linesWith(drawReply), told: linesWith(formatReply) };
}
