import { yellow } from "@std/fmt/colors";
import { wrap } from "./layout.ts";
import { print, write } from "./output.ts";
import { type Page, Screen, type Style } from "./screen.ts";

const HOME_AND_ERASE = "\x1b[H\x1b[J";

/** A screen that redraws one page, with any new messages, at each question. */
export class PagedScreen extends Screen {
  override readonly paged = true;
  #page?: Page;
  #messages: [string, Style][] = [];
  #unseen = false;
  #everDrawn = false;

  override show(page: Page): void {
    this.#page = page;
    this.#unseen = true;
  }

  override say(message: string, style: Style = String): void {
    this.#messages.push([message, style]);
    this.#unseen = true;
  }

  override readonly warn = (message: string): void => this.say(message, yellow);

  override finish(): void {
    if (this.#unseen) this.beforeQuestion(1);
  }

  protected override beforeQuestion(questionRows: number): void {
    const size = Deno.consoleSize();
    // A terminal that does not know its size reports zeros.
    const [rows, columns] = [size.rows || 24, size.columns || 80];
    const messages = this.#messages.splice(0).flatMap(([message, style]) =>
      wrap(message, columns).map((line) => style(line))
    );
    if (this.#page) {
      // Scroll the shell's text away once, where erasing it would lose it.
      if (!this.#everDrawn) write("\n".repeat(rows - 1));
      this.#everDrawn = true;
      const page = this.#page(rows - messages.length - questionRows, columns);
      write(HOME_AND_ERASE + page.map((line) => `${line}\n`).join(""));
    }
    print(messages);
    this.#unseen = false;
  }
}
