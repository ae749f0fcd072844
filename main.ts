import { run } from "./src/commands/run.ts";
import { exitOnInterrupt } from "./src/terminal/interrupt.ts";

exitOnInterrupt();
Deno.exit(await run(Deno.args));
