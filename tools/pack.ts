// Builds dist/codebreaker-VERSION.tgz: the command, and the library with its types.
import manifest from "../package.json" with { type: "json" };

const FOLDER = "dist/npm";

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
Deno.mkdirSync(`${FOLDER}/tools`);
for (
  const name of [
    "README.md",
    "LICENSE",
    "tools/launcher.cjs",
    "tools/permissions.txt",
  ]
) {
  Deno.copyFileSync(name, `${FOLDER}/${name}`);
}
const types = "./mod.d.ts";
Deno.writeTextFileSync(
  `${FOLDER}/package.json`,
  JSON.stringify(
    {
      ...manifest,
      files: undefined,
      // In the clone Deno is optional, or it would download a second copy of itself.
      optionalDependencies: undefined,
      dependencies: manifest.optionalDependencies,
      main: "./mod.js",
      types,
      exports: { types, default: "./mod.js" },
    },
    null,
    2,
  ),
);
await mustRun("npm", ["pack", "--silent", "--pack-destination", ".."], FOLDER);
