import {
  capability,
  type CapabilityType,
  checkOptions,
  functionSchema,
  guardedText,
  tool,
  ToolError,
} from "@harness/core";
import * as z from "zod";
import { conversions } from "./conversions.ts";
import { type DocumentConverter, encodingSchema } from "./convert.ts";
import { checkViewable, create, viewStandIn } from "./file-rules.ts";
import { type DocumentLimits, limitsSchema } from "./limits.ts";
import { showPages } from "./pages.ts";

const READ = "documents.read_document";
const SAVE = "documents.save_document";

const path = guardedText(4096);
const page = z.int().min(1).optional();
const encoding = encodingSchema.describe("Only if not UTF-8.");
const needs = z.object({
  documentConverter: functionSchema<DocumentConverter>().optional(),
});

/** Gives the agent `read_document` and, where its environment can be written to, `save_document`. */
export function documents(options: DocumentLimits = {}) {
  const load = conversions(checkOptions(limitsSchema, options, "The options object of documents()"));

  const read = tool({
    name: "read_document",
    id: READ,
    description: "Read a PDF, DOCX, XLSX, PPTX, EPUB, HTML or CSV file as Markdown. A slide or sheet is a page.",
    input: z
      .strictObject({
        file_path: path,
        page_start: page,
        page_end: page,
        part: page.describe("Of a page that was cut."),
        encoding,
      })
      .refine(({ page_start = 1, page_end = Infinity }) => page_start <= page_end, "page_end is before page_start"),
    needs,
    readOnly: true,
    retrySafe: true,
    async execute(args, call) {
      await checkViewable(call, args.file_path);
      return showPages(await load(call, args.file_path, args.encoding), args, call.maxResultLength);
    },
  });

  const save = tool({
    name: "save_document",
    id: SAVE,
    description: "Save a whole document as a new Markdown file, to search or edit.",
    input: z.strictObject({ file_path: path, output_path: path, encoding }),
    needs,
    exclusive: true,
    // It never replaces a file, so a second try changes nothing. That lets it wait for an approval of the write.
    retrySafe: true,
    async execute({ file_path, output_path, encoding }, call) {
      const checkFree = async () => {
        if (!(await call.run.environment.files.stat(output_path))) return;
        throw new ToolError(`"${output_path}" already exists, and is left as it is. Give another output_path.`);
      };
      await checkFree();
      await checkViewable(call, file_path);
      const { markdown } = await load(call, file_path, encoding);
      await checkFree();
      await create(call, output_path, `${markdown}\n`);
      return `Saved ${markdown.length} characters of Markdown as "${output_path}".`;
    },
  });

  return capability({
    id: "documents",
    tools: [read, save],
    capabilities: [viewStandIn],
    start({ environment }) {
      const canSave = () => environment.mounts.some(({ writable, scratch }) => writable && !scratch);
      return { tools: async (next) => (await next()).filter(({ id }) => id !== SAVE || canSave()) };
    },
  });
}

/** Lets a spec select `documents`, with its limits as options. */
export const documentsType: CapabilityType<DocumentLimits> = {
  name: "documents",
  options: limitsSchema,
  create: documents,
};
