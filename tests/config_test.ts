import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import config from "../deno.json" with { type: "json" };
import { PERMISSIONS } from "./support/process.ts";

Deno.test("every way of starting the game asks for the same few permissions", () => {
  for (
    const name of [
      "play",
      "play:jsr",
      "compile",
      "compile:jsr",
      "install",
    ] as const
  ) {
    assertMatch(config.tasks[name], /\$\(cat \S*tools\/permissions.txt"?\)/);
    assertNotMatch(config.tasks[name], /--allow| -[A-Z]/);
  }
  assertEquals(PERMISSIONS, [
    "--no-prompt",
    "-RW",
    "--allow-env=CODEBREAKER_HOME,XDG_DATA_HOME,HOME,USERPROFILE,APPDATA,TERM,NO_COLOR",
    "--ignore-env",
    // On Windows, Inquirer asks for the release to see how many colours there are.
    "--allow-sys=osRelease",
  ]);
});
