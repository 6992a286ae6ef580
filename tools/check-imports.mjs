import { globSync, readdirSync, readFileSync } from "node:fs";
import { checkManifest, checkSource } from "./import-rules.mjs";

const read = (path) => readFileSync(path, "utf8");
const problems = readdirSync("packages").flatMap((name) => [
  ...checkManifest(name, JSON.parse(read(`packages/${name}/package.json`))),
  ...globSync("**/*.{ts,tsx}", { cwd: `packages/${name}/src` }).flatMap((file) =>
    checkSource(name, file, read(`packages/${name}/src/${file}`)),
  ),
]);
console.log(problems.join("\n") || "All imports follow the layers.");
process.exitCode = problems.length > 0 ? 1 : 0;
