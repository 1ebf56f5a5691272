class ByName {
  sort(files) {
    return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
  }
}

export default {
  test: {
    include: ["test/*.test.js"],
    reporters: ["verbose"],
    fileParallelism: false,
    sequence: { sequencer: ByName },
  },
};
