import { assertEquals } from "@std/assert";
import { formatCode } from "../../src/rules/code.ts";
import { trueTiles } from "../../src/table/tiles.ts";
import { anyPosition, forAll } from "../support/rules.ts";

Deno.test("at the end, each tile's look is true of the secret", () => {
  forAll(anyPosition(5000, 0), 300, ({ rules, secret, guess }) => {
    const [hidden, played] = [secret, guess].map((code) =>
      formatCode(rules, code)
    );
    trueTiles(rules, secret, guess).forEach(({ look, sign }, place) => {
      const isIn = hidden.includes(played[place]);
      const isHere = hidden[place] === played[place];
      assertEquals(look === "here", isHere);
      // A letter that is too low or too high shows that sign instead.
      if (!sign) assertEquals(look === "out", !isIn);
      if (look === "elsewhere") assertEquals([isIn, isHere], [true, false]);
    });
  });
});
