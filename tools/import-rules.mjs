// Which package may import which. docs/architecture.md gives the same table in words.
import { dirname, relative, resolve, sep } from "node:path";
import { parseSync } from "oxc-parser";

const KITS = ["provider-kit", "safe-fetch", "markdown"];
const AUTHORING = ["spec", "testing"];
const HOSTS = ["threads", "temporal", "server", "inspector", "cli"];

/** Whether one package may import another. A package that no list names is a model or a capability. */
export function mayImport(from, to) {
  if (from === "core" || from === to) return false;
  if (to === "core") return true;
  if (KITS.includes(from) || AUTHORING.includes(from)) return false;
  if (!HOSTS.includes(from)) return KITS.includes(to);
  return HOSTS.indexOf(to) < HOSTS.indexOf(from);
}

function specifiersOf(file, source) {
  const found = [];
  JSON.stringify(parseSync(file, source).program, (_, node) => {
    const imports = /^(Import(Declaration|Expression)|Export(Named|All)Declaration|TSImportType)$/.test(node?.type);
    if (imports && typeof node.source?.value === "string") found.push(node.source.value);
    return typeof node === "bigint" ? null : node;
  });
  return found;
}

/** What is wrong with the imports of one source file. `file` is relative to the package's `src`. */
export function checkSource(name, file, source) {
  return specifiersOf(file, source).flatMap((specifier) => {
    const problem = (why) => `packages/${name}/src/${file} imports "${specifier}": ${why}`;
    if (specifier.startsWith(".")) {
      const outside = relative("/src", resolve("/src", dirname(file), specifier)).split(sep)[0] === "..";
      return outside ? problem("a relative import must stay inside src") : [];
    }
    if (name === "core" && specifier.startsWith("node:")) return problem("core uses web-standard APIs only");
    const [scope, target, ...inside] = specifier.split("/");
    if (scope !== "@harness") return [];
    if (inside.length > 0) return problem("only a package's public entry may be imported");
    return mayImport(name, target) ? [] : problem("its layer may not import that package");
  });
}

/** What is wrong with a package's manifest. */
export function checkManifest(name, { dependencies = {}, peerDependencies = {} }) {
  const problems = Object.keys({ ...dependencies, ...peerDependencies })
    .filter((other) => other.startsWith("@harness/") && !mayImport(name, other.split("/")[1]))
    .map((other) => `packages/${name} depends on ${other}, which its layer may not import`);
  if (name !== "core" && (!peerDependencies["@harness/core"] || dependencies["@harness/core"])) {
    problems.push(`packages/${name} must have @harness/core as a peer dependency only`);
  }
  return problems;
}
