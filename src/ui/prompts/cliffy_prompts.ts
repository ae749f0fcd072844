import { Select, type SelectOptions } from "@cliffy/prompt/select";
import { highlighted } from "../palette.ts";
import type { Connection, Select as SelectEntry } from "./prompts.ts";

/** Cliffy dims each entry that is not selected, which makes them look unavailable. */
class BrightSelect<Value> extends Select<Value> {
  protected override getListItem(
    { name }: { name: string },
    isSelected?: boolean,
  ): string {
    return isSelected ? highlighted(`❯ ${name}`) : `  ${name}`;
  }
}

/** Arrow-key menus from cliffy, for the JSR configuration. */
export const select: SelectEntry = async (
  { message, entries, start },
  connection,
) =>
  Number(
    await BrightSelect.prompt<string>({
      ...streamsOf(connection),
      message,
      prefix: " ",
      // As text, because cliffy takes a chosen value of 0 for no answer.
      options: entries.map((name, index) => ({ name, value: `${index}` })),
      default: `${start}`,
      hideDefault: true,
      maxRows: entries.length,
    }),
  );

type Streams = Pick<SelectOptions<string>, "reader" | "writer">;

/** Each read gives cliffy one key, because it would use up any keys that follow Enter. */
function streamsOf(connection: Connection): Streams {
  return {
    reader: {
      isTerminal: () => false,
      setRaw: () => {},
      read: async (buffer) =>
        new TextEncoder().encodeInto(await connection.nextKey(), buffer)
          .written,
    },
    writer: {
      writeSync(bytes) {
        connection.write(new TextDecoder().decode(bytes));
        return bytes.length;
      },
    },
  };
}
