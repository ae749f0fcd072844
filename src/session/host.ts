import type { RulesSpec } from "../rules/rules.ts";
import type { Task } from "../solver/tools.ts";
import type { DataFolder } from "../storage/data_folder.ts";
import { dataHome, DiskFolder } from "../storage/data_folder.ts";
import type { OutputFiles } from "../storage/output_files.ts";
import { DiskFiles, type UserFiles } from "../storage/user_files.ts";
import { SystemTerminal } from "../ui/device/system_terminal.ts";
import type { Terminal } from "../ui/device/terminal.ts";

/** One piece of a proof of optimal play, as it is sent to a worker. */
export interface ProofJob {
  readonly spec: RulesSpec;
  readonly task: Task;
  readonly buffer: SharedArrayBuffer;
}

/** All that the program touches outside itself. */
export interface Host {
  readonly terminal: Terminal;
  readonly data: DataFolder;
  readonly files: UserFiles;
  readonly cores: number;
  now(): Date;
  /** The user's files, for writing too. The path library that this needs is slow to load. */
  outputs(): Promise<OutputFiles>;
  /** Starts a thread that helps with a proof, and gives a way to end it. */
  startHelper(job: ProofJob): () => void;
}

/** The real terminal, disk and clock. `program` is the module that a worker runs. */
export function systemHost(program: string): Host {
  const variable = (name: string): string | undefined => Deno.env.get(name);
  const home = variable("HOME") ?? variable("USERPROFILE");
  return {
    terminal: new SystemTerminal(),
    data: new DiskFolder(dataHome(Deno.build.os, variable)),
    files: new DiskFiles(home),
    async outputs() {
      const { DiskOutputs } = await import("../storage/output_files.ts");
      return new DiskOutputs(home);
    },
    cores: navigator.hardwareConcurrency,
    now: () => new Date(),
    startHelper(job) {
      const worker = new Worker(program, { type: "module" });
      worker.postMessage(job);
      return () => worker.terminate();
    },
  };
}
