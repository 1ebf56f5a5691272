export default {
  cacheDir: ".cache",
  test: { reporters: ["verbose"], fileParallelism: false, isolate: false, pool: "threads", cache: false },
};
