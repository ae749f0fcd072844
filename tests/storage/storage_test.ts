import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertObjectMatch,
} from "@std/assert";
import { join } from "@std/path";
import fc from "fast-check";
import { LEVELS } from "../../src/ai/levels.ts";
import type { Standing } from "../../src/records/standings.ts";
import { createGame, type GameLog } from "../../src/game/modes.ts";
import { formatCode } from "../../src/rules/code.ts";
import { dataHome } from "../../src/storage/data_folder.ts";
import type { StoredGame } from "../../src/storage/schemas.ts";
import { parseStored, toLog, toStored } from "../../src/storage/stored_game.ts";
import { keysOf } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { App, appTest } from "../support/app.ts";
import { killAtRandom, playAtOnce } from "../support/durability.ts";
import {
  copyFolder,
  processTest,
  ROOT,
  type Sandbox,
} from "../support/process.ts";
import { anyPosition, forAll, naiveReply } from "../support/rules.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  assertSaysInOrder,
  MESSAGES,
} from "../wording/messages.ts";

const WIN = ["solo --secret 4281", "4281"] as const;

function useVersion1(box: Sandbox) {
  copyFolder(join(ROOT, "tests/fixtures/version-1"), box.path("home"));
}

/** Plays a game by seeded answers, storing and reopening it after each if asked. */
function playThrough(log: GameLog, own: string, interrupted: boolean) {
  const { rules } = log;
  const random = new Random(log.seed);
  const store = () => JSON.stringify(toStored(game, new Date(0)));
  let game = createGame(log);
  while (!game.outcome) {
    game.answer(
      game.question.kind === "reply"
        ? naiveReply(rules, formatCode(rules, game.question.guess), own)
        : formatCode(
          rules,
          rules.secrets.at(random.below(rules.secrets.count)),
        ),
    );
    if (interrupted) {
      game = createGame(toLog(parseStored(store()) as StoredGame));
    }
  }
  return store();
}

Deno.test("a resumed game equals an unbroken one", () => {
  const modes = fc.constantFrom(
    ...["solo", "duel", "reverse", "adversary"] as const,
  );
  const games = fc.tuple(
    anyPosition(300, 0),
    modes,
    fc.constantFrom(...keysOf(LEVELS)),
    fc.nat(),
  );
  forAll(games, 200, ([{ rules, secret, guess }, mode, level, seed]) => {
    const log = {
      ...{ id: "", mode, rules, seed, consistent: mode === "reverse" },
      level: mode === "duel" || mode === "reverse" ? level : undefined,
      secret: mode === "duel" || mode === "solo" ? secret : undefined,
    };
    const own = formatCode(
      rules,
      rules.secrets.at(guess % rules.secrets.count),
    );
    assertEquals(
      playThrough(log as GameLog, own, true),
      playThrough(log as GameLog, own, false),
    );
  });
});

processTest(
  "a game survives /quit and a kill, with its secret hidden",
  async (box) => {
    const duel = "duel --ai expert --seed 1 --secret 4281";
    const moves = (out: string) => out.match(/^(You|Computer) .*/gm);
    const unbroken = await box.run(duel, "5940 0123 4567 8901 4281");
    await box.run(duel, "5940 0123 /quit");
    const [{ name }] = Deno.readDirSync(box.path("home/unfinished"));
    assert(!/4281|5940/.test(box.read(`home/unfinished/${name}`)));
    const killed = box.start("resume");
    await killed.send("4567\n");
    await killed.expect(/Round 3/);
    await killed.kill();
    assertEquals(
      moves((await box.run("resume", "8901 4281")).out),
      moves(unbroken.out),
    );
    assertEquals((await box.run("resume")).code, 1);
  },
);

appTest(
  "each unfinished game can be resumed, unless it is untouched",
  async (box) => {
    await box.run("solo --secret 4281", "1234 /quit");
    await box.run("solo --rules letters", "/quit");
    await box.run("solo --rules mastermind", ["/out 1", "/quit"]);
    const { out } = await box.run("", "resume 2 4281");
    assertSaysInOrder(out, "1. Mastermind", "2. Bulls", "1234", "You win");
    assertDoesNotSay(out.slice(0, out.indexOf("You win")), "Letters");
  },
);

appTest(
  "stats gives rates, streaks and the average beside perfect play",
  async (box) => {
    const lose = "0123 ".repeat(7);
    for (const input of ["4281", "0123 4281", lose, "0123 0123 4281"]) {
      await box.run("solo --secret 4281", input);
    }
    const { groups: [group], ...totals } = await box.json("stats");
    assertObjectMatch(totals, { games: 4, wins: 3 });
    assertObjectMatch(group, {
      winRate: 0.75,
      streak: 1,
      bestStreak: 2,
      histogram: [1, 1, 1],
    });
    assertSays((await box.run("stats")).out, "2.00", "5.21");
    assertEquals((await box.json("stats --rules hex")).games, 0);
  },
);

