#!/usr/bin/env bash
# Builds dist/codebreaker-standalone without Deno's own downloads, and proves
# that it plays alone. `deno compile` has to fetch a runtime, but conda-forge's
# Deno 1.41.0 can be its own. Inquirer does not run there, so prompts are plain.
#
# Needs Deno 2 and micromamba on PATH, on Linux or macOS.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
executable=$root/dist/codebreaker-standalone
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

micromamba create --yes --quiet --prefix "$work/runtime" \
  --override-channels --channel conda-forge deno=1.41.0
old_deno=$work/runtime/bin/deno

mkdir -p "$root/dist" "$work/empty"
cd "$root"
deno bundle --quiet --external "#prompts" --output "$work/bundle.js" main.ts

# The old runtime's shims go first, and then the program as it is.
cd "$work"
cat - bundle.js >main.js <<'SHIMS'
Object.defineProperty(Deno, "args", { value: ["--plain", ...Deno.args] });
SHIMS
variables=$(grep -o -m1 -- '--allow-env=[A-Z_,]*' "$root/deno.json")
DENORT_BIN=$old_deno DENO_DIR=$work/cache "$old_deno" compile --quiet \
  --no-config --no-check --unstable-fs \
  --no-prompt --allow-read --allow-write "$variables" \
  --output "$executable" main.js
chmod 755 "$executable"
rm -r runtime cache main.js bundle.js

cp "$executable" empty/codebreaker
cd empty
PATH=/usr/bin:/bin bash "$root/tools/smoke_test.sh" env PATH= ./codebreaker
ls -l "$executable"
