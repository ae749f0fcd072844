import { dim } from "@std/fmt/colors";
import type { Code } from "../../rules/code.ts";
import { parseReply, type Reply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Session } from "../../session/session.ts";
import { folded } from "../../support/words.ts";
import type { Question } from "../../table/activity.ts";
import { PositionActivity } from "../../table/slide_show.ts";
import { type Command, Table } from "../../table/table.ts";

/** Shows a guess on the board, and takes its reply by clicks or in words. Undefined if the player goes back. */
export async function askForReply(
  rules: Rules,
  guess: Code,
  reasons: readonly string[],
  session: Session,
): Promise<Reply | "skip" | undefined> {
  const question = new ReplyQuestion(rules, guess, reasons);
  const commands: Command[] = [{
    name: "/skip",
    help: "leave this clue out",
    key: "Tab",
    label: "skip this clue",
    on: () => () => void (question.answered = "skip"),
  }, {
    name: "/back",
    help: "go back to your text",
    key: "Esc",
    label: "back",
    on: (table) => () => table.leave(),
  }];
  await (await Table.open(question, session, commands)).run();
  return question.answered;
}

class ReplyQuestion extends PositionActivity {
  override readonly question: Question;
  answered?: Reply | "skip";
  readonly #reasons: readonly string[];

  constructor(rules: Rules, guess: Code, reasons: readonly string[]) {
    const evidence = { rules, moves: [], noun: "clue" };
    super({ title: "What reply did this guess get?", evidence });
    this.question = { kind: "reply", guess };
    this.#reasons = reasons;
  }

  override get isOver(): boolean {
    return this.answered !== undefined;
  }

  override status(): string[] {
    const how =
      "Click the signs of its reply, or type the reply in other words.";
    return [...this.#reasons, dim(how)];
  }

  override answer(text: string): void {
    this.answered = folded(text) === "skip"
      ? "skip"
      : parseReply(this.rules, text);
  }
}
