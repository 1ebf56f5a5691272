import { expect, test } from "vitest";
import { dedupe } from "../src/dedupe.js";
import expected from "./kept.json";
import contacts from "./contacts.json";

test("导入样本", () => expect(dedupe(contacts).map(({ id }) => id)).toEqual(expected));
