import { modeOf } from "../../game/modes.ts";
import {
  blankNotes,
  type Notes,
  withFact,
  withHeld,
  withMark,
} from "../../game/notes.ts";
import { readSymbols, whyNoSymbol } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { InputError } from "../../support/input_error.ts";
import { quoted } from "../../support/words.ts";
import type { GameLoop } from "./game_loop.ts";
import type { SlashCommand } from "./slash_commands.ts";

/** The commands that keep notes. The board's keys send them too. */
export const NOTE_COMMANDS: readonly SlashCommand[] = [
  noting(
    "/in",
    "SYMBOLS",
    "note that they are in the code",
    ({ game }, notes, text) =>
      withMark(notes, symbolsNamed(game.rules, text), "in"),
  ),
  noting(
    "/out",
    "SYMBOLS",
    "note that they are not",
    ({ game }, notes, text) =>
      withMark(notes, symbolsNamed(game.rules, text), "out"),
  ),
  noting(
    "/unmark",
    "[SYMBOLS]",
    "forget those notes, or all",
    ({ game: { rules } }, notes, text) =>
      text ? withMark(notes, symbolsNamed(rules, text)) : blankNotes(rules),
  ),
  noting(
    "/hold",
    "[42..]",
    "hold symbols in their places",
    ({ game }, notes, text) => holding(game.rules, notes, text),
  ),
  noting(
    "/fill",
    undefined,
    "note all that is proven (help)",
    async (loop, notes) => {
      const { game: { rules }, session } = loop;
      const filled = (await loop.coach()).provenFacts().reduce(
        (filled, fact) => withFact(rules, filled, fact),
        notes,
      );
      if (JSON.stringify(filled) === JSON.stringify(notes)) {
        session.screen.say(
          "The replies prove nothing more that a note can hold.",
        );
      }
      return filled;
    },
  ),
  noting("/notes", undefined, "read your notes", (_, notes) => notes),
];

type Change = (
  loop: GameLoop,
  notes: Notes,
  argument: string,
) => Notes | Promise<Notes>;

function noting(
  name: string,
  takes: string | undefined,
  help: string,
  change: Change,
): SlashCommand {
  return {
    ...{ name, takes, help },
    isFor: (game) => modeOf(game).hasCoach,
    worksAnywhere: true,
    async run(loop, argument) {
      const { game, view } = loop;
      game.notes = await change(
        loop,
        game.notes ?? blankNotes(game.rules),
        argument,
      );
      view.showNotes();
    },
  };
}

function symbolsNamed(rules: Rules, text: string): number[] {
  const symbols = readSymbols(rules, text);
  if (typeof symbols === "string") {
    throw new InputError(`${quoted(symbols)} ${whyNoSymbol(rules, symbols)}.`);
  }
  if (symbols.length === 0) {
    throw new InputError(
      `Name one or more ${nounOf(rules)}s after the command.`,
    );
  }
  return symbols;
}

function holding(rules: Rules, notes: Notes, pattern: string): Notes {
  const places = [...pattern.replace(/\s/g, "") || ".".repeat(rules.length)];
  if (places.length !== rules.length) {
    throw new InputError(
      `Give all ${rules.length} places, with a dot for each open one: ${
        rules.symbols[1].padEnd(rules.length, ".")
      }`,
    );
  }
  return places.reduce(
    (held, text, place) =>
      withHeld(
        rules,
        held,
        place,
        "._".includes(text) ? undefined : symbolsNamed(rules, text)[0],
      ),
    notes,
  );
}
