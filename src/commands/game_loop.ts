import type { Game } from "../game/game.ts";
import { howToPlay } from "../game/narration.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import type { Recorder } from "../storage/recorder.ts";
import { BoardView } from "../terminal/board_view.ts";
import type { GameView } from "../terminal/game_view.ts";
import { LineView } from "../terminal/line_view.ts";
import { EndOfInput, InputFailure } from "../terminal/prompts.ts";
import type { Screen } from "../terminal/screen.ts";
import { gameCommands } from "./game_commands.ts";
import { replyPrompt } from "./questions.ts";
import {
  runSlashCommand,
  type SlashCommand,
  withHelp,
} from "./slash_commands.ts";

/** Carries a game's questions to the player, and the answers back. */
export class GameLoop {
  readonly #game: Game;
  readonly #screen: Screen;
  readonly #recorder: Recorder;
  readonly #commands: readonly SlashCommand[];
  readonly #view: GameView;
  #quit = false;

  constructor(game: Game, screen: Screen, recorder: Recorder) {
    this.#recorder = recorder;
    this.#game = game;
    this.#screen = screen;
    // The board has the rules on view already.
    const rules = screen.paged ? [] : howToPlay(game.setup);
    this.#commands = withHelp(screen, rules, [
      ...gameCommands(game, screen),
      {
        name: "/quit",
        help: "leave; the game can be resumed",
        run: () => this.#quit = true,
      },
    ]);
    this.#view = screen.paged
      ? new BoardView(game, screen, this.#commands.map(({ name }) => name))
      : new LineView(game, screen);
  }

  /** Plays until the game ends or is quit, taking `guesses` first. */
  async run(guesses?: Iterator<string, void>): Promise<void> {
    const game = this.#game;
    while (!this.#quit) {
      // Stored first: nothing that the player has seen can be lost.
      this.#recorder.keep(game);
      this.#view.showMoves();
      if (game.outcome) return this.#view.showOutcome();
      this.#view.showRound();
      const text = (game.question === "guess" && guesses?.next().value) ||
        await this.#ask();
      try {
        if (text && !await runSlashCommand(this.#commands, text)) {
          game.answer(text);
        }
      } catch (error) {
        this.#screen.refuse(error);
      }
    }
  }

  async #ask(): Promise<string> {
    try {
      return await this.#screen.ask(this.#prompt());
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
      throw new InputFailure("The input ended before the game did.");
    }
  }

  #prompt(): string {
    const game = this.#game;
    return game instanceof ReverseGame
      ? replyPrompt(game.rules, game.guess)
      : `Your ${game.question}`;
  }
}
