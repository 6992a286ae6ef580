import { checkOptions, guardedText } from "@harness/core";
import * as z from "zod";
import { domainFields, restricts } from "./domains.ts";

/** What every operation takes. */
export interface OperationOptions {
  /** Only these hosts and their subdomains. Default: any. */
  readonly allowDomains?: readonly string[];
  /** Never these hosts or their subdomains, whatever `allowDomains` says. */
  readonly denyDomains?: readonly string[];
  /** For one call, with all of its redirects and backends. Default: 30; 60 for scrape, and 300 for download. */
  readonly timeoutSeconds?: number;
}

/** What an operation that reads a URL takes. */
export interface FetchOptions extends OperationOptions {
  /** Of the decompressed body. Default: 10 MiB, and 500 MiB for download. */
  readonly maxBytes?: number;
  /** Default: 10. */
  readonly maxRedirects?: number;
}

/** What `download` takes. */
export interface DownloadOptions extends FetchOptions {
  /** Where files go. Default: `downloads`, in the first mount that is writable. */
  readonly directory?: string;
}

/** Which of the bound backends are tried. */
export interface BackendOptions {
  /** Only this one. The run fails if it is not bound. */
  readonly backend?: string;
  /** These come first, where they are bound. */
  readonly backendPriority?: readonly string[];
}

/** What `scrape` takes. */
export interface ScrapeOptions extends FetchOptions, BackendOptions {
  /** Default: `"host"`. */
  readonly mode?: "host" | "off";
}

/** What `search` takes. Its lists of domains filter the results. */
export interface SearchOptions extends OperationOptions, BackendOptions {
  /** Default: `"auto"`, which is the provider's own search where it can be used, and otherwise the host's backends. */
  readonly mode?: "auto" | "host" | "native" | "off";
  /** How much OpenAI's own search reads. Default: the provider's. */
  readonly searchContextSize?: "low" | "medium" | "high";
}

/** What `web` takes. `false` turns an operation off. */
export interface WebOptions {
  readonly fetch?: boolean | FetchOptions;
  readonly download?: boolean | DownloadOptions;
  readonly scrape?: boolean | ScrapeOptions;
  readonly search?: boolean | SearchOptions;
  /** Allows private, loopback and link-local addresses: all, or those of exactly the listed hosts. Default: false. */
  readonly allowPrivateAddresses?: boolean | readonly string[];
}

/** A URL as a model gives it. Servers take none that is longer. */
export const urlArgument = guardedText(65_536);

const MIB = 2 ** 20;
const name = z.string().min(1);
const common = (seconds: number) => ({ ...domainFields, timeoutSeconds: z.number().positive().default(seconds) });
const reading = (seconds: number, bytes: number) => ({
  ...common(seconds),
  maxBytes: z.int().positive().default(bytes),
  maxRedirects: z.int().min(0).default(10),
});
const choosing = { backend: name.optional(), backendPriority: z.array(name).default([]) };
const scrapeMode = z.enum(["host", "off"]);
const searchMode = z.enum(["auto", "host", "native", "off"]);
const contextSize = z.enum(["low", "medium", "high"]);

/** An operation's settings, or `undefined` where it is `false`. */
const operation = <Settings extends z.ZodType>(settings: Settings) =>
  z
    .preprocess((given = true) => (given === true ? {} : given === false ? undefined : given), settings.optional())
    .prefault(true);

/** The options that a spec may hold. */
export const operationsSchema = z.strictObject({
  fetch: operation(z.strictObject(reading(30, 10 * MIB))),
  download: operation(z.strictObject({ ...reading(300, 500 * MIB), directory: name.optional() })),
  scrape: operation(z.strictObject({ ...reading(60, 10 * MIB), ...choosing, mode: scrapeMode.default("host") })),
  search: operation(
    z
      .strictObject({
        ...common(30),
        ...choosing,
        mode: searchMode.default("auto"),
        searchContextSize: contextSize.optional(),
      })
      .refine(
        (search) => search.mode !== "native" || !restricts(search),
        'native search cannot be restricted to domains: use the mode "host" or "auto"',
      ),
  ),
});

export const privateAddressesSchema = z.union([z.boolean(), z.array(name).readonly()]).optional();

const optionsSchema = operationsSchema.extend({ allowPrivateAddresses: privateAddressesSchema });

/** The options, checked and with their defaults. */
export type Settings = z.infer<typeof optionsSchema>;

/** The settings of one operation that is on. */
export type SettingsOf<Name extends keyof typeof operationsSchema.shape> = NonNullable<Settings[Name]>;

function fromEnvironment(): WebOptions {
  const read = <T>(suffix: string, schema: z.ZodType<T>) => {
    const variable = `HARNESS_WEB_${suffix}`;
    return checkOptions(schema.optional(), process.env[variable]?.trim() || undefined, variable);
  };
  const backends = (prefix: string) => ({
    backend: read(`${prefix}_BACKEND`, name),
    backendPriority: read(`${prefix}_BACKEND_PRIORITY`, name)
      ?.split(/[\s,]+/)
      .filter(Boolean),
  });
  const searchContextSize = read("SEARCH_CONTEXT_SIZE", contextSize);
  return {
    scrape: { mode: read("SCRAPE_MODE", scrapeMode), ...backends("SCRAPE") },
    search: { mode: read("SEARCH_MODE", searchMode), ...backends("SEARCH"), searchContextSize },
  };
}

/** Checks the options. With none at all, they come from the environment's variables. */
export const settingsOf = (options: WebOptions = fromEnvironment()): Settings =>
  checkOptions(optionsSchema, options, "web");
