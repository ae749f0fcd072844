import { assertEquals } from "@std/assert";
import config from "../deno.json" with { type: "json" };
import { permissionsOf } from "./support/process.ts";

Deno.test("every way of starting the game asks for the same few permissions", () => {
  const { play, compile, install, ...rest } = config.tasks;
  for (
    const task of [
      play,
      compile,
      install,
      rest["play:jsr"],
      rest["compile:jsr"],
    ]
  ) {
    assertEquals(permissionsOf(task), [
      "--no-prompt",
      "-RW",
      "--allow-env=CODEBREAKER_HOME,XDG_DATA_HOME,HOME,USERPROFILE,APPDATA,TERM,NO_COLOR",
      "--ignore-env",
      // On Windows, Inquirer asks for the release to see how many colours there are.
      "--allow-sys=osRelease",
    ]);
  }
});
