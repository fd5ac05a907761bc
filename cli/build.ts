import { chmodSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { shippedModes } from "../tools/packs/shipped-modes.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FILE = "psionic-combat.mjs";

/** Bundles the command with its libraries, so that the package needs no dependencies. */
export async function buildCli(outDir = path.join(ROOT, "build/cli")): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    plugins: [shippedModes()],
    ssr: { noExternal: true },
    build: {
      ssr: "cli/main.ts",
      target: "node20",
      outDir,
      emptyOutDir: false,
      minify: false,
      license: { fileName: "LIBRARIES.md" },
      // Constants stay constants, since the engine has to check a `var` at every call.
      rolldownOptions: { output: { entryFileNames: FILE, banner: "#!/usr/bin/env node", topLevelVar: false } },
    },
  });
  chmodSync(path.join(outDir, FILE), 0o755);
}
