/** Makes Ctrl-C end the program with exit code 130. */
export function exitOnInterrupt(): void {
  Deno.addSignalListener("SIGINT", () => Deno.exit(130));
}
