import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // One Chromium at a time: more would starve the game's real clock on a small machine.
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
