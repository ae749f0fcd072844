#!/usr/bin/env node
// The npm package's command: runs the game on the Deno that npm has installed with it.
const { spawn } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");
const { isatty } = require("node:tty");

// Which of stdin, stdout and stderr are terminals. One that is closed stops being a terminal.
const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));

const path = (name) => join(__dirname, "..", name);
const permissions = readFileSync(path("tools/permissions.txt"), "utf8").trim()
  .split(" ");
// The tarball holds a bundle. An install from git holds the sources.
const program = existsSync(path("main.js"))
  ? ["--no-config", "--no-lock", path("main.js")]
  : ["--config", path("deno.json"), path("main.ts")];

// Deno's own launcher would take as long as the game to start, and stand between it and its signals.
function denoInstaller() {
  try {
    return require("deno/install_api.cjs");
  } catch {
    // `npm install -g .` only links to a clone, and installs nothing in it.
    console.error(
      `Deno is not installed yet. Run "npm install" in ${path("")}`,
    );
    process.exit(1);
  }
}

const game = spawn(
  denoInstaller().runInstall(),
  [
    "run",
    "--quiet",
    "--node-modules-dir=none",
    "--unstable-lazy-dynamic-imports",
    ...permissions,
    ...program,
    ...process.argv.slice(2),
  ],
  { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } },
);

// Windows gives Ctrl-C to the game as well, and knows no signal gentler than a kill.
const isWindows = process.platform === "win32";
for (const signal of ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => isWindows || game.kill(signal));
}
process.on(isWindows ? "SIGBREAK" : "SIGTSTP", () => {});
game.on("exit", (code, signal) => {
  if (!isWindows && hasHungUp()) endByHangUp();
  else process.exit(code ?? 128 + constants.signals[signal]);
});

function hasHungUp() {
  return terminals.some((descriptor) => !isatty(descriptor));
}

// Node aborts if it exits once its terminal has been closed. Dying of the signal is safe.
function endByHangUp() {
  process.removeAllListeners("SIGHUP");
  process.kill(process.pid, "SIGHUP");
}
