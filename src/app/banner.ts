import { dim } from "@std/fmt/colors";
import { caution, good, title } from "../terminal/views/palette.ts";
import type { Session } from "./session.ts";

/** Sets the heading that menus stand under. The main menu's has a motto. */
export function showBanner({ screen }: Session, isMain = false): void {
  const motto = isMain ? dim("  find the code, one guess at a time") : "";
  if (screen.live) {
    screen.showHeading([
      `${good("●●")}${caution("○")} ${title("codebreaker")}${motto}`,
    ]);
  } else if (isMain) screen.showHeading(["codebreaker"]);
}
