import { rulesSentences } from "../game/how_to_play.ts";
import { withoutGaps } from "../support/lists.ts";
import { complete } from "../support/steps.ts";
import { folded } from "../support/words.ts";
import { linesIn } from "../ui/content.ts";
import type { Choice, Screen } from "../ui/screen.ts";
import { gaugeSentence } from "../ui/widgets/gauges.ts";
import type { Activity } from "./activity.ts";
import type { Show, Slide } from "./desk.ts";
import { type Entry, readEntry } from "./entry.ts";
import type { Listing } from "./listing.ts";
import { promptFor } from "./questions.ts";
import type { Script } from "./roles.ts";
import type { Announcement, View } from "./view.ts";

/** What these two signs stand for at a plain prompt. */
const SIGNS = new Map([["?", "/help"], ["!", "/hint"]]);

/** Tells an activity in the plain lines that scripts and screen readers follow. */
export class LineView implements View {
  readonly roomForList = 2000;
  readonly #activity: Activity;
  readonly #screen: Screen;
  /** What has been told so far, so that nothing is told twice. */
  readonly #told = new WeakSet<object>();
  #lastStatus = "";
  #lastShown?: Show;

  constructor(activity: Activity, screen: Screen) {
    this.#activity = activity;
    this.#screen = screen;
    screen.print(activity.script.opening());
  }

  update(): void {
    const { script } = this.#activity;
    const news = this.#untold(script);
    const status = [...script.alerts ?? [], ...linesIn(script.status, "told")];
    const isStatusDue = news.length > 0 || `${status}` !== this.#lastStatus;
    this.#screen.print([
      ...news,
      ...isStatusDue ? status : [],
      ...this.#newSlides(),
    ]);
    this.#lastStatus = `${status}` || this.#lastStatus;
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

  suits({ isOnlyForKeys }: Listing): boolean {
    return !isOnlyForKeys;
  }

  howToGive({ name }: Pick<Listing, "name">): string {
    return `Type ${name}`;
  }

  showRules(): Promise<void> {
    return Promise.resolve(
      this.narrate(rulesSentences(this.#activity.script.howToPlay)),
    );
  }

  walkThrough(slides: readonly Slide[]): Promise<void> {
    return Promise.resolve(this.narrate(inOneGo(slides)));
  }

  async announce(
    { headline, details = [], appendix, postscript }: Announcement,
  ): Promise<void> {
    this.narrate([headline, ...linesIn(details, "told")]);
    if (appendix) this.narrate(await appendix());
    if (postscript) {
      const { verdicts, lines } = complete(await postscript());
      this.narrate([...verdicts.map(gaugeSentence), ...linesIn(lines, "told")]);
    }
  }

  /** Printed lines stay anyway. */
  keep(): void {}

  offer<T>(choices: readonly Choice<T>[]): Promise<T> {
    return this.#screen.offer(() => [], choices);
  }

  #untold({ news = [], remarks = [] }: Script): string[] {
    const fresh = news.filter(({ about }) => !this.#told.has(about));
    for (const { about } of fresh) this.#told.add(about);
    return fresh.length > 0
      ? [...fresh.flatMap(({ lines }) => lines), ...remarks]
      : [];
  }

  /** The slide that has come into view since the last call, if any. */
  #newSlides(): string[] {
    const { desk, desk: { showing, slide } } = this.#activity;
    if (showing === this.#lastShown) return [];
    // Lines can't be turned like pages, so all of a lesson comes at once.
    if (showing?.isLesson) desk.step(Infinity);
    this.#lastShown = desk.showing;
    return showing?.isLesson
      ? showing.slides.map(({ text }) => text)
      : withoutGaps([slide?.text, slide?.offer]);
  }
}

/** Some slides of reasoning, as plain mode prints them. */
export function inOneGo(slides: readonly Slide[]): string[] {
  return ["Step by step:", ...slides.map(({ text }) => text)];
}
