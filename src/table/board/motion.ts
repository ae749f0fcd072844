/** Seven steps of 45 milliseconds keep a motion well under 400 ms. */
export const STEPS = 7;
export const STEP_MS = 45;

/** The last row of a side lands, a refused row shakes, or a win is cheered. */
export interface Motion {
  readonly kind: "land" | "shake" | "cheer";
  readonly side: number;
}

/** The motions that a board has yet to play, one after the other. */
export class Motions {
  #waiting: Motion[] = [];
  #step = 0;

  get isMoving(): boolean {
    return this.#waiting.length > 0;
  }

  add(kind: Motion["kind"], side = 0): void {
    this.#waiting.push({ kind, side });
  }

  /** How far a motion has come: 0 until its turn, and 1 once it is over. */
  done(kind: Motion["kind"], side = 0): number {
    const turn = this.#waiting.findIndex((one) =>
      one.kind === kind && one.side === side
    );
    return turn < 0 ? 1 : turn > 0 ? 0 : (this.#step + 1) / (STEPS + 1);
  }

  /** Whether a row is still landing, so that what follows from it must not show yet. */
  get isLanding(): boolean {
    return this.#waiting.some(({ kind }) => kind === "land");
  }

  /** How many columns a shaking row stands aside. */
  get shift(): number {
    return this.#waiting[0]?.kind === "shake" ? [1, -1][this.#step % 2] : 0;
  }

  tick(): void {
    this.#step = (this.#step + 1) % STEPS;
    if (this.#step === 0) this.#waiting.shift();
  }

  skip(): void {
    this.#waiting = [];
    this.#step = 0;
  }
}
