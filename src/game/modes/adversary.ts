import type { Code } from "../../rules/code.ts";
import { type Reply, winningReply } from "../../rules/reply.ts";
import { Random } from "../../support/random.ts";
import { GuessingGame } from "../guessing_game.ts";
import { GUESSING, type Mode } from "../mode.ts";

/** A game whose host holds no secret, and dodges while it honestly can. */
class AdversaryGame extends GuessingGame {
  /** At the end, the host shows any code that fits every reply. */
  protected override get secret(): Code {
    return new Random(this.setup.seed, "secret").pick(this.candidates.codes);
  }

  protected override get missing(): "dodged" {
    return "dodged";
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

export const ADVERSARY: Mode = {
  title: "Adversary",
  description: "The secret keeps changing, but no reply is a lie",
  howToPlay:
    "The computer doesn't pick a secret at the start. It gives the least helpful reply it can, without contradicting its earlier ones. You win when only one code is left and you guess it.",
  command: { name: "solo", switch: "adversary" },
  flags: GUESSING,
  options: ["consistent", "rounds"],
  requiredFields: [],
  setUp: () => ({}),
  create: (log) => new AdversaryGame(log),
};
