import { unescape } from "node:querystring";
import { isObject } from "@harness/core";

const CREDENTIAL =
  /((api|access|secret|private)[_-]?key|token|secret|password|passwd|authorization|cookie|(^|[_-])(auth|pat|pass|pwd))$/i;
const MARK = "[redacted]";

// A short value under a name such as PROJECT_KEY is an identifier.
const isCredential = (name: string, value: string) =>
  CREDENTIAL.test(name) || (/key$/i.test(name) && value.length >= 16);

const hide = (text: string, values: ReadonlySet<string>) =>
  [...values].sort((a, b) => b.length - a.length).reduce((rest, value) => rest.replaceAll(value, MARK), text);

/**
 * What one server was given, so that it can be taken out of what comes back. Diagnostics lose every value. Data loses
 * only credentials, since a setting such as a folder's name is a rightful part of a result.
 */
export class Secrets {
  readonly #all = new Set<string>();
  readonly #credentials = new Set<string>();

  #keep(value: string, credential: boolean): void {
    // Hiding every "1" or "true" would leave nothing to read.
    if (value.length < (credential ? 3 : 6)) return;
    for (const form of [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())]) {
      this.#all.add(form);
      if (credential && value.length >= 8) this.#credentials.add(form);
    }
  }

  /** Notes variables, headers or parameters. */
  add(entries: Iterable<readonly [name: string, value: string]>): void {
    for (const [name, value] of entries) {
      const token = /^(?:bearer|basic|token) +(\S+)$/i.exec(value)?.[1];
      this.#keep(value, isCredential(name, value));
      this.#keep(token ?? "", true);
      this.#addAddress(value);
    }
  }

  /** Notes the credentials in a value that may be an address. */
  #addAddress(value: string): void {
    const url = URL.parse(value);
    if (!url) return;
    for (const password of [url.password, unescape(url.password)]) this.#keep(password, true);
    for (const [name, given] of url.searchParams) if (isCredential(name, given)) this.#keep(given, true);
  }

  /** Notes the credentials on a command line: `--token x`, `--token=x`, `TOKEN=x`, `Authorization: x`, and in URLs. */
  addArguments(args: readonly string[]): void {
    for (const [index, arg] of args.entries()) {
      const [, name = args[index - 1] ?? "", value = arg] = /^(-[\w-]+)=(.*)$/s.exec(arg) ?? [];
      const [, inner = "", setting = ""] = /^([\w-]+)[:=] *(.*)$/s.exec(value) ?? [];
      if (name.startsWith("-") && isCredential(name, value)) this.add([[name, value]]);
      if (isCredential(inner, setting)) this.add([[inner, setting]]);
      for (const address of [value, setting]) this.#addAddress(address);
    }
  }

  /** Notes the parts of an address that may be keys: its parameters and long path segments. */
  addUrl(url: URL): void {
    this.add(url.searchParams);
    for (const segment of url.pathname.split("/")) if (segment.length >= 16) this.#keep(segment, false);
  }

  /** An error or a log, with none of the values. */
  diagnostic(text: string): string {
    return hide(text, this.#all);
  }

  /** A copy of JSON data with none of the credentials. */
  data<Data>(data: Data): Data {
    if (this.#credentials.size === 0) return data;
    const json = JSON.stringify(data);
    if (![...this.#credentials].some((value) => json.includes(JSON.stringify(value).slice(1, -1)))) return data;
    const clean = (text: string) => hide(text, this.#credentials);
    return JSON.parse(json, (_, value: unknown) => {
      if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), item]));
      return typeof value === "string" ? clean(value) : value;
    });
  }
}
