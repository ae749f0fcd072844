import type { Code } from "../rules/code.ts";
import { endsInWin, moveAgainst } from "../rules/move.ts";
import { winningReply } from "../rules/reply.ts";
import { LIMITS, type Rules } from "../rules/rules.ts";
import { Candidates, partition, Tally } from "../solver/mod.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";
import type { Ai, AiSettings } from "./ai.ts";
import type { Level } from "./levels.ts";

/** Yields each position that needs a guess, and takes that guess back. */
export type Turns = Generator<Candidates, void, Code>;

/** Plays a strategy against many secrets. */
export class Evaluation {
  /** The games played so far. */
  readonly tally: Tally;
  readonly secrets: Uint32Array;
  readonly #all: Candidates;
  readonly #seed: number;

  /** Takes some secrets, or so many drawn by the seed, or else every one. */
  constructor(rules: Rules, seed: number, games?: number | Uint32Array) {
    const random = new Random(seed, "secrets");
    const draw = (): Code => rules.secrets.draw(random);
    this.secrets = typeof games === "number"
      ? new Uint32Array(games).map(draw)
      : games ?? rules.secrets.all();
    this.tally = new Tally(rules.rounds);
    this.#all = Candidates.of(rules);
    this.#seed = seed;
  }

  /** Has a computer player play all the games, from its own opening unless one is given. */
  *play(
    { create, looksAhead, readsReplies }: Level,
    settings: Omit<AiSettings, "seed">,
    opening?: Code,
  ): Steps<Tally> {
    // One that ignores the replies could go on for ever.
    const most = readsReplies ? LIMITS.rounds : this.#all.rules.rounds;
    const turns = looksAhead ? this.allAtOnce() : this.gameByGame(most);
    const seeds = new Random(this.#seed, "games");
    let ai: Ai;
    for (let turn = turns.next(); !turn.done;) {
      if (turn.value.moves.length === 0) {
        ai = create({
          ...settings,
          seed: looksAhead ? this.#seed : seeds.below(2 ** 32),
        });
      }
      if (looksAhead) yield* turn.value.prepare();
      yield;
      const fixed = turn.value.moves.length === 0 ? opening : undefined;
      turn = turns.next(fixed ?? ai!.guess(turn.value));
    }
    return this.tally;
  }

  /** Asks once for each position, on behalf of all the secrets that reach it. */
  *allAtOnce(candidates = this.#all, secrets = this.secrets): Turns {
    const { rules, moves } = candidates;
    if (moves.length === LIMITS.rounds) {
      return secrets.forEach(() => this.tally.add(moves.length, false));
    }
    const guess = yield candidates;
    for (const [reply, group] of partition(rules, secrets, guess)) {
      if (reply === winningReply(rules)) {
        group.forEach(() => this.tally.add(moves.length + 1));
      } else yield* this.allAtOnce(candidates.after({ guess, reply }), group);
    }
  }

  /** Plays one secret after the other, and gives each up after so many guesses. */
  *gameByGame(
    mostGuesses: number = LIMITS.rounds,
    secrets: Iterable<Code> = this.secrets,
  ): Turns {
    const { rules } = this.#all;
    for (const secret of secrets) {
      let candidates = this.#all;
      let found = false;
      while (!found && candidates.moves.length < mostGuesses) {
        candidates = candidates.after(
          moveAgainst(rules, yield candidates, secret),
        );
        found = endsInWin(rules, candidates.moves);
      }
      this.tally.add(candidates.moves.length, found);
    }
  }
}
