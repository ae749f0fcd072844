import { present } from "../support/lists.ts";
import { complete, type Steps } from "../support/steps.ts";
import { folded } from "../support/words.ts";
import type { Choice, Screen } from "../ui/screen.ts";
import type { Activity } from "./activity.ts";
import type { Show } from "./desk.ts";
import { type Entry, readEntry } from "./entry.ts";
import { promptFor } from "./questions.ts";
import type { Postscript, View } from "./view.ts";

/** What these two signs stand for at a plain prompt. */
const SIGNS = new Map([["?", "/help"], ["!", "/hint"]]);

/** Tells an activity in the plain lines that scripts and screen readers follow. */
export class LineView implements View {
  readonly #activity: Activity;
  readonly #screen: Screen;
  #lastStatus = "";
  #lastShown?: Show;

  constructor(activity: Activity, screen: Screen) {
    this.#activity = activity;
    this.#screen = screen;
    screen.print(activity.opening());
  }

  update(): void {
    const { desk: { showing, slide } } = this.#activity;
    const [news, status] = [
      this.#activity.news(),
      this.#activity.status(false),
    ];
    const isNew = news.length > 0 || `${status}` !== this.#lastStatus;
    const shown = showing === this.#lastShown
      ? []
      : [slide?.text, slide?.offer];
    this.#screen.print([...news, ...isNew ? status : [], ...present(shown)]);
    this.#lastStatus = `${status}` || this.#lastStatus;
    this.#lastShown = showing;
  }

  async ask(): Promise<Entry> {
    const { rules, question } = this.#activity;
    const text =
      await this.#screen.ask({ message: promptFor(rules, question) }) ?? "";
    return readEntry(SIGNS.get(folded(text)) ?? text);
  }

  refuse(reason: string): void {
    this.#screen.say(reason);
  }

  narrate(lines: readonly string[]): void {
    this.#screen.print(lines);
  }

  announce(headline: string, details: readonly string[] = []): void {
    this.#screen.print([headline, ...details]);
  }

  announceLater(work: Steps<Postscript>): void {
    const { grade, lines } = complete(work);
    this.#screen.print([grade, ...lines]);
  }

  /** Printed lines stay anyway. */
  keep(): void {}

  offer<T>(choices: readonly Choice<T>[]): Promise<T> {
    return this.#screen.offer(() => [], choices);
  }
}
