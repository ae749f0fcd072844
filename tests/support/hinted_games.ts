import { assert } from "@std/assert";
import { openingSlide } from "../../src/coach/hints/advice.ts";
import { Coach } from "../../src/coach/hints/coach.ts";
import type { Judge } from "../../src/coach/judge.ts";
import { Notes } from "../../src/game/notes.ts";
import { endsInWin, moveAgainst } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { Candidates } from "../../src/solver/mod.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import { Desk } from "../../src/table/desk.ts";

/** Plays a seeded game in which each guess is the one that the hints lead to, and counts the presses for each. */
export function followHints(rules: Rules, judge: Judge, seed: number) {
  const secret = rules.secrets.draw(new Random("hints", seed));
  const desk = new Desk(new Notes(rules));
  const presses: number[] = [];
  let end = Candidates.of(rules);
  while (!endsInWin(rules, end.moves) && end.moves.length < rules.rounds) {
    const coach = new Coach(
      { rules, moves: end.moves, noun: "guess" },
      end,
      desk,
      { again: "", play: "" },
    );
    desk.show(
      end.previous
        ? complete(coach.gameHint())
        : { slides: [openingSlide(end, judge.advisor)] },
    );
    while (desk.slide!.guess === undefined) {
      assert(desk.canStep(1), "The hint ended without a guess.");
      desk.step(1);
    }
    presses.push(desk.showing!.at + 1);
    end = end.after(moveAgainst(rules, desk.slide!.guess, secret));
  }
  return { end, presses };
}
