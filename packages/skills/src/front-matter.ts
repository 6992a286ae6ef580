const MAX_NAME = 64;
// Four times what the format allows, since published skills do pass its limit.
const MAX_DESCRIPTION = 4096;

/** Why a `SKILL.md` cannot be used. */
export class Malformed extends Error {}

/** A field's value. People write bare text that YAML forbids or cuts short, such as a colon or a `#`, and mean it all. */
async function valueOf(source: string, key: string): Promise<string> {
  const written = source.slice(source.indexOf(":") + 1).replace(/^#.*/gm, "");
  const start = written.trim()[0] ?? "";
  if (!/["'|>]/.test(start)) return written;
  const { parseDocument } = await import("yaml");
  const document = parseDocument(source, { schema: "failsafe", logLevel: "silent" });
  const value = document.errors.length === 0 ? document.get(key) : undefined;
  if (typeof value === "string") return value;
  if (/["']/.test(start)) return written;
  throw new Malformed(`its ${key} is not a valid YAML block`);
}

/** The name and description at the top of a `SKILL.md`. Without a name, the skill takes its directory's. */
export async function readFrontMatter(text: string, directory: string): Promise<{ name: string; description: string }> {
  const [, yaml] = /^\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$/msy.exec(text.replace(/\r\n?/g, "\n")) ?? [];
  if (yaml === undefined) throw new Malformed("it does not begin with front matter between two lines of ---");
  // Only two fields are used, so each is read alone, and a slip in another costs nothing.
  const fields = yaml.split(/^(?=["']?[\w-]+["']?[ \t]*:)/m);
  const field = async (key: string) => {
    const source = fields.find((one) => one.split(":")[0]?.replace(/["'\s]/g, "") === key);
    return (await valueOf(source ?? "", key)).replace(/\s+/g, " ").trim();
  };

  const name = (await field("name")).replace(/ #.*/, "") || directory;
  const description = await field("description");
  if (!description) throw new Malformed("it has no description");
  if (name.length > MAX_NAME) throw new Malformed(`its name is over ${MAX_NAME} characters`);
  if (description.length > MAX_DESCRIPTION)
    throw new Malformed(`its description is over ${MAX_DESCRIPTION} characters`);
  return { name, description };
}
