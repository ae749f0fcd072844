import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { LEVELS } from "../../../src/ai/levels.ts";
import { helpWith } from "../../../src/features/strategies/proof_helper.ts";
import { formatCode } from "../../../src/rules/code.ts";
import { Optimizer } from "../../../src/solver/exact/optimizer.ts";
import { SharedFindings } from "../../../src/solver/exact/shared_findings.ts";
import { Candidates } from "../../../src/solver/mod.ts";
import { keysOf, range } from "../../../src/support/lists.ts";
import { complete } from "../../../src/support/steps.ts";
import { appTest } from "../../support/app.ts";
import { processTest } from "../../support/process.ts";
import {
  bulls,
  everyCode,
  letters,
  naiveCodes,
  naiveReply,
} from "../../support/rules.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  assertSaysInOrder,
  find,
  MESSAGES,
  movesIn,
  type Part,
  says,
} from "../../wording/messages.ts";

appTest(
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
    assertSays(
      out,
      MESSAGES.codesPossible(360),
      "1235",
      result.reason,
      MESSAGES.perfectPlay,
    );
    assertEquals(find(out, MESSAGES.bestGuess), [result.guess]);
  },
);

appTest(
  "solve takes order replies in a shell-safe spelling",
  async (box) => {
    assertEquals(
      await box.json("solve --rules letters aaca:lleg"),
      await box.json("solve --rules letters AACA:<<=>"),
    );
  },
);

appTest(
  "solve names the suspects of a contradiction, and exits 1",
  async (box) => {
    const moves = "solve 1234:0b0c 5678:0b0c";
    assertObjectMatch(await box.json(moves), {
      remaining: 0,
      suspects: [1, 2],
    });
    const { code, out } = await box.run(moves);
    assertSaysInOrder(
      out,
      MESSAGES.noCodeFits,
      MESSAGES.guessNumber(2),
      "5678",
      "0b2c",
    );
    assertEquals(code, 1);
    assertEquals((await box.run("solve 1234")).code, 2);
  },
);

appTest(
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
    assertSaysInOrder(
      out,
      MESSAGES.codesPossible("5,040"),
      MESSAGES.codesPossible(360),
      MESSAGES.noCodeFits,
      MESSAGES.codesPossible(360),
      MESSAGES.repeats(9),
      MESSAGES.solvedIn(2),
    );
    assertEquals(code, 0);
  },
);

appTest("a duel says when Expert probes", async (box) => {
  const duel = (seed: number) =>
    box.run(
      `duel --ai expert --seed ${seed} --secret 4281`,
      `5940 ${"0123 ".repeat(7)}`,
    );
  const outs = await Promise.all([1, 2, 3, 4, 5].map(duel));
  assert(outs.every(({ out }) => /^Computer wins/m.test(out)));
  assert(outs.some(({ out }) => says(out, MESSAGES.isProbe)));
});

appTest("evaluate reports as a chart or as JSON", async (box) => {
  const args = "evaluate --rules letters --consistent";
  assertObjectMatch(await box.json(args), {
    games: 256,
    total: 940,
    worst: 5,
    lost: 0,
  });
  // The total, and the games that took three guesses.
  assertSays((await box.run(args)).out, 940, 80, "31%");
});

appTest(
  "evaluate samples huge rules by default, and says so",
  async (box) => {
    const { out, err } = await box.run("evaluate --rules hex --ai easy --json");
    assertSays(err, 200);
    assertObjectMatch(JSON.parse(out), { games: 200, worst: 7, sampled: true });
    const seeded = "evaluate --ai hard --games 50 --seed 3";
    assertEquals(await box.json(seeded), await box.json(seeded));
  },
);

