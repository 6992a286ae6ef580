import { HarnessError, ModelError } from "@harness/core";
import { checkHttpOptions, type HttpModelOptions } from "./options.ts";

/** Where a model's requests go, and with what key. */
export interface Endpoint {
  readonly baseURL: string;
  readonly hostname: string;
  /** The base URL without credentials or query. */
  readonly address: string;
  /** It is the provider's own server. */
  readonly official: boolean;
  /** The environment chose it, or it is the provider's own, so the environment's credentials are meant for it. */
  readonly trusted: boolean;
  readonly apiKey: () => string | undefined;
  /** The error for a request that has no credentials. */
  readonly noKey: () => ModelError;
  /** Whether the URL has a query, or the environment something that the SDK adds to a request. */
  readonly hasSdkSettings: () => boolean;
  /** Whether the environment asks for the SDK's own log. */
  readonly logged: () => boolean;
  /** Default headers for an SDK client that cancel those of the environment, where they are not meant for this server. */
  readonly withheld: () => Record<string, string | null>;
  /** What must never appear in a message. */
  readonly secrets: () => string[];
}

/** A provider's own address, and the prefix of its environment variables, such as `OPENAI`. */
export interface Vendor {
  readonly baseURL: string;
  readonly hosts: RegExp;
  readonly envPrefix: string;
  /** The adapter's own options, each with the values that it takes. */
  readonly choices: Readonly<Record<string, readonly unknown[]>>;
}

const SDK_SETTINGS = ["ORG_ID", "PROJECT_ID", "CUSTOM_HEADERS"];

const env = (name: string): string | undefined => globalThis.process?.env[name]?.trim() || undefined;

/** Works out the endpoint from a user's client, the options and the environment, in that order. */
export function resolveEndpoint(
  vendor: Vendor,
  options: HttpModelOptions & { client?: { baseURL: string; apiKey?: unknown; authToken?: unknown } },
): Endpoint {
  checkHttpOptions(options, vendor.choices);
  const { client, headers = {} } = options;
  const ambient = env(`${vendor.envPrefix}_BASE_URL`) ?? vendor.baseURL;
  const baseURL = client?.baseURL ?? (options.baseURL || ambient);
  const url = URL.parse(baseURL);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const source = options.baseURL ? "baseURL" : `${vendor.envPrefix}_BASE_URL`;
    throw new HarnessError(
      "invalid_options",
      `${source} must start with http:// or https://, and hold no credentials.`,
    );
  }
  const trusted = [ambient, vendor.baseURL].some((other) => URL.parse(other)?.origin === url.origin);
  const apiKey = () => options.apiKey?.trim() || (trusted ? env(`${vendor.envPrefix}_API_KEY`) : undefined);
  const ambientHeaders = () =>
    (env(`${vendor.envPrefix}_CUSTOM_HEADERS`)?.split("\n") ?? []).flatMap((line) => {
      const [, name, value] = /^([^:]+):(.*)/.exec(line) ?? [];
      return name ? [[name.trim(), value?.trim()] as const] : [];
    });
  const credentials = () =>
    [...Object.entries(headers), ...ambientHeaders(), ...url.searchParams].flatMap(([name, value]) =>
      value && /auth|key|token|secret|cookie|sig/i.test(name) ? [value, ...value.split(" ").slice(1)] : [],
    );
  return {
    baseURL,
    hostname: url.hostname,
    address: url.origin + url.pathname,
    official: vendor.hosts.test(url.hostname),
    trusted,
    apiKey,
    noKey() {
      const remedy = trusted && !client ? `Set ${vendor.envPrefix}_API_KEY, or pass apiKey` : "Pass apiKey";
      return new ModelError("permanent", `There is no API key for ${url.hostname}. ${remedy}.`);
    },
    hasSdkSettings: () => url.search !== "" || SDK_SETTINGS.some((name) => env(`${vendor.envPrefix}_${name}`)),
    logged: () => env(`${vendor.envPrefix}_LOG`) !== undefined,
    withheld() {
      const names = trusted ? [] : ambientHeaders().map(([name]) => name);
      return Object.fromEntries(
        names.map((name) => [name, /^authorization$/i.test(name) ? `Bearer ${apiKey() ?? "none"}` : null]),
      );
    },
    secrets: () =>
      [apiKey(), client?.apiKey, client?.authToken, env(`${vendor.envPrefix}_AUTH_TOKEN`), ...credentials()].filter(
        // Local servers take placeholders such as "ollama", which are also ordinary words.
        (secret): secret is string => typeof secret === "string" && secret.length >= 8,
      ),
  };
}
