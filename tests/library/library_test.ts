import {
  assertEquals,
  assertObjectMatch,
  assertRejects,
  assertThrows,
} from "@std/assert";
import {
  advise,
  Ai,
  Candidates,
  evaluate,
  InputError,
  type Move,
  optimize,
  Rules,
} from "../../mod.ts";
import { processTest } from "../support/process.ts";
import manual from "../../docs/library.md" with { type: "text" };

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
        code.replace(
          "codebreaker",
          new URL("../../mod.ts", import.meta.url).href,
        ),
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

Deno.test("a strategy with state gets a fresh one for each game, and may take its time", async () => {
  class NextHigher extends Ai {
    #last = "";
    override guess(candidates: Candidates) {
      return Promise.resolve(
        this.#last = [...candidates].find((code) => code > this.#last) ??
          [...candidates][0],
      );
    }
  }
  const rules = new Rules("mastermind");
  let total = 0;
  for (const secret of new Candidates(rules)) {
    const [ai, moves]: [Ai, Move[]] = [new NextHigher(), []];
    while (moves.at(-1)?.guess !== secret) {
      const guess = await ai.guess(new Candidates(rules, moves));
      moves.push({ guess, reply: rules.score(guess, secret) });
    }
    total += moves.length;
  }
  let made = 0;
  const result = await evaluate(rules, () => (made++, new NextHigher()));
  assertEquals([result.total, made], [total, 1296]);
});

Deno.test("the library refuses wrong types and unknown options", async () => {
  const rules = new Rules();
  const loose = (value: unknown) => value as never;
  for (
    const [attempt, message] of [
      [
        () => new Rules("bulls", loose({ repeats: "no" })),
        '"no"',
      ],
      [
        () => new Rules("bulls", loose({ lenght: 3 })),
        '"lenght"',
      ],
      [() => new Rules(loose({ length: 3 })), "string"],
      [
        () => rules.score(loose(1234), loose(4281)),
        "1234",
      ],
      [() => new Candidates(rules, loose(["1234:1b2c"])), "string"],
      [() => new Candidates(loose("bulls")), "Rules"],
      [() => new Candidates(rules).groupSizes(loose(1234)), "string"],
      [() => optimize(rules, loose({ threads: 2 })), '"threads"'],
      [
        () => advise(new Candidates(rules), loose({ consistent: 1 })),
        "consistent",
      ],
      [() => evaluate(rules, loose({})), "Ai"],
      [() =>
        evaluate(
          rules,
          loose(
            class Mine extends Ai {
              guess = () => "1234";
            },
          ),
        ), "class"],
      [() => evaluate(rules, loose({ guess: () => 1234 })), "string"],
      [() => evaluate(rules, "hard", loose({ game: 5 })), '"game"'],
    ] as const
  ) await assertRejects(async () => await attempt(), InputError, message);
});

Deno.test("colours name the symbols", () => {
  for (const colors of ["red,white,pink", ["red", "white", "pink"]]) {
    const rules = new Rules(undefined, { colors });
    assertEquals([rules.symbols, rules.score("red red pink white", "1322")], [
      "123",
      "2b1c",
    ]);
  }
});

Deno.test("consistent advice could be the secret, where the best guess could not", async () => {
  const candidates = new Candidates(
    new Rules(),
    [["1234", "1b2c"], ["1345", "0b2c"], ["4271", "3b0c"]].map((
      [guess, reply],
    ) => ({ guess, reply })),
  );
  const couldWin = async (consistent: boolean) =>
    [...candidates].includes((await advise(candidates, { consistent })).guess);
  assertEquals([await couldWin(false), await couldWin(true)], [false, true]);
});

Deno.test("candidates tell their number, their moves and their groups", () => {
  const rules = new Rules("bulls", { length: 2, symbols: "123" });
  const left = new Candidates(rules, [{ guess: "1 2", reply: "one cow" }]);
  assertEquals([left.size, [...left]], [2, ["23", "31"]]);
  assertEquals(left.moves, [{ guess: "12", reply: "0b1c" }]);
  assertEquals([...left.groupSizes("23")], [["0b1c", 1], ["2b0c", 1]]);
});

Deno.test("a level is evaluated by its name, and a tree is optimized", async () => {
  const rules = new Rules("bulls", { length: 2, symbols: "1234" });
  assertObjectMatch(await evaluate(rules, "expert"), { total: 30 });
  assertObjectMatch(
    await evaluate(rules, "knuth", {
      games: 1,
      seed: 0.5,
      consistent: undefined,
    }),
    { lost: 0 },
  );
  assertObjectMatch(optimize(rules)!, {
    total: 30,
    proven: true,
    tree: { guess: "12" },
  });
  const six = ["1234:1b2c", "1345:0b2c", "4271:3b0c"].map((move) => ({
    guess: move.slice(0, 4),
    reply: move.slice(5),
  }));
  const left = new Candidates(new Rules(), six);
  const guesses = [
    await advise(left),
    await advise(left, { consistent: true }),
  ];
  assertEquals(guesses.map(({ guess }) => [...left].includes(guess)), [
    false,
    true,
  ]);
});
