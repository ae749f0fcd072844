import { bold } from "@std/fmt/colors";
import { expertsCount } from "../../coach/grading.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { Session } from "../../session/session.ts";
import { loadAdvisor } from "../../storage/books.ts";
import { withoutGaps } from "../../support/lists.ts";
import { counted } from "../../support/words.ts";
import type { Content } from "../../ui/content.ts";
import { headedTable } from "../../ui/layout.ts";
import { drawLocks } from "./lock_activity.ts";
import { LOCKS } from "./locks.ts";
import { bestOf, nextPurse, type Run, weekOf } from "./run.ts";
import { fullName } from "./run_names.ts";
import { loadRuns } from "./vault_file.ts";

/** Each lock's guesses beside Expert's on the same secret. Scripts rely on how the last line begins. */
export async function resultLines(
  run: Run,
  session: Session,
): Promise<Content[]> {
  const rows: string[][] = [];
  for (const [i, { played, outcome, setup, limit }] of run.games.entries()) {
    // These rules have the purse as their limit, as the lock's review has.
    const { rules } = setup;
    const advisor = await loadAdvisor(rules);
    const expert = await session.pace(
      expertsCount(rules, setup.secret, advisor),
    );
    const own = outcome === "win" ? `${played}` : `not opened in ${played}`;
    rows.push([
      `${i + 1}`,
      codesTitle(run.stored.locks[i].rules),
      own,
      `${expert}`,
      `${limit - played}`,
    ]);
  }
  const runs = loadRuns(session) ?? [];
  const best = bestOf(runs);
  const isHarder = run.isOpen && nextPurse(runs) < run.stored.purse;
  return withoutGaps([
    bold(fullName(run.stored)),
    { drawn: [drawLocks(run)], told: [] },
    "",
    ...headedTable(["", "Code", "You", "Expert", "Left"], rows, "rlrrr"),
    "",
    best && best.opened > 0 &&
    (best.stored.id === run.stored.id
      ? "This is your best run."
      : `Your best run opened ${summaryOf(best)}.`),
    isHarder &&
    `The next vault is harder: you start it with ${
      counted(nextPurse(runs), "spare guess")
    }.`,
    bold(`You opened ${summaryOf(run)}.`),
  ]);
}

function summaryOf({ opened, isOpen, purse }: Run): string {
  const spare = isOpen ? `, with ${counted(purse, "guess")} to spare` : "";
  return `${opened} of ${LOCKS.length} locks${spare}`;
}

/** The text to share for a run, which gives no secret away. */
export function shareLines(run: Run): string[] {
  const { seed, purse, isPractice } = run.stored;
  const name = typeof seed === "string"
    ? `week of ${seed}`
    : `starting with ${purse}`;
  const squares = LOCKS.map((_, i) =>
    i < run.opened ? "🟩" : run.games[i] ? "🟥" : "⬜"
  );
  const heading = `codebreaker vault, ${name}${isPractice ? ", practice" : ""}`;
  return [heading, squares.join(""), summaryOf(run)];
}

/** How the vault of this week stands, in a few words. */
export function weekStatus(session: Session): string {
  const week = weekOf(session.today);
  const run = loadRuns(session)?.find(({ stored }) =>
    stored.seed === week && !stored.isPractice
  );
  if (!run) return "Not begun";
  return run.isOver ? `Opened ${summaryOf(run)}` : "Under way";
}
