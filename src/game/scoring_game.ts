import type { Ai } from "../ai/ai.ts";
import { LEVELS } from "../ai/levels.ts";
import { endsInWin, type Move } from "../rules/move.ts";
import type { Book, Candidates } from "../solver/mod.ts";
import type { Suspect } from "../solver/tools.ts";
import { findSuspects } from "../solver/tools.ts";
import type { Steps } from "../support/steps.ts";
import { Game, type GameQuestion } from "./game.ts";
import type { Log, ModeField } from "./log.ts";

/** What an undo has taken back. */
export type Undone =
  /** A correction that was begun, or a guess that was still waiting for its reply. */
  | { readonly kind: "unfinishedCorrection" | "guess" }
  | { readonly kind: "move" | "correction"; readonly index: number };

/** A game in which the player gives the replies, and so may have to correct one. */
export abstract class ScoringGame<Needed extends ModeField = never>
  extends Game<Needed | "level"> {
  protected readonly ai: Ai;
  /** The index of the move whose reply is being asked for again. */
  protected correcting?: number;
  /** Each change to the moves, with how they stood before it. The latest is last. */
  readonly #changes: { readonly before: Candidates; readonly index: number }[] =
    [];
  readonly #suspects = new WeakMap<Candidates, readonly Suspect[]>();

  constructor(log: Log<Needed | "level">, book?: Book) {
    super(log);
    this.ai = LEVELS[log.level].create({ ...log, book });
  }

  /** The question, unless a reply is being corrected. */
  protected abstract get nextQuestion(): GameQuestion;

  override get question(): GameQuestion {
    const { correcting } = this;
    return correcting === undefined ? this.nextQuestion : {
      kind: "reply",
      guess: this.candidates.guesses[correcting],
      correcting,
    };
  }

  /** When no code fits, the moves that may be wrong. `prepare` finds them. */
  get suspects(): readonly Suspect[] | undefined {
    return this.#suspects.get(this.candidates);
  }

  /** Asks again for the reply of the move with this index. */
  correct(index: number): void {
    this.correcting = index;
  }

  /** Puts a move in the place of the one with this index. */
  replace(index: number, move: Move): void {
    this.correct(index);
    this.play(move);
  }

  /** Takes back the last change, if there is one. */
  undo(): Undone | undefined {
    if (this.correcting !== undefined) {
      this.correcting = undefined;
      return { kind: "unfinishedCorrection" };
    }
    // A game that was resumed has no list of changes, so there the last move goes.
    const lastMove = {
      before: this.candidates.previous,
      index: this.played - 1,
    };
    const { before, index } = this.#changes.pop() ?? lastMove;
    if (!before) return undefined;
    this.#goOnFrom(before);
    return { kind: index < before.moves.length ? "correction" : "move", index };
  }

  override *prepare(): Steps<void> {
    yield* super.prepare();
    if (this.candidates.size === 0 && !this.suspects) {
      this.#suspects.set(this.candidates, yield* findSuspects(this.candidates));
    }
  }

  /** Adds a move, or puts it in the place of the one that is being corrected. */
  protected play(move: Move): void {
    const { candidates, correcting: index = this.played } = this;
    const later = endsInWin(this.rules, [move])
      ? []
      : candidates.moves.slice(index + 1);
    this.correcting = undefined;
    this.#changes.push({ before: candidates, index });
    this.#goOnFrom(candidates.history()[index].after(move, ...later));
  }

  #goOnFrom(candidates: Candidates): void {
    this.sides[this.guessers[0]] = candidates;
  }
}
