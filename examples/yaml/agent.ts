// The file holds the prompt, the limits and the rules. The host supplies the model and the code that it may use.
import { fileURLToPath } from "node:url";
import { compactionType } from "@harness/compaction";
import { buildFromSpec, loadSpec } from "@harness/spec";
import { toolPermissionsType } from "@harness/tool-permissions";
import { chooseModel } from "../shared/model.ts";
import { getOrder, refund, script } from "../shared/shop.ts";

export const agent = buildFromSpec(await loadSpec(fileURLToPath(new URL("agent.yaml", import.meta.url))), {
  model: chooseModel(script),
  tools: [getOrder, refund],
  capabilityTypes: [compactionType, toolPermissionsType],
});
