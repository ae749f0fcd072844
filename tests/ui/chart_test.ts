import { assertEquals } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { range } from "../../src/support/lists.ts";
import { card } from "../../src/ui/widgets/card.ts";
import { columnChart } from "../../src/ui/widgets/chart.ts";

const SCALE = { least: 0, most: 100 };

Deno.test("a column reaches the line of its value, and lines that are close get a row each", () => {
  const lines = [{ label: "a", value: 100 }, { label: "b", value: 98 }, {
    label: "c",
    value: 20,
  }];
  const chart = columnChart([100, 60, 20], lines, SCALE, {
    rows: 3,
    columns: 8,
  });
  assertEquals(chart.map(stripAnsiCode), ["a ▄╌╌╌╌╌", "b █╌▄╌╌╌", "c █╌█╌▄╌"]);
});

Deno.test("of too many values, a column is the mean of several", () => {
  const values = [
    ...Array(500).fill(100),
    ...range(500).map((i) => i % 2 * 100),
  ];
  const [row] = columnChart(values, [], SCALE, { rows: 1, columns: 5 });
  assertEquals(stripAnsiCode(row), " ▄ ▂");
});

Deno.test("a card wraps its text, and keeps its size whatever that holds", () => {
  const drawn = (rows?: number) =>
    card(["one two three"], 12, { title: "Hi", rows }).map(stripAnsiCode);
  assertEquals(drawn(), [
    "╭─ Hi ─────╮",
    "│ one two  │",
    "│ three    │",
    "╰──────────╯",
  ]);
  assertEquals([drawn(3).length, drawn(6).length], [3, 6]);
});
