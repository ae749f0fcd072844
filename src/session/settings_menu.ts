import { chooseOrGoBack } from "./questions.ts";
import type { Session } from "./session.ts";
import type { Switch } from "../storage/preferences.ts";
import { keysOf } from "../support/lists.ts";
import { keyed } from "../ui/screen.ts";

/** Each setting's key and name, and what it means when it is on and when it is off. */
const ENTRIES: Record<Switch, [string, string, string, string]> = {
  colorBlind: ["c", "Colour blindness", "blue and orange", "the usual colours"],
  motion: ["m", "Motion", "replies appear one peg at a time", "nothing moves"],
  mouse: ["u", "Mouse", "clicks work everywhere", "keys only"],
  rowCheck: [
    "r",
    "Row check",
    "shows whether your guess fits the replies",
    "you check for yourself",
  ],
  help: [
    "h",
    "Help",
    "games have hints and checks",
    "games have no hints or checks",
  ],
  voices: ["v", "Voices", "the computer talks", "the computer is silent"],
  explain: [
    "e",
    "Explain replies",
    "in every game",
    "only in your first games",
  ],
};

/** What `?` says about each setting. */
const ABOUT: Record<Switch, string> = {
  colorBlind:
    "Green and yellow can be hard to tell apart. This shows the tiles in blue and orange instead.",
  motion:
    "With this off, a reply appears all at once, and nothing shakes or flashes.",
  mouse:
    "With this on, you can click tiles, keys and menu entries. Everything can be done from the keyboard too.",
  rowCheck:
    "Once you have typed a whole code, the board puts a ✓ or a ✗ beside each earlier guess, to show whether your code fits that reply.",
  help:
    "Turn this off to play with no help at all: no hints, no row check, and no warning when your notes are wrong.",
  voices:
    "Each level of the computer has its own character, and makes remarks while it plays against you.",
  explain:
    "In your first games, the board puts each reply into words. That stops after three wins, unless you turn this on.",
};

const HOW_TO_SELECT =
  "To select text while the mouse is on, hold Shift. In iTerm2 hold Option, and in the Mac's Terminal hold Fn.";

/** Lets the player turn settings on and off, until they go back. */
export async function switchMenu(session: Session): Promise<void> {
  const { preferences } = session;
  let last: Switch | undefined;
  while (true) {
    const choices = keysOf(ENTRIES).map((value) => {
      const [key, name, on, off] = ENTRIES[value];
      const description = session.isSetOn(value) ? `On: ${on}` : `Off: ${off}`;
      return {
        ...keyed(key, name, description, value),
        about: ABOUT[value],
        detail: value === "mouse" ? HOW_TO_SELECT : undefined,
        preferred: value === last,
      };
    });
    last = await chooseOrGoBack<Switch>(session, "Settings", choices);
    if (!last) return;
    preferences.setSwitch(last, !session.isSetOn(last));
    session.applySwitches();
  }
}
