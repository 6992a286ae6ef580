import { ModelError } from "@harness/core";

const MAX_CAUSES = 4;

/** A foreign error's name, code and message alone. Its other fields may hold a request, or the bytes of a response. */
function outline(cause: unknown, hide: (text: string) => string, left = MAX_CAUSES): Error | undefined {
  if (cause === undefined || left === 0) return undefined;
  const { name, message = cause, code, cause: inner } = Object(cause);
  // A parser's message quotes a cut piece of its input, in which no key can be recognised.
  const text = typeof message === "string" && name !== "SyntaxError" ? hide(message) : "";
  const deeper = outline(inner, hide, left - 1);
  const copy = new Error(text, deeper && { cause: deeper });
  return Object.assign(copy, typeof name === "string" && { name }, typeof code === "string" && { code: hide(code) });
}

/** The same failure, safe to log. Providers, SDKs and proxies quote keys in their errors. */
export function redact(
  { kind, message, reason, status, retryAfter, cause }: ModelError,
  secrets: readonly string[] = [],
): ModelError {
  const forms = secrets.flatMap((secret) => [secret, encodeURIComponent(secret.toWellFormed())]);
  const hide = (text: string) =>
    forms
      .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text)
      .replace(/\bsk-[\w*.-]{8,}|(?<=Bearer )[\w.~+/=-]{12,}/g, "[redacted]");
  const outlined = outline(cause, hide);
  return new ModelError(kind, hide(message), { reason, status, retryAfter, ...(outlined && { cause: outlined }) });
}
