// The solver's edits and undo, beside a plain model of them.

import { assertEquals } from "@std/assert";
import { range } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import { App, appTest } from "../../support/app.ts";
import { custom, naiveCodes, naiveReply } from "../../support/rules.ts";
import { findAll, MESSAGES, movesIn } from "../../wording/messages.ts";

const RULES = custom(3, 6);
const SOLVE = "solve --ai hard --length 3 --symbols 0-5 --repeats";
const SECRET = "512";
const GUESSES = naiveCodes(RULES).filter((code) => code !== SECRET);

interface State {
  readonly guesses: readonly string[];
  /** A guess that has had no reply yet. */
  readonly waiting?: string;
}

/** Every change makes a new state, and an undo throws the newest one away. */
class Model {
  readonly #states: State[] = [{ guesses: [] }];

  get now() {
    return this.#states.at(-1)!;
  }

  /** Makes a random entry, and gives the lines that the player would type for it. */
  enter(random: Random): string[] {
    const { guesses, waiting } = this.now;
    const guess = random.pick(GUESSES);
    const index = random.below(Math.max(1, guesses.length));
    const fix = `/fix ${index + 1}`;
    const kind = random.pick([
      "guess",
      "guess",
      "undo",
      "fix",
      "reply",
      "stop",
    ]);
    if (kind === "undo") {
      if (this.#states.length > 1) this.#states.pop();
      return ["/undo"];
    }
    if (kind === "guess" || guesses.length === 0) {
      if (!waiting) return this.#change({ guesses, waiting: guess }, [guess]);
      // A guess and its reply are one change.
      this.#forgetWaiting();
      const longer = { guesses: [...guesses, waiting] };
      return this.#change(longer, [replyTo(waiting)]);
    }
    if (kind === "stop") return [fix, "/undo"];
    if (kind === "reply") {
      return this.#change(this.now, [fix, replyTo(guesses[index])]);
    }
    const fixed = { guesses: guesses.with(index, guess), waiting };
    return this.#change(fixed, [`${fix} ${guess}:${replyTo(guess)}`]);
  }

  /** Drops the step in which the waiting guess was typed, but not any correction since. */
  #forgetWaiting() {
    const typedAt = this.#states.findLastIndex(({ waiting }) => !waiting) + 1;
    const [_typing, ...corrected] = this.#states.splice(typedAt);
    this.#states.push(...corrected.map(({ guesses }) => ({ guesses })));
  }

  #change(state: State, lines: string[]) {
    this.#states.push(state);
    return lines;
  }
}

function replyTo(guess: string) {
  return naiveReply(RULES, guess, SECRET);
}

/** The moves on the solver's board after some lines, and any guess that it wants a reply to. */
async function boardAfter(lines: string[], args = SOLVE) {
  const { out } = await new App().run(args, [...lines, "/board"]);
  const lastPrompt = out.trimEnd().split("\n").at(-1)!;
  return {
    moves: movesIn(out, MESSAGES.moveOnBoard),
    waiting: findAll(lastPrompt, MESSAGES.replyPrompt).at(0)?.[1],
  };
}

Deno.test("any run of entries, corrections and undos ends as the model does", async () => {
  for (const seed of range(200)) {
    const random = new Random(seed);
    const model = new Model();
    const lines = range(1 + seed % 20).flatMap(() => model.enter(random));
    const { guesses, waiting } = model.now;
    assertEquals(await boardAfter(lines), {
      moves: guesses.map((guess) => `${guess}:${replyTo(guess)}`),
      waiting,
    }, lines.join(", "));
  }
});

const THREE_MOVES = ["1234:1b2c", "1345:0b2c", "5678:0b1c"];

Deno.test("undo after a correction takes back the correction, and no move", async () => {
  const lines = [...THREE_MOVES, "/fix 1 1234:1b1c", "/undo"];
  assertEquals((await boardAfter(lines, "solve")).moves, THREE_MOVES);
});

appTest("in a resumed session, undo takes back the last move", async (box) => {
  await box.run("", ["v", "b", ...THREE_MOVES, "/quit", "q"]);
  const { out } = await box.run("resume", ["/undo", "/board"]);
  assertEquals(movesIn(out, MESSAGES.moveOnBoard), THREE_MOVES.slice(0, 2));
});
