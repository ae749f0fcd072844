import { bold, cyan, dim, green, yellow } from "@std/fmt/colors";
import type { Game } from "../game/game.ts";
import {
  gameTitle,
  howToPlay,
  outcomeLine,
  roundLine,
} from "../game/narration.ts";
import { remarksOnRound } from "../game/remarks.ts";
import { ReverseGame } from "../game/reverse_game.ts";
import { formatCode } from "../rules/code.ts";
import { type Board, drawBoard } from "./board.ts";
import type { GameView } from "./game_view.ts";
import { wrap } from "./layout.ts";
import type { Screen } from "./screen.ts";

/** Shows a game as one page with a board of its moves. */
export class BoardView implements GameView {
  readonly #game: Game;
  readonly #screen: Screen;
  readonly #commands: readonly string[];

  constructor(game: Game, screen: Screen, commands: readonly string[]) {
    this.#game = game;
    this.#screen = screen;
    this.#commands = commands;
  }

  /** The board is drawn from the game each time, so it has nothing to add. */
  showMoves(): void {}

  showRound(): void {
    const game = this.#game;
    const round = game.question === "secret"
      ? "First choose the secret that the computer must find."
      : roundLine(game);
    const status = `${round}   ${dim(this.#commands.join(" "))}`;
    this.#show(howToPlay(game.setup), status, game.rules.rounds);
  }

  showOutcome(): void {
    const game = this.#game;
    const colour = game.outcome === "win" ? green : yellow;
    this.#show([], bold(colour(outcomeLine(game))), game.played);
  }

  #show(help: readonly string[], status: string, rounds: number): void {
    const board = this.#board(rounds);
    this.#screen.show((rows, columns) => {
      const above = [
        bold(cyan(gameTitle(this.#game.setup))),
        ...help.flatMap((line) => wrap(line, columns)),
        "",
      ];
      const notes = this.#notes().flatMap((line) => wrap(line, columns));
      const below = ["", ...notes.map((line) => dim(line)), status];
      const room = rows - above.length - below.length;
      return [...above, ...drawBoard(board, room, columns), ...below];
    });
  }

  #board(rounds: number): Board {
    const game = this.#game;
    const awaitsReply = game instanceof ReverseGame && !game.outcome;
    const sides = game.guessers.map((guesser) => ({
      heading: guesser === "player" ? "You" : "Computer",
      candidates: game.candidatesOf(guesser),
      pending: awaitsReply ? game.guess : undefined,
    }));
    return { sides, rounds };
  }

  #notes(): string[] {
    const game = this.#game;
    if (game.outcome) return [];
    if (game instanceof ReverseGame) return game.remark ? [game.remark] : [];
    const secret = game.secretOf("player");
    const reminder = secret === undefined
      ? []
      : [`Your secret is ${formatCode(game.rules, secret)}.`];
    return [...remarksOnRound(game), ...reminder];
  }
}
