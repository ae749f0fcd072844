import { codeSentence, type HowToPlay } from "../game/how_to_play.ts";
import { clueLines } from "../game/narration.ts";
import { Notes } from "../game/notes.ts";
import type { Evidence } from "../reasoning/counts.ts";
import type { Fact } from "../reasoning/fact.ts";
import type { Code } from "../rules/code.ts";
import { Activity, type BoardSide, type Question } from "./activity.ts";
import { Desk, type Slide } from "./desk.ts";
import { describeNotes } from "./marks.ts";

/** A position that is on the table for its own sake, and is no game. */
export interface Position {
  readonly title: string;
  /** Where it stands among others, such as "3 of 9". */
  readonly position?: string;
  readonly evidence: Evidence;
  /** The notes that it starts with, if it has notes. */
  readonly notes?: readonly Fact[];
  readonly openSecret?: Code;
}

/** Shows a position. Exercises and slide shows build on this. */
export abstract class PositionActivity extends Activity {
  override readonly desk: Desk;
  override readonly textRows: number = 7;

  readonly #position: Position;

  constructor(position: Position) {
    super();
    const { evidence: { rules }, notes } = this.#position = position;
    this.desk = new Desk(notes && new Notes(rules, notes));
  }

  override get needsGrid(): boolean {
    return this.question.kind !== "guess";
  }

  override get howToPlay(): HowToPlay {
    const { rules } = this;
    const rows =
      "The rows on the board are clues: guesses with the replies that they earned.";
    const task = `${codeSentence(rules)} ${rows}`;
    return { rules, title: this.#position.title, task };
  }

  override get heading(): { title: string; position: string } {
    return { position: "", ...this.#position };
  }

  override get evidence(): Evidence {
    return this.#position.evidence;
  }

  override get mostRows(): number {
    const { kind } = this.question;
    const hasRowToAnswerIn = kind !== "read" && kind !== "notes";
    return this.evidence.moves.length + Number(hasRowToAnswerIn);
  }

  override get sides(): BoardSide[] {
    return [{ secret: this.#position.openSecret, rows: this.evidence.moves }];
  }

  override opening(): string[] {
    const { rules, desk: { notes }, heading: { title, position } } = this;
    return [
      "",
      `${position}: ${title}`,
      ...clueLines(rules, this.evidence.moves),
      ...notes?.facts.length ? [describeNotes(notes)] : [],
    ];
  }
}

/** Slides to read through, such as a lesson or a solution. Lines can't be turned like pages, so there all come at once. */
export class SlideShow extends PositionActivity {
  override isOver = false;
  override readonly question: Question = { kind: "read" };
  readonly #slides: readonly Slide[];

  constructor(position: Position, slides: readonly Slide[], isDrawn: boolean) {
    super(position);
    this.#slides = slides;
    if (isDrawn) this.desk.show({ slides, outlastsNotes: true });
  }

  override get heading(): { title: string; position: string } {
    const { title, position } = super.heading;
    const { showing } = this.desk;
    const page = showing && showing.slides.length > 1
      ? ` ${showing.at + 1} of ${showing.slides.length}`
      : "";
    return { title, position: position + page };
  }

  override status(isDrawn: boolean): string[] {
    return isDrawn ? [] : this.#slides.map(({ text }) => text);
  }

  override answer(): void {
    if (this.desk.canStep(1)) this.desk.step(1);
    else this.isOver = true;
  }
}
