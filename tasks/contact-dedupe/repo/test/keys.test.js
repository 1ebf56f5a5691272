import { expect, test } from "vitest";
import { emailKey, phoneKey } from "../src/keys.js";

test("横线和空格", () => expect(phoneKey("100-0000 0001")).toBe("10000000001"));
test("+86 前缀", () => expect(phoneKey("+86 10000000001")).toBe("10000000001"));
test("邮箱大小写", () => expect(emailKey(" Jia@Example.com")).toBe("jia@example.com"));
test.skip("分机号（暂不支持）", () => expect(phoneKey("10000000001转8")).toBe("10000000001"));
