import type { Code } from "../rules/code_set.ts";
import { endsInWin, moveAgainst } from "../rules/move.ts";
import { winningReply } from "../rules/reply.ts";
import { LIMITS, type Rules } from "../rules/rules.ts";
import { Candidates, partition, Tally } from "../solver/mod.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";
import type { Ai, AiSettings } from "./ai.ts";
import type { Level } from "./levels.ts";

/** What an evaluation needs to know of a level. */
export type Contender = Pick<Level, "create" | "readsReplies" | "looksAhead">;

/** Plays a computer player against many secrets. */
export class Evaluation {
  /** The games played so far. */
  readonly tally: Tally;
  readonly secrets: Uint32Array;
  readonly #all: Candidates;
  readonly #contender: Contender;
  readonly #settings: AiSettings;
  /** When a game is given up. One that ignores replies could go on for ever. */
  readonly #mostGuesses: number;

  /** Takes so many secrets drawn by the seed, or else every one. */
  constructor(
    rules: Rules,
    contender: Contender,
    settings: AiSettings,
    games?: number,
  ) {
    const random = new Random(settings.seed, "secrets");
    const draw = (): Code => rules.secrets.draw(random);
    this.secrets = games
      ? new Uint32Array(games).map(draw)
      : rules.secrets.all();
    this.tally = new Tally(rules.rounds);
    this.#all = Candidates.of(rules);
    this.#contender = contender;
    this.#settings = settings;
    this.#mostGuesses = contender.readsReplies ? LIMITS.rounds : rules.rounds;
  }

  /** Plays all the games. */
  *run(): Steps<Tally> {
    const { create, looksAhead } = this.#contender;
    if (looksAhead) {
      yield* this.#walk(create(this.#settings), this.#all, this.secrets);
    } else {
      const seeds = new Random(this.#settings.seed, "games");
      for (const secret of this.secrets) {
        yield* this.#play(
          create({ ...this.#settings, seed: seeds.below(2 ** 32) }),
          secret,
        );
      }
    }
    return this.tally;
  }

  /** Plays the secrets that have drawn the same replies all at once. */
  *#walk(ai: Ai, candidates: Candidates, secrets: Uint32Array): Steps<void> {
    const { rules, moves } = candidates;
    if (moves.length === this.#mostGuesses) {
      return secrets.forEach(() => this.tally.add(moves.length, false));
    }
    yield* candidates.prepare();
    yield;
    const guess = ai.guess(candidates);
    for (const [reply, group] of partition(rules, secrets, guess)) {
      if (reply === winningReply(rules)) {
        group.forEach(() => this.tally.add(moves.length + 1));
      } else yield* this.#walk(ai, candidates.after({ guess, reply }), group);
    }
  }

  *#play(ai: Ai, secret: Code): Steps<void> {
    const { rules } = this.#all;
    let candidates = this.#all;
    let found = false;
    while (!found && candidates.moves.length < this.#mostGuesses) {
      candidates = candidates.after(
        moveAgainst(rules, ai.guess(candidates), secret),
      );
      found = endsInWin(rules, candidates.moves);
      yield;
    }
    this.tally.add(candidates.moves.length, found);
  }
}
