import { anthropic } from "@harness/anthropic";
import type { Model } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { misuse } from "../misuse.ts";

/** What a model's name may begin with. */
export const providers: Record<string, (id: string) => Model> = { openai, "openai-chat": openaiChat, anthropic };

const env = (name: string) => process.env[name]?.trim() || undefined;

/** What the names of a model's variables begin with. */
export const variablesOf = (name: string): string => (name.startsWith("anthropic:") ? "ANTHROPIC" : "OPENAI");

/** The host that the environment sends a model's requests to. The rest of its URL may hold a key. */
export function hostOf(name: string): string {
  const variable = `${variablesOf(name)}_BASE_URL`;
  const url = env(variable);
  if (!url) return `api.${variablesOf(name).toLowerCase()}.com`;
  const host = URL.parse(url)?.host;
  if (!host) throw misuse(`${variable} is not a URL. Set it to one such as http://localhost:11434/v1.`);
  return host;
}

/** The model of a name such as `openai:gpt-5.4`. */
export function resolveModel(name: string): Model {
  const [provider = "", ...id] = name.split(":");
  const make = Object.hasOwn(providers, provider) ? providers[provider] : undefined;
  if (!make || !id.join("")) {
    const forms = Object.keys(providers).map((known) => `${known}:<id>`);
    throw misuse(`"${name}" is not a model. Use one of ${forms.join(", ")}.`);
  }
  const prefix = variablesOf(name);
  const official = hostOf(name) === `api.${prefix.toLowerCase()}.com`;
  if (official && !env(`${prefix}_API_KEY`) && !env(`${prefix}_AUTH_TOKEN`))
    throw misuse(`There is no API key for ${name}. Set ${prefix}_API_KEY.`);
  return make(id.join(":"));
}

/** The model that the environment names or implies, if it does. */
export function defaultModel(): string | undefined {
  const named = env("HARNESS_MODEL");
  if (named) return named;
  // Chat Completions is the protocol that every compatible server has.
  if (hostOf("openai:") !== "api.openai.com") return "openai-chat:gpt-5.4";
  if (env("OPENAI_API_KEY")) return "openai:gpt-5.4";
  return env("ANTHROPIC_API_KEY") ? "anthropic:claude-sonnet-4-6" : undefined;
}

/** What to tell someone who has no model. */
export const NO_MODEL =
  "No model is configured. Set OPENAI_API_KEY or ANTHROPIC_API_KEY, or set OPENAI_BASE_URL and pass --model openai-chat:<id>.";
