// The kinds of question that can be asked at a table, and how each is answered.
import { formatCode } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import type { Activity, Question } from "./activity.ts";
import type { Cursor } from "./editors/cursor.ts";
import type { Editor } from "./editors/editor.ts";

/** How one kind of question is put to the player. */
interface QuestionKind<Asked extends Question> {
  /** What plain mode prints before the answer. */
  prompt(question: Asked, rules: Rules): string;
  /** Whether an empty line answers it. Otherwise such a line is passed over. */
  readonly takesEmptyLine?: boolean;
  /** What the keypad beside the board has on it. Without one, the whole panel is left out. */
  readonly keypad?: "symbols" | "replies";
  /**
   * The editors that a board answers it with. Each gets the inputs that those before it leave unused.
   * They are loaded only here, since plain mode has no use for them.
   */
  editors(
    question: Asked,
    activity: Activity,
    cursor: Cursor,
  ): Promise<Editor[]>;
}

const QUESTIONS: {
  readonly [Kind in Question["kind"]]: QuestionKind<Question & { kind: Kind }>;
} = {
  secret: {
    prompt: () => "Your secret",
    keypad: "symbols",
    async editors(_, activity) {
      const { SecretEditor } = await import("./editors/code_editor.ts");
      return [new SecretEditor(activity)];
    },
  },
  guess: {
    prompt: () => "Your guess",
    keypad: "symbols",
    async editors(_, activity, cursor) {
      const { NotesEditor } = await import("./editors/notes_editor.ts");
      const { GuessEditor } = await import("./editors/code_editor.ts");
      return [
        new NotesEditor(activity, cursor),
        new GuessEditor(activity),
      ];
    },
  },
  reply: {
    prompt: ({ guess }, rules) =>
      `Your reply to ${formatCode(rules, guess)} (${
        rules.scoring.howToType(rules)
      })`,
    keypad: "replies",
    async editors(_, activity) {
      const { ReplyEditor } = await import("./editors/reply_editor.ts");
      return [new ReplyEditor(activity)];
    },
  },
  played: {
    prompt: ({ advice }, rules) =>
      `The guess you played (Enter for ${formatCode(rules, advice.guess)})`,
    takesEmptyLine: true,
    keypad: "symbols",
    async editors(_, activity, cursor) {
      const { CorrectionEditor } = await import(
        "./editors/correction_editor.ts"
      );
      const { PlayedGuessEditor } = await import("./editors/code_editor.ts");
      return [
        new CorrectionEditor(activity, cursor),
        new PlayedGuessEditor(activity),
      ];
    },
  },
  correction: {
    prompt: () => "Type /undo, or /fix and the number of a guess, or /quit",
    async editors(_, activity, cursor) {
      const { CorrectionEditor, MoveNumberEditor } = await import(
        "./editors/correction_editor.ts"
      );
      return [
        new CorrectionEditor(activity, cursor),
        new MoveNumberEditor(activity),
      ];
    },
  },
  symbols: {
    prompt: () => "Your answer",
    takesEmptyLine: true,
    keypad: "symbols",
    async editors(
      _,
      activity,
      cursor,
    ) {
      const { NotesEditor } = await import("./editors/notes_editor.ts");
      const { SymbolsEditor } = await import("./editors/symbols_editor.ts");
      return [new NotesEditor(activity, cursor), new SymbolsEditor()];
    },
  },
  read: {
    prompt: () => "Press Enter to continue",
    takesEmptyLine: true,
    keypad: "symbols",
    async editors(_, activity) {
      const { ReadingEditor } = await import("./editors/reading_editor.ts");
      return [new ReadingEditor(activity)];
    },
  },
  clue: {
    prompt: ({ guess }, rules) =>
      `The number of the clue that ${formatCode(rules, guess)} doesn't fit`,
    keypad: "symbols",
    async editors({ guess }, activity) {
      const { ClueEditor } = await import("./editors/clue_editor.ts");
      return [new ClueEditor(activity, guess)];
    },
  },
};

/** How a question is put to the player. */
export function kindOfQuestion(question: Question): QuestionKind<Question> {
  return QUESTIONS[question.kind];
}

/** The words that ask a question, without a colon or question mark. */
export function promptFor(rules: Rules, question: Question): string {
  return kindOfQuestion(question).prompt(question, rules);
}
