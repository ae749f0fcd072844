const exit = (): never => Deno.exit(130);

let onInterrupt: () => void = exit;

/** Makes Ctrl-C end the program with exit code 130. */
export function exitOnInterrupt(): void {
  Deno.addSignalListener("SIGINT", () => onInterrupt());
}

/** Runs a task that looks out for Ctrl-C itself, so as to have a last word. */
export async function watchingForInterrupt<T>(
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  onInterrupt = () => controller.abort();
  try {
    return await task(controller.signal);
  } finally {
    onInterrupt = exit;
  }
}
