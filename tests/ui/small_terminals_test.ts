// What the screen does where a terminal has little room, or few colours.

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { clipped } from "../../src/ui/layout.ts";
import { LiveScreen } from "../../src/ui/live/live_screen.ts";
import { App } from "../support/app.ts";
import { FakeTerminal } from "../support/fake_host.ts";
import { colorTest, Window } from "../support/window.ts";

Deno.test("a line that is cut off still ends its colours", () => {
  assertEquals(clipped("ab\x1b[41mcdef\x1b[49m", 3), "ab\x1b[41mc\x1b[49m");
  assertEquals(clipped("a🟩b", 2), "a");
});

Deno.test(
  "a long message is shown from its beginning, and earlier ones give way",
  { sanitizeOps: false },
  async () => {
    const terminal = new FakeTerminal({ columns: 20, rows: 24 });
    const screen = new LiveScreen(terminal);
    screen.start();
    screen.say("earlier");
    screen.say(`beginning ${"and so on ".repeat(15)}`);
    const asked = screen.ask({ message: "Well?" });
    terminal.send("\r");
    await asked;
    assertStringIncludes(terminal.out, "beginning");
    assert(!terminal.out.includes("earlier"));
  },
);

colorTest("with eight colours, pegs keep colours near their own", async () => {
  const traits = { hasEightColors: true };
  const args = "solo --rules super --secret 11111";
  const window = await Window.open(args, undefined, new App(), true, traits);
  await window.type("12378\r");
  const y = window.text.split("\n").findIndex((line) =>
    /1 +2 +3 +7 +8/.test(line)
  );
  const pegs = window.cells.filter((cell) =>
    cell.y === y && /\d/.test(cell.text)
  );
  const [red, green, blue, white, black] = [1, 2, 4, 7, 0];
  assertEquals(pegs.slice(1, 6).map(({ ground }) => ground), [
    red,
    green,
    blue,
    white,
    black,
  ]);
});
