import { bold } from "@std/fmt/colors";
import type { Tally } from "../solver/mod.ts";
import { grouped } from "../support/words.ts";
import { guessChart } from "../terminal/charts.ts";
import { table } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";

/** Writes the one document of `--json`. */
export function printJson(document: unknown): void {
  print([JSON.stringify(document)]);
}

/** The JSON fields that `evaluate` and `optimize` share. */
export function tallyJson({ total, average, worst, histogram }: Tally): object {
  return { total, average, worst, histogram };
}

/** Prints a strategy's figures, one more of the caller's, and its chart. */
export function printTally(
  title: string,
  tally: Tally,
  extra: [name: string, value: string],
): void {
  const figures = [
    ["Total", `${grouped(tally.total)} guesses`],
    ["Average", tally.average.toFixed(3)],
    ["Worst", `${tally.worst}`],
    extra,
  ];
  const chart = guessChart(tally.histogram);
  print([bold(title), "", ...table(figures, "ll"), "", ...chart]);
}
