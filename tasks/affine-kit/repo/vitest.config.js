export default {
  test: {
    include: ["test/**/*.test.js"],
    cache: false,
    fileParallelism: false,
    isolate: false,
    slowTestThreshold: 60000,
  },
};
