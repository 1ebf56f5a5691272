// Preloaded into each timed process, to report its CPU time and peak memory on descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));
