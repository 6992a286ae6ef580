import {
  type Endpoint,
  type HttpModelOptions,
  resolveEndpoint,
  type SdkClient,
  sdkPoster,
} from "@harness/provider-kit";
import type { OpenAI } from "openai";

/** What `openai` and `openaiChat` take. */
export interface OpenAIOptions extends HttpModelOptions {
  /** Your own client, such as an `AzureOpenAI`. It replaces `baseURL`, `apiKey` and `fetch`. */
  readonly client?: Pick<OpenAI, "baseURL" | "apiKey" | "maxRetries"> & SdkClient;
  /**
   * Leaves out the fields that only OpenAI knows. Default: for `openaiChat`, true unless the host is OpenAI's or
   * Azure's; for `openai`, false.
   */
  readonly compatible?: boolean;
}

const VENDOR = {
  baseURL: "https://api.openai.com/v1",
  hosts: /(^|\.)(api\.openai\.com|openai\.azure\.com|cognitiveservices\.azure\.com)$/,
  envPrefix: "OPENAI",
};

async function defaultClient(endpoint: Endpoint, options: OpenAIOptions): Promise<OpenAI> {
  const apiKey = endpoint.apiKey();
  if (!apiKey && endpoint.official) throw endpoint.noKey();
  const { OpenAI } = await import("openai");
  return new OpenAI({
    baseURL: endpoint.baseURL,
    // The SDK insists on a key, which local servers do not ask for.
    apiKey: apiKey ?? "none",
    adminAPIKey: null,
    fetch: options.fetch,
    defaultHeaders: endpoint.withheld(),
    ...(!endpoint.trusted && { organization: null, project: null }),
  });
}

/** A model's endpoint, and the function that posts to one of its paths. `choices` are the protocol's own options. */
export function connect(id: string, path: string, options: OpenAIOptions, choices = {}) {
  const endpoint = resolveEndpoint({ ...VENDOR, choices: { compatible: [true, false], ...choices } }, options);
  const post = sdkPoster<SdkClient>({
    endpoint,
    path,
    options,
    connect: () => defaultClient(endpoint, options),
    keyHeaders() {
      const key = endpoint.apiKey() ?? (endpoint.official ? undefined : "none");
      return key === undefined ? undefined : { authorization: `Bearer ${key}` };
    },
    adjust: (client, body) => ({
      __security: { bearerAuth: true },
      // Azure's client refuses a body that is text, and takes the deployment from here.
      ...("deploymentName" in client && { body, __metadata: { model: id } }),
    }),
  });
  return { endpoint, post };
}
