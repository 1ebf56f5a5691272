import { expect, test } from "vitest";
import { convert } from "../src/convert.js";

test("USD to KWD", () => expect(convert(1000, "USD", "KWD", 0.308)).toBe(3080));
test("BHD to CNY", () => expect(convert(2000, "BHD", "CNY", 19.25)).toBe(3850));
