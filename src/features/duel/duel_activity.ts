import { bold } from "@std/fmt/colors";
import type { Odds } from "../../ai/ai.ts";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import type { Outcome } from "../../game/log.ts";
import { type DuelGame, WINS_FOR_MATCH } from "../../game/modes/duel.ts";
import { remarkOnProbe } from "../../game/narration.ts";
import { type Next, rowsOf, type Sequel } from "../../play/game_activity.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import { codesTitle } from "../../rules/describe.ts";
import { good } from "../../session/game_colors.ts";
import type { Candidates } from "../../solver/mod.ts";
import { keysOf, withoutGaps } from "../../support/lists.ts";
import type { Board, Script } from "../../table/roles.ts";
import type { Announcement, Card } from "../../table/view.ts";
import { narration, reminder } from "../../ui/content.ts";
import { table } from "../../ui/layout.ts";
import { caution, warning } from "../../ui/palette.ts";
import { keyed } from "../../ui/screen.ts";
import { Speaker } from "./voice.ts";

/** Player vs Computer, in which each side guesses at the other's secret. */
export default class DuelActivity extends GuessingActivity<DuelGame> {
  readonly #name = LEVELS[this.game.setup.level].title;
  readonly #speaker = new Speaker(this.session, this.said);

  #threat?: Odds;

  override get board(): Board {
    const board = super.board;
    const [own] = board.sides;
    const versus = this.#outcomes.length > 0 ? this.#score.join("-") : "vs";
    return {
      ...board,
      title: `You ${versus} ${this.#name} · ${codesTitle(this.rules.spec)}`,
      sides: [{ ...own, name: "You" }, {
        name: this.#name,
        start: own.start,
        secret: this.game.log.playerSecret,
        rows: rowsOf(this.#computer),
      }],
    };
  }

  override get script(): Script {
    const { lines: speech } = this.#speaker;
    if (this.isOver) return { ...super.script, status: [] };
    if (this.question.kind === "secret") {
      const how =
        "Type a secret for the computer to find, or press Enter for a random one.";
      const terms = this.game.setup.even
        ? "You both get the same number of turns."
        : "Whoever finds the other's secret first wins.";
      return {
        ...super.script,
        status: [reminder(`${how} ${terms}`, ...speech)],
      };
    }
    const threat = this.#threat && threatSentence(this.#name, this.#threat);
    return {
      ...super.script,
      alerts: threat ? [warning(bold(threat))] : [],
      status: [
        // The first is for a board, and the second for plain mode.
        this.unlessHinting(...speech, ...this.remarks()),
        narration(...speech),
        ...this.guide(),
        this.round,
      ],
    };
  }

  override async prepare(): Promise<void> {
    await super.prepare();
    await this.session.pace(this.#computer.prepare());
    this.#threat = this.game.threat;
    const { setup: { level }, candidates: rival } = this.game;
    const ending = this.game.ending?.kind;
    this.#speaker.notice({ level, own: this.#computer, rival, ending });
  }

  override get matchSoFar(): readonly Outcome[] | undefined {
    return this.#score.includes(WINS_FOR_MATCH) ? undefined : this.#outcomes;
  }

  override offers(): Next[] {
    const level = this.#nextLevel;
    if (!level) return [];
    const sequel: Sequel = { mode: "duel", level };
    return [keyed("n", `Play ${LEVELS[level].title}`, "A new match", sequel)];
  }

  override get result(): Card["result"] {
    const [won, lost] = this.#score;
    if (this.matchSoFar) {
      const pips = (wins: number): string =>
        "■".repeat(wins) + "□".repeat(WINS_FOR_MATCH - wins);
      const score = table([["You", good(pips(won))], [
        this.#name,
        caution(pips(lost)),
      ]], "ll");
      return { ...super.result, score };
    }
    return won > lost
      ? { text: `Match won ${won}-${lost}`, kind: "matchWon" }
      : { text: `Match lost ${won}-${lost}`, kind: "notWon" };
  }

  override get ending(): Announcement {
    // A script plays one game, and no match.
    if (!this.session.audience.staysAfterAGame) return super.ending;
    const [won, lost] = this.#score;
    const next = this.#nextLevel
      ? ` Try ${LEVELS[this.#nextLevel].title} next.`
      : "";
    const result = won > lost
      ? `The match is yours, ${won} to ${lost}!${next}`
      : `The match goes to ${this.#name}, ${lost} to ${won}.`;
    const score =
      `Match score: you ${won}, computer ${lost}. The first to three wins.`;
    const standing = this.matchSoFar ? score : bold(result);
    return { ...super.ending, details: [...this.#speaker.lines, standing] };
  }

  /** A guess that can't be the secret looks like a mistake. If the computer does not explain it, a remark does. */
  protected override remarks(): string[] {
    const { previous, guesses } = this.#computer;
    const { level } = this.game.setup;
    const probe = remarkOnProbe(level, previous, guesses.at(-1));
    const isSaid = this.isOver || this.#speaker.lines.length > 0;
    return [...super.remarks(), ...isSaid ? [] : probe];
  }

  get #computer(): Candidates {
    return this.game.candidatesOf("computer");
  }

  /** How each game of the match has ended, this one included. */
  get #outcomes(): Outcome[] {
    return withoutGaps([...this.game.setup.match ?? [], this.game.outcome]);
  }

  /** The player's wins in the match, and the computer's. */
  get #score(): number[] {
    return ["win", "loss"].map((kind) =>
      this.#outcomes.filter((one) => one === kind).length
    );
  }

  /** The level to try after a match that is won. */
  get #nextLevel(): LevelName | undefined {
    const levels = keysOf(LEVELS);
    const next = levels[levels.indexOf(this.game.setup.level) + 1];
    return this.#score[0] === WINS_FOR_MATCH && LEVELS[next]?.inMenu
      ? next
      : undefined;
  }
}

function threatSentence(name: string, { oneIn, isAtBest }: Odds): string {
  if (oneIn === 1) return `${name} is sure to win on its next turn.`;
  const chance = `${isAtBest ? "up to " : ""}a 1 in ${oneIn} chance`;
  return `${name} has ${chance} of winning on its next turn.`;
}
