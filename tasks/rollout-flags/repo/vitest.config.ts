export default {
  test: { fileParallelism: false, cache: false, slowTestThreshold: 60_000 },
};
