// Times the type checker on an agent with many tools, each with bindings of its own, against the built packages.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const project = mkdtempSync(join(tmpdir(), "harness-types-"));
mkdirSync(join(project, "node_modules/@harness"), { recursive: true });
symlinkSync(resolve("packages/core"), join(project, "node_modules/@harness/core"));
symlinkSync(resolve("node_modules/zod"), join(project, "node_modules/zod"));
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  module: "nodenext",
  target: "esnext",
  types: [],
};
writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));

const declare = (
  i,
) => `const t${i} = tool({ name: "t${i}", description: "", input: z.object({ a${i}: z.string(), n: z.number() }),
  needs: z.object({ b${i % 20}: z.number() }), execute: (args, call) => args.a${i}.repeat(call.bindings.b${i % 20}) });`;

for (const count of [1, 100, 1000]) {
  const all = Array.from({ length: count }, (_, i) => i);
  const source = `import { buildAgent, tool } from "@harness/core";\nimport * as z from "zod";\n${all.map(declare).join("\n")}
    const agent = buildAgent({ model: "m", tools: [${all.map((i) => `t${i}`).join()}], output: z.object({ ok: z.boolean() }) });
    const result = await agent.run("Go.", { bindings: { ${all
      .slice(0, 20)
      .map((i) => `b${i}: 1`)
      .join()} } });
    export const ok: boolean = result.outputOrThrow().ok;`;
  writeFileSync(join(project, "agent.ts"), source);
  const times = [0, 1, 2].map(() => {
    const began = performance.now();
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], { stdio: "inherit" });
    return performance.now() - began;
  });
  console.log(`${count} tools: ${times.sort((a, b) => a - b)[1].toFixed(0)} ms`);
}
rmSync(project, { recursive: true });
