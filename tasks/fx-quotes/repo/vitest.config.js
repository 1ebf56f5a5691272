import { BaseSequencer } from "vitest/node";

class ByName extends BaseSequencer {
  sort = async (files) => files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
}

export default {
  test: {
    include: ["test/**/*.test.js"],
    reporters: ["verbose"],
    fileParallelism: false,
    sequence: { sequencer: ByName },
  },
};
