import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    // Tests start real processes. This only catches a hang; no test asserts a speed.
    testTimeout: 120_000,
    unstubEnvs: true,
  },
});
