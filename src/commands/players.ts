import type { Ai } from "../ai/ai.ts";
import { LEVELS } from "../ai/levels.ts";
import { Coach } from "../game/coach.ts";
import type { Setup } from "../game/game_log.ts";
import { loadAdvisor, loadBook } from "../storage/books.ts";

/** Makes the computer player of a game that has a level. */
export async function loadOpponent(setup: Setup): Promise<Ai> {
  const { rules, seed, consistent, level } = setup;
  const book = level === "expert"
    ? await loadBook(rules, consistent)
    : undefined;
  return LEVELS[level!].create({ seed, consistent, book });
}

/** Makes the coach that gives a game's hints. */
export async function loadCoach({ rules, consistent }: Setup): Promise<Coach> {
  return new Coach(await loadAdvisor(rules, consistent));
}
