import { bold } from "@std/fmt/colors";
import type { Log } from "../game/log.ts";
import { BoardView } from "./board/board_view.ts";
import { Display } from "./display.ts";
import type { GameView, Scene } from "./game_view.ts";
import type { Key } from "./key.ts";
import { Keyboard } from "./keyboard.ts";
import {
  type Connection,
  entryAfter,
  type Prompts,
  sequenceFor,
} from "./prompts/prompts.ts";
import { type Choice, type Page, Screen } from "./screen.ts";
import type { Size, Terminal } from "./terminal.ts";
import { layOutMenu } from "./views/menu_layout.ts";
import { pagerFrame } from "./views/pager.ts";
import { keyHelp, styledMessage } from "./views/palette.ts";
import { rulesPage } from "./views/rules_page.ts";
import { paragraph } from "./views/wrap.ts";

/** A message for the next screen. */
export interface Message {
  readonly text: string;
  readonly isWarning?: boolean;
}

/** Has a prompt start over, on a screen that is drawn afresh. */
class Restart extends Error {}
/** Esc at a prompt. */
class Escape extends Error {}

/** The most rows of a menu's page that messages may take. */
const MESSAGE_ROWS = 6;

/** A screen that takes over the window: pages, arrow-key menus and the board. */
export class LiveScreen extends Screen {
  override readonly live = true;
  readonly #terminal: Terminal;
  readonly #display: Display;
  readonly #keyboard: Keyboard;

  readonly #kept: (() => readonly string[])[] = [];
  #giveBack?: () => void;
  #heading: readonly string[] = [];
  #messages: Message[] = [];

