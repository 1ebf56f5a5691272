import { expect, test } from "vitest";
import { convert } from "../src/convert.js";

test("JPY to BHD", () => expect(convert(4000, "JPY", "BHD", 0.0025)).toBe(10000));
test("KWD to KRW", () => expect(convert(1500, "KWD", "KRW", 4400)).toBe(6600));
