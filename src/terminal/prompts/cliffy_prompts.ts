import { Input } from "@cliffy/prompt/input";
import { Secret } from "@cliffy/prompt/secret";
import { Select } from "@cliffy/prompt/select";
import { accent } from "../views/palette.ts";
import type { Connection, Menu, Prompts } from "./prompts.ts";

/** Arrow-key prompts from cliffy, for the JSR configuration. */
export default class CliffyPrompts implements Prompts {
  input(unseen: boolean, connection: Connection): Promise<string> {
    const options = {
      ...streamsOf(connection),
      message: "",
      prefix: "",
      pointer: accent("›"),
    };
    return unseen
      ? Secret.prompt({ ...options, label: "" })
      : Input.prompt(options);
  }

  async select(
    { message, entries, start, rows }: Menu,
    connection: Connection,
  ): Promise<number> {
    // As text, because cliffy takes a chosen value of 0 for no answer.
    const chosen = await Select.prompt<string>({
      ...streamsOf(connection),
      message,
      prefix: " ",
      listPointer: accent("❯"),
      options: entries.map((name, index) => ({ name, value: `${index}` })),
      default: `${start}`,
      hideDefault: true,
      maxRows: rows,
    });
    return Number(chosen);
  }
}

type Streams = Pick<
  Exclude<Parameters<typeof Input.prompt>[0], string>,
  "reader" | "writer"
>;

/** One key a read, since cliffy would run on past Enter. */
function streamsOf(connection: Connection): Streams {
  return {
    reader: {
      isTerminal: () => false,
      setRaw: () => {},
      read: async (buffer) =>
        new TextEncoder().encodeInto(await connection.nextKeys(), buffer)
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
