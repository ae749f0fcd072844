import { assertEquals } from "@std/assert";
import { appTest } from "../support/app.ts";

appTest("a bare # ends a line in a file of guesses", async (box) => {
  box.write("guesses.txt", "1234 #\n4281\n");
  const { out } = await box.run("solo --secret 4281 --guesses guesses.txt");
  assertEquals(out.match(/^You (guessed \d+|win)/gm), [
    "You guessed 1234",
    "You guessed 4281",
    "You win",
  ]);
});
