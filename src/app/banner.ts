import { dim } from "@std/fmt/colors";
import { caution, good, title } from "../terminal/views/palette.ts";
import type { Session } from "./session.ts";

/** Sets the heading that menus stand under. */
export function showBanner({ screen }: Session): void {
  screen.showHeading([
    screen.live
      ? `${good("●●")}${caution("○")} ${title("codebreaker")}  ${
        dim("find the code, one guess at a time")
      }`
      : "codebreaker",
  ]);
}
