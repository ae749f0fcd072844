import { modeOf } from "../../game/modes.ts";
import { HINT_LABEL } from "../../text/reasons.ts";
import { withoutCursor } from "../display.ts";
import type { Action, GameView, Scene } from "../game_view.ts";
import type { Key } from "../key.ts";
import type { LiveScreen, Message } from "../live_screen.ts";
import { flow } from "../views/layout.ts";
import { keyHelp } from "../views/palette.ts";
import { rulesPage } from "../views/rules_page.ts";
import { boardFrame, finishedBoard } from "./frame.ts";
import { type Entry, press } from "./keys.ts";
import { type BoardState, statusParagraphs } from "./status.ts";

/** How many hints stay on view. */
const HINTS_SHOWN = 2;

const GUESSING_KEYS = [
  ["←→", "edit"],
  ["↑", "recall a guess"],
  [".", "hold a symbol in its place"],
  ["Tab", "mark in or out"],
  ["!", "note what is proven"],
  ["/hint", "ask the coach"],
] as const;
const SCORING_KEYS = [["/undo", "take an entry back"], [
  "/fix N",
  "correct a reply",
], ["/left", "list the codes"]] as const;

/** Shows a game as a live board, and turns keys into the lines that a game takes. */
export class BoardView implements GameView {
  readonly #scene: Scene;
  readonly #screen: LiveScreen;
  #entry: Entry = {};
  #messages: Message[] = [];
  #hints: string[] = [];
  #stop: BoardState["stop"];
  #shared?: readonly string[];
  #played: number;

  constructor(scene: Scene, screen: LiveScreen) {
    this.#scene = scene;
    this.#screen = screen;
    this.#played = scene.game.played;
    screen.printOnExit(() =>
      scene.game.ending && this.#stop
        ? finishedBoard(this.#state(), screen.size.columns)
        : []
    );
  }

  update(): void {
    const { played } = this.#scene.game;
    // A deduction stays true, but the best guess was for the round that has gone.
    if (played !== this.#played) {
      this.#hints = this.#hints.filter((hint) => hint.startsWith(HINT_LABEL));
    }
    this.#played = played;
  }

  async ask(): Promise<string> {
    this.#stop = undefined;
    while (true) {
      const key = await this.#showUntilKey({ entry: this.#entry });
      const { entry, line } = press(this.#scene, this.#entry, key);
      this.#entry = entry;
      if (line !== undefined) return line;
    }
  }

  refuse(text: string): void {
    this.#messages.push({ text, isWarning: true });
  }

  pin(hint: string): void {
    this.#hints = [hint, ...this.#hints.filter((old) => old !== hint)].slice(
      0,
      HINTS_SHOWN,
    );
  }

  /** The notes and the moves are always on view. */
  showNotes(): void {}
  showBoard(): void {}

  showRules(): Promise<void> {
    const { game } = this.#scene;
    const keys = keyHelp(modeOf(game).hasCoach ? GUESSING_KEYS : SCORING_KEYS);
    return this.#screen.present((room) =>
      rulesPage(game.setup, flow(keys, room.columns, 2))(room)
    );
  }

  announce(headline: string, details: readonly string[] = []): void {
    this.#stop = { headline, details };
  }

  share(lines: readonly string[]): void {
    if (`${lines}` !== `${this.#shared}`) this.#screen.print([...lines, ""]);
    this.#shared = lines;
  }

  async offer<T>(actions: readonly Action<T>[]): Promise<T> {
    while (true) {
      const key = await this.#showUntilKey({ actions });
      const pressed = key.name === "text"
        ? key.text.toLowerCase().replace("q", "Esc")
        : { enter: "Enter", escape: "Esc" }[key.name as string];
      // The end of a paste that was longer than the game must not start the next one.
      const action = !(key.isPasted && key.name === "enter") &&
        (actions.find(({ key }) => key === pressed) ??
          actions.find(({ isCancel }) => isCancel && pressed === "Esc"));
      if (action) return action.value;
    }
  }

  async #showUntilKey(extra: Partial<BoardState>): Promise<Key> {
    this.#messages.push(...this.#screen.takeMessages());
    const state = { ...this.#state(), ...extra };
    const key = await this.#screen.showUntilKey((size) =>
      boardFrame(state, size)
    );
    if (
      key.name === "pageDown" && !state.entry?.scroll && !state.entry?.command
    ) {
      await this.#screen.present(({ columns }) =>
        [...statusParagraphs(state, columns), ...state.shared ?? []].map(
          withoutCursor,
        )
      );
      return { name: "redraw" };
    }
    if (key.name !== "redraw" && !key.isPasted) this.#messages = [];
    return key;
  }

  #state(): BoardState {
    return {
      scene: this.#scene,
      messages: this.#messages,
      hints: this.#hints,
      stop: this.#stop,
      shared: this.#shared,
    };
  }
}
