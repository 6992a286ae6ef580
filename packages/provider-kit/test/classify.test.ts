import { classifyError } from "@harness/provider-kit";
import * as fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  [529, { type: "overloaded_error" }, "transient"],
  [undefined, { type: "api_error" }, "transient"],
  [undefined, { code: "rate_limit_exceeded" }, "transient"],
  [undefined, { code: 502, message: "upstream" }, "transient"],
  [429, { details: { error_code: "ramp_limit_exceeded" } }, "transient"],
  [429, { message: "Please reduce the length of your prompts: too many tokens a minute" }, "transient"],
  [429, { code: "insufficient_quota" }, "permanent", "quota"],
  [429, { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } }, "permanent", "quota"],
  [undefined, { code: "tool_use_failed", status_code: 400 }, "permanent", "invalid_generation"],
  [undefined, { type: "throttlingException", message: "Too many tokens, please wait." }, "transient"],
  [undefined, { type: "internalServerException" }, "transient"],
  [undefined, { type: "modelStreamErrorException" }, "transient"],
  [undefined, { type: "validationException", message: "Input is too long for requested model." }, "overflow"],
  [500, { type: "server_error", message: "Context size has been exceeded." }, "overflow"],
  ...[
    "image_too_small",
    "image_file_too_large",
    "unsupported_image_media_type",
    "empty_image_file",
    "failed_to_download_image",
  ].map((code) => [undefined, { code }, "rejected_history", "invalid_media"]),
  [undefined, { message: "Something new" }, "permanent"],
  [404, { message: "The model does not exist" }, "permanent"],
  [400, { message: "Unsupported parameter: temperature" }, "permanent"],
  [400, { message: "thinking.type.enabled is not supported for this model" }, "permanent"],
  [400, { code: "context_length_exceeded" }, "overflow"],
  [400, { message: "Your input exceeds the model's context window" }, "overflow"],
  [400, { message: "This model's maximum prompt length is 131072" }, "overflow"],
  [400, { message: "The input token count (9) exceeds the maximum" }, "overflow"],
  [400, { message: "Provider returned error", metadata: { raw: "maximum context length is 8" } }, "overflow"],
  [500, { message: "the request exceeds the available context size" }, "overflow"],
  [400, { message: "messages.1.content.0: Invalid `signature` in `thinking` block" }, "rejected_history", "reasoning"],
  [
    400,
    { message: "`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified" },
    "rejected_history",
    "reasoning",
  ],
  [400, { code: "invalid_encrypted_content" }, "rejected_history", "reasoning"],
  [
    400,
    { message: "Item 'rs_1' of type 'reasoning' was provided without its required following item." },
    "rejected_history",
    "reasoning",
  ],
  [404, { message: "Item with id 'rs_1' not found." }, "rejected_history", "item_id"],
  [
    400,
    { message: "messages.2.content.0.tool_result.content.1.image.source.base64: image exceeds 5 MB maximum" },
    "rejected_history",
    "invalid_media",
  ],
  [400, { message: "Could not process image" }, "rejected_history", "invalid_media"],
  [
    400,
    { message: "image dimensions exceed max allowed size for many-image requests: 2000 pixels" },
    "rejected_history",
    "too_much_media",
  ],
  [413, { type: "request_too_large" }, "rejected_history", "too_much_media"],
  [400, { message: "`tool_use` ids were found without `tool_result` blocks" }, "rejected_history"],
])("%s %j is %s", (status, error, kind, reason?) => {
  for (const body of [error, { error }, [{ error }]])
    expect(classifyError({ status, body })).toMatchObject({ kind, reason });
});

test("x-should-retry overrules the status", () => {
  const kind = (status, advice) =>
    classifyError({ status, body: "", headers: new Headers({ "x-should-retry": advice }) }).kind;
  expect([kind(500, "false"), kind(400, "true")]).toEqual(["permanent", "transient"]);
});

test("Retry-After may be a date", () => {
  const headers = new Headers({ "retry-after": new Date(Date.now() + 30_000).toUTCString() });
  expect(classifyError({ status: 503, body: "", headers }).retryAfter).toBeGreaterThan(20_000);
});

test.each(["-5", "soon", "Mon, 01 Jan 2001 00:00:00 GMT"])(
  "Retry-After: %s leaves the wait to the backoff",
  (after) => {
    expect(
      classifyError({ status: 429, body: "", headers: new Headers({ "retry-after": after }) }).retryAfter,
    ).toBeUndefined();
  },
);

test("any body gives an error of bounded length", async () => {
  const fields = fc.dictionary(
    fc.constantFrom("error", "message", "code", "type", "details", "metadata"),
    fc.jsonValue(),
  );
  const property = fc.property(fc.oneof(fc.jsonValue(), fields), (body) => {
    expect(classifyError({ status: 400, body }).message.length).toBeLessThan(2100);
  });
  await fc.assert(property, { seed: 1, examples: [[{ code: "image ".repeat(170_000) }]] });
});
