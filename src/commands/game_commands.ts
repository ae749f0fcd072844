import type { Coach } from "../game/coach.ts";
import type { Game } from "../game/game.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import type { Screen } from "../terminal/screen.ts";
import { leftCommand, type SlashCommand } from "./slash_commands.ts";

/** The commands that help with a game of this mode. */
export function gameCommands(game: Game, screen: Screen): SlashCommand[] {
  if (game instanceof ReverseGame) {
    const undo = (): void => {
      game.undo();
      screen.say("Your last reply is taken back.");
    };
    return [
      leftCommand(screen, () => game.candidates),
      { name: "/undo", help: "take back your last reply", run: undo },
    ];
  }
  let coach: Coach | undefined;
  const hint = async (): Promise<void> => {
    coach ??= await (await import("./players.ts")).loadCoach(game.setup);
    screen.say(coach.hint(game.askForHelp()));
  };
  return [
    {
      name: "/hint",
      help: "a deduction; asked again, the best guess",
      run: hint,
    },
    leftCommand(screen, () => game.askForHelp()),
  ];
}
