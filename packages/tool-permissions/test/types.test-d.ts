import { buildAgent, tool } from "@harness/core";
import { allowCommands, toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";

test("a policy's needs, and those of proxied tools, are required of each run", async () => {
  const policy = toolPermissions({
    needs: z.object({ role: z.string() }),
    rules: { pay: (_, bindings) => (bindings.role === "admin" ? "allow" : "ask"), sh: allowCommands(["ls"]) },
  });
  const pay = tool({ name: "pay", description: "", input: z.object({}), needs: z.object({ till: z.number() }) });
  const agent = buildAgent({
    model: "m",
    capabilities: [policy, toolPermissions(), toolProxy({ groups: { shop: { description: "d", source: [pay] } } })],
  });
  expectTypeOf((await agent.run("", { bindings: { role: "", till: 1 } })).outputOrThrow()).toEqualTypeOf<string>();
  // @ts-expect-error: no role
  await agent.run("", { bindings: { till: 1 } });
  // @ts-expect-error: no till
  await agent.run("", { bindings: { role: "" } });
});
