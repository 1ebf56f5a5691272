// One line for each failure, then the totals.
export default async function* brief(events) {
  for await (const { type, data } of events) {
    if (type === "test:fail") {
      const { actual, expected, message } = data.details.error.cause ?? data.details.error;
      const detail = expected === undefined ? message : `got ${JSON.stringify(actual)}, want ${JSON.stringify(expected)}`;
      yield `FAIL ${data.name}: ${detail}\n`;
    }
    if (type === "test:diagnostic" && /^(tests|pass|fail|skipped) /.test(data.message)) yield `${data.message}\n`;
  }
}
