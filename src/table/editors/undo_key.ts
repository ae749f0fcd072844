import type { Input } from "../../ui/device/input.ts";
import type { Entry } from "../entry.ts";
import { type Action, entryFor, type Listing } from "../listing.ts";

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

  /** The entry that the player meant by an input. Only an undo by Backspace can have meant something else. */
  meantBy(
    input: Input,
    entry: Entry,
    commands: readonly Listing[],
  ): Entry | undefined {
    const serving = (wanted: Action): Listing | undefined =>
      commands.find(({ action }) => action === wanted);
    const isUndo = entry.kind === "command" &&
      entry.name === serving("undo")?.name;
    if (!isUndo || input.kind !== "key" || input.key !== "Backspace") {
      return entry;
    }

    const gap = input.repeatsAfter;
    const isHeld = gap !== undefined && gap < HELD_MS;
    const wasInDoubt = this.#isLastInDoubt;
    this.#isLastInDoubt = gap !== undefined && !isHeld;
    if (!isHeld) return entry;
    return wasInDoubt ? entryFor(serving("redo")) : undefined;
  }
}
