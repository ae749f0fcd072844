import type { Input } from "../../ui/device/input.ts";

/** Nobody presses a key twice within this time. Only a key that is held down repeats so quickly. */
const HELD_MS = 100;

/**
 * Keeps a held Backspace from taking back more than one thing.
 *
 * A terminal does not say that a key is held. The first repeat comes after a pause, and so
 * looks like a second press. Only the quick repeat after it shows that it was none.
 */
export class UndoKey {
  /** Whether the last undo followed another so soon that it may have been a first repeat. */
  #isLastInDoubt = false;

  /** What to do about a Backspace that would take something back. */
  press(input: Input): "undo" | "redo" | "ignore" {
    const gap = "repeatsAfter" in input ? input.repeatsAfter : undefined;
    const wasInDoubt = this.#isLastInDoubt;
    const isHeld = gap !== undefined && gap < HELD_MS;
    this.#isLastInDoubt = gap !== undefined && !isHeld;
    if (!isHeld) return "undo";
    return wasInDoubt ? "redo" : "ignore";
  }
}
