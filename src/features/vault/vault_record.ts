import type { Session } from "../../session/session.ts";
import { LOCKS } from "./locks.ts";
import { bestOf, type Run, weekOf } from "./run.ts";
import { loadRuns } from "./vault_file.ts";

/** The player's runs of the Vault in brief. */
export interface VaultRecord {
  readonly locks: number;
  /** How many runs have ended, and how many locks the best of them opened. */
  readonly runs: number;
  readonly best?: number;
  /** The lock at which their own run is waiting, counted from 1. */
  readonly atLock?: number;
}

/** Sums up the stored runs. */
export function vaultRecord(session: Session): VaultRecord {
  const runs = loadRuns(session) ?? [];
  const left = runs.findLast(({ stored, isOver }) =>
    stored.kind === "own" && !isOver
  );
  return {
    locks: LOCKS.length,
    runs: runs.filter(({ isOver }) => isOver).length,
    best: bestOf(runs)?.opened,
    atLock: left && left.opened + 1,
  };
}

/** The first attempt at this week's vault, if it has been begun. */
export function runOfTheWeek(session: Session): Run | undefined {
  const week = weekOf(session.today);
  return loadRuns(session)?.find(({ stored }) =>
    stored.seed === week && !stored.isPractice
  );
}
