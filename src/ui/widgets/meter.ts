import { dim } from "@std/fmt/colors";
import { clamped } from "../../support/lists.ts";
import type { Style } from "../palette.ts";

/** A bar that is filled from the left by a share from 0 to 1. Its two parts differ in shape too, for a screen without colour. */
export function meter(share: number, width: number, style: Style): string {
  const full = Math.round(clamped(share, 0, 1) * width);
  return style("━".repeat(full)) + dim("─".repeat(width - full));
}
