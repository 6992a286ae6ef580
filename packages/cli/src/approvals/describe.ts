// A question as a person sees it. All that the model chose stands behind a bar, so it cannot pass for the prompt.
import { relative } from "node:path";
import type { Deferred } from "@harness/core";
import { questionsOf, type UserQuestion } from "@harness/user-interaction";
import { spelledOut } from "../terminal/inert.ts";
import { count, paint, rowsOf, size } from "../terminal/layout.ts";
import { previewOf } from "./gate.ts";

const COLOURS: Record<string, "green" | "red" | "cyan"> = { "+": "green", "-": "red", "@": "cyan" };
const TITLES: Record<string, string> = {
  "environment.shell_exec": "Run this command?",
  "environment.shell_input": "Send this to a running command?",
  "environment.delete": "Delete this for good?",
  "environment.move": "Move this?",
  "environment.copy": "Copy this?",
  "environment.mkdir": "Make this folder?",
  "web.download": "Download this into the folder?",
};

/** A line behind the bar. A row that only continues it has a dotted bar. */
const barred = (line: string, colour?: "green" | "red" | "cyan" | "bold") =>
  rowsOf(spelledOut(line), 2).map(
    (row, index) => `${paint("yellow", index === 0 ? "│" : "┆")} ${colour ? paint(colour, row) : row}`,
  );

const fields = (values: unknown) =>
  Object.entries(Object(values)).flatMap(([name, value]) => barred(`${name}: ${JSON.stringify(value)}`));

const heading = (title: string) => `${paint("yellow", "┌")} ${paint("bold", title)}`;

/** One of the agent's own questions, with its options numbered. */
export const describeUserQuestion = ({ question, options = [] }: UserQuestion): string[] => [
  heading("The agent asks:"),
  ...question.split("\n").flatMap((line) => barred(line)),
  ...options.flatMap(({ label, description }, at) =>
    barred(`${at + 1}. ${label}${description ? `: ${description}` : ""}`),
  ),
];

/** The rows that show a question. Nothing is left out, but for the lines of a diff past `maxDiff`. */
export function describe(question: Deferred, cwd: string, maxDiff = Infinity): { rows: string[]; cut: boolean } {
  const asked = questionsOf(question);
  if (asked) return { rows: asked.flatMap(describeUserQuestion), cut: false };
  const { kind, tool, toolId, args, detail, schema } = question;
  const preview = previewOf(question);
  const short = (path: string) => (path.startsWith(`${cwd}/`) ? relative(cwd, path) : path);
  const paths = Object.fromEntries(Object.entries(preview?.paths ?? {}).map(([name, path]) => [name, short(path)]));
  const notes: string[] = [];
  let title = (preview && TITLES[toolId]) ?? (kind === "approval" ? "Allow this call?" : "This call needs a result.");
  let body: string[];
  let cut = false;

  if (preview?.secret !== undefined) {
    title = "Read this file? It may hold secrets.";
    body = barred(short(preview.secret), "bold");
    notes.push("What is read goes to the model's provider, and is saved in the thread.");
  } else if (preview?.diff !== undefined) {
    const lines = preview.diff ? preview.diff.split("\n") : [];
    title = preview.creates ? "Create this file?" : "Change this file?";
    const shown = lines.slice(0, maxDiff).flatMap((line) => barred(line, COLOURS[line.charAt(0)]));
    body = [...barred(paths.file_path ?? "", "bold"), ...shown];
    cut = lines.length > maxDiff;
    if (cut) notes.push(`${count(lines.length - maxDiff, "more line")} not shown: v shows all.`);
  } else if (preview && toolId === "environment.shell_exec") {
    const lines = String(Object(args).command).split("\n");
    if (paths.cwd !== cwd) title = "Run this command in another folder?";
    body = [
      ...(paths.cwd === cwd ? [] : fields({ folder: paths.cwd })),
      ...lines.flatMap((line) => barred(line, "bold")),
    ];
  } else {
    const why = preview ? {} : { ...(detail !== undefined && { detail }), ...(schema && { schema }) };
    const named = preview && TITLES[toolId] ? [] : barred(tool, "bold");
    body = [...named, ...fields({ ...Object(args), ...paths }), ...fields(why)];
  }
  if (process.stderr.isTTY && body.length > size().rows - 5)
    notes.unshift(`This takes ${count(body.length, "row")}: scroll up to read all of it.`);
  return { rows: [heading(title), ...body, ...notes.map((note) => paint("yellow", `├ ${note}`))], cut };
}
