import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { makeScorecard } from "../src/index.ts";
import { readCasesLink } from "../src/report/case-filter.ts";
import { CHART_FILES } from "../src/report/charts/files.ts";
import { drawCharts } from "../src/report/charts/index.ts";
import { fitNames, widthOf } from "../src/report/charts/labels.ts";
import { markdownReport } from "../src/report/markdown.ts";
import { describeInBrowser, openPage, seriousViolations } from "./support/browser.ts";
import { load, ROOT, save } from "./support/helpers.ts";

/** Odd cases are met. Judge j errs on every pair of cases whose number is a multiple of `every(j)`. */
function resultsOf(names, { kinds = ["x", "y"], n = 48, every = (j) => j + 2, cost = 0.001, facts = {} } = {}) {
  const cases = Array.from({ length: n }, (_, i) => ({
    id: `c${i}`,
    linkedGroup: `g${i}`,
    label: i % 2 ? "met" : "not_met",
    kind: kinds[(i >> 1) % kinds.length],
    workerFamily: i < n / 2 ? "openai" : "google",
    ...facts,
  }));
  const judges = names.map((name, j) => ({
    name,
    type: "recorded",
    family: j % 2 ? "openai" : "google",
    verdicts: cases.map((_, i) => [
      { outcome: Boolean(i % 2) === ((i >> 1) % every(j) === 0) ? "not_met" : "met", reason: "", cost: cost * j },
    ]),
  }));
  return { cases, judges };
}

const chartsOf = (...args) => drawCharts(makeScorecard(resultsOf(...args)));
const idsOf = (...args) => chartsOf(...args).map(({ id }) => id);
const inlineOf = (charts, id) => charts.find((chart) => chart.id === id).inline;

const linksOf = (svg) =>
  [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("a")].map((link) => [
    link.querySelector("title").textContent,
    readCasesLink(link.getAttributeNode("href").value),
  ]);

const HOSTILE = [
  '</script><img src=x onerror="alert(1)">',
  "a&amp;b ]]>",
  "\u001b[2J\0\uffff\ud800",
  "red",
  "2020-01-01",
];

test("each figure links to the cases that it counts", () => {
  const charts = chartsOf(["a", "b"]);
  expect(charts.map(({ file }) => file)).toEqual(CHART_FILES);
  const expected = {
    errors: ["b: false accepts 33.3%", { judge: "b", result: "falseAccept" }],
    kinds: ["False accepts of a on x: 100.0%", { judge: "a", kind: "x", result: "falseAccept" }],
    families: [
      "google judges on 12 failed cases by openai: 50.0%",
      { judgeFamily: "google", workerFamily: "openai", result: "falseAccept" },
    ],
    cost: ["b: wrong verdicts 33.3%", { judge: "b", result: "wrong" }],
    confusion: ["b said met on 8 of 24 labelled not_met", { judge: "b", label: "not_met", verdict: "met" }],
    shared: ["rejects of a where b makes that error: 50.0%", { judge: "b", also: "a", result: "falseReject" }],
  };
  for (const [id, [words, filter]] of Object.entries(expected))
    expect(linksOf(inlineOf(charts, id))).toContainEqual([
      expect.stringContaining(words),
      { ...filter, scope: "scored" },
    ]);
  for (const { standalone } of charts) expect(standalone).not.toMatch(/<a\b|href/);
});

test("a chart with nothing to show is left out", () => {
  expect(idsOf(["a"], { kinds: ["x"], facts: { workerFamily: "openai" } })).toEqual(["errors", "confusion"]);
  expect(idsOf(["a", "b"], { cost: 0 })).not.toContain("cost");
  expect(idsOf(["a", "b"], { facts: { label: "met" } })).toEqual(["kinds", "cost", "confusion", "shared"]);
  expect(idsOf(["a", "b"], { facts: { label: undefined } })).toEqual([]);
});

test("a chart says when it shows only some kinds", () => {
  const kinds = Array.from({ length: 200 }, (_, i) => `k${i}`);
  expect(inlineOf(chartsOf(["a"], { kinds, n: 400 }), "kinds")).toContain("the 40 largest of 200 kinds");
});

