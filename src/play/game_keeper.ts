import type { Ownership } from "../storage/ownership.ts";
import type { GameRecord } from "../storage/recorder.ts";
import type { Keeper } from "../table/roles.ts";

/** Where a game is stored as it is played: with the other games, or as a part of something larger. */
export interface GameStore {
  readonly ownership: Ownership;
  /** Whether the game is stored as it now stands, and can be resumed. */
  readonly isKept: boolean;
  /** @throws {TakenOver} if another window has opened the game. */
  store(record: GameRecord): void;
}

/** Keeps a game in a store. `recordOf` gives the game as it stands at the time. */
export function gameKeeper(
  store: GameStore,
  recordOf: () => GameRecord,
): Keeper {
  return {
    checkOwnership: () => store.ownership.check(),
    store: () => store.store(recordOf()),
    leave() {
      const record = recordOf();
      const isEmpty = record.stage === "barelyBegun";
      store.store(isEmpty ? { ...record, stage: "notWorthKeeping" } : record);
    },
  };
}
