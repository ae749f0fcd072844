import { bold, cyan, dim, green, yellow } from "@std/fmt/colors";
import { type Mode, MODE_TITLES } from "../game/game_log.ts";
import { Failure, InputError } from "../rules/errors.ts";
import type { Choice } from "../terminal/prompts.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Run } from "./command_table.ts";
import { askRules, playFromMenu } from "./game_menu.ts";
import type { Options } from "./options.ts";
import { solve } from "./solve.ts";

/** The main menu, which every game and tool returns to. */
export async function menu(options: Options, screen: Screen): Promise<void> {
  // Each visit has its own seed, or every game would have the same secret.
  for (let seed = options.seed;; seed++) {
    screen.show(() => banner(screen));
    const run = await screen.choose("What would you like to do?", entries());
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

function banner(screen: Screen): string[] {
  if (!screen.paged) return ["", "codebreaker"];
  const pegs = green("●●") + yellow("○") + dim("·");
  return [`${pegs} ${bold(cyan("codebreaker"))}`, ""];
}

function entries(): Choice<Run | undefined>[] {
  const game = (mode: Mode, description: string): Choice<Run> => ({
    name: MODE_TITLES[mode],
    description,
    value: (options, screen) => playFromMenu(mode, options, screen),
  });
  return [
    game("solo", "Break the computer's secret code"),
    game("duel", "Take turns at each other's secret"),
    game("reverse", "Keep a secret in your head, and score the guesses"),
    {
      name: "Solver",
      description: "Get help with a game that you play elsewhere",
      value: solveFromMenu,
    },
    { name: "Quit", description: "Leave codebreaker", value: undefined },
  ];
}

async function solveFromMenu(given: Options, screen: Screen): Promise<void> {
  const options = await askRules(given, screen);
  if (options) await solve(options, screen);
}
