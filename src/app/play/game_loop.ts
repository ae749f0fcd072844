import { Coach } from "../../coach/coach.ts";
import type { Ending } from "../../game/ending.ts";
import type { Game } from "../../game/game.ts";
import { RuledOut } from "../../game/guessing_game.ts";
import { modeOf } from "../../game/modes.ts";
import type { Code } from "../../rules/code_set.ts";
import type { Deduction } from "../../solver/mod.ts";
import { loadAdvisor } from "../../storage/books.ts";
import type { Recorder } from "../../storage/records/recorder.ts";
import { InputError } from "../../support/input_error.ts";
import { quoted } from "../../support/words.ts";
import type { CommandInfo, GameView } from "../../terminal/game_view.ts";
import { EndOfInput, InputFailure } from "../../terminal/terminal.ts";
import { whyRuledOut } from "../../text/remarks.ts";
import type { Session } from "../session.ts";
import { SLASH_COMMANDS, type SlashCommand } from "./slash_commands.ts";

/** Carries a game's questions to the player, and the answers back. Every mode runs on it. */
export class GameLoop {
  readonly game: Game;
  readonly session: Session;
  readonly view: GameView;
  readonly recorder: Recorder;
  /** The step of the latest hint, until the next move. */
  lastStep?: Deduction;
  readonly #commands: readonly SlashCommand[];
  #coach?: Coach;
  #isLeft = false;

  constructor(
    game: Game,
    session: Session,
    recorder: Recorder,
    aside?: string,
  ) {
    this.game = game;
    this.session = session;
    this.recorder = recorder;
    this.#commands = SLASH_COMMANDS.filter(({ isFor }) =>
      isFor?.(game) ?? true
    );
    this.view = session.screen.open({ game, commands: this.#commands, aside });
  }

  /** The commands of this game. */
  get commands(): readonly CommandInfo[] {
    return this.#commands;
  }

  /** The game's coach. Asking for it marks the game as played with help. */
  async coach(): Promise<Coach> {
    const { game } = this;
    game.helped = true;
    return this.#coach ??= new Coach(
      game,
      await loadAdvisor(game.rules, game.setup.consistent),
    );
  }

  /** Has `run` return with the game as it stands. */
  leave(): void {
    this.#isLeft = true;
  }

  /** Plays until the game ends or is left, taking `guesses` first. Tells how it ended. */
  async run(guesses?: Iterator<string, void>): Promise<Ending | undefined> {
    const { game, view } = this;
    while (!this.#isLeft) {
      while (!await this.#prepareAndStore());
      view.update();
      if (game.ending) return game.ending;
      const text = (game.question.kind === "guess" && guesses?.next().value) ||
        await this.#ask();
      try {
        await this.#take(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        view.refuse(
          error instanceof RuledOut
            ? this.#hardModeRefusal(error.guess)
            : error.message,
        );
      }
    }
  }

  /** Stored before it is shown: nothing that the player has seen can be lost. False if the game had to catch up instead. */
  async #prepareAndStore(): Promise<boolean> {
    const { game, session, recorder } = this;
    try {
      await session.pace(game.prepare());
      // Only the board shows how many codes the other side has left.
      if (session.screen.live) {
        await session.pace(game.candidatesOf("computer").prepare());
      }
    } catch (error) {
      recorder.saveProgress(game);
      throw error;
    }
    const mayBeCorrected = game.outcome === "contradiction" &&
      session.isAttended;
    return game.ending && !mayBeCorrected
      ? recorder.finish(game)
      : recorder.saveProgress(game);
  }

  async #ask(): Promise<string> {
    try {
      return await this.view.ask();
    } catch (error) {
      // The solver has no game to finish, so its input may end at any time.
      if (!(error instanceof EndOfInput && modeOf(this.game).isRecorded)) {
        throw error;
      }
      throw new InputFailure("The input ended before the game did.");
    }
  }

  async #take(text: string): Promise<void> {
    const [, name, argument] =
      /^(\/\S*)\s*(.*)$/s.exec(text.normalize("NFKC")) ?? [];
    const command = this.#commands.find((command) =>
      command.name === name?.toLowerCase()
    );
    if (this.recorder.catchUp(this.game) && !command?.worksAnywhere) {
      return this.session.screen.say(`So ${quoted(text)} has not been played.`);
    }
    if (!name) {
      if (text || this.game.question.kind === "played") this.game.answer(text);
      this.lastStep = undefined;
      return;
    }

    if (command) return await command.run(this, argument);
    throw new InputError(
      `${quoted(text)} is no command here. /help lists them.`,
    );
  }

  #hardModeRefusal(guess: Code): string {
    return `Hard mode takes only codes that fit. ${
      whyRuledOut(this.game, guess)
    }`;
  }
}
