import { type Mode, MODE_TITLES } from "../game/game_log.ts";
import { gameTitle } from "../game/narration.ts";
import { listUnfinished, type UnfinishedGame } from "../storage/unfinished.ts";
import { Failure, InputError } from "../support/errors.ts";
import { showBanner } from "../terminal/banner.ts";
import type { Choice } from "../terminal/prompts.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Run } from "./command_table.ts";
import type { Options } from "./options.ts";

// What the entries lead to is loaded once chosen, so that the menu comes up fast.
const games = () => import("./game_menu.ts");
const tools = () => import("./tool_menus.ts");

/** The main menu, which every game and tool returns to. */
export async function menu(options: Options, screen: Screen): Promise<void> {
  // Each visit has its own seed, or every game would have the same secret.
  for (let seed = options.seed;; seed++) {
    showBanner(screen);
    const unfinished = listUnfinished(
      seed === options.seed ? screen.warn : () => {},
    );
    const run = await screen.choose(
      "What would you like to do?",
      entries(unfinished),
    );
    if (!run) return;
    try {
      await run({ ...options, seed }, screen);
    } catch (error) {
      if (!(error instanceof Failure || error instanceof InputError)) {
        throw error;
      }
      screen.warn(error.message);
    }
  }
}

function entries(
  unfinished: readonly UnfinishedGame[],
): Choice<Run | undefined>[] {
  const entry = (name: string, description: string, value?: Run) => ({
    name,
    description,
    value,
  });
  const game = (mode: Mode, description: string) =>
    entry(
      MODE_TITLES[mode],
      description,
      async (options, screen) =>
        (await games()).playFromMenu(mode, options, screen),
    );
  const tool =
    (name: `${"solve" | "review" | "stats"}FromMenu`): Run =>
    async (options, screen) => (await tools())[name](options, screen);
  const resume = unfinished.slice(0, 1).map(({ log }) =>
    entry(
      "Resume",
      gameTitle(log),
      async (options, screen) =>
        (await games()).resumeFromMenu(unfinished, options, screen),
    )
  );
  return [
    game("solo", "Break the computer's secret code"),
    game("duel", "Take turns at each other's secret"),
    game("reverse", "Keep a secret in your head, and score the guesses"),
    game("daily", "Today's secret, the same for everyone"),
    game("adversary", "A host that dodges for as long as it honestly can"),
    entry(
      "Solver",
      "Get help with a game that you play elsewhere",
      tool("solveFromMenu"),
    ),
    entry(
      "Review",
      "See the skill and the luck in each guess",
      tool("reviewFromMenu"),
    ),
    entry("Stats", "Your wins, streaks and averages", tool("statsFromMenu")),
    // Last, so that the entries above keep their numbers.
    ...resume,
    entry("Quit", "Leave codebreaker"),
  ];
}
