import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import { formatCode } from "../src/rules/code.ts";
import { processTest } from "./support/process.ts";
import { everyCode, letters, naiveReply } from "./support/rules.ts";

processTest(
  "solve gives the count, the first codes and a guess",
  async (box) => {
    const result = await box.json("solve 4089:0b0c");
    assertObjectMatch(result, { remaining: 360, method: "tree" });
    assertEquals([result.candidates.length, result.candidates[0]], [
      20,
      "1235",
    ]);
    assertEquals(result.possible, !/[4089]/.test(result.guess));
    const { out } = await box.run("solve 4089:0b0c");
    assertMatch(
      out,
      /^360 codes possible: 1235 .*\nBest guess: \d{4} .*\nPerfect/,
    );
  },
);

processTest(
  "solve takes order replies in a shell-safe spelling",
  async (box) => {
    assertEquals(
      await box.json("solve --rules letters aaca:lleg"),
      await box.json("solve --rules letters AACA:<<=>"),
    );
  },
);

processTest(
  "solve names the suspects of a contradiction, and exits 1",
  async (box) => {
    const moves = "solve 1234:0b0c 5678:0b0c";
    assertObjectMatch(await box.json(moves), {
      remaining: 0,
      suspects: [1, 2],
    });
    const { code, out } = await box.run(moves);
    assertMatch(out, /Move 2 \(5678, scored 0b0c\) would fit as 0b2c/);
    assertEquals(code, 1);
    assertEquals((await box.run("solve 1234")).code, 2);
  },
);

processTest(
  "solve without moves goes step by step, with /undo",
  async (box) => {
    const { code, out } = await box.run("solve", [
      "",
      "0 0",
      "4567:0b0c",
      "/undo",
      "9999",
      "9876",
      "4 bulls",
    ]);
    assertMatch(
      out,
      /5,040 codes[^]*360 codes[^]*No code fits[^]*360 codes[^]*repeats 9[^]*Solved in 2/,
    );
    assertEquals(code, 0);
  },
);

processTest("a duel says when Expert probes", async (box) => {
  const duel = (seed: number) =>
    box.run(
      `duel --ai expert --seed ${seed} --secret 4281`,
      `5940 ${"0123 ".repeat(7)}`,
    );
  const outs = await Promise.all([1, 2, 3, 4, 5].map(duel));
  assert(outs.every(({ out }) => /^Computer wins/m.test(out)));
  assert(outs.some(({ out }) => /^\d{4} is a probe/m.test(out)));
});

processTest("evaluate reports as a chart or as JSON", async (box) => {
  const args = "evaluate --rules letters --consistent";
  assertObjectMatch(await box.json(args), {
    games: 256,
    total: 940,
    worst: 5,
    lost: 0,
  });
  assertMatch((await box.run(args)).out, /Total +940[^]*Lost +0[^]*█/);
});

processTest(
  "evaluate samples huge rules by default, and says so",
  async (box) => {
    const { out, err } = await box.run("evaluate --rules hex --ai easy --json");
    assertMatch(err, /a sample of 200/);
    assertObjectMatch(JSON.parse(out), { games: 200, worst: 7, sampled: true });
    const seeded = "evaluate --ai hard --games 50 --seed 3";
    assertEquals(await box.json(seeded), await box.json(seeded));
  },
);

processTest("optimize writes a tree that reaches its total", async (box) => {
  const result = await box.json("optimize --rules letters --out t.json");
  assertObjectMatch(result, { codes: 256, total: 938 });
  const { version, rules, tree } = JSON.parse(box.read("t.json"));
  assertEquals([version, rules, tree.guess], [
    1,
    letters.toJSON(),
    result.opening,
  ]);
  let total = 0;
  for (const code of everyCode(letters)) {
    const secret = formatCode(letters, code);
    for (let node = tree; node; total++) {
      assert(
        node.guess === secret ||
          node.next[naiveReply(letters, node.guess, secret)],
      );
      node = node.next[naiveReply(letters, node.guess, secret)];
    }
  }
  assertEquals(total, 938);
});

processTest("optimize says what it can't do", async (box) => {
  for (
    const [args, message, expected] of [
      ["--rules letters --rounds 4", /No strategy.* 4 rounds/, 1],
      ["--rules hex", /Use evaluate/, 2],
      ["--out no/t.json", /folder does not exist/, 1],
    ] as const
  ) {
    const { code, err } = await box.run(`optimize ${args}`);
    assertMatch(err, message);
    assertEquals(code, expected);
  }
});

processTest(
  "Ctrl-C stops long runs, and optimize gives its best so far",
  async (box) => {
    const interrupt = async (args: string, progress: RegExp) => {
      const program = box.startInTerminal(args);
      await program.expect(progress);
      await program.send("\x03");
      const { code, out } = await program.exit();
      assertEquals(code, 130);
      return out;
    };
    assertMatch(
      await interrupt(
        "optimize --length 5 --symbols 123456 --repeats",
        /so far: \d/,
      ),
      /unproven. Best total so far: [\d,]+/,
    );
    assertMatch(
      await interrupt("evaluate --rules hex", /of 200 games/),
      /Stopped after/,
    );
  },
  Deno.build.os === "linux",
);

processTest("optimize writes its tree though stdout is closed", async (box) => {
  const program = box.start("optimize --rules letters --out t.json");
  await program.closeStdout();
  await program.finish();
  assertEquals(JSON.parse(box.read("t.json")).version, 1);
});
