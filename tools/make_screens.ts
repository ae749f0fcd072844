// Writes the screens that tests/screens_test.ts expects. Read the changes before committing them.
import {
  BOARD_SCENES,
  capture,
  MENU_SCENES,
  SIZES,
} from "../tests/support/scenes.ts";

for (const size of SIZES) {
  let text = "";
  for (const scene of [...BOARD_SCENES, ...MENU_SCENES]) {
    text += await capture(scene, size);
  }
  Deno.writeTextFileSync(
    `tests/screens/${size.columns}x${size.rows}.txt`,
    text,
  );
}
Deno.exit();