test("shortened names fit and still differ", () => {
  const middles = fc.uniqueArray(fc.string({ unit: "binary", maxLength: 30 }), { maxLength: 6 });
  fc.assert(
    fc.property(middles, (parts) => {
      const names = fitNames(
        parts.map((part) => `${"start".repeat(8)}${part}${"end".repeat(12)}`),
        190,
      );
      expect(new Set(names).size).toBe(parts.length);
      for (const name of names) expect(widthOf(name)).toBeLessThanOrEqual(190);
    }),
  );
});

test("report.md shows every chart and ends with how to repeat the run", () => {
  const results = resultsOf(["a", "b"], { kinds: ["](x) <b>", "y"] });
  const scorecard = makeScorecard(results);
  const provenance = {
    command: "crossjudge score '```\n# x'",
    version: "1.2.3",
    date: "d",
    dataHash: "abc",
    sources: [],
  };
  const markdown = markdownReport(scorecard, results, drawCharts(scorecard), provenance);
  const images = [...markdown.matchAll(/^!\[(?:\\.|[^\\\]])+\]\((.+)\)$/gm)].map(([, file]) => file);
  expect(images.sort()).toEqual(CHART_FILES.toSorted());
  expect(markdown).not.toContain("<b>");
  expect(markdown.split("## ").at(-1)).toMatch(/^Repeat this run\n\n {4}crossjudge score '``` # x'\n.*1\.2\.3.*abc/s);
});

test("the build imports neither of the charts' packages, and comes with their licences", () => {
  const folder = join(ROOT, "dist/lib");
  const code = readdirSync(folder)
    .map((name) => load(join(folder, name)))
    .join("\n");
  expect(code).toMatch(/from "openai"/);
  expect(code).not.toMatch(/(?:from |import\(|require\()"(?:@observablehq|linkedom|d3)/);
  expect(load(join(ROOT, "dist/THIRD-PARTY-LICENSES.txt"))).toMatch(
    /@observablehq\/plot .*Permission to use.*linkedom /s,
  );
});

describeInBrowser("charts in a browser", () => {
  function show(charts) {
    const body = charts.map(({ inline }) => inline).join("");
    save("page.html", `<!doctype html><html lang="en"><meta charset="utf-8"><title>Charts</title>${body}`);
    return openPage(pathToFileURL("page.html").href);
  }

  test("hostile names stay text, in well-formed and accessible SVG", async () => {
    const charts = chartsOf(HOSTILE, { kinds: HOSTILE });
    const page = await show(charts);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await page.locator("text").allTextContents()).toEqual(
      expect.arrayContaining(["a&amp;b ]]>", "red", "2020-01-01"]),
    );
    const faults = await page.evaluate(
      (files) =>
        files.map(
          (file) =>
            new window.DOMParser().parseFromString(file, "image/svg+xml").querySelector("parsererror")?.textContent ??
            "",
        ),
      charts.map(({ standalone }) => standalone),
    );
    expect(faults).toEqual(CHART_FILES.map(() => ""));
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "False accepts of a&amp;b ]]> on red:" }).click();
    const filter = { judge: "a&amp;b ]]>", kind: "red", result: "falseAccept", scope: "scored" };
    expect(readCasesLink(new URL(page.url()).hash)).toEqual(filter);
  }, 60_000);

  test.each([3, 30])(
    "%i long names on one point neither overlap nor leave the picture",
    async (n) => {
      const names = Array.from({ length: n }, (_, i) => `${"Wide-model-".repeat(7)}${i}`);
      const page = await show(chartsOf(names, { every: () => 2, n: 16 }));
      const faults = await page.evaluate(() =>
        [...document.querySelectorAll("svg")].flatMap((svg) => {
          const frame = svg.getBoundingClientRect();
          const texts = [...svg.querySelectorAll("text")].map((text) => ({ text, box: text.getBoundingClientRect() }));
          const level = texts.filter(({ text }) => !text.getAttribute("transform").includes("rotate"));
          const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
          return [
            ...texts.filter(({ box }) => box.left < frame.left || box.right > frame.right || box.top < frame.top),
            ...level.filter((a) => level.some((b) => a !== b && meet(a.box, b.box))),
          ].map(({ text }) => text.textContent);
        }),
      );
      expect(faults).toEqual([]);
    },
    60_000,
  );
});
