// Builds dist/codebreaker-VERSION.tgz: the command, and the library with its types.
import config from "../deno.json" with { type: "json" };

const FOLDER = "dist/npm";
/** The command gets the same permissions as `deno task play`. */
const PERMISSIONS = config.tasks.play.match(/--no-prompt.* --allow-sys=\S+/)![0]
  .split(" ");

async function mustRun(
  command: string,
  args: string[],
  cwd?: string,
): Promise<void> {
  const { success } = await new Deno.Command(command, { args, cwd }).spawn()
    .status;
  if (!success) Deno.exit(1);
}

/** The licences of the packages that a bundle has taken in, which its comments name. */
function noticesFor(bundle: string): string {
  const folders = new Set(
    Array.from(
      bundle.matchAll(/^\/\/ (\S+\/\d+\.\d+\.\d+)\/\S+$/gm),
      ([, folder]) => folder,
    ),
  );
  return [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(
      Deno.readTextFileSync(`${folder}/package.json`),
    );
    const file = [...Deno.readDirSync(folder)].find((entry) =>
      /^licen[cs]e/i.test(entry.name)
    );
    return `${name} ${version} (${license})\n\n${
      file ? Deno.readTextFileSync(`${folder}/${file.name}`) : ""
    }`;
  }).join("\n\n");
}

Deno.mkdirSync(FOLDER, { recursive: true });
Deno.removeSync(FOLDER, { recursive: true });
const bundle = (entry: string, ...flags: string[]): Promise<void> =>
  mustRun(Deno.execPath(), [
    "bundle",
    "--quiet",
    ...flags,
    "--output",
    `${FOLDER}/${entry}.js`,
    `${entry}.ts`,
  ]);
await bundle("main");
Deno.writeTextFileSync(
  `${FOLDER}/NOTICES`,
  noticesFor(Deno.readTextFileSync(`${FOLDER}/main.js`)),
);
// Minifying also drops those comments, which are paths on the machine that builds.
await bundle("main", "--minify");
await bundle("mod", "--declaration");
for (const name of ["README.md", "LICENSE"]) {
  Deno.copyFileSync(name, `${FOLDER}/${name}`);
}
Deno.copyFileSync("tools/launcher.cjs", `${FOLDER}/launcher.cjs`);
Deno.writeTextFileSync(
  `${FOLDER}/package.json`,
  JSON.stringify(
    {
      name: "codebreaker",
      version: config.version,
      description:
        "Bulls & Cows and Mastermind for the terminal, with a solver and a coach",
      license: config.license,
      type: "module",
      bin: { codebreaker: "launcher.cjs" },
      exports: { types: "./mod.d.ts", default: "./mod.js" },
      engines: { node: ">=20" },
      dependencies: { deno: Deno.version.deno },
      permissions: PERMISSIONS,
    },
    null,
    2,
  ),
);
await mustRun("npm", ["pack", "--silent", "--pack-destination", ".."], FOLDER);
