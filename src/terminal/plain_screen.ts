import { print, writeError } from "./output.ts";
import { type Page, Screen } from "./screen.ts";

/** A screen that writes each line once, and never moves the cursor. */
export class PlainScreen extends Screen {
  override readonly paged = false;

  override show(page: Page): void {
    print(page(Infinity, Infinity));
  }

  override say(message: string): void {
    print([message]);
  }

  override readonly warn = (message: string): void =>
    writeError(`${message}\n`);
}
