import {
  assertEquals,
  assertObjectMatch,
  assertRejects,
  assertThrows,
} from "@std/assert";
import manual from "../docs/library.md" with { type: "text" };
import {
  advise,
  Ai,
  Candidates,
  evaluate,
  InputError,
  optimize,
  Rules,
} from "../mod.ts";
import { processTest } from "./support/process.ts";

const examples = [
  ...manual.matchAll(/```(ts|python)\n([^]*?)```\n\n```text\n([^]*?)```/g),
];

async function outputOf(command: string, args: string[], env = {}) {
  const { stdout, stderr } = await new Deno.Command(command, { args, env })
    .output();
  return new TextDecoder().decode(stdout.length > 0 ? stdout : stderr);
}

processTest(
  "the manual's examples print what it says, with no permissions",
  async (box) => {
    const scripts = examples.filter(([, language]) => language === "ts");
    assertEquals(scripts.length, 2);
    for (const [, , code, expected] of scripts) {
      box.write(
        "example.ts",
        code.replace("codebreaker", new URL("../mod.ts", import.meta.url).href),
      );
      assertEquals(
        await outputOf(Deno.execPath(), [
          "run",
          "--no-prompt",
          "--no-config",
          "--check",
          box.path("example.ts"),
        ]),
        expected,
      );
    }
  },
);

processTest("the manual's Python drives the solver", async (box) => {
  const [, , code, expected] = examples.find(([, language]) =>
    language === "python"
  )!;
  box.write("codebreaker", `#!/bin/sh\nexec ${box.commandLine("")} "$@"\n`);
  Deno.chmodSync(box.path("codebreaker"), 0o755);
  assertEquals(
    await outputOf("python3", ["-c", code], {
      PATH: `${box.folder}:${Deno.env.get("PATH")}`,
    }),
    expected,
  );
}, Deno.build.os !== "windows");

Deno.test("a strategy sees the moves so far, and one that never wins is given up", async () => {
  const lengths = new Set<number>();
  class Stubborn extends Ai {
    override guess({ moves }: Candidates) {
      lengths.add(moves.length);
      return "AAAA";
    }
  }
  assertObjectMatch(
    { ...await evaluate(new Rules("letters"), new Stubborn()) },
    { games: 256, lost: 255, worst: 99 },
  );
  assertEquals(lengths.size, 99);
});

Deno.test("the library refuses what is invalid", async () => {
  const rules = new Rules();
  for (
    const attempt of [
      () => new Rules("chess"),
      () => new Rules("bulls", { scoring: "constructor" }),
      () => rules.score("1123", "1234"),
      () => new Candidates(rules, [{ guess: "1234", reply: "3b1c" }]),
      () => optimize(new Rules("hex")),
      () => optimize(rules, { rounds: 0.5 }),
    ]
  ) assertThrows(attempt, InputError);
  await assertRejects(
    () =>
      advise(
        new Candidates(rules, [{ guess: "1234", reply: "0" }, {
          guess: "5678",
          reply: "0",
        }]),
      ),
    InputError,
  );
  await assertRejects(() => evaluate(rules, "hard", { games: -1 }), InputError);
  assertEquals(optimize(new Rules("letters"), { rounds: 4 }), undefined);
});
