import { bold } from "@std/fmt/colors";
import { LEVELS } from "../../ai/levels.ts";
import {
  codeSentence,
  markSentences,
  workedExample,
} from "../../game/how_to_play.ts";
import type { ReverseGame } from "../../game/modes/reverse.ts";
import {
  describeCorrections,
  endingLine,
  remarkOnProbe,
  roundLine,
} from "../../game/narration.ts";
import { ScoringActivity } from "../../play/scoring_activity.ts";
import type { Evidence } from "../../reasoning/counts.ts";
import { type Code, formatCode, parseCode } from "../../rules/code.ts";
import { formatMove } from "../../rules/move.ts";
import { formatReply } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { askOrGoBack } from "../../session/questions.ts";
import type { GameRecord } from "../../storage/recorder.ts";
import type { BoardSide } from "../../table/activity.ts";
import type { View } from "../../table/view.ts";
import { type Choice, keyed } from "../../ui/screen.ts";
import { Speaker } from "./voice.ts";

/** Each move is chosen by one digit key, so only the first nine are offered. */
const MOST_KEYED = 9;

export default class ReverseActivity extends ScoringActivity<ReverseGame> {
  readonly #speaker = new Speaker(this.session, this.said);

  /** Whether the player has chosen to leave a contradiction as it is. */
  #isContradictionFinal = false;

  override get sides(): BoardSide[] {
    const { log, setup: { level } } = this.game;
    const name = LEVELS[level].title;
    return [{ ...super.sides[0], name, secret: log.playerSecret }];
  }

  override async prepare(): Promise<void> {
    await super.prepare();
    const { setup: { level }, candidates: own, ending } = this.game;
    this.#speaker.notice({ level, own, ending: ending?.kind });
  }

  override status(isDrawn: boolean): string[] {
    const { rules, question, candidates, played, setup } = this.game;
    if (question.kind !== "reply" || this.isOver) return [];
    if (question.correcting !== undefined) {
      return isDrawn ? this.diagnosis() : [];
    }
    const probe = remarkOnProbe(setup.level, candidates, question.guess);
    if (isDrawn) {
      return played === 0
        ? howToScore(rules)
        : [...this.#speaker.lines, ...probe];
    }
    return [
      ...played === 0 ? [] : this.#speaker.lines,
      roundLine(this.game),
      `Computer guesses ${formatCode(rules, question.guess)}`,
      ...probe,
    ];
  }

  override async offerSecondChance(view: View): Promise<boolean> {
    const { game } = this;
    if (game.ending?.kind !== "contradiction") return false;
    for (let diagnosis = this.diagnosis();;) {
      view.announce(endingLine(game, game.ending), diagnosis);
      const choice = await view.offer(corrections(game.evidence));
      if (choice === "end") {
        this.#isContradictionFinal = true;
        return false;
      }
      if (choice !== "check") {
        game.correct(choice);
        return true;
      }
      diagnosis = await this.#checkBySecret() ?? diagnosis;
    }
  }

  protected override lastWords(): string[] {
    return [...this.#speaker.lines, ...this.diagnosis()];
  }

  /** A contradiction stays unfinished while a person can still correct it. */
  override get record(): GameRecord {
    const mayBeCorrected = this.game.outcome === "contradiction" &&
      this.session.isAttended && !this.#isContradictionFinal;
    return mayBeCorrected
      ? { ...super.record, stage: "underWay" }
      : super.record;
  }

  async #checkBySecret(): Promise<string[] | undefined> {
    const { rules, session, evidence: { moves } } = this;
    session.screen.showHeading("Check your replies");
    const parse = (text: string): Code => parseCode(rules, text, "secrets");
    const secret = await askOrGoBack(session, "Your secret", parse);
    this.game.reveal(secret);
    return secret === undefined
      ? undefined
      : describeCorrections(rules, moves, secret, this.writeReply);
  }
}

function howToScore(rules: Rules): string[] {
  const example = formatReply(rules, workedExample(rules).reply);
  const [code, marks] = [codeSentence(rules), markSentences(rules).join(" ")];
  return [
    bold(`First think of a secret, and keep it to yourself. ${code}`),
    `Then score each guess, as in ${example}. ${marks}`,
  ];
}

/** A number is the index of the move to correct. */
function corrections(
  { rules, moves }: Evidence,
): Choice<number | "check" | "end">[] {
  const check = "Type it, and see which replies were wrong";
  return [
    ...moves.slice(0, MOST_KEYED).map((move, i) =>
      keyed(`${i + 1}`, "Correct that move", formatMove(rules, move), i)
    ),
    keyed("u", "Undo the last", "Give the last reply anew", moves.length - 1),
    keyed("c", "Check by my secret", check, "check"),
    { ...keyed("Enter", "End", "Leave it at that", "end"), isCancel: true },
  ];
}
