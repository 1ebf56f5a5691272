// The yardstick: the least that a script needs to judge cases and resume. It is plain JavaScript so that no loader is timed.
import { appendFileSync, createReadStream, existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import OpenAI from "openai";
import pLimit from "p-limit";

const [cases, baseURL, concurrency] = process.argv.slice(2);
const stored = existsSync("answers.jsonl") ? readFileSync("answers.jsonl", "utf8").trim().split("\n") : [];
const done = new Set(stored.map((line) => JSON.parse(line).id));
const client = new OpenAI({ baseURL, apiKey: "none" });
const limit = pLimit(Number(concurrency));

async function judge({ id, condition, transcript }) {
  const reply = await client.chat.completions.create({
    model: "fake",
    messages: [
      { role: "system", content: "Say whether the condition is met, as json." },
      { role: "user", content: `${condition}\n${JSON.stringify(transcript)}` },
    ],
  });
  appendFileSync("answers.jsonl", `${JSON.stringify({ id, ...JSON.parse(reply.choices[0].message.content) })}\n`);
}

const calls = [];
for await (const line of createInterface({ input: createReadStream(cases) })) {
  const item = JSON.parse(line);
  if (!done.has(item.id)) calls.push(limit(judge, item));
}
await Promise.all(calls);
