import { assert, assertEquals, assertRejects } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { guessChart } from "../../src/records/guess_chart.ts";
import { range } from "../../src/support/lists.ts";
import { CURSOR, Display } from "../../src/ui/device/display.ts";
import { duration, pace, Progress } from "../../src/ui/device/pacing.ts";
import { Interrupted } from "../../src/ui/device/terminal.ts";
import {
  aligned,
  beside,
  flow,
  indented,
  widthOf,
} from "../../src/ui/layout.ts";
import { paragraph, wrap } from "../../src/ui/wrap.ts";
import { FakeTerminal } from "../support/fake_host.ts";

Deno.test("bars are in proportion to the longest, and any win shows", () => {
  const [, ...bars] = guessChart([0, 1, 50, 100]).drawn.map(stripAnsiCode);
  assertEquals(bars.map((line) => line.trim().split(/ +/)), [
    ["1", "0"],
    ["2", "1", "▆"],
    ["3", "50", "▆".repeat(20)],
    ["4", "100", "▆".repeat(40)],
  ]);
});

Deno.test("text is laid out by the columns that it takes", () => {
  assertEquals(["ab", "\x1b[1mab\x1b[22m", "a日b", "日a", "a日"].map(widthOf), [
    2,
    2,
    4,
    3,
    3,
  ]);
  assertEquals([..."lcr"].map((how) => aligned("a", 4, how)), [
    "a   ",
    " a  ",
    "   a",
  ]);
  assertEquals(beside(["a", "bb"], ["c", "", "d"], 1), ["a  c", "bb", "   d"]);
  assertEquals(flow(["aa", "bb", "c", "dddddd"], 5, 1), [
    "aa bb",
    "c",
    "dddddd",
  ]);
  assertEquals(flow(["a"], 80, 1), ["a"]);
  assertEquals(indented(["a", ""], 2), ["  a", ""]);
  assertEquals([wrap("ab  c", 5), wrap("abcde f", 3)], [["ab  c"], [
    "abc",
    "de",
    "f",
  ]]);
  assertEquals(paragraph("a".repeat(150), 200).map(widthOf), [101, 51]);
  assertEquals(paragraph("a".repeat(10), 10).map(widthOf), [9, 3]);
});

Deno.test("a frame rewrites only what has changed, and puts the cursor at its mark", () => {
  const terminal = new FakeTerminal({ columns: 10, rows: 3 });
  const display = new Display(terminal);
  const written = (act: () => void) => {
    terminal.out = "";
    act();
    return terminal.out;
  };
  assertEquals(written(() => display.close()), "");
  display.draw(["a", "b"]);
  assertEquals(
    written(() => display.draw([`日${CURSOR}x`, "b"])),
    "\x1b[?2026h\x1b[?25l\x1b[1;1H\x1b[2K日x\x1b[1;3H\x1b[?25h\x1b[?2026l",
  );
  display.copy("é");
  display.forget();
  assertEquals(
    written(() => display.draw(["a"])),
    "\x1b[?2026h\x1b]52;c;w6k=\x07\x1b[?25l\x1b[1;1H\x1b[2Ka\x1b[2;1H\x1b[2K\x1b[3;1H\x1b[2K\x1b[?2026l",
  );
  assert(written(() => display.close()).endsWith("\x1b[?1049l"));
});

/** Runs something under a clock that only the test moves. */
async function withClock(body: (pass: (ms: number) => void) => unknown) {
  let now = 0;
  performance.now = () => now;
  try {
    await body((ms) => now += ms);
  } finally {
    Reflect.deleteProperty(performance, "now");
  }
}

Deno.test("progress is told after a second: in place on a screen, and else every five", () =>
  withClock(async (pass) => {
    const reports = async (
      isScreen: boolean,
      plain: boolean,
      seconds: number,
    ) => {
      const terminal = Object.assign(new FakeTerminal(), {
        errorIsScreen: isScreen,
      });
      function* work() {
        for (const _ of range(2 * seconds)) yield void pass(500);
        return "done";
      }
      assertEquals(
        await pace(terminal, work(), new Progress(terminal, plain, String)),
        "done",
      );
      return terminal.err.replaceAll("\r\x1b[K", "|");
    };
    assertEquals(await reports(true, false, 2), "|1|1.5|2|");
    assertEquals(await reports(true, true, 7), "1\n6\n");
    assertEquals(await reports(false, false, 11), "1\n6\n11\n");
  }));

Deno.test("Ctrl-C stops long work within a slice, and is heard after one long step", () =>
  withClock(async (pass) => {
    const terminal = new FakeTerminal();
    terminal.interrupt.abort();
    let steps = 0;
    function* work(count: number, ms: number) {
      for (steps = 0; steps < count; steps++) yield void pass(ms);
      pass(ms);
    }
    await pace(terminal, work(8, 10));
    await assertRejects(() => pace(terminal, work(1000, 10)), Interrupted);
    assertEquals(steps, 9);
    await assertRejects(() => pace(terminal, work(0, 100)), Interrupted);
  }));

Deno.test("a duration is written in the unit that keeps it short", () => {
  const cases = [
    [42.4, "42 s"],
    [99, "99 s"],
    [100, "2 min"],
    [5940, "99 min"],
    [5999, "100 min"],
    [6000, "2 h"],
    [36_000, "10 h"],
  ] as const;
  for (const [seconds, written] of cases) {
    assertEquals(duration(seconds), written);
  }
});
