import { assertEquals } from "@std/assert";
import { transcribe } from "../support/dialogues.ts";
import { DIALOGUES } from "../support/plain_scenes.ts";
import { byName } from "../support/scenes.ts";
import plain from "../screens/plain.txt" with { type: "text" };

const expected = byName(plain);

for (const dialogue of DIALOGUES) {
  Deno.test(`plain mode reads as expected: ${dialogue[0]}`, async () => {
    assertEquals(await transcribe(dialogue), expected.get(dialogue[0]));
  });
}
