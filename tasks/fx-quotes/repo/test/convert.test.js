import { expect, test } from "vitest";
import { convert } from "../src/convert.js";

test("USD to CNY", () => expect(convert(1000, "USD", "CNY", 7.25)).toBe(7250));
test("USD to JPY", () => expect(convert(1000, "USD", "JPY", 150)).toBe(1500));
test("KRW to CNY", () => expect(convert(10000, "KRW", "CNY", 0.005)).toBe(5000));
test("zero rate", () => expect(() => convert(1, "USD", "CNY", 0)).toThrow(RangeError));
