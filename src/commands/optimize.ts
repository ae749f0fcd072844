import { formatCode } from "../rules/code.ts";
import { codesTitle } from "../rules/describe.ts";
import {
  Candidates,
  MOST_EXACT_CODES,
  Optimizer,
  type Strategy,
  strategyJson,
  tallyOf,
} from "../solver/mod.ts";
import { checkWritable, writeUserFile } from "../storage/files.ts";
import { Failure, InputError } from "../support/errors.ts";
import { counted, grouped } from "../support/words.ts";
import { print } from "../terminal/output.ts";
import { duration, runWithProgress } from "../terminal/progress.ts";
import { Interrupted } from "../terminal/prompts.ts";
import type { Options } from "./options.ts";
import { printJson, printTally, tallyJson } from "./report.ts";

/** Proves the least total of guesses for some rules, and reports the strategy. */
export async function optimize(options: Options): Promise<void> {
  const { rules, consistent = false, out } = options;
  if (rules.secrets.count > MOST_EXACT_CODES) {
    throw new InputError(
      `${
        grouped(rules.secrets.count)
      } codes are far too many for a proof; the limit ` +
        `is ${grouped(MOST_EXACT_CODES)}. Use evaluate to measure a strategy.`,
    );
  }
  if (out) checkWritable(out);
  const rounds = options.roundsGiven ? rules.rounds : Infinity;
  const optimizer = new Optimizer(Candidates.of(rules), { consistent, rounds });
  const result = await runWithProgress(optimizer.run(), options.plain, (s) => {
    const positions = counted(optimizer.search.positions, "position");
    return `${duration(s)}, ${positions} searched. ${bestSoFar(optimizer)}`;
  });
  if (!result.done) {
    const total = optimizer.best < Infinity ? optimizer.best : null;
    if (options.json) {
      printJson({ codes: rules.secrets.count, total, proven: false });
    } else print([`Stopped, unproven. ${bestSoFar(optimizer)}`]);
    throw new Interrupted();
  }
  if (!result.value) {
    if (options.json) {
      printJson({ codes: rules.secrets.count, total: null, proven: true });
    }
    throw new Failure(
      `No ${consistent ? "candidates-only " : ""}strategy finds every secret ` +
        `within ${counted(rounds, "round")}.`,
    );
  }
  try {
    report(result.value, options);
  } finally {
    // A closed stdout must not cost the result of a long search.
    if (out) {
      const tree = strategyJson(rules, result.value);
      const limit = options.roundsGiven ? rounds : null;
      const file = { version: 1, rules, consistent, limit, tree };
      writeUserFile(out, `${JSON.stringify(file)}\n`);
    }
  }
}

function bestSoFar({ best }: Optimizer): string {
  return `Best total so far: ${best < Infinity ? grouped(best) : "none"}`;
}

function report(strategy: Strategy, options: Options): void {
  const { rules } = options;
  const tally = tallyOf(Candidates.of(rules), strategy);
  const opening = formatCode(rules, strategy.guess);
  if (options.json) {
    const codes = rules.secrets.count;
    return printJson({ codes, ...tallyJson(tally), opening, proven: true });
  }
  const title = `Proven best for ${codesTitle(rules.spec)} ` +
    `(${grouped(rules.secrets.count)} codes)` +
    (options.roundsGiven ? `, within ${counted(rules.rounds, "round")}` : "") +
    (options.consistent ? ", candidates only" : "");
  printTally(title, tally, ["Opening", opening]);
}
