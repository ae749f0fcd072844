import { withCommas } from "../../support/words.ts";

/** Writes a count of codes. A tight layout rounds a large one, as 1.6M. */
export function drawCount(count: number, isTight: boolean): string {
  if (!isTight) return withCommas(count);
  if (count < 10_000) return `${count}`;
  return count < 999_500
    ? `${Math.round(count / 1000)}k`
    : `${(count / 1e6).toFixed(count < 9.95e6 ? 1 : 0)}M`;
}