for (
  const [version, totals, tree, modes] of [
    [
      1,
      { games: 6, wins: 3, helped: 1 },
      30,
      "adversary daily duel reverse solo",
    ],
    [2, { games: 5, wins: 3, helped: 0 }, 56, "daily-puzzle duel puzzle"],
  ] as const
) {
  processTest(`data of format version ${version} opens whole`, async () => {
    const folder = join(ROOT, `tests/fixtures/version-${version}`);
    const text = (name: string) => Deno.readTextFileSync(join(folder, name));
    const box = new App();
    box.write("home/history.jsonl", text("history.jsonl"));
    box.write("tree.json", text("tree.json"));
    const { out, err } = await box.run("stats --json");
    assertEquals(err, "");
    assertObjectMatch(JSON.parse(out), totals);
    assertEquals((await box.run("review")).code, 0);
    assertEquals((await box.json("evaluate --tree tree.json")).total, tree);
    for (const mode of modes.split(" ")) {
      const file = text(`unfinished/${mode}.json`);
      const before = JSON.parse(atob(JSON.parse(file).game));
      const fresh = new App();
      fresh.write("home/unfinished/game.json", file);
      assertObjectMatch(await fresh.run("resume", "/quit"), {
        code: 0,
        err: "",
      });
      const after = JSON.parse(
        atob(JSON.parse(fresh.read("home/unfinished/game.json")).game),
      );
      assertEquals({ ...after, at: "" }, { ...before, at: "", version: 4 });
      assert(before.playerMoves.length + before.computerMoves.length > 0);
      assertMatch(
        (await fresh.run("resume", mode === "reverse" ? "====" : "/giveup"))
          .out,
        /^(You lose|Computer wins)/m,
      );
    }
  });
}

processTest(
  "torn, damaged and newer lines are reported, kept, and swallow nothing",
  async (box) => {
    useVersion1(box);
    const sound = box.read("home/history.jsonl");
    const line = sound.split("\n")[1];
    const before = sound + [
      "null",
      '{"version":99,"future":true}',
      line.replace("1234:1b2c", "12\\u001b4:1b2c"),
      line.replace("0123456789", "\\u001b[2J"),
      line.slice(0, 80),
    ].join("\n");
    box.write("home/history.jsonl", before);
    await box.run(...WIN);
    const { code, out, err } = await box.run("stats --json");
    assertEquals([code, JSON.parse(out).games], [0, 7]);
    const [damaged, newer] = err.split("\n");
    assertSays(damaged, MESSAGES.damaged, 4, 13, 15, 16, 17);
    assertSays(newer, MESSAGES.newerVersion, 1, 14);
    assert(box.read("home/history.jsonl").startsWith(before));
  },
);

appTest(
  "an unfinished game that is damaged or newer is left alone",
  async (box) => {
    const files = { "a.json": '{"version":99}', "b.json": '{"vers' };
    for (const [name, text] of Object.entries(files)) {
      box.write(
        `home/unfinished/${name}`,
        text,
      );
    }
    const { code, err } = await box.run("resume");
    const lineOn = (name: string) =>
      err.split("\n").find((line) => line.includes(name)) ?? "";
    assertSays(lineOn("a.json"), MESSAGES.newerVersion);
    assertSays(lineOn("b.json"), MESSAGES.damaged);
    assertEquals(code, 1);
    await box.run(...WIN);
    for (const [name, text] of Object.entries(files)) {
      assertEquals(box.read(`home/unfinished/${name}`), text);
    }
  },
);

processTest(
  "a data folder that can't be written never stops a game",
  async (box) => {
    box.write("home", "a file where the folder should be");
    const { code, out, err } = await box.run("--secret 4281", "s b 1234 4281");
    assertMatch(out, /You win/);
    assertSays(err, MESSAGES.cantBeKept);
    assertEquals(err.trimEnd().split("\n").length, 1);
    assertEquals(code, 0);
    assertEquals((await box.run("daily", "/quit")).code, 0);
  },
);

processTest("a full disk keeps the game for later", async (box) => {
  Deno.mkdirSync(box.path("home"));
  Deno.symlinkSync("/dev/full", box.path("home/history.jsonl"));
  const { code, out, err } = await box.run(...WIN);
  assertMatch(out, /^You win/m);
  assertSays(err, MESSAGES.cantBeKept);
  assertEquals(code, 0);
  Deno.removeSync(box.path("home/history.jsonl"));
  await box.run("resume");
  assertEquals((await box.json("stats")).wins, 1);
}, Deno.build.os === "linux");

processTest(
  "without CODEBREAKER_HOME, data goes to the platform's folder",
  async (box) => {
    box.env = { CODEBREAKER_HOME: "", XDG_DATA_HOME: "", HOME: box.folder };
    box.env.DENO_DIR = JSON.parse(new TextDecoder().decode(
      new Deno.Command(Deno.execPath(), { args: ["info", "--json"] })
        .outputSync().stdout,
    )).denoDir;
    await box.run(...WIN);
    assertMatch(box.read(".local/share/codebreaker/history.jsonl"), /"win"/);
    for (const folder of [".local", ".local/share/codebreaker/unfinished"]) {
      assertEquals(Deno.statSync(box.path(folder)).mode! & 0o777, 0o700);
    }
  },
  Deno.build.os === "linux",
);

