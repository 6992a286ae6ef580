// The install tests run apart from the rest: they need the registry, and both cores for minutes.
import { defineConfig } from "vitest/config";
import shared from "../vitest.config.ts";

export default defineConfig({
  resolve: shared.resolve,
  test: { include: ["tools/test/install.system.test.ts"], setupFiles: shared.test?.setupFiles },
});
