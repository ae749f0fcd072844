// The program is also its own worker, so that every way of building it has one.
import { systemHost } from "./src/app/host.ts";
import { helpWith } from "./src/app/proof_helper.ts";
import { run } from "./src/app/run.ts";

if ("WorkerGlobalScope" in globalThis) {
  addEventListener(
    "message",
    (event) => helpWith((event as MessageEvent).data),
  );
} else Deno.exit(await run(Deno.args, systemHost(import.meta.url)));
