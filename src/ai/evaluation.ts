import { endsInWin, moveAgainst } from "../rules/move.ts";
import { Random } from "../rules/random.ts";
import type { Code, Rules } from "../rules/rules.ts";
import { winningReply } from "../rules/scoring.ts";
import { allCodes } from "../solver/all_codes.ts";
import { Candidates } from "../solver/candidates.ts";
import { partition } from "../solver/partition.ts";
import type { Steps } from "../solver/strategy.ts";
import { Tally } from "../solver/tally.ts";
import type { Ai, AiSettings } from "./ai.ts";
import { createAi } from "./create_ai.ts";
import { type Level, looksAhead, readsReplies } from "./levels.ts";

/** Plays a level against many secrets. */
export class Evaluation {
  /** The games played so far. */
  readonly tally: Tally;
  readonly secrets: Uint32Array;
  readonly #all: Candidates;
  readonly #level: Level;
  readonly #settings: AiSettings;

  /** Takes so many secrets drawn by the seed, or else every one. */
  constructor(
    rules: Rules,
    level: Level,
    settings: AiSettings,
    games?: number,
  ) {
    const random = new Random(settings.seed, "secrets");
    const draw = (): Code => rules.randomCode(random);
    this.secrets = games ? new Uint32Array(games).map(draw) : allCodes(rules);
    this.tally = new Tally(rules.rounds);
    this.#all = Candidates.of(rules);
    this.#level = level;
    this.#settings = settings;
  }

  /** Plays all the games. */
  *run(): Steps<Tally> {
    if (looksAhead(this.#level)) {
      const ai = createAi(this.#level, this.#settings);
      yield* this.#walk(ai, this.#all, this.secrets);
    } else {
      const seeds = new Random(this.#settings.seed, "games");
      for (const secret of this.secrets) {
        const settings = { ...this.#settings, seed: seeds.below(2 ** 32) };
        this.#play(createAi(this.#level, settings), secret);
        yield;
      }
    }
    return this.tally;
  }

  /** Plays the secrets that have drawn the same replies all at once. */
  *#walk(ai: Ai, candidates: Candidates, secrets: Uint32Array): Steps<void> {
    yield;
    const { rules, moves } = candidates;
    const guess = ai.guess(candidates);
    for (const [reply, group] of partition(rules, secrets, guess)) {
      if (reply === winningReply(rules)) {
        group.forEach(() => this.tally.add(moves.length + 1));
      } else yield* this.#walk(ai, candidates.after({ guess, reply }), group);
    }
  }

  #play(ai: Ai, secret: Code): void {
    const { rules } = this.#all;
    // A level that ignores replies could go on for as long as there are codes.
    const limit = readsReplies(this.#level) ? Infinity : rules.rounds;
    let candidates = this.#all;
    let found = false;
    while (!found && candidates.moves.length < limit) {
      const move = moveAgainst(rules, ai.guess(candidates), secret);
      candidates = candidates.after(move);
      found = endsInWin(rules, candidates.moves);
    }
    this.tally.add(candidates.moves.length, found);
  }
}
