import type { Code } from "../rules/code_set.ts";
import { type Reply, winningReply } from "../rules/reply.ts";
import { Random } from "../support/random.ts";
import type { Guesser } from "./game_log.ts";
import { SoloGame } from "./solo_game.ts";

/** A solo game whose host holds no secret, and dodges while it honestly can. */
export class AdversaryGame extends SoloGame {
  /** Once the game is over, the host owns up to a code that fits every reply. */
  override secretOf(keeper: Guesser): Code | undefined {
    if (keeper === "player" || !this.outcome) return undefined;
    return new Random(this.setup.seed, "secret").pick(this.candidates.codes);
  }

  protected override replyTo(guess: Code): Reply {
    const win = winningReply(this.rules);
    const sizes = this.candidates.groupSizes(guess).subarray(0, win);
    const largest = Math.max(...sizes);
    if (largest === 0) return win;
    const replies = [...sizes.keys()].filter((r) => sizes[r] === largest);
    return new Random(this.setup.seed, "reply", this.played).pick(replies);
  }
}
