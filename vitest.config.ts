import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  // Any test may use any package, from source, without adding a cycle to the workspace's graph.
  resolve: { alias: [{ find: /^@harness\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    testTimeout: 20_000,
    unstubEnvs: true,
    setupFiles: ["tools/test-setup.ts"],
    coverage: {
      // The inspector's tests save there the modules that Chromium ran, with maps back to their source.
      include: ["packages/*/src/**/*.{ts,tsx}", "packages/inspector/coverage/*.js"],
      autoAttachSubprocess: true,
      thresholds: Object.fromEntries(readdirSync(packages).map((name) => [`packages/${name}/src/**`, { lines: 90 }])),
    },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,examples,examples/*,tools}/test/**/*.test.ts"],
          exclude: ["**/*.{corpus,system,services}.test.ts", "**/node_modules"],
          typecheck: { enabled: true, include: ["packages/*/test/**/*.test-d.ts"], tsconfig: "tsconfig.types.json" },
        },
      },
      { extends: true, test: { name: "corpus", include: ["packages/*/test/**/*.corpus.test.ts"] } },
      {
        extends: true,
        test: {
          name: "services",
          include: ["{packages/*,examples,tools}/test/**/*.services.test.ts"],
          hookTimeout: 120_000,
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: { name: "system", include: ["packages/*/test/**/*.system.test.ts", "tools/test/load.system.test.ts"] },
      },
    ],
  },
});
