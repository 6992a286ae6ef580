import { anthropic } from "@harness/anthropic";
import { HarnessError, type Model } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";

const PROVIDERS = new Map<string, (id: string) => Model>([
  ["openai", openai],
  ["openai-chat", openaiChat],
  ["anthropic", anthropic],
]);

const env = (name: string) => process.env[name]?.trim() || undefined;

function byName(name: string): Model {
  const [provider = "", ...id] = name.split(":");
  const make = PROVIDERS.get(provider);
  if (!make || !id.join("")) {
    const forms = [...PROVIDERS.keys()].map((known) => `${known}:<id>`).join(", ");
    throw new HarnessError("model_unresolved", `"${name}" is not a model. Use one of ${forms}.`);
  }
  if (provider === "anthropic" && !["API_KEY", "AUTH_TOKEN", "BASE_URL"].some((suffix) => env(`ANTHROPIC_${suffix}`))) {
    throw new HarnessError("model_unresolved", `There is no API key for ${name}. Set ANTHROPIC_API_KEY.`);
  }
  return make(id.join(":"));
}

/** The model that `--model` or the environment names, or `undefined` if neither does. */
export function chooseModel(flag: string | undefined): Model | undefined {
  const name = flag ?? env("HARNESS_MODEL");
  if (name !== undefined) return byName(name);
  const baseURL = env("OPENAI_BASE_URL");
  // Chat Completions is the protocol that every compatible server has.
  if (baseURL && URL.parse(baseURL)?.hostname !== "api.openai.com") return openaiChat("gpt-5.4");
  if (env("OPENAI_API_KEY")) return openai("gpt-5.4");
  return env("ANTHROPIC_API_KEY") ? anthropic("claude-sonnet-4-6") : undefined;
}
