import type { ClueTile } from "../../reasoning/counts.ts";
import { clamped } from "../../support/lists.ts";

/** The arrow keys, as steps down and to the right. */
export const ARROWS: Readonly<Record<string, { down: number; right: number }>> =
  {
    "↑": { down: -1, right: 0 },
    "↓": { down: 1, right: 0 },
    "←": { down: 0, right: -1 },
    "→": { down: 0, right: 1 },
  };

/**
 * The tile of an earlier row that the arrow keys are on, if any.
 *
 * It outlasts an editor, since correcting a tile can change the question and so the editors.
 */
export class Cursor {
  tile?: ClueTile;

  /** Goes to the first tile of the last of so many rows. */
  enter(rows: number): void {
    this.tile = { clue: rows - 1, place: 0 };
  }

  leave(): void {
    this.tile = undefined;
  }

  /** Follows an arrow key, within so many rows and places. */
  move(arrow: string, rows: number, places: number): void {
    const { clue, place } = this.tile!;
    const { down, right } = ARROWS[arrow];
    this.tile = {
      clue: clamped(clue + down, 0, rows - 1),
      place: clamped(place + right, 0, places - 1),
    };
  }
}