processTest(
  "games played at once all reach the history",
  // On Windows each child holds two of Deno's four blocking threads a core.
  (box) => playAtOnce(box, Deno.build.os === "windows" ? 2 : 6),
);

processTest("kills lose no finished game", (box) => killAtRandom(box, 12));

appTest(
  "a record without a field, or with a wrong one, is damaged and no crash",
  async (box) => {
    await box.run("duel --secret 4281", "5940 1234 4281");
    const game = JSON.parse(box.read("home/history.jsonl"));
    for (const field of Object.keys(game)) {
      for (const value of field === "playerSecret" ? [{}] : [undefined, {}]) {
        box.write(
          "home/history.jsonl",
          JSON.stringify({ ...game, [field]: value }),
        );
        assertFails(await box.run("review"), 1, MESSAGES.damaged);
      }
    }
  },
);

appTest("stats tells an empty filter from an empty history", async (box) => {
  const { out: noHistory } = await box.run("stats --ai expert");
  await box.run(...WIN);
  const { out } = await box.run("stats --ai expert");
  assertNotEquals(out, noHistory);
  assertSays(out, "Expert");
});

appTest(
  "in reverse, the chart counts the computer's finds and not the player's wins",
  async (box) => {
    await box.run("reverse --rules letters", "====");
    await box.run("reverse --rules letters --rounds 1", "<<=>");
    const { groups } = await box.json("stats");
    assertEquals(
      groups.map(({ wins, histogram }: Standing) => [wins, histogram]),
      [[0, [1]], [1, []]],
    );
  },
);

Deno.test("the data folder follows each platform, and a relative XDG_DATA_HOME is ignored", () => {
  const home = (os: string, env: Record<string, string>) =>
    dataHome(os, (name) => ({ HOME: "/h", ...env })[name]);
  assertEquals(
    [
      home("linux", { XDG_DATA_HOME: "/x" }),
      home("linux", { XDG_DATA_HOME: "x" }),
      home("darwin", {}),
      home("windows", { APPDATA: "C:" }),
    ],
    [
      "/x/codebreaker",
      "/h/.local/share/codebreaker",
      "/h/Library/Application Support/codebreaker",
      "C:/codebreaker",
    ],
  );
});

appTest(
  "preferences from a newer version are left as they are",
  async (box) => {
    box.write("home/preferences.json", '{"version": 99}');
    await box.run("", "s t other abc yes 3 1 5 /quit quit");
    assertEquals(box.read("home/preferences.json"), '{"version": 99}');
  },
);

appTest(
  "a game with nothing but notes can still be resumed after a later one",
  async (box) => {
    await box.run("solo --secret 4281", ["/out 5", "/quit"]);
    await box.run("solo --secret 1234", "5678 /quit");
    await box.run("resume", "1234");
    assertSays(
      (await box.run("resume", "/notes /quit")).out,
      MESSAGES.notedOut("5"),
    );
  },
);

appTest("--save does not write over the preferences", async (box) => {
  const result = await box.run("solo --save home/preferences.json");
  assertFails(result, 2, "preferences.json");
});

appTest("perfect play is no yardstick against the adversary", async (box) => {
  await box.run("solo --adversary", "0123 /giveup");
  assertEquals((await box.json("stats")).groups[0].perfect, null);
});

appTest("the history holds no notes", async (box) => {
  await box.run("solo --secret 4281", ["/out 5", "4281"]);
  assertEquals(JSON.parse(box.read("home/history.jsonl")).notes, undefined);
});

processTest("the pencil marks of format version 3 open whole", async () => {
  const box = new App();
  box.write(
    "home/unfinished/game.json",
    Deno.readTextFileSync(
      join(ROOT, "tests/fixtures/version-3/unfinished/solo.json"),
    ),
  );
  assertSays(
    (await box.run("resume", "/notes /quit")).out,
    MESSAGES.notedIn("blue, yellow"),
    MESSAGES.notedOut("orange"),
    MESSAGES.isAt("yellow", "fourth"),
    MESSAGES.atLeast("two blue"),
    MESSAGES.isNotAt("red", "second"),
  );
});

processTest(
  "a late day of format version 3 counts as a win, but not for a streak",
  async () => {
    const box = new App();
    box.write(
      "home/history.jsonl",
      Deno.readTextFileSync(
        join(ROOT, "tests/fixtures/version-3/history.jsonl"),
      ),
    );
    assertObjectMatch((await box.json("stats")).groups[0], {
      mode: "daily",
      wins: 1,
      average: 2,
      bestStreak: 0,
    });
  },
);
