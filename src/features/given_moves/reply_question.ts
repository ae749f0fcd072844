// Asks at the table for the reply to one guess, which can then be clicked as well as typed.

import { dim } from "@std/fmt/colors";
import type { Evidence } from "../../reasoning/counts.ts";
import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Session } from "../../session/session.ts";
import type { Question } from "../../table/activity.ts";
import { type Answer, textOf } from "../../table/entry.ts";
import type { Script } from "../../table/roles.ts";
import { PositionActivity } from "../../table/slide_show.ts";
import { type Command, Table } from "../../table/table.ts";
import { reminder } from "../../ui/content.ts";

interface Asking<Result> {
  readonly rules: Rules;
  readonly guess: Code;
  /** Why the reply must be asked for. */
  readonly reasons: readonly string[];
  /** @throws {InputError} if the text is no answer. */
  read(text: string): Result;
}

/** Gives the answer, or "skip" if the player leaves the clue out. Undefined if they go back. */
export async function askForReply<Result>(
  asking: Asking<Result>,
  session: Session,
): Promise<Result | "skip" | undefined> {
  const question = new ReplyQuestion(asking);
  const commands: Command[] = [{
    name: "/skip",
    help: "leave this clue out",
    key: "Tab",
    label: "skip this clue",
    on: () => () => question.skip(),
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

class ReplyQuestion<Result> extends PositionActivity {
  override readonly question: Question;
  answered?: Result | "skip";
  readonly #asking: Asking<Result>;

  constructor(asking: Asking<Result>) {
    const evidence: Evidence = { rules: asking.rules, moves: [], noun: "clue" };
    super({ title: "What reply did this guess get?", evidence });
    this.question = { kind: "reply", guess: asking.guess };
    this.#asking = asking;
  }

  override get isOver(): boolean {
    return this.answered !== undefined;
  }

  override get script(): Script {
    const { reasons } = this.#asking;
    const how = 'You can also click the signs, or type words such as "none".';
    return {
      ...super.script,
      opening: () => [...reasons, "Type its reply, or skip."],
      status: [reminder(...reasons, dim(how))],
    };
  }

  override answer(answer: Answer): void {
    this.answered = this.#asking.read(textOf(answer));
  }

  skip(): void {
    this.answered = "skip";
  }
}
