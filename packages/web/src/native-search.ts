import { type JsonObject, type Model, type NativeTool, nativeTool, type Run } from "@harness/core";
import type { SettingsOf } from "./options.ts";
import { SEARCH } from "./search.ts";

const NAME = "web_search";

/** Where permission policies say whether they allow every call of a tool. */
const UNRESTRICTED = "tool-permissions.unrestricted";

/** The provider's own search, and whether every model that may answer has it. */
export function nativeSearch(model: Model, settings: SettingsOf<"search">): { tool: NativeTool; supported: boolean } {
  const { searchContextSize: size } = settings;
  const native: Record<string, JsonObject> = {
    openai: { type: NAME, ...(size && { search_context_size: size }) },
    // Later versions search from inside code execution, which not every model has.
    anthropic: { type: "web_search_20250305", name: NAME },
  };
  const members = model.members ?? [model];
  const declares = ({ characteristics }: Model) => characteristics?.nativeTools?.includes(NAME);
  for (const one of members) if (declares(one)) native[one.provider] ??= { type: NAME };
  const supported =
    declares(model) !== false && members.every((one) => native[one.provider] && declares(one) !== false);
  return { tool: nativeTool({ name: NAME, id: SEARCH, native }), supported };
}

/** Whether a permission rule bears on search. Ask once all capabilities have started. */
export function isRuled(run: Run): boolean {
  const unrestricted = run.get(UNRESTRICTED);
  return typeof unrestricted === "function" && !unrestricted(SEARCH);
}
