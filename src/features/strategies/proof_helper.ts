import { Rules } from "../../rules/rules.ts";
import type { ProofJob } from "../../session/host.ts";
import { Candidates } from "../../solver/mod.ts";
import { Optimizer, SharedFindings } from "../../solver/tools.ts";
import { complete } from "../../support/steps.ts";

/** Runs in a worker: makes the same proof as the main thread, and shares what it finds. */
export function helpWith({ spec, task, buffer }: ProofJob): void {
  const optimizer = new Optimizer(Candidates.of(new Rules(spec)), task);
  complete(optimizer.prove(new SharedFindings(buffer)));
}
