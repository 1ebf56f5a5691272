#!/usr/bin/env node
// CommonJS, with help texts that the build renders from program.ts: the ES module loader and commander
// together take as long to load as Node takes to start.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");

const helpTopic = /^(?:([a-z]+) )?(?:--help|-h)$/.exec(process.argv.slice(2).join(" "));
const helpFile = helpTopic && `${__dirname}/help/${helpTopic[1] ?? "crossjudge"}.txt`;

if (helpFile && existsSync(helpFile)) process.stdout.write(readFileSync(helpFile));
else void import("./program.ts").then(({ main }) => main());
