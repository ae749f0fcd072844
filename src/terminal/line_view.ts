import type { Game } from "../game/game.ts";
import {
  gameTitle,
  howToPlay,
  moveLines,
  outcomeLine,
  roundLine,
} from "../game/narration.ts";
import { remarksOnRound } from "../game/remarks.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import { formatCode } from "../rules/code.ts";
import type { GameView } from "./game_view.ts";
import type { Screen } from "./screen.ts";

/** Tells a game in the plain lines that scripts and screen readers follow. */
export class LineView implements GameView {
  readonly #game: Game;
  readonly #screen: Screen;
  #roundsTold = 0;
  #roundOpened?: number;

  constructor(game: Game, screen: Screen) {
    this.#game = game;
    this.#screen = screen;
    screen.show(() => [
      gameTitle(game.setup),
      ...howToPlay(game.setup),
      "Type /help for commands.",
    ]);
  }

  showMoves(): void {
    const lines = moveLines(this.#game, this.#roundsTold);
    if (lines.length > 0) lines.push(...remarksOnRound(this.#game));
    for (const line of lines) this.#screen.say(line);
    this.#roundsTold = this.#game.played;
  }

  showRound(): void {
    const game = this.#game;
    if (game.question === "secret" || this.#roundOpened === game.played) return;
    this.#roundOpened = game.played;
    this.#screen.say(roundLine(game));
    if (game instanceof ReverseGame) {
      const guess = formatCode(game.rules, game.guess);
      this.#screen.say(`Computer guesses ${guess}`);
      if (game.remark) this.#screen.say(game.remark);
    }
  }

  showOutcome(): void {
    this.#screen.say(outcomeLine(this.#game));
  }
}
