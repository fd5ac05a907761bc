import { cpSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { writeLanguages } from "./tools/languages.ts";
import { compilePacks } from "./tools/packs/compile.ts";
import { shippedModes } from "./tools/packs/shipped-modes.ts";

const COPIED = ["system.json", "LICENSE", "templates", "icons"];

/** Makes `dist/` a whole system: the files that need no building, the languages and the compiled packs. */
const systemFiles = (): Plugin => ({
  name: "system-files",
  async writeBundle({ dir = "dist" }) {
    for (const name of COPIED) cpSync(name, `${dir}/${name}`, { recursive: true });
    writeLanguages(`${dir}/lang`);
    await compilePacks(`${dir}/packs`);
  },
});

export default defineConfig({
  plugins: [shippedModes(), systemFiles()],
  // Foundry may be served under a route prefix, so the parts that load on demand are found relative to the script.
  base: "./",
  publicDir: false,
  build: {
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "psionic-combat.mjs", cssFileName: "psionic-combat" },
    // Vite's minifier breaks CSS `light-dark()`, so only the scripts are minified, below.
    minify: false,
    target: "esnext",
    license: { fileName: "LIBRARIES.md" },
    rolldownOptions: {
      // On a slow machine this would print a table of timings at each `npm start`.
      checks: { bundlerTimings: false },
      output: {
        // Foundry stores the names of classes.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
        },
        chunkFileNames: "scripts/[name]-[hash].mjs",
        // Left to itself, the bundler splits the start-up code into dozens of files.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
      },
    },
  },
});
