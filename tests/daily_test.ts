import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import { dailySetup, localDate } from "../src/game/daily.ts";
import { formatCode } from "../src/rules/code.ts";
import { processTest, type Sandbox } from "./support/process.ts";
import { bulls, hex, letters, mastermind } from "./support/rules.ts";

/** Stops the program's clock at a moment, in a time zone. */
function setClock(box: Sandbox, moment: string, zone = "UTC") {
  box.write(
    "clock.js",
    `globalThis.Date = class extends Date {
      constructor(value = "${moment}") { super(value); }
    };`,
  );
  box.denoFlags = [`--preload=${box.path("clock.js")}`];
  box.env.TZ = zone;
}

function secretOn(date: string, rules = bulls) {
  return formatCode(rules, dailySetup(rules, date).secret!);
}

Deno.test("the puzzles of a date never change", () => {
  assertEquals(
    ["2026-12-25", "2027-03-28"].map((date) =>
      [bulls, hex, letters, mastermind].map((rules) => secretOn(date, rules))
    ),
    [["3567", "3c0258", "ADDC", "5415"], ["0293", "f9540a", "DBDB", "2153"]],
  );
});

Deno.test("the date is the local one, to the last moment of the day", () => {
  assertEquals(localDate(new Date(2027, 0, 5, 23, 59, 59)), "2027-01-05");
});

processTest(
  "a streak runs through a daylight-saving change, until a day is missed",
  async (box) => {
    for (
      const [moment, date] of [
        ["2027-10-30T00:01+02:00", "2027-10-30"],
        ["2027-10-31T23:59+01:00", "2027-10-31"],
        ["2027-11-01T00:01+01:00", "2027-11-01"],
      ]
    ) {
      setClock(box, moment, "Europe/Berlin");
      assertMatch(
        (await box.run("daily", secretOn(date))).out,
        new RegExp(`You win[^]*${date}`),
      );
    }
    assertObjectMatch((await box.json("stats")).groups[0], { streak: 3 });
    setClock(box, "2027-11-03T12:00Z");
    assertObjectMatch((await box.json("stats")).groups[0], {
      streak: 0,
      bestStreak: 3,
    });
  },
  Deno.build.os !== "windows",
);

processTest(
  "only the first attempt counts, and quitting gives no fresh one",
  async (box) => {
    setClock(box, "2026-12-25T12:00Z");
    const secret = secretOn("2026-12-25");
    await box.run("daily", "0123 /quit");
    const first = await box.run("daily", secret);
    const shared = first.out.slice(first.out.indexOf("codebreaker daily"));
    assertMatch(shared, /Bulls & Cows: 2\/7\n[●○·]{4} ●●●●/);
    assert(!shared.includes(secret) && !shared.includes("0123"));
    const again = await box.run("daily", secret);
    assert(again.out.includes("only practice") && again.out.endsWith(shared));
    assertObjectMatch((await box.json("stats")).groups[0], {
      games: 1,
      histogram: [0, 1],
    });
    assertMatch(
      (await box.run("daily --rules letters --rounds 1", "AAAA")).out,
      /You lose[^]*X\/1/,
    );
  },
);
