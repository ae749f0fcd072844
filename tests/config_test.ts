import {
  assert,
  assertArrayIncludes,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertThrows,
} from "@std/assert";
import { join } from "@std/path";
import config from "../deno.json" with { type: "json" };
import jsrConfig from "../deno.jsr.json" with { type: "json" };
import lock from "../deno.lock" with { type: "text" };
import { noticesFor } from "../tools/notices.ts";
import { PERMISSIONS, processTest } from "./support/process.ts";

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
    "--allow-env=CODEBREAKER_HOME,XDG_DATA_HOME,HOME,USERPROFILE,APPDATA,TERM,STY,NO_COLOR",
    "--ignore-env",
    // On Windows, Inquirer asks for the release to see how many colours there are.
    "--allow-sys=osRelease",
  ]);
});

Deno.test("a package in both configurations has one version", () => {
  const locked: Record<string, string> = JSON.parse(lock).specifiers;
  const usual: Record<string, string> = config.imports;
  const shared = Object.entries(jsrConfig.imports).filter(([, target]) =>
    target.startsWith("npm:")
  );
  assert(shared.length > 0);
  for (const [name, target] of shared) {
    assertEquals(target, `npm:${name}@${locked[usual[name]]}`);
  }
});

processTest(
  "the notices have a licence for each package of the game, and none of the tests'",
  async () => {
    const notices = (await noticesFor("deno.json", true)).split(/^-{72}$/m).map(
      (text) => text.trim(),
    );
    const names = notices.map((text) =>
      text.split("\n")[0].replace(/@[\d.]+$/, "")
    );
    assertArrayIncludes(names, [
      "Deno",
      "deno-std",
      "fast-wrap-ansi",
      "@inquirer/select",
      "@inquirer/core",
    ]);
    assert(!names.includes("fast-check"));
    for (const text of notices) assertMatch(text, /Copyright[^]*[Pp]ermission/);
  },
);

Deno.test("calls to the standard library are type-checked", () => {
  // @ts-expect-error The type check of the tests fails if this call passes it.
  assertThrows(() => join(42, 1), TypeError);
});
