import { assert, assertEquals } from "@std/assert";
import { Random } from "../../src/support/random.ts";
import type { Sandbox } from "./process.ts";

/** Plays games side by side, all of which must reach the history. */
export async function playAtOnce(box: Sandbox, count: number) {
  const games = Array.from(
    { length: count },
    () => box.start("solo --secret 4281"),
  );
  await Promise.all(games.map((game) => game.expect(/Your guess/)));
  await Promise.all(games.map((game) => game.send("4281\n")));
  await Promise.all(games.map((game) => game.finish()));
  assertEquals((await box.json("stats")).games, count);
}

/**
 * Kills games at random moments, then resumes whatever is left. Every game that
 * was seen to end must be on record, and no file may be damaged.
 */
export async function killAtRandom(box: Sandbox, kills: number) {
  const random = new Random("kills");
  const input = "0123\n".repeat(5) + "4281\n";
  const seenToEnd: number[] = [];
  let windowMs = 20;
  for (let seed = 0; seed < kills; seed++) {
    const game = box.start(`solo --secret 4281 --seed ${seed}`);
    await game.expect(/Your guess/);
    await game.send(input);
    await new Promise((resolve) =>
      setTimeout(resolve, random.below(Math.ceil(windowMs)))
    );
    const ended = (await game.kill()).out.includes("You win");
    if (ended) seenToEnd.push(seed);
    // Follows the machine's speed, so that kills land on both sides of the end.
    windowMs *= ended ? 0.9 : 1.1;
  }
  const recorded = () =>
    new Set(
      [...box.read("home/history.jsonl").matchAll(/"seed":(\d+),/g)].map((m) =>
        +m[1]
      ),
    );
  await box.run("solo --secret 4281 --seed 1000000", "4281");
  const afterKills = recorded();
  assert(seenToEnd.every((seed) => afterKills.has(seed)));
  while (true) {
    const { code, err } = await box.run("resume", "4281");
    if (code === 0) assertEquals(err, "");
    else {
      assertEquals(err, "There is no unfinished game to resume.\n");
      break;
    }
  }
  const { games } = await box.json("stats");
  assertEquals(games, recorded().size);
  return { ended: seenToEnd.length, resumed: games - afterKills.size };
}
