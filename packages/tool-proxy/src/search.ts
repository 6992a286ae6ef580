import { type FunctionTool, isObject, jsonSchemaOf } from "@harness/core";
import type MiniSearch from "minisearch";

/** A tool in a group. */
export interface Member {
  readonly group: string;
  readonly tool: FunctionTool;
}

// Words end at case changes and at anything but letters or digits. Scripts without spaces go a character at a time.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[[\p{L}\p{M}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]]+/gv;

const tokenize = (text: string): string[] => text.match(WORD) ?? [];

/** "Issues" finds "issue", and "repositories" finds "repository". */
const singular = (word: string) =>
  word
    .toLowerCase()
    .replace(/(?<=\w\w)ies$/, "y")
    .replace(/(?<=\w\w[^s])s$/, "");

async function indexOf(members: readonly Member[]): Promise<MiniSearch> {
  const { default: MiniSearch } = await import("minisearch");
  const index = new MiniSearch({
    fields: ["name", "description", "group", "fields"],
    tokenize,
    processTerm: singular,
    searchOptions: { boost: { name: 3, fields: 0.5 }, prefix: (term) => term.length > 3 },
  });
  const documents = members.map(({ group, tool }, id) => {
    const { properties } = jsonSchemaOf(tool.input);
    return {
      id,
      group,
      name: tool.name,
      description: tool.description,
      fields: Object.keys(isObject(properties) ? properties : {}).join(" "),
    };
  });
  index.addAll(documents);
  return index;
}

const indexes = new WeakMap<readonly Member[], Promise<MiniSearch>>();

/** The members that match, best first by BM25, after any of exactly that name. A query with no words matches all. */
export async function search(members: readonly Member[], query: string): Promise<readonly Member[]> {
  if (tokenize(query).length === 0) return members;
  const index = indexes.get(members) ?? indexOf(members);
  indexes.set(members, index);
  const ranked = (await index).search(query).flatMap(({ id }) => members[id] ?? []);
  const named = members.filter(({ tool }) => tool.name === query.trim());
  return [...new Set([...named, ...ranked])];
}
