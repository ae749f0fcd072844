import { rulesTitle } from "../rules/describe.ts";
import { endsInWin } from "../rules/move.ts";
import { replyPegs } from "../rules/reply.ts";
import { rulesKey } from "../rules/rule_sets.ts";
import type { Rules } from "../rules/rules.ts";
import { Random } from "../support/random.ts";
import type { GameLog, Setup } from "./game_log.ts";

/** The calendar date of a moment where the player is, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * The puzzle of a date. Every player and every version must get the same one,
 * so nothing here may change. Attempts share an id, and only the first counts.
 */
export function dailySetup(rules: Rules, date: string): Setup {
  const id = `daily/${date}/${rulesKey(rules.spec)}`;
  const secret = rules.secrets.draw(new Random(id));
  return { id, mode: "daily", rules, date, secret, seed: 0, consistent: false };
}

/** How a daily puzzle went, without any of its codes. */
export function shareLines(log: GameLog): string[] {
  const { rules, playerMoves: moves = [] } = log;
  const score = endsInWin(rules, moves) ? moves.length : "X";
  return [
    `codebreaker daily ${log.date}`,
    `${rulesTitle(rules.spec)}: ${score}/${rules.rounds}${
      log.helped ? ", with help" : ""
    }`,
    moves.map(({ reply }) => replyPegs(rules, reply).join("")).join(" "),
  ];
}