appTest("optimize writes a tree that reaches its total", async (box) => {
  const result = await box.json("optimize --rules letters --out t.json");
  assertObjectMatch(result, { codes: 256, total: 938 });
  const { version, rules, tree } = JSON.parse(box.read("t.json"));
  assertEquals([version, rules, tree.guess], [
    3,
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

appTest("optimize says what it can't do", async (box) => {
  const cases: [flags: string, exitCode: number, ...Part[]][] = [
    ["--rules letters --rounds 4", 1, 4],
    ["--rules hex", 2, "evaluate"],
    ["--rules super", 2, "--effort"],
    ["--opening 1123", 2, MESSAGES.repeats(1)],
    ["--out no/t.json", 1, MESSAGES.noSuchFolder],
  ];
  for (const [flags, exitCode, ...parts] of cases) {
    assertFails(await box.run(`optimize ${flags}`), exitCode, ...parts);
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
    const out = await interrupt(
      "optimize --length 5 --symbols 123456 --repeats --out t.json",
      MESSAGES.bestSoFar,
    );
    assertSaysInOrder(out, MESSAGES.stopped, MESSAGES.bestSoFar);
    assertObjectMatch(await box.json("evaluate --tree t.json"), {
      games: 7776,
    });
    assertSays(
      await interrupt("evaluate --rules hex", /\d of 200/),
      MESSAGES.stopped,
    );
  },
  Deno.build.os === "linux",
);

processTest("optimize writes its tree though stdout is closed", async (box) => {
  const program = box.start("optimize --rules letters --out t.json");
  await program.closeStdout();
  await program.finish();
  assertEquals(JSON.parse(box.read("t.json")).version, 3);
});

appTest(
  "a random guess is called random, can be held to candidates, and a solved game gets no advice",
  async (box) => {
    for (const level of keysOf(LEVELS)) {
      const args = `solve --ai ${level} --seed 2 1234:1b2c 1345:0b2c 4271:3b0c`;
      assertEquals(
        says((await box.run(args)).out, MESSAGES.randomGuess),
        ["easy", "medium", "casual", "hard"].includes(level),
      );
      assert((await box.json(`${args} --consistent`)).possible, level);
      const solved = await box.run(`${args} 4281:4b0c`);
      assertSays(solved.out, MESSAGES.solvedIn(4), "4281");
      assertDoesNotSay(solved.out, MESSAGES.bestGuess, MESSAGES.randomGuess);
      assertEquals((await box.json(`${args} 4281:4b0c`)).guess, "4281");
    }
  },
);

appTest(
  "evaluate leads with the losses, and gives no average of games that were given up",
  async (box) => {
    const { out, lines } = await box.run("evaluate --ai easy --seed 1");
    assertMatch(lines[2], /99\.\d%/);
    const { average } = await box.json("evaluate --rules letters");
    assertSays(
      (await box.run("evaluate --rules letters")).out,
      average.toFixed(3),
    );
    assertNotMatch(out, /\d\.\d{3}/);
  },
);

appTest("evaluate compares several levels", async (box) => {
  const args = "evaluate --rules mastermind --ai knuth,expert";
  const { strategies } = await box.json(args);
  assertEquals(
    strategies.map(({ ai, total }: Record<string, string>) => `${ai} ${total}`),
    ["knuth 5801", "expert 5625"],
  );
  assertMatch((await box.run(args)).out, /Knuth .* 5,801 .*\nExpert .* 5,625 /);
  assertEquals((await box.run("solve --ai knuth,expert --json")).code, 2);
});

appTest("solve --all lists every candidate, up to its limit", async (box) => {
  const left = naiveCodes(bulls).filter((code) => !/[4089]/.test(code));
  assertEquals((await box.json("solve 4089:0 --all")).candidates, left);
  assertEquals((await box.run("solve 4089:0 --all")).lines.slice(1, 361), left);
  assertFails(await box.run("solve --rules hex --all"), 2, "100,000");
});

appTest("solve --json never waits for input", async (box) => {
  assertEquals(await box.start("solve --json").code, 0);
});

appTest(
  "evaluate --tree replays a written tree, and names the first secret that it fails",
  async (box) => {
    await box.run("optimize --rules letters --out t.json");
    assertObjectMatch(await box.json("evaluate --tree t.json"), {
      games: 256,
      total: 938,
      lost: 0,
    });
    const file = JSON.parse(box.read("t.json"));
    const { "=>>>": _, ...next } = file.tree.next;
    const missed = naiveCodes(letters).find((code) =>
      naiveReply(letters, file.tree.guess, code) === "=>>>"
    );
    const deep = range(200).reduce(
      (node: object) => ({ guess: "AAAA", next: { "<<<<": node } }),
      file.tree,
    );
    for (
      const [change, ...parts] of [
        [{ tree: { ...file.tree, next } }, missed!, MESSAGES.treeEnds],
        [{ limit: 4 }, MESSAGES.treeTooSlow],
        [{ consistent: true }, MESSAGES.treeProbes],
        [{ tree: deep }, MESSAGES.treeTooDeep],
        [{ padding: "x".repeat(2 ** 24) }, "16 MiB"],
        [{ version: 9 }, MESSAGES.newerVersion],
        [{ tree: { guess: "\x1b[2J", next: {} } }, "\\u{1b}"],
      ] as const
    ) {
      box.write("bad.json", JSON.stringify({ ...file, ...change }));
      assertFails(await box.run("evaluate --tree bad.json"), 1, ...parts);
    }
  },
);

processTest(
  "a proof has the same total on any number of threads",
  async (box) => {
    for (const threads of [1, 3]) {
      assertObjectMatch(
        await box.json(`optimize --symbols 1-8 --threads ${threads}`),
        { total: 7817, proven: true },
      );
    }
  },
);

Deno.test("a helper thread searches under the constraints of the proof", () => {
  const task = { consistent: true, rounds: Infinity };
  const shared = SharedFindings.forThreads(2);
  helpWith({ spec: letters.spec, task, buffer: shared.buffer });
  const optimizer = new Optimizer(Candidates.of(letters), task);
  complete(optimizer.prove(shared));
  assertEquals(optimizer.best.total, 940);
});

processTest(
  "a proof with candidates only has the same total on two threads",
  async (box) => {
    assertEquals(
      (await box.json("optimize --consistent --threads 2")).total,
      26_688,
    );
  },
);

appTest("a tree is not played under other rules than its own", async (box) => {
  await box.run("optimize --length 2 --symbols abc --out t.json");
  assertFails(
    await box.run("evaluate --tree t.json --rules letters"),
    2,
    "abc",
  );
});

appTest(
  "in hard mode the opening is ranked by its exact total",
  async (box) => {
    const { ranking } = await box.json("solve --rank --consistent");
    assertEquals([ranking[0].guess, ranking[0].total], ["0123", 26_688]);
  },
);

appTest("pegs that could spell a reply are still a guess", async (box) => {
  const { out } = await box.run("solve --rules mastermind", [
    "RRBB",
    "01",
    "/board",
  ]);
  assertEquals(movesIn(out, MESSAGES.moveOnBoard), ["1133:0b1c"]);
});
