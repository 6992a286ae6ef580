import { guardedText, ToolError, tool } from "@harness/core";
import * as z from "zod";
import { ID } from "./briefing.ts";
import { desk } from "./desk.ts";

const key = guardedText(80, z.string().trim());

/** The three tools on notes. */
export const noteTools = [
  tool({
    name: "note_write",
    id: `${ID}.note_write`,
    description: "Saves a note under a key, in place of any that is there.",
    instructions: "Notes outlast this conversation's history. Save in them what you must not forget.",
    input: z.object({ key, text: z.string().min(1).max(8000) }),
    retrySafe: true,
    execute: async ({ key, text }, call) =>
      (await desk(call.run).notes.write(call, key, text)) ? "Replaced." : "Saved.",
  }),
  tool({
    name: "note_get",
    id: `${ID}.note_get`,
    description: "Gives a note, or without a key, the keys of all.",
    input: z.object({ key: key.optional() }),
    readOnly: true,
    retrySafe: true,
    async execute({ key }, call) {
      const notes = await desk(call.run).notes.read();
      const found = key === undefined ? [...notes.keys()] : notes.get(key);
      if (found !== undefined) return found;
      throw new ToolError(
        `There is no note ${JSON.stringify(key)}. The keys are ${JSON.stringify([...notes.keys()])}.`,
      );
    },
  }),
  tool({
    name: "note_delete",
    id: `${ID}.note_delete`,
    description: "Deletes a note.",
    input: z.object({ key }),
    retrySafe: true,
    execute: async ({ key }, call) =>
      (await desk(call.run).notes.write(call, key, null)) ? "Deleted." : "There was no such note.",
  }),
];
