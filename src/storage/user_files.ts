import { Failure } from "../support/errors.ts";
import { printable } from "../support/words.ts";
import { reasonOf, unlessItFails } from "./disk.ts";

/** The files that a user names. Each method throws a `Failure` with the reason. */
export interface UserFiles {
  read(path: string): Promise<string>;
  /** Whether a path names a file that writing would replace. */
  isFile(path: string): boolean;
}

const LARGEST_FILE_MIB = 64;
const LARGEST_FILE = LARGEST_FILE_MIB * 2 ** 20;
const TOO_LARGE = `it is over the limit of ${LARGEST_FILE_MIB} MiB`;
/**
 * Reads a stream as UTF-8, or as UTF-16 if it has that byte order mark.
 * @throws {Failure} with the reason if it is too long.
 */
export async function readText(
  stream: ReadableStream<Uint8Array>,
): Promise<string> {
  // It brings all of web streams with it, which a game without files should not wait for.
  const { LimitedBytesTransformStream } = await import(
    "@std/streams/limited-bytes-transform-stream"
  );
  const limited = stream.pipeThrough<Uint8Array>(
    new LimitedBytesTransformStream(LARGEST_FILE, { error: true }),
  );
  const blob = await new Response(limited).blob().catch((error) => {
    throw error instanceof RangeError ? new Failure(TOO_LARGE) : error;
  });
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(blob);
  });
  return reader.result as string;
}

/** The user's files on the disk. */
export class DiskFiles implements UserFiles {
  readonly #home?: string;

  /** `home` is what `~` stands for. */
  constructor(home?: string) {
    this.#home = home;
  }

  async read(path: string): Promise<string> {
    try {
      if ((this.stat(path)?.size ?? 0) > LARGEST_FILE) {
        throw new Failure(TOO_LARGE);
      }
      return await readText((await Deno.open(this.expanded(path))).readable);
    } catch (error) {
      throw new Failure(`Can't read ${printable(path)}: ${reasonOf(error)}.`);
    }
  }

  isFile(path: string): boolean {
    return this.stat(path)?.isFile ?? false;
  }

  protected stat(path: string): Deno.FileInfo | undefined {
    return unlessItFails(() => Deno.statSync(this.expanded(path)));
  }

  protected expanded(path: string): string {
    const isAtHome = /^~($|[\\/])/.test(path);
    return isAtHome && this.#home ? this.#home + path.slice(1) : path;
  }
}
