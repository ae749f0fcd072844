// What other screens need to know of the screen Today.
import { type ModeName, MODES } from "../../game/modes.ts";
import type { Days } from "../../records/days.ts";
import type { Session } from "../../session/session.ts";
import { type Settings, withRules } from "../../session/settings.ts";
import { listed } from "../../support/words.ts";

/** The settings with what the player last chose on the screen Today, where no flag has chosen. */
export function todaysSettings(
  asked: Settings,
  { preferences: { today } }: Session,
): Settings {
  return {
    ...withRules(asked, asked.areRulesChosen ? asked.rules : today.rules),
    difficulty: asked.difficulty ?? today.difficulty,
    consistent: asked.consistent ?? today.consistent,
  };
}

/** How today's games stand, in a line. */
export function daySummary(
  days: Days,
  modes: readonly ModeName[],
  today: string,
): string {
  const byState = Map.groupBy(modes, (mode) => {
    const game = days.on(today, mode);
    return !game ? "waiting" : game.outcome === "win" ? "solved" : "lost";
  });
  const states = [...byState].map(([state, own]) => {
    const names = listed(own.map((mode) => MODES[mode].shortName!), "and");
    return `${names} ${own.length > 1 ? "are" : "is"} ${state}`;
  });
  return `Today's ${states.join(", ")}`;
}
