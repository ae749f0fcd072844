/** A computation that pauses now and then, so that its caller can stop it. */
export type Steps<Result> = Generator<void, Result>;

/** Runs a computation to its end without pausing. */
export function complete<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
