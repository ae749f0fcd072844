// The kinds of question that can be asked at a table, and how each is answered.
import { formatCode } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import type { Activity, Question } from "./activity.ts";
import { ClueEditor } from "./editors/clue_editor.ts";
import {
  GuessEditor,
  PlayedGuessEditor,
  SecretEditor,
} from "./editors/code_editor.ts";
import {
  CorrectionEditor,
  MoveNumberEditor,
} from "./editors/correction_editor.ts";
import type { Cursor } from "./editors/cursor.ts";
import type { Editor } from "./editors/editor.ts";
import { NotesEditor } from "./editors/notes_editor.ts";
import { ReadingEditor } from "./editors/reading_editor.ts";
import { ReplyEditor } from "./editors/reply_editor.ts";
import { SymbolsEditor } from "./editors/symbols_editor.ts";

/** How one kind of question is put to the player. */
interface QuestionKind<Asked extends Question> {
  /** What plain mode prints before the answer. */
  prompt(question: Asked, rules: Rules): string;
  /** Whether an empty line answers it. Otherwise such a line is passed over. */
  readonly takesEmptyLine?: boolean;
  /** What the keypad beside the board has on it. Without one, the whole panel is left out. */
  readonly keypad?: "symbols" | "replies";
  /** The editors that a board answers it with. Each gets the inputs that those before it leave unused. */
  editors(question: Asked, activity: Activity, cursor: Cursor): Editor[];
}

const QUESTIONS: {
  readonly [Kind in Question["kind"]]: QuestionKind<Question & { kind: Kind }>;
} = {
  secret: {
    prompt: () => "Your secret",
    keypad: "symbols",
    editors: (_, activity) => [new SecretEditor(activity)],
  },
  guess: {
    prompt: () => "Your guess",
    keypad: "symbols",
    editors: (_, activity, cursor) => [
      new NotesEditor(activity, cursor),
      new GuessEditor(activity),
    ],
  },
  reply: {
    prompt: ({ guess }, rules) =>
      `Your reply to ${formatCode(rules, guess)} (${
        rules.scoring.howToType(rules)
      })`,
    keypad: "replies",
    editors: (_, activity) => [new ReplyEditor(activity)],
  },
  played: {
    prompt: ({ advice }, rules) =>
      `The guess you played (Enter for ${formatCode(rules, advice.guess)})`,
    takesEmptyLine: true,
    keypad: "symbols",
    editors: (_, activity, cursor) => [
      new CorrectionEditor(activity, cursor),
      new PlayedGuessEditor(activity),
    ],
  },
  correction: {
    prompt: () => "Type /undo, /fix and a move's number, or /quit",
    editors: (_, activity, cursor) => [
      new CorrectionEditor(activity, cursor),
      new MoveNumberEditor(activity),
    ],
  },
  symbols: {
    prompt: () => "Your answer",
    takesEmptyLine: true,
    keypad: "symbols",
    editors: (
      _,
      activity,
      cursor,
    ) => [new NotesEditor(activity, cursor), new SymbolsEditor()],
  },
  read: {
    prompt: () => "Press Enter to go on",
    takesEmptyLine: true,
    keypad: "symbols",
    editors: (_, activity) => [new ReadingEditor(activity)],
  },
  clue: {
    prompt: ({ guess }, rules) =>
      `The number of the clue that ${formatCode(rules, guess)} breaks`,
    keypad: "symbols",
    editors: ({ guess }, activity) => [new ClueEditor(activity, guess)],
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
