import { APICallError } from "@ai-sdk/provider";
import { ModelError } from "@harness/core";
import { classifyError } from "@harness/provider-kit";

function bodyOf({ responseBody, data, message }: APICallError): unknown {
  try {
    return JSON.parse(responseBody ?? "");
  } catch {
    return data ?? message;
  }
}

/**
 * Classifies what a provider package threw or streamed. `otherwise` is for an error that the provider did not report.
 * No cause is kept: it may hold the request or the raw response, and with them a key that is not known here.
 */
export function toModelError(error: unknown, otherwise: "transient" | "permanent"): ModelError {
  if (APICallError.isInstance(error)) {
    const { statusCode: status = 0, responseHeaders, responseBody, isRetryable, message } = error;
    if (status >= 400 || responseBody)
      return classifyError({ status, body: bodyOf(error), headers: new Headers(responseHeaders) });
    return new ModelError(isRetryable || status > 0 ? "transient" : otherwise, message);
  }
  if (!(error instanceof Error))
    return classifyError({ body: Object(error).data ?? error, status: Object(error).statusCode });
  // This one quotes the value, which is most often the key.
  if (/invalid header value/i.test(error.message))
    return new ModelError("permanent", "The key or a header holds a character that cannot be sent.");
  return new ModelError(otherwise, error.message);
}
