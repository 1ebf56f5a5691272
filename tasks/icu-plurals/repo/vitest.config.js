export default {
  test: {
    cache: false,
    fileParallelism: false,
    isolate: false,
  },
};
