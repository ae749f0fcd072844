import { bold, cyan, dim, green, yellow } from "@std/fmt/colors";
import type { Screen } from "./screen.ts";

/** Shows the page that menus stand under. */
export function showBanner(screen: Screen): void {
  const pegs = green("●●") + yellow("○") + dim("·");
  const name = bold(cyan("codebreaker"));
  screen.show(() => screen.paged ? [`${pegs} ${name}`, ""] : ["", name]);
}
