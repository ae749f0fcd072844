import type { Coach } from "../coach/coach.ts";
import { type GuessingGame, whyRuledOut } from "../game/guessing_game.ts";
import { modeOf } from "../game/modes.ts";
import { roundLine } from "../game/narration.ts";
import { Notes, withDotsFilled } from "../game/notes.ts";
import { formatCode } from "../rules/code.ts";
import { endsInWin } from "../rules/move.ts";
import type { Session } from "../session/session.ts";
import type { Candidates } from "../solver/mod.ts";
import { levelRates, loadAdvisor } from "../storage/books.ts";
import { InputError } from "../support/errors.ts";
import { counted, grouped, percentage } from "../support/words.ts";
import type { Aids, BoardSide } from "../table/activity.ts";
import { Desk, type Show } from "../table/desk.ts";
import type { Answer } from "../table/entry.ts";
import type { View } from "../table/view.ts";
import { keyed } from "../ui/screen.ts";
import type { Coached } from "./coaching.ts";
import {
  GameActivity,
  type GameSetting,
  moveIndex,
  possibleLine,
} from "./game_activity.ts";

export class GuessingActivity<Played extends GuessingGame = GuessingGame>
  extends GameActivity<Played>
  implements Coached {
  override readonly desk: Desk = new Desk(
    this.game.setup.notes ?? new Notes(this.rules),
  );
  /** It stays so while the player may still choose to play on. */
  #isSecretHidden = false;

  constructor(game: Played, session: Session, setting?: GameSetting) {
    super(game, session, setting);
    this.desk.helped = !!game.setup.helped;
  }

  override get aids(): Aids {
    const hasHelp = this.session.isOn("help");
    const rowCheck = hasHelp && this.session.isOn("rowCheck");
    return { hints: hasHelp, markCheck: hasHelp, rowCheck };
  }

  override status(isDrawn: boolean): string[] {
    const { game } = this;
    if (isDrawn && this.desk.slide) return [];
    if (isDrawn) return [possibleLine(game.candidates), ...this.remarks()];
    return this.isOver ? [] : [roundLine(game)];
  }

  override opening(): string[] {
    return [...super.opening(), ...this.#odds()];
  }

  override news(): string[] {
    const moves = super.news();
    return moves.length > 0 ? [...moves, ...this.remarks()] : [];
  }

  /** A dot in a guess stands for the symbol that is held in its place. */
  override answer(answer: Answer): void {
    if (answer.kind !== "text") super.answer(answer);
    else {this.game.answer(
        withDotsFilled(this.rules, this.desk.notes!, answer.text),
      );}
    this.desk.show();
  }

  get fitting(): Candidates {
    return this.game.candidates;
  }

  giveUp(): void {
    this.game.giveUp();
  }

  /** The next hint. Where the coach has no more to say, that is Expert's guess. */
  async hint(coach: Coach): Promise<Show> {
    return this.desk.slide?.isLast
      ? await this.advice()
      : await this.session.pace(coach.gameHint());
  }

  async advice(): Promise<Show> {
    const { adviceSlide } = await import("../coach/advice.ts");
    const { rules, candidates, setup } = this.game;
    const advisor = await loadAdvisor(rules, setup.consistent);
    return { slides: [adviceSlide(candidates, advisor)] };
  }

  explainMove(number: string): string {
    if (this.game.played === 0) {
      throw new InputError("There is no hint or guess to explain yet.");
    }
    return this.describeMove(
      number ? moveIndex(this.game, number) : this.game.played - 1,
    );
  }

  /** Says whether the move of an index could have won, and what it did. */
  protected describeMove(index: number): string {
    const [before, after] = this.game.candidates.history().slice(index);
    const { guess } = after.moves[index];
    const codes = counted(before.size, "code");
    const effect = `it left ${grouped(after.size)} of ${codes}`;
    if (before.has(guess)) {
      const name = formatCode(this.rules, guess);
      return `${name} could have been the secret, and ${effect}.`;
    }
    const why = whyRuledOut({ ...this.evidence, moves: before.moves }, guess);
    return `${why} So it could not win, but a probe can be the best guess: ${effect}.`;
  }

  override async offerSecondChance(view: View): Promise<boolean> {
    if (!this.game.mayPlayOn) return false;
    this.#isSecretHidden = true;
    view.announce("Out of rounds, so this game counts as lost.", [
      "The secret is still hidden, if you want to find it anyway.",
    ]);
    const end = keyed("Enter", "Show the secret", "End the game here", false);
    const playsOn = await view.offer([
      keyed("p", "Play on", "Keep guessing, just for yourself", true),
      { ...end, isCancel: true },
    ]);
    this.#isSecretHidden = false;
    if (playsOn) this.game.playOn();
    return playsOn;
  }

  override get sides(): BoardSide[] {
    const [side] = super.sides;
    return [this.#isSecretHidden ? { ...side, secret: undefined } : side];
  }

  /** What is worth saying about the last round, unasked. */
  protected remarks(): string[] {
    const { guesses, size, previous, moves, rules } = this.game.candidates;
    if (!previous) return this.#odds();
    const code = formatCode(rules, guesses.at(-1)!);
    const earlier = guesses.indexOf(guesses.at(-1)!) + 1;
    const repeat = `You already tried ${code} in move ${earlier}`;
    if (earlier < guesses.length) {
      return [`${repeat}; the repeat still counts.`];
    }
    if (size !== previous.size || endsInWin(rules, moves)) return [];
    const why = "every code that was left gives it that reply";
    return [`${code} could tell you nothing: ${why}.`];
  }

  /** Warns of rules under which even the best play often loses. */
  #odds(): string[] {
    const { rules, setup } = this.game;
    const rate = modeOf(setup).hasPar &&
      levelRates(rules, setup.consistent)?.expert;
    if (!rate || rate === 1) return [];
    const odds = `${percentage(rate, 1)} within ${rules.rounds} rounds`;
    return [`This is hard: even Expert wins only ${odds}.`];
  }
}