  constructor(terminal: Terminal) {
    super();
    this.#terminal = terminal;
    this.#giveBack = terminal.takeOver({
      resized: () => this.#keyboard.askForRedraw(),
      dying: () => this.close(),
    });
    this.#display = new Display(terminal);
    this.#keyboard = new Keyboard(terminal);
  }

  /** The size of the window. */
  get size(): Size {
    return this.#terminal.size();
  }

  override showHeading(lines: readonly string[]): void {
    this.#heading = lines;
  }

  override say(text: string): void {
    this.#messages.push({ text });
  }

  override warn(text: string): void {
    this.#messages.push({ text, isWarning: true });
  }

  /** Hands over the messages that no screen has shown yet. */
  takeMessages(): Message[] {
    return this.#messages.splice(0);
  }

  override keep(lines: readonly string[]): void {
    this.keepDrawing(() => lines);
  }

  /** The same for lines that are drawn at the very end, however that comes. */
  keepDrawing(draw: () => readonly string[]): void {
    this.#kept.push(draw);
  }

  /** Offers text to the clipboard. A terminal is free to ignore that. */
  override copy(text: string): void {
    this.#display.write(
      `\x1b]52;c;${
        btoa(String.fromCharCode(...new TextEncoder().encode(text)))
      }\x07`,
    );
    this.say(
      "Copied, if your terminal allows that. It also stays in the terminal when you leave.",
    );
  }

  /** Draws a frame unless more keys are waiting, and gives the next key. */
  showUntilKey(frame: Page): Promise<Key> {
    if (!this.#keyboard.hasKeys) this.#display.draw(frame(this.size));
    return this.#nextKey();
  }

  override async present(page: Page): Promise<void> {
    for (let top = 0;;) {
      const { lines, lastTop, pageRows } = pagerFrame(page, this.size, top);
      const { name } = await this.showUntilKey(() => lines);
      const moves: Partial<Record<Key["name"], number>> = {
        redraw: 0,
        up: -1,
        down: 1,
        pageUp: -pageRows,
        pageDown: pageRows,
      };
      const move = moves[name];
      if (move === undefined) return;
      top = Math.max(0, Math.min(lastTop, top + move));
    }
  }

  override explain(log: Pick<Log, "rules" | "mode">): Promise<void> {
    return this.present(rulesPage(log));
  }

  override async ask(message: string, unseen = false): Promise<string> {
    const messages = this.takeMessages();
    const prompts = await loadPrompts();
    const typed: string[] = [];
    try {
      return (await this.#untilDone(() => {
        const replay = [...typed];
        this.#display.drawAbovePrompt([
          ...this.#top(messages),
          ...paragraph(bold(message), this.size.columns),
        ]);
        return prompts.input(
          unseen,
          this.#connection(async () => {
            if (replay.length > 0) return replay.shift()!;
            this.#display.drawFooter([
              ` ${keyHelp([["Enter", "done"], ["Esc", "back"]]).join("   ")}`,
            ]);
            const keys = sequenceFor(await this.#promptKey());
            typed.push(keys);
            return keys;
          }),
        );
      })).trim();
    } catch (error) {
      if (error instanceof Escape) return "";
      throw error;
    }
  }

  override async choose<T>(
    message: string,
    choices: readonly Choice<T>[],
  ): Promise<Choice<T>> {
    const messages = this.takeMessages();
    const prompts = await loadPrompts();
    const wayOut = choices.find(({ isWayOut }) => isWayOut);
    let index = Math.max(0, choices.findIndex(({ preferred }) => preferred));
    try {
      return choices[
        await this.#untilDone(() => {
          const top = this.#top(messages);
          const menu = layOutMenu(choices, {
            ...this.size,
            rows: this.size.rows - top.length,
          });
          this.#display.drawAbovePrompt(top);
          return prompts.select(
            { ...menu, message, start: index },
            this.#connection(async () => {
              this.#display.drawFooter(menu.footerFor(index));
              const key = await this.#promptKey();
              if (key.name === "enter") return sequenceFor(key);
              index = entryAfter(choices, index, key);
              if (key.name === "up" || key.name === "down") {
                return sequenceFor(key);
              }
              // Jumps are made here, so that they are the same with every library.
              throw new Restart();
            }),
          );
        })
      ];
    } catch (error) {
      if (!(error instanceof Escape)) throw error;
      return wayOut ?? this.choose(message, choices);
    }
  }

  override open(scene: Scene): GameView {
    return new BoardView(scene, this);
  }

  override close(): void {
    if (!this.#giveBack) return;
    this.#giveBack();
    this.#giveBack = undefined;
    this.#display.close();
    const lines = [
      ...this.#kept.flatMap((draw) => draw()),
      ...this.takeMessages().map(({ text }) => text),
    ];
    this.#terminal.write(lines.map((line) => `${line}\n`).join(""));
  }

  #top(messages: readonly Message[]): string[] {
    const said = messages.flatMap((message) =>
      paragraph(styledMessage(message), this.size.columns)
    ).slice(-MESSAGE_ROWS);
    return [
      ...this.#heading.map((line) => ` ${line}`),
      "",
      ...said,
      ...said.length > 0 ? [""] : [],
    ];
  }

  #connection(nextKeys: () => Promise<string>): Connection {
    return {
      nextKeys,
      write: (text) => this.#display.write(text),
      columns: this.size.columns,
    };
  }

  async #untilDone<T>(prompt: () => Promise<T>): Promise<T> {
    while (true) {
      try {
        return await prompt();
      } catch (error) {
        if (!(error instanceof Restart)) throw error;
      }
    }
  }

  async #promptKey(): Promise<Key> {
    const key = await this.#nextKey();
    if (key.name === "redraw") throw new Restart();
    if (key.name === "escape") throw new Escape();
    return key;
  }

  async #nextKey(): Promise<Key> {
    if (!this.#keyboard.hasKeys) this.#display.flush();
    const key = await this.#keyboard.next();
    if (key.name === "redraw") this.#display.forget();
    return key;
  }
}

/** The configuration names the library. It is slow to load, and a game has no need of it. */
async function loadPrompts(): Promise<Prompts> {
  const { default: LibraryPrompts } = await import("#prompts");
  return new LibraryPrompts();
}
