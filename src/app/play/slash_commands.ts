import type { Game } from "../../game/game.ts";
import { modeOf } from "../../game/modes.ts";
import { formatCode } from "../../rules/code.ts";
import { InputError } from "../../support/input_error.ts";
import { Random } from "../../support/random.ts";
import type { CommandInfo } from "../../terminal/game_view.ts";
import { table } from "../../terminal/views/layout.ts";
import { accent } from "../../terminal/views/palette.ts";
import { listCandidates } from "../../text/advice.ts";
import { COACH_COMMANDS, moveIndex } from "./coach_commands.ts";
import type { GameLoop } from "./game_loop.ts";
import { NOTE_COMMANDS } from "./note_commands.ts";

/** A command typed in place of an answer. */
export interface SlashCommand extends CommandInfo {
  /** Which games have it; by default, all. */
  isFor?(game: Game): boolean;
  /** Whether it means the same after moves that the player has not seen. */
  readonly worksAnywhere?: boolean;
  /** @throws {InputError} if it can't be done, which leaves the game as it was. */
  run(loop: GameLoop, argument: string): void | Promise<void>;
}

/** How many characters of codes `/left` lists. */
const LIST_ROOM = { live: 400, plain: 2000 };

/** The commands, in the order of `/help`. */
export const SLASH_COMMANDS: readonly SlashCommand[] = [
  {
    name: "/help",
    help: "list these commands",
    run: ({ session, commands }) =>
      session.screen.present(() =>
        table(
          commands.map((
            { name, takes = "", help },
          ) => [accent(`${name} ${takes}`), help]),
          "ll",
        )
      ),
  },
  {
    name: "/rules",
    help: "how to play, with an example",
    run: ({ view }) => view.showRules(),
  },
  {
    name: "/board",
    help: "all the moves so far",
    run: ({ view }) => view.showBoard(),
  },
  ...COACH_COMMANDS,
  {
    name: "/left",
    help: "list the codes still possible",
    isFor: (game) => modeOf(game).earnsReplies,
    run({ game, session: { screen } }) {
      if (modeOf(game).hasCoach) game.helped = true;
      const room = screen.live ? LIST_ROOM.live : LIST_ROOM.plain;
      screen.say(
        listCandidates(
          game.candidates,
          Math.floor(room / (game.rules.length + 1)),
        ),
      );
    },
  },
  ...NOTE_COMMANDS,
  {
    name: "/random",
    help: "have your secret drawn for you",
    isFor: (game) => modeOf(game).hasRival,
    run({ game, session }) {
      const { rules, question, setup } = game;
      if (question.kind !== "secret") {
        throw new InputError("Your secret is set already.");
      }
      const secret = formatCode(
        rules,
        rules.secrets.draw(new Random(setup.seed, "player")),
      );
      game.answer(secret);
      session.screen.say(`Drawn at random: ${secret}.`);
    },
  },
  {
    name: "/undo",
    help: "take back your last entry",
    isFor: (game) => !!game.undo,
    run({ game, session }) {
      if (!game.undo?.()) {
        throw new InputError("There is no reply to take back.");
      }
      session.screen.say("Your last entry is taken back.");
    },
  },
  {
    name: "/fix",
    takes: "MOVE",
    help: "give an earlier reply anew",
    isFor: (game) => !!game.correct,
    run: ({ game }, argument) => game.correct?.(moveIndex(game, argument)),
  },
  {
    name: "/giveup",
    help: "lose, and see the secret",
    confirmation: "Give up? Enter loses this game, and Esc goes on with it.",
    isFor: (game) => !!game.giveUp,
    run: ({ game }) => game.giveUp?.(),
  },
  {
    name: "/quit",
    help: "leave; a game can be resumed",
    worksAnywhere: true,
    run: (loop) => loop.leave(),
  },
];
