import { dim } from "@std/fmt/colors";
import type { Coach } from "../../coach/coach.ts";
import { showSolution, solutionOffer } from "../../coach/solution.ts";
import { whyRuledOut } from "../../game/guessing_game.ts";
import { clueLines } from "../../game/narration.ts";
import type { Next } from "../../play/game_activity.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import type { Code } from "../../rules/code.ts";
import { fits } from "../../rules/move.ts";
import { winningReply } from "../../rules/reply.ts";
import type { GameRecord } from "../../storage/recorder.ts";
import { minutesAndSeconds } from "../../support/dates.ts";
import type { BoardRow, BoardSide } from "../../table/activity.ts";
import type { Show } from "../../table/desk.ts";
import type { Table } from "../../table/table.ts";
import type { Card } from "../../table/view.ts";

export default class PuzzleActivity extends GuessingActivity {
  override readonly textRows: number = 5;

  /** How long it has been open, over all its sittings, if that is known. */
  #seconds = this.game.setup.seconds;
  /** When it would have begun, had it never been left. */
  readonly #start = this.session.now().getTime() - 1000 * (this.#seconds ?? 0);
  readonly #isTimed = this.#seconds !== undefined && !this.game.ending;

  override get mostRows(): number {
    return this.evidence.moves.length + this.game.limit;
  }

  override get sides(): BoardSide[] {
    const tries = this.game.candidatesOf("player").guesses.map(
      (guess): BoardRow => {
        const broken = this.#brokenBy(guess);
        const result = broken
          ? { remark: dim(`✗ ${broken}`) }
          : { reply: winningReply(this.rules) };
        return { guess, label: "try", ...result };
      },
    );
    return [{
      secret: this.game.ending?.secret,
      rows: [...this.evidence.moves, ...tries],
    }];
  }

  override get record(): GameRecord {
    const record = super.record;
    if (!this.isOver) this.#readClock();
    return { ...record, log: { ...record.log, seconds: this.#seconds } };
  }

  override opening(): string[] {
    return [...super.opening(), ...clueLines(this.rules, this.evidence.moves)];
  }

  override status(isDrawn: boolean): string[] {
    return isDrawn
      ? [...this.remarks(), "One code fits all the clues."]
      : super.status(false);
  }

  override prepare(): Promise<void> {
    this.#readClock();
    return super.prepare();
  }

  /** A puzzle's hints never go past the reasoning, or they would give the answer away. */
  override hint(coach: Coach): Promise<Show> {
    return this.session.pace(coach.puzzleHint());
  }

  protected override describeMove(index: number): string {
    const tries = this.game.candidatesOf("player").guesses;
    return whyRuledOut(this.evidence, tries[index]);
  }

  protected override lastWords(): string[] {
    const isTimed = this.game.outcome === "win" && this.#seconds !== undefined;
    return isTimed ? [`Your time: ${minutesAndSeconds(this.#seconds!)}.`] : [];
  }

  override async showEnding(
    table: Table,
    details: readonly string[],
    card?: Card,
  ): Promise<void> {
    await super.showEnding(table, details, card);
    // The board offers the solution, but lines have room for it.
    if (!this.session.screen.live) await showSolution(table);
  }

  override offers(table: Table): Next[] {
    return [solutionOffer(table)];
  }

  protected override remarks(): string[] {
    const guess = this.game.candidatesOf("player").guesses.at(-1);
    const broken = guess !== undefined && this.#brokenBy(guess);
    return broken
      ? [`That breaks clue ${broken}. ${whyRuledOut(this.evidence, guess)}`]
      : [];
  }

  /** The number of the first clue that a try does not fit, or 0. */
  #brokenBy(guess: Code): number {
    return this.evidence.moves.findIndex((clue) =>
      !fits(this.rules, clue, guess)
    ) + 1;
  }

  #readClock(): void {
    if (!this.#isTimed) return;
    const ms = this.session.now().getTime() - this.#start;
    this.#seconds = Math.max(0, Math.round(ms / 1000));
  }
}
