import type { Choice, Menu } from "../terminal/screen.ts";
import { PLAIN_MENUS } from "./plain_menus.ts";
import type { Session } from "./session.ts";

/** A menu that an arrow-key screen opens on the entry that was last chosen under its `memory`. */
export interface RememberedMenu<T> extends Menu<T> {
  readonly memory?: string;
}

const BACK = {
  id: "back",
  name: "Back",
  description: "One step back",
  value: undefined,
  isCancel: true,
};

/** Shows a menu with Back added, which gives undefined. */
export function chooseOrGoBack<T>(
  session: Session,
  menu: RememberedMenu<T>,
): Promise<T | undefined> {
  return choose<T | undefined>(session, {
    ...menu,
    choices: [...menu.choices, BACK],
  });
}

/** The same for a list of any length, such as of games. */
export function chooseFromList<T>(
  session: Session,
  message: string,
  choices: readonly Choice<T>[],
): Promise<T | undefined> {
  return chooseOrGoBack(session, {
    message,
    choices: choices.map((choice, i) => ({ ...choice, id: `${i}` })),
    plainOrder: PLAIN_MENUS.longList,
  });
}

/** Shows a menu, and gives the value of the chosen entry. */
export async function choose<T>(
  session: Session,
  menu: RememberedMenu<T>,
): Promise<T> {
  const { screen } = session;
  const { memory, choices } = menu;
  if (!memory || !screen.live) return (await screen.choose(menu)).value;
  const last = choices.find(({ name }) =>
    name === session.preferences.choiceAt(memory)
  );
  const chosen = await screen.choose({
    ...menu,
    choices: last
      ? choices.map((choice) => ({ ...choice, preferred: choice === last }))
      : choices,
  });
  if (!chosen.isCancel) session.preferences.noteChoice(memory, chosen.name);
  return chosen.value;
}

/** Asks until `parse` takes the answer. An empty line gives undefined. */
export function askOrGoBack<T>(
  { screen }: Session,
  message: string,
  parse: (text: string) => T,
  unseen = false,
): Promise<T | undefined> {
  const prompt = screen.live ? message : `${message} (Enter to go back)`;
  return screen.askFor(
    prompt,
    (text) => /^(\/back|\/quit)?$/i.test(text) ? undefined : parse(text),
    unseen,
  );
}
