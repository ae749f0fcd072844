import type { Standing } from "../../coach/statistics.ts";
import { type ModeName, MODES } from "../../game/modes.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import type { RulesSpec } from "../../rules/rules.ts";
import type { Session } from "../session.ts";

/** How the player stands with the puzzles of a dated mode. */
export interface DailyStatus {
  /** For the main menu, if there is anything to say. */
  readonly summary?: string;
  /** For the entry of one set of rules, likewise. */
  of(rules: RulesSpec): string | undefined;
}

/** Looks up which of today's puzzles are done, and the streaks, if a mode is dated. */
export async function dailyStatus(
  mode: ModeName,
  session: Session,
): Promise<DailyStatus | undefined> {
  if (!MODES[mode].isDated) return undefined;
  const { all } = await session.pace(session.history.standingsOf(mode));
  const { today } = session;
  const describe = (
    standings: readonly Standing[],
    done: (count: number) => string,
  ): string | undefined => {
    const count =
      standings.filter((standing) => standing.wonOn(today) !== undefined)
        .length;
    const streak = Math.max(
      0,
      ...standings.map((standing) => standing.streaks(today).streak),
    );
    if (count === 0 && streak === 0) return undefined;
    return (count > 0 ? done(count) : "Still open today") +
      (streak > 0 ? `, streak ${streak}` : "");
  };
  return {
    summary: describe(all, (count) => `✓ ${count} done today`),
    of: (rules) =>
      describe(
        all.filter(({ kind }) => rulesKey(kind.rules) === rulesKey(rules)),
        () => "✓ Done today",
      ),
  };
}
