import { rulesKey } from "../../rules/rule_sets.ts";
import { Random } from "../../support/random.ts";
import { type Mode, USUAL_MODE } from "../mode.ts";
import { SoloGame } from "./solo.ts";

/** A solo game whose secret follows from the date. */
export const DAILY: Mode<"secret" | "date"> = {
  ...USUAL_MODE,
  title: "Daily Puzzle",
  description: "Today's secret, the same for everyone",
  sharedAs: "daily",
  howToPlay: "Find today's secret. Only your first attempt counts.",
  command: { name: "daily" },
  flags: ["guesses", "consistent", "save"],
  since: 1,
  holds: ["secret", "date"],
  isDated: true,
  // Every player and every version must get the same one, so none of this may change.
  setUp({ rules, today }) {
    const id = `daily/${today}/${rulesKey(rules.spec)}`;
    return {
      id,
      date: today,
      secret: rules.secrets.draw(new Random(id)),
      seed: 0,
    };
  },
  create: (log) => new SoloGame(log),
};
