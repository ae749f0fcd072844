import type { NoteChange } from "../game/notes.ts";
import type { Session } from "../session/session.ts";
import { FatalInput, InputError } from "../support/errors.ts";
import { quoted } from "../support/words.ts";
import { EndOfInput, InputFailure } from "../ui/device/terminal.ts";
import type { Activity, Aids } from "./activity.ts";
import type { Slide } from "./desk.ts";
import type { Answer, Entry } from "./entry.ts";
import { LineView } from "./line_view.ts";
import type { Listing } from "./listing.ts";
import { describeClashes, describeNotes } from "./marks.ts";
import { kindOfQuestion } from "./questions.ts";
import { type Position, SlideShow } from "./slide_show.ts";
import type { View } from "./view.ts";

/** Carries a command out, given the text after its name. It may refuse with an `InputError`. */
export type Handler = (argument: string) => Promise<unknown> | void;

/** Something that a player can ask for, by its name or its key. */
export interface Command extends Listing {
  /** The aid without which it is not on offer. */
  readonly needs?: keyof Aids;
  /** What it does at a table, or nothing where it is not on offer. */
  on(table: Table): Handler | false | undefined;
}

/** Carries an activity's questions to the player, and the entries back. */
export class Table<Played extends Activity = Activity> {
  readonly activity: Played;
  readonly session: Session;
  readonly view: View;
  readonly #commands: readonly Command[];
  #isLeft = false;

  private constructor(
    activity: Played,
    session: Session,
    view: View,
    commands: readonly Command[],
  ) {
    this.activity = activity;
    this.session = session;
    this.view = view;
    this.#commands = commands;
  }

  /** Begins to show an activity, on a board if the screen is live. */
  static async open<Played extends Activity>(
    activity: Played,
    session: Session,
    commands: readonly Command[],
  ): Promise<Table<Played>> {
    const { screen, liveScreen } = session;
    const board = liveScreen && await import("./board/board_view.ts");
    const view = board
      ? new board.BoardView(activity, liveScreen)
      : new LineView(activity, screen);
    return new Table(activity, session, view, commands);
  }

  /** Takes the player through some slides about a position, and then comes back here. */
  showSlides(position: Position, slides: readonly Slide[]): Promise<void> {
    return this.view.walkThrough(slides, async () => {
      const show = new SlideShow(position, slides);
      await (await Table.open(show, this.session, this.#commands)).run();
    });
  }

  /** The commands that are on offer just now. */

  get commands(): Command[] {
    return this.#commands.filter((command) =>
      this.view.suits(command) && command.on(this) &&
      (!command.needs || this.activity.aids[command.needs])
    );
  }

  /** Plays until the end, taking `guesses` first. False if the player leaves before that. */
  async run(guesses?: Iterator<string, void>): Promise<boolean> {
    const { activity, view } = this;
    while (!this.#isLeft) {
      try {
        await activity.prepare();
      } finally {
        // It is stored before it is shown, so that nothing seen can be lost, not even at Ctrl-C.
        activity.keeper?.store();
      }
      await this.#checkNotes();
      view.update();
      if (activity.isOver) return true;
      const text = activity.question.kind === "guess" && guesses?.next().value;
      const entry: Entry = text ? { kind: "text", text } : await this.#ask();
      try {
        await this.#perform(entry);
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof FatalInput) {
          throw error;
        }
        view.refuse(error.message);
      }
    }
    return false;
  }

  /** Has `run` return with the activity as it stands. */
  leave(): void {
    this.#isLeft = true;
    this.activity.keeper?.leave();
  }

  mark(change: NoteChange): Promise<void> {
    this.activity.desk.mark(change);
    return this.readNotes();
  }

  /** Tells a plain screen how the notes stand. */
  async readNotes(): Promise<void> {
    const { desk, evidence } = this.activity;
    await this.#checkNotes();
    this.view.narrate([
      describeNotes(desk.notes!),
      ...describeClashes(desk, evidence),
    ]);
  }

  /** Works out where the notes clash with the replies, or without that aid only with the rules. */
  #checkNotes(): Promise<void> {
    const { desk, evidence, aids } = this.activity;
    return desk.check(aids.markCheck ? evidence : { ...evidence, moves: [] });
  }

  async #ask(): Promise<Entry> {
    try {
      return await this.view.ask(this.commands);
    } catch (error) {
      const { ifInputEnds } = this.activity.script;
      if (error instanceof EndOfInput && ifInputEnds) {
        throw new InputFailure(ifInputEnds);
      }
      throw error;
    }
  }

  async #perform(entry: Entry): Promise<void> {
    const { activity } = this;
    activity.keeper?.checkOwnership();
    switch (entry.kind) {
      case "notes":
        return await this.mark(entry.change);
      case "command":
        return await this.#runCommand(entry.name, entry.argument);
      case "correction":
        return entry.move
          ? activity.corrections?.replace(entry.index, entry.move)
          : activity.corrections?.correct(entry.index);
      default:
        return await this.#answer(entry);
    }
  }

  async #runCommand(name: string, argument: string): Promise<void> {
    const run = this.commands.find((command) => command.name === name)?.on(
      this,
    );
    if (!run) {
      const typed = quoted(`${name} ${argument}`.trim());
      throw new InputError(
        `${typed} isn't a command that you can use here. Type /help for a list.`,
      );
    }
    await run(argument);
  }

  async #answer(answer: Answer): Promise<void> {
    const { activity, session } = this;
    const isEmpty = answer.kind === "text" && !answer.text;
    if (!isEmpty || kindOfQuestion(activity.question).takesEmptyLine) {
      return await activity.answer(answer);
    }
    // An empty line plays a hint's guess. In a pipe it may be an accident, so there it plays nothing.
    const code = activity.desk.slide?.guess;
    if (code !== undefined && session.audience.canBeAsked) {
      await activity.answer({ kind: "code", code });
    }
  }
}
