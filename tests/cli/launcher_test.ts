import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { ROOT, terminalTest } from "../support/process.ts";

/** Starts a command in a terminal, closes that once it has drawn, and prints how the command ended. */
const HANG_UP = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0: os.execvp(sys.argv[1], sys.argv[1:])
shown = b""
while b"rounds played" not in shown: shown += os.read(terminal, 4096)
os.close(terminal)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
`;

terminalTest(
  "the npm launcher ends quietly when its terminal is closed",
  async (box) => {
    box.write("hang_up.py", HANG_UP);
    box.write(
      "modules/deno/install_api.cjs",
      `exports.runInstall = () => ${JSON.stringify(Deno.execPath())};`,
    );
    box.env.NODE_PATH = box.path("modules");
    const launcher = join(ROOT, "tools/launcher.cjs");
    const { out } = await box.startScript(
      `python3 hang_up.py node '${launcher}' solo`,
    ).finish();
    const endedBySighup = "-1\n";
    assertEquals(out, endedBySighup);
  },
);
