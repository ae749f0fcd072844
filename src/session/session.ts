import { setColorEnabled } from "@std/fmt/colors";
import { hasBegun } from "../game/log.ts";
import type { Evidence } from "../reasoning/counts.ts";
import type { ProofStep } from "../reasoning/proof_step.ts";
import type { DataFolder } from "../storage/data_folder.ts";
import { History } from "../storage/history.ts";
import { Preferences, type Switch, SWITCHES } from "../storage/preferences.ts";
import type { Records } from "../storage/recorder.ts";
import type { StoredGame } from "../storage/schemas.ts";
import { Unfinished, type UnfinishedGame } from "../storage/unfinished.ts";
import { localDate } from "../support/dates.ts";
import type { Steps } from "../support/steps.ts";
import { printableJson } from "../support/words.ts";
import type { Content } from "../ui/content.ts";
import { pace, Progress } from "../ui/device/pacing.ts";
import { unlessInterrupted } from "../ui/device/terminal.ts";
import type { LiveScreen } from "../ui/live/live_screen.ts";
import { useEightColors } from "../ui/palette.ts";
import { PlainScreen } from "../ui/plain_screen.ts";
import type { Screen } from "../ui/screen.ts";
import { Audience } from "./audience.ts";
import type { Flags } from "./flags.ts";
import { useColorBlindColors } from "./game_colors.ts";
import type { Host } from "./host.ts";
import type { Settings } from "./settings.ts";

/** One run of the program: its host, its screen and what it has stored. */
export class Session implements Records {
  readonly host: Host;
  /** The flags that the program was started with. */
  readonly flags: Flags;
  readonly folder: DataFolder;
  readonly history: History;
  readonly unfinished: Unfinished;
  readonly #plainScreen: PlainScreen;
  readonly audience: Audience;
  /** The games that `--save` has written so far. */
  readonly savedGames: string[] = [];
  /** The plain screen, until `goLive` replaces it. */
  screen: Screen;
  liveScreen?: LiveScreen;

  #preferences?: Preferences;
  readonly #warned = new Set<string>();

  constructor(host: Host, flags: Flags) {
    const { plain, json, save, out } = this.flags = flags;
    this.host = host;
    this.folder = host.data;
    this.history = new History(host.data);
    this.unfinished = new Unfinished(host.data, this.history);
    const hasOutput = !!(save || out);
    this.screen = this.#plainScreen = new PlainScreen(host.terminal, hasOutput);
    this.audience = new Audience(host.terminal.echoes);
    this.#usePictures(!plain && !json && host.terminal.outputIsScreen);
    useEightColors(host.terminal.hasEightColors);
  }

  /** The player's local date. */
  get today(): string {
    return localDate(this.now());
  }

  /** What the menu remembers. */
  get preferences(): Preferences {
    return this.#preferences ??= new Preferences(
      this.host.data,
      (message) => this.warn(message),
    );
  }

  /** How a setting stands. A script gets the usual ones, so that it runs alike for everyone. */
  isOn(name: Switch): boolean {
    return this.audience.canBeAsked ? this.isSetOn(name) : SWITCHES[name];
  }

  /** How a setting stands for a person at this terminal. */
  isSetOn(name: Switch): boolean {
    // Where the mouse would make Esc take two presses, it waits to be asked for.
    const isUnfit = name === "mouse" && this.host.terminal.mouseDelaysEsc;
    return this.preferences.switchAt(name) ?? (SWITCHES[name] && !isUnfit);
  }

  /** Has the screen follow the settings as they are now. */
  applySwitches(): void {
    useColorBlindColors(this.isOn("colorBlind"));
    this.liveScreen?.use({
      mouse: this.isOn("mouse"),
      motion: this.isOn("motion"),
    });
  }

  now(): Date {
    return this.host.now();
  }

  warn(message: string): void {
    this.screen.warn(message);
  }

  /** Warns of something, unless this run has done so already. */
  warnOnce(message: string): void {
    if (!this.#warned.has(message)) this.warn(message);
    this.#warned.add(message);
  }

  /** Switches to the live screen, if the terminal and the flags allow it. */
  async goLive(): Promise<void> {
    const canGoLive = this.#hasPictures && this.host.terminal.isTyped;
    if (this.screen.live || !canGoLive) return;
    // Loaded only now, so that a plain game starts sooner.
    const { LiveScreen } = await import("../ui/live/live_screen.ts");
    const live = new LiveScreen(this.host.terminal);
    if (live.start()) this.screen = this.liveScreen = live;
    else this.#usePictures(false);
    this.applySwitches();
  }

  /** Has long lines broken between their words, which a terminal would not do. */
  async wrapLines(): Promise<void> {
    if (!this.#hasPictures) return;
    const { wrap } = await import("../ui/wrap.ts");
    this.#plainScreen.fit = (line) =>
      wrap(line, this.host.terminal.size().columns).join("\n");
  }

  /** Runs a computation so that Ctrl-C can stop it. */
  pace<T>(steps: Steps<T>, progress?: Progress): Promise<T> {
    return pace(this.host.terminal, steps, progress);
  }

  /** Reasons from some evidence as far as the techniques reach. They are loaded only now. */
  async prove(evidence: Evidence): Promise<ProofStep[]> {
    const { prove } = await import("../reasoning/proof.ts");
    return this.pace(prove(evidence));
  }

  /** Makes a line that tells how a long computation is going. */
  progress(describe: (seconds: number) => string): Progress {
    return new Progress(this.host.terminal, !!this.flags.plain, describe);
  }

  /** Prints the result of a command. */
  print(content: readonly Content[]): void {
    this.#plainScreen.print(content);
  }

  /** Writes the one document of `--json`. */
  printJson(document: unknown): void {
    this.print([printableJson(document)]);
  }

  /** Visits the games that count, and reports any lines that it had to skip. */
  async scanHistory(visit: (game: StoredGame) => void): Promise<void> {
    for (const warning of await this.pace(this.history.scan(visit))) {
      this.warn(warning);
    }
  }

  /** The games that can be resumed, the latest first. Files that can't be read are reported. */
  async unfinishedGames(): Promise<UnfinishedGame[]> {
    const games = await this.pace(
      this.unfinished.list((message) => this.warnOnce(message)),
    );
    return games.filter(({ log }) => hasBegun(log));
  }

  /** Makes sure that a file can be written, and that nothing is lost by it. */
  async checkOutput(path: string, settings: Settings): Promise<void> {
    const { checkOutput } = await import("./output_paths.ts");
    checkOutput(path, settings, await this.host.outputs(), this.folder);
  }

  /** Reads a file that the user has named. */
  read(path: string): Promise<string> {
    return unlessInterrupted(this.host.terminal, this.host.files.read(path));
  }

  /** Whether the output may have colours and bars. */
  get #hasPictures(): boolean {
    return this.#plainScreen.form === "drawn";
  }

  #usePictures(isOn: boolean): void {
    this.#plainScreen.form = isOn ? "drawn" : "told";
    // NO_COLOR wins over this.
    setColorEnabled(isOn);
  }
}
