import { buildAgent } from "@harness/core";
import { mcp } from "@harness/mcp";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";

test("needs types the bindings of per-run options, and a run must give them", () => {
  const servers = mcp({
    needs: z.object({ token: z.string() }),
    servers: {
      s: {
        url: "",
        headers({ bindings }) {
          expectTypeOf(bindings.token).toEqualTypeOf<string>();
          return { Authorization: bindings.token };
        },
      },
    },
  });
  const agent = buildAgent({ model: "any", capabilities: [servers] });
  expectTypeOf(agent.run("Go.", { bindings: { token: "" } })).resolves.toHaveProperty("status");
  // @ts-expect-error The token is missing.
  void agent.run("Go.", { bindings: {} });
  void buildAgent({ model: "any", capabilities: [mcp({ servers: { s: { command: "x" } } })] }).run("Go.");
});
