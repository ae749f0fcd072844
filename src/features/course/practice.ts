import { dim } from "@std/fmt/colors";
import type { Coach } from "../../coach/coach.ts";
import { SoloGame } from "../../game/modes/solo.ts";
import { endingLine } from "../../game/narration.ts";
import { Notes } from "../../game/notes.ts";
import type { Coached } from "../../play/coaching.ts";
import { COMMANDS } from "../../play/commands.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import type { Code } from "../../rules/code.ts";
import { score } from "../../rules/move.ts";
import type { Session } from "../../session/session.ts";
import { Candidates } from "../../solver/mod.ts";
import { InputError, unlessRefused } from "../../support/errors.ts";
import { present } from "../../support/lists.ts";
import type { BoardSide, Question } from "../../table/activity.ts";
import type { Show, Slide } from "../../table/desk.ts";
import { type Answer, EMPTY_ANSWER, guessIn } from "../../table/entry.ts";
import { PositionActivity } from "../../table/slide_show.ts";
import { Table } from "../../table/table.ts";
import type { View } from "../../table/view.ts";
import { warning } from "../../ui/palette.ts";
import {
  type Exercise,
  type GuidedGame,
  positionOf,
  type Verdict,
} from "./exercise.ts";

export interface Practised {
  readonly view: View;
  readonly isSolved: boolean;
  /** Whether that was at the first try, and with no help. */
  readonly isClean: boolean;
}

/** Sets an exercise or a guided game, and shows its verdict. Undefined if the player leaves. */
export async function practise(
  task: Exercise | GuidedGame,
  session: Session,
): Promise<Practised | undefined> {
  const activity = "secret" in task
    ? new GuidedActivity(task, session)
    : new ExerciseActivity(task, session);
  const table = await Table.open(activity, session, COMMANDS);
  if (!await table.run()) return undefined;
  const { isSolved, misses, lines: [headline, ...details] } = activity.result;
  table.view.announce(headline, details, { isWon: isSolved });
  const isClean = isSolved && misses === 0 && !activity.desk.helped;
  return { view: table.view, isSolved, isClean };
}

interface Result {
  readonly isSolved: boolean;
  readonly misses: number;
  readonly lines: readonly string[];
}

/** Asks one question about a position, until the answer is right. */
class ExerciseActivity extends PositionActivity implements Coached {
  override readonly question: Question;
  readonly fitting: Candidates;
  readonly #exercise: Exercise;
  readonly #session: Session;
  /** What was made of each answer, and of the last one while that is on view. */
  readonly #verdicts: Verdict[] = [];
  #verdict?: Verdict;
  /** What the player has entered last. */
  #answer: Answer = EMPTY_ANSWER;
  #tipsGiven = 0;
  #hasGivenUp = false;

  constructor(exercise: Exercise, session: Session) {
    super(positionOf(exercise));
    this.question = exercise.question;
    this.fitting = Candidates.of(exercise.rules, exercise.clues);
    this.#exercise = exercise;
    this.#session = session;
  }

  override get isOver(): boolean {
    return this.#hasGivenUp || !!this.#verdict?.isRight;
  }

  /** Once it is over, the row that the verdict speaks of stays on the board. */
  override get sides(): BoardSide[] {
    const [side] = super.sides;
    const guess = this.isOver ? this.#guessDiscussed() : undefined;
    if (guess === undefined) return [side];
    const reply = side.secret === undefined
      ? undefined
      : score(this.rules, guess, side.secret);
    return [{ ...side, rows: [...side.rows, { guess, reply }] }];
  }

  override get lit(): Slide["lit"] {
    return super.lit ?? this.#exercise.pointer?.lit;
  }

  get result(): Result {
    const lines = this.#hasGivenUp
      ? ["Here is the answer.", this.#exercise.solution]
      : ["Right!", this.#verdict!.text];
    const misses = this.#verdicts.length - 1;
    return { isSolved: !this.#hasGivenUp, misses, lines };
  }

  override opening(): string[] {
    const { text, pointer, howToAnswer } = this.#exercise;
    const notes = present([pointer?.text, howToAnswer?.commands]);
    return [...super.opening(), ...text, ...notes];
  }

  override news(): string[] {
    const verdict = this.#verdict;
    if (this.isOver || !verdict) return [];
    this.#verdict = undefined;
    return [verdict.text];
  }

  override status(isDrawn: boolean): string[] {
    const { text, pointer, howToAnswer } = this.#exercise;
    const verdict = this.#verdict && warning(this.#verdict.text);
    const keys = howToAnswer && dim(howToAnswer.keys);
    return isDrawn ? present([verdict, ...text, pointer?.text, keys]) : [];
  }

  override async answer(answer: Answer): Promise<void> {
    const judged = this.#exercise.judge({
      answer,
      notes: this.desk.notes ?? new Notes(this.rules),
    });
    this.#verdict = "next" in judged
      ? await this.#session.pace(judged)
      : judged;
    this.#verdicts.push(this.#verdict);
    this.#answer = answer;
    this.desk.show();
  }

  async hint(coach: Coach): Promise<Show> {
    const { tips } = this.#exercise;
    // A verdict is about the last answer, and would be stale beside a hint.
    this.#verdict = undefined;
    if (tips) {
      const text = `Hint: ${tips[this.#tipsGiven++ % tips.length]}`;
      return { slides: [{ text, offer: coach.offer("for more") }] };
    }
    const isGame = this.question.kind === "guess";
    const work = isGame ? coach.gameHint(false) : coach.puzzleHint();
    return await this.#session.pace(work);
  }

  giveUp(): void {
    this.#hasGivenUp = true;
  }

  explainMove(): string {
    throw new InputError("There is no hint or guess to explain yet.");
  }

  #guessDiscussed(): Code | undefined {
    if ("guess" in this.question) return this.question.guess;
    if (this.#hasGivenUp) return undefined;
    return unlessRefused(() => guessIn(this.rules, this.#answer));
  }
}

/** A whole game in the course. It is not stored. */
class GuidedActivity extends GuessingActivity {
  override readonly textRows: number = 5;
  readonly #task: GuidedGame;

  constructor(task: GuidedGame, session: Session) {
    super(new SoloGame({ ...task, id: "", mode: "solo", seed: 0 }), session);
    this.#task = task;
  }

  override get heading(): { title: string; position: string } {
    return { position: "", ...this.#task };
  }

  get result(): Result {
    const lines = [endingLine(this.game, this.game.ending!)];
    return { isSolved: this.game.outcome === "win", misses: 0, lines };
  }

  override opening(): string[] {
    const { position, title, text } = this.#task;
    return ["", `${position}: ${title}`, ...text];
  }

  override status(isDrawn: boolean): string[] {
    return [...isDrawn ? this.#task.text : [], ...super.status(isDrawn)];
  }
}
