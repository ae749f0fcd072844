import { bold } from "@std/fmt/colors";
import { codeSentence } from "../../game/how_to_play.ts";
import { openingLines } from "../../play/game_activity.ts";
import { GuessingActivity } from "../../play/guessing_activity.ts";
import { amber, tileFill } from "../../session/game_colors.ts";
import type { Session } from "../../session/session.ts";
import { counted } from "../../support/words.ts";
import type { Aids } from "../../table/activity.ts";
import type { Board, Script } from "../../table/roles.ts";
import { reminder } from "../../ui/content.ts";
import { filled } from "../../ui/palette.ts";
import { LOCKS } from "./locks.ts";
import { Run } from "./run.ts";
import { briefName } from "./run_names.ts";
import type { RunStore } from "./vault_file.ts";

/** The last lock of a run, at the table. It is stored with its run, and so stays out of the history. */
export class LockActivity extends GuessingActivity {
  readonly #store: RunStore;
  readonly #index: number;

  constructor(store: RunStore, session: Session) {
    // A run's own games never change, so this one is played on a copy.
    super(new Run(store.run.stored).games.at(-1)!, session, { store });
    this.#store = store;
    this.#index = store.run.games.length - 1;
  }

  get run(): Run {
    return this.#store.run;
  }

  override get aids(): Aids {
    return { ...super.aids, hints: false };
  }

  override get board(): Board {
    const { purse } = this.run;
    const coins = amber("●".repeat(Math.min(purse, MOST_COINS)));
    return {
      ...super.board,
      title: `${briefName(this.run.stored)} ${drawLocks(this.run)}`,
      subtitle: `Guesses left ${coins} ${bold(`${purse}`)}`,
    };
  }

  override get script(): Script {
    const script = super.script;
    const { rules } = this;
    const purse = this.#purseLine();
    const task = `${
      codeSentence(rules)
    } ${purse} The run ends if you run out of guesses.`;
    const howToPlay = { rules, title: "The Vault", task };
    const welcome = [reminder(bold(this.#news()), purse), this.round];
    return {
      ...script,
      howToPlay,
      opening: () => openingLines(this.#news(), howToPlay),
      status: this.game.played === 0 ? welcome : script.status,
      ifInputEnds: "The input ended before the run did.",
    };
  }

  #news(): string {
    const lock = LOCKS[this.#index];
    return `Lock ${this.#index + 1} of ${LOCKS.length}. ${lock.news}`;
  }

  #purseLine(): string {
    const { grant } = this.run.stored.locks[this.#index];
    const saved = this.game.limit - grant;
    return `You have ${
      counted(this.game.limit, "guess")
    }: ${grant} for this lock, and ${saved} spare. Any that you don't use carry over to the next lock.`;
  }
}

const MOST_COINS = 8;

/** The locks as a row of tiles: opened, being played or lost, and still to come. */
export function drawLocks({ games }: Run, gap = ""): string {
  return LOCKS.map((_, i) => {
    if (games[i]?.outcome === "win") return filled(" ✓ ", tileFill("here"));
    if (games[i]?.ending) return filled(" ✗ ", tileFill("lost"));
    const face = games[i] || gap ? ` ${i + 1} ` : " · ";
    return filled(face, tileFill(games[i] ? "elsewhere" : "plain"));
  }).join(gap);
}
