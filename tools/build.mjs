// Builds packages, all of them or the folders that are given. `tsc` checks them, and writes types and code.
// A package whose tsconfig asks only for types gets its code as one file: every program loads these, and Node spends
// half a millisecond on each module.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";

const root = resolve(import.meta.dirname, "..");
const given = process.argv.slice(2);
const folders = given.length > 0 ? given : globSync(join(root, "packages/*"));

execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-b", ...folders], { stdio: "inherit" });
for (const folder of folders) {
  const { compilerOptions } = JSON.parse(readFileSync(join(folder, "tsconfig.json"), "utf8"));
  if (!compilerOptions?.emitDeclarationOnly) continue;
  await build({
    cwd: resolve(folder),
    input: "./src/index.ts",
    platform: "neutral",
    external: /^[@a-z]/,
    output: { file: "dist/index.js", sourcemap: true, sourcemapExcludeSources: true },
  });
}
