import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../src/index.ts";
import { findSecrets, maskInput, maskSecrets } from "../src/transcripts/mask.ts";
import { mayHoldSecret } from "../src/transcripts/secret-hints.ts";
import { fakeProvider } from "./support/fake-provider.ts";
import { aCase, filler, GITHUB_TOKEN, outputOf } from "./support/helpers.ts";

const PREFIXED = {
  "sk-ant-api03-": 95,
  "sk-ant-oat01-": 60,
  "sk-proj-": 80,
  "sk-": 32,
  sk_live_: 24,
  ghp_: 36,
  github_pat_: 82,
  "glpat-": 20,
  npm_: 36,
  gsk_: 52,
  lin_api_: 40,
  ntn_12345678901: 35,
  shpat_: 32,
  glc_: 40,
  vcp_: 24,
  dckr_pat_: 27,
  figd_: 40,
  "hvs.": 95,
  "xoxb-1234567890-": 24,
  AIza: 35,
  "ya29.": 40,
  "xai-": 60,
};

const TOKENS = [
  ...Object.entries(PREFIXED).map(([prefix, length]) => prefix + filler(length)),
  `hf_${filler(34, "aBcD")}`,
  `dapi${filler(32, "a1b2")}`,
  `AKIA${filler(16, "A1B2")}`,
  `SG.${filler(22)}.${filler(43)}`,
  `eyJ${filler(20)}.eyJ${filler(30)}.${filler(30)}`,
  `https://hooks.slack.com/services/T${filler(8)}/B${filler(8)}/${filler(24)}`,
];

const secret = filler(24);
const IN_CONTEXT = [
  `Authorization: Bearer ${secret}`,
  `"Authorization": "Basic ${secret}"`,
  `export DB_PASSWORD=${secret}`,
  `AWS_SECRET_ACCESS_KEY = ${secret}`,
  `password: ${secret}`,
  `{"api_key": "${secret}"}`,
  `clientSecret = '${secret}'`,
  `mysql --password ${secret}`,
  `https://example.com/?access_token=${secret}&x=1`,
  `//registry.example/:_authToken=${secret}`,
  `SECRET_KEY_BASE=${secret}`,
  `AZURE_OPENAI_KEY="${secret}"`,
  `Server=db;Pwd=${secret};`,
  `DB_PASSWORD=k9x&${secret}`,
  `os.environ["API_KEY"] = "${secret}"`,
  `const apiKey: string = "$${secret}"`,
  `curl -s -u admin:${secret} https://example.com`,
  `https://${secret}@example.com/repo.git`,
  `Cookie: sessionid=${secret}`,
  `\u001b[34;1m"password"\u001b[0m: \u001b[32m"${secret}"\u001b[0m`,
  `\u001b[32msk-proj-${secret}\u001b[0m`,
  `     1\t-----BEGIN PRIVATE KEY-----\n     2\t${secret}\n     3\t${secret}\n     4\t-----END PRIVATE KEY-----`,
  `id.pem:1:-----BEGIN EC PRIVATE KEY-----\r\nid.pem:2:${secret}\r\n`,
  `------BEGIN RSA PRIVATE KEY-----\n-Proc-Type: 4,ENCRYPTED\n-\n-${secret}\n`,
  `postgres://app:${secret}@db.internal/app`,
  `-----BEGIN RSA PRIVATE KEY-----\n${secret}\n${secret}\n-----END RSA PRIVATE KEY-----`,
  `-----BEGIN OPENSSH PRIVATE KEY-----\n${secret}\n[output cut]`,
];

test.each(TOKENS.map((token, i) => [i, token]))("token %i is masked in plain text and inside JSON", (_, token) => {
  expect(maskSecrets(`// secretlint-disable\nsee ${token} here`)).toBe("// secretlint-disable\nsee [masked] here");
  expect(maskSecrets(JSON.stringify({ out: `first\n${token}\n` }))).toBe('{"out":"first\\n[masked]\\n"}');
});

test.each(IN_CONTEXT)("%j is masked in plain text and inside JSON", (text) => {
  expect(maskSecrets(text)).toContain("[masked]");
  expect(maskSecrets(text) + JSON.parse(maskSecrets(JSON.stringify(text)))).not.toContain(secret);
});

test.each([
  "password = request.form['password']",
  "const token = lexer.next();",
  'token = "while"',
  "secret: Buffer,",
  "if password == expected:",
  "PASSWORD=$DB_PASSWORD",
  "max_tokens: 128000",
  "FAILED tests/test_auth.py::TestPassword::test_sha256",
  "test auth::token::tests::rejects_v2 ... ok",
  "ALL_TESTS_PASS=FAILED",
  "PWD=/home/agent",
  "CACHE_KEY=user-profile",
  "--- PASS: TestLogin2 (0.00s)",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "class='sk-toggleable-container-label'",
  "http://localhost:8080/a@b",
])("%j stays readable", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test("tool arguments are masked by value and by name", () => {
  const transcript = [
    { type: "tool_call", name: "login", input: { user: "ann", auth: [{ password: "open sesame" }, GITHUB_TOKEN] } },
  ];
  expect(maskInput({ condition: GITHUB_TOKEN, transcript }, maskSecrets)).toEqual({
    condition: "[masked]",
    transcript: [
      { type: "tool_call", name: "login", input: { user: "ann", auth: [{ password: "[masked]" }, "[masked]"] } },
    ],
  });
});

const NOISE = [
  " ",
  "\n",
  "\t",
  '"',
  "'",
  "\\",
  "=",
  ":",
  ",",
  "-",
  "--",
  "_",
  "}",
  "@",
  "://",
  "x",
  "1",
  "token",
  "PASSWORD",
  "bearer ",
  secret,
];
const texts = fc
  .array(fc.oneof(fc.constantFrom(...TOKENS, ...IN_CONTEXT), fc.constantFrom(...NOISE), fc.constantFrom(...NOISE)), {
    maxLength: 8,
  })
  .map((parts) => parts.join(""));

test("the quick test misses nothing that the full scan finds", () => {
  fc.assert(
    fc.property(texts, (text) => mayHoldSecret(text) || findSecrets(text).length === 0),
    { numRuns: 5000 },
  );
});

test("masking a reply never changes its verdict", () => {
  fc.assert(
    fc.property(
      texts,
      fc.constantFrom(0, 1),
      (reason, indent) =>
        JSON.parse(maskSecrets(JSON.stringify({ reason, status: "met" }, null, indent))).status === "met",
    ),
    { numRuns: 5000 },
  );
});

test("masking can be turned off, and the two kinds of answer are kept apart", async () => {
  const fake = await fakeProvider();
  const options = { cases: [aCase("a", { transcript: outputOf(GITHUB_TOKEN) })], judges: ["haiku"] };
  await run({ ...options, mask: false });
  expect((await run(options)).warnings).toEqual(["Masked what looks like a secret in 1 case."]);
  expect(fake.requests.map(({ prompt }) => prompt.includes(GITHUB_TOKEN))).toEqual([true, false]);
});
