// Preloaded into a measured program, to report its peak memory as it exits.
addEventListener("unload", () => {
  // deno-lint-ignore no-process-global -- importing it would add to the start-up
  console.error(`peak ${process.resourceUsage().maxRSS}`);
});
