import { bold, cyan, dim } from "@std/fmt/colors";
import { adviceLines } from "../game/advice_text.ts";
import { describeSuspects } from "../game/remarks.ts";
import { formatCode, parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { describeCodes, rulesTitle } from "../rules/describe.ts";
import { endsInWin, parseMove } from "../rules/move.ts";
import { parseReply } from "../rules/reply.ts";
import { type Candidates, findSuspects } from "../solver/mod.ts";
import { InputError } from "../support/errors.ts";
import { complete } from "../support/steps.ts";
import { counted } from "../support/words.ts";
import { drawBoard } from "../terminal/board.ts";
import { wrap } from "../terminal/layout.ts";
import type { Screen } from "../terminal/screen.ts";
import { replyPrompt } from "./questions.ts";
import {
  leftCommand,
  runSlashCommand,
  type SlashCommand,
  withHelp,
} from "./slash_commands.ts";
import type { Advise } from "./solve.ts";

const LISTED = 6;

/** Suggests a guess, takes the guess really played and its reply, and goes on. */
export class SolveLoop {
  readonly #advise: Advise;
  readonly #screen: Screen;
  readonly #commands: readonly SlashCommand[];
  #candidates: Candidates;
  #shown?: Candidates;
  #suggested?: Code;
  /** The guess that awaits its reply. */
  #played?: Code;
  #quit = false;

  constructor(candidates: Candidates, advise: Advise, screen: Screen) {
    this.#candidates = candidates;
    this.#advise = advise;
    this.#screen = screen;
    this.#commands = withHelp(screen, [
      `Type each guess, ${
        describeCodes(candidates.rules.spec)
      }, then its reply.`,
    ], [
      leftCommand(screen, () => this.#candidates),
      {
        name: "/undo",
        help: "take back your last entry",
        run: () => this.#undo(),
      },
      { name: "/quit", help: "leave the solver", run: () => this.#quit = true },
    ]);
  }

  /** Goes on until the secret has been played, or the user leaves. */
  async run(): Promise<void> {
    while (!this.#quit && !this.#solved) {
      if (this.#shown !== this.#candidates) this.#show();
      const text = await this.#screen.ask(this.#prompt());
      try {
        if (!await runSlashCommand(this.#commands, text)) this.#take(text);
      } catch (error) {
        this.#screen.refuse(error);
      }
    }
    if (this.#solved) {
      this.#showPage([]);
      this.#screen.say(
        `Solved in ${counted(this.#candidates.moves.length, "guess")}.`,
      );
    }
  }

  get #solved(): boolean {
    const { rules, moves, size } = this.#candidates;
    return size > 0 && endsInWin(rules, moves);
  }

  #prompt(): string {
    const { rules } = this.#candidates;
    if (this.#played !== undefined) return replyPrompt(rules, this.#played);
    if (this.#suggested === undefined) return "Type /undo or /quit";
    return `The guess you played (Enter for ${
      formatCode(rules, this.#suggested)
    })`;
  }

  #take(text: string): void {
    const { rules } = this.#candidates;
    if (this.#suggested === undefined) return;
    if (this.#played === undefined && !text.includes(":")) {
      this.#played = text ? parseCode(rules, text) : this.#suggested;
      return;
    }
    this.#candidates = this.#candidates.after(
      this.#played === undefined
        ? parseMove(rules, text)
        : { guess: this.#played, reply: parseReply(rules, text) },
    );
    this.#played = undefined;
  }

  #undo(): void {
    const { previous } = this.#candidates;
    if (this.#played !== undefined) this.#played = undefined;
    else if (previous) this.#candidates = previous;
    else throw new InputError("There is nothing to take back.");
  }

  #show(): void {
    const candidates = this.#shown = this.#candidates;
    if (candidates.size === 0) {
      this.#suggested = undefined;
      const suspects = describeSuspects(
        candidates,
        complete(findSuspects(candidates)),
      );
      return this.#showPage(["No code fits these moves.", ...suspects]);
    }
    const advice = this.#advise(candidates);
    this.#suggested = advice.guess;
    this.#showPage(adviceLines(candidates, advice, LISTED));
  }

  #showPage(status: readonly string[]): void {
    const candidates = this.#candidates;
    const commands = this.#commands.map(({ name }) => name).join(" ");
    const title = bold(cyan(`${rulesTitle(candidates.rules.spec)} - Solver`));
    this.#screen.show((rows, columns) => {
      if (!this.#screen.paged) return [...status];
      const below = status.flatMap((line) => wrap(line, columns));
      const board = {
        sides: [{ heading: "Guess", candidates, pending: this.#played }],
        rounds: candidates.moves.length + (status.length > 0 ? 1 : 0),
      };
      const drawn = drawBoard(board, rows - below.length - 3, columns);
      return [`${title}   ${dim(commands)}`, "", ...drawn, "", ...below];
    });
  }
}
