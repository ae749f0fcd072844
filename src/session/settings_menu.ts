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
