import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Writes `NAME.gz` beside each file that shrinks, so that the server never compresses. */
function gzipCopies(): Plugin {
  return {
    name: "gzip-copies",
    writeBundle({ dir = "dist" }, bundle) {
      for (const name of Object.keys(bundle)) {
        const plain = readFileSync(join(dir, name));
        const gzipped = gzipSync(plain, { level: 9 });
        if (gzipped.length < plain.length * 0.9) writeFileSync(join(dir, `${name}.gz`), gzipped);
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [gzipCopies()],
  build: {
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    target: ["chrome108", "firefox101", "safari15.4"],
  },
  server: { proxy: { "/ws": { target: "ws://127.0.0.1:8080", ws: true } } },
});
