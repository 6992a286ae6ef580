import { readFile, stat } from "node:fs/promises";
import { checkOptions, HarnessError, isObject } from "@harness/core";
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import * as z from "zod";
import { checkServer, invalidServer, type McpServer } from "./options.ts";

const MAX_BYTES = 16 * 2 ** 20;

/** How to read an `mcpServers` file. */
export interface ConfigOptions {
  /** The values of `${NAME}`, `${env:NAME}` and `${NAME:-default}`. Default: `process.env`. */
  readonly variables?: Readonly<Record<string, string | undefined>>;
}

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = z.string().nullish();
const names = z.array(z.string()).nullish();

// Other clients' fields pass unread, except those that would take something away.
const entrySchema = z.object({
  type: text,
  transport: text,
  command: text,
  args: z.array(scalar).nullish(),
  env: z.record(z.string(), scalar).nullish(),
  envFile: z.never('is not read: put the variables in "env", as ${NAME}').optional(),
  cwd: text,
  url: text,
  serverUrl: text,
  httpUrl: text,
  headers: z.record(z.string(), scalar).nullish(),
  tools: names,
  includeTools: names,
  excludeTools: names,
  disabledTools: names,
  disabled: z.boolean().nullish(),
  enabled: z.boolean().nullish(),
});

const invalid = (source: string, problem: string) =>
  new HarnessError("invalid_mcp_config", `${source} cannot be used. ${problem}`);

/** No message quotes the text, which may hold keys. */
function parseJson(json: string, source: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(json, errors, { allowTrailingComma: true });
  } catch {
    throw invalid(source, "It nests too deeply.");
  }
  const [error] = errors;
  if (error) {
    const line = json.slice(0, error.offset).split("\n").length;
    throw invalid(source, `It is not JSON: ${printParseErrorCode(error.error)} on line ${line}.`);
  }
  const objects: Set<string>[] = [];
  visit(json, {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const repeated = objects.at(-1)?.has(key) && !key.startsWith("//");
      if (repeated) throw invalid(source, `"${key}" is given a second time on line ${line + 1}. Keep one.`);
      objects.at(-1)?.add(key);
    },
  });
  return value;
}

function toServer(name: string, given: unknown, { variables = process.env }: ConfigOptions): McpServer | undefined {
  const { disabled, enabled } = Object(given);
  if (disabled === true || enabled === false) return undefined;
  const entry = checkOptions(entrySchema, given, `MCP server "${name}"`);
  const expand = (value: string) =>
    value.replace(/\$\{(?:env:)?([\w:.-]{1,256}?)(?::-([^${}]*))?\}/g, (_, variable: string, fallback?: string) => {
      const found = Object.hasOwn(variables, variable) ? variables[variable] : undefined;
      const chosen = fallback === undefined ? found : found || fallback;
      if (chosen !== undefined) return chosen;
      throw invalidServer(name, `It uses \${${variable}}, which is not set. Set it, or pass it in "variables".`);
    });
  const expandAll = (values: Record<string, string>) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));

  const type = (entry.type ?? entry.transport)?.toLowerCase().replace(/^streamable[-_]?http$/, "http");
  if (type && !["stdio", "local", "remote", "http", "sse"].includes(type)) {
    throw invalidServer(name, `Its type "${type}" is not supported. Use "stdio", "http" or "sse".`);
  }
  const url = entry.url || entry.serverUrl || entry.httpUrl;
  const tools = entry.tools ?? entry.includeTools;
  const excludeTools = [...(entry.excludeTools ?? []), ...(entry.disabledTools ?? [])];
  const server = {
    ...(entry.command && {
      command: expand(entry.command),
      ...(entry.args && { args: entry.args.map(expand) }),
      ...(entry.env && { env: expandAll(entry.env) }),
      ...(entry.cwd && { cwd: expand(entry.cwd) }),
    }),
    ...(url && {
      url: expand(url),
      ...((type === "http" || type === "sse") && { transport: type }),
      ...(entry.headers && { headers: expandAll(entry.headers) }),
    }),
    ...(tools && !tools.includes("*") && { tools }),
    ...(excludeTools.length > 0 && { excludeTools }),
  };
  checkServer(name, server);
  return server;
}

function serversIn(json: string, source: string, options: ConfigOptions): Record<string, McpServer> {
  if (json.length > MAX_BYTES) throw invalid(source, "It is larger than 16 MiB.");
  const file = Object(parseJson(json.replace(/^\uFEFF/, ""), source));
  const listed: unknown = file.mcpServers ?? file.servers ?? file.mcp?.servers;
  if (!isObject(listed)) throw invalid(source, 'It has no "mcpServers" or "servers" object.');
  try {
    const servers = Object.entries(listed).map(([name, entry]) => [name, toServer(name, entry, options)] as const);
    return Object.fromEntries(servers.flatMap(([name, server]) => (server ? [[name, server]] : [])));
  } catch (error) {
    throw HarnessError.is(error) ? invalid(source, error.message) : error;
  }
}

/** The servers in the text of an `mcpServers` file, ready for `mcp`. Comments and trailing commas are allowed. */
export const parseMcpServers = (json: string, options: ConfigOptions = {}): Record<string, McpServer> =>
  serversIn(json, "The MCP configuration", options);

/** The servers in an `mcpServers` file, ready for `mcp`. Such a file names programs to run: read only one you trust. */
export async function readMcpServers(
  path: string | URL,
  options: ConfigOptions = {},
): Promise<Record<string, McpServer>> {
  const source = `The MCP configuration "${String(path)}"`;
  let json: string;
  try {
    const info = await stat(path);
    if (!info.isFile() || info.size > MAX_BYTES) throw invalid(source, "It is not a file of at most 16 MiB.");
    json = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (error) {
    if (HarnessError.is(error)) throw error;
    const { code } = Object(error);
    const undecodable = code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw invalid(source, undecodable ? "It is not UTF-8 text. Save it as UTF-8." : `It cannot be read (${code}).`);
  }
  return serversIn(json, source, options);
}
