import type { Code } from "../../rules/code.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import { Random } from "../../support/random.ts";
import { GuessingGame } from "../guessing_game.ts";
import { GUESSING, type Mode } from "../mode.ts";

/** The player breaks the computer's secret. */
export class SoloGame extends GuessingGame<"secret"> {
  protected override get secret(): Code {
    return this.setup.secret;
  }
}

export const SOLO: Mode<"secret"> = {
  title: "Single Player",
  description: "Break a secret code",
  howToPlay:
    "Find the computer's secret. The reply to each guess tells you how close it is.",
  command: { name: "solo" },
  flags: ["secret", "codes", "challenge", ...GUESSING],
  options: ["consistent", "rounds", "adversary"],
  requiredFields: ["secret"],
  hasPar: true,
  setUp: ({ secret }) => ({ secret }),
  create: (log) => new SoloGame(log),
};

/** A solo game whose secret follows from the date. */
export const DAILY: Mode<"secret" | "date"> = {
  title: "Code of the Day",
  description: "Today's secret, the same for everyone",
  shortName: "code",
  sharedAs: "daily",
  howToPlay: "Find the day's secret. Only your first attempt counts.",
  command: { name: "daily" },
  flags: ["guesses", "consistent", "save", "date"],
  options: ["consistent", "rounds"],
  requiredFields: ["secret", "date"],
  hasPar: true,
  // Every player and every version must get the same one, so none of this may change.
  setUp({ rules, date, today }) {
    const id = `daily/${date}/${rulesKey(rules.spec)}`;
    const secret = rules.secrets.draw(new Random(id));
    return { id, date, late: date < today || undefined, secret, seed: 0 };
  },
  create: (log) => new SoloGame(log),
};
