// The plain JSON API.
import { type Answer, HarnessError, type UserContent } from "@harness/core";
import * as z from "zod";
import { agUiMessages } from "./ag-ui-messages.ts";
import { aiSdkMessages } from "./ai-sdk-messages.ts";
import { history } from "./history.ts";
import { checked, json } from "./http.ts";
import { deliverySchema } from "./options.ts";
import { frame } from "./sse.ts";
import { toolsSchema, type Visit } from "./visit.ts";

/** Serves one method and path. `id` is the thread in the path, and `input` the body of a POST or else the query. */
export type Route = (visit: Visit, id: string, input: unknown) => Promise<Response>;

const count = z
  .string()
  .regex(/^\d{1,15}$/, "expected a whole number")
  .transform(Number)
  .optional();
const pagingSchema = z.object({ cursor: z.string().optional(), limit: count });
const listSchema = pagingSchema.extend({ parent: z.string().optional() });
const pendingSchema = pagingSchema.extend({ owner: z.string().optional() });
const transcriptSchema = pagingSchema.extend({ format: z.enum(["harness", "ag-ui", "ai-sdk"]).default("harness") });
const eventsSchema = z.object({ after: count, follow: z.stringbool().default(true) });
const newSchema = z.strictObject({ id: z.string().default(() => crypto.randomUUID()) });

const partSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("file"),
    mediaType: z.string(),
    data: z.string().optional(),
    url: z.string().optional(),
    name: z.string().optional(),
  }),
]);
const messageSchema = z.strictObject({
  ...deliverySchema.shape,
  id: z.string().optional(),
  content: z.union([z.string(), z.array(partSchema)]) satisfies z.ZodType<UserContent>,
  tools: toolsSchema,
});
const answersSchema = z.strictObject({
  owner: z.string().optional(),
  // Each is checked against its question, once the actor is known to be one who may answer it.
  answers: z.record(z.string(), z.custom<Answer>()).refine((all) => Object.keys(all).length > 0, "it is empty"),
});

const shown = async (visit: Visit, id: string) => json(await visit.show(await visit.open(id)));

/** The routes, by method and path. */
export const api: Readonly<Record<string, Route>> = {
  async "GET /threads"(visit, _, input) {
    const { parent, ...paging } = checked(listSchema, input);
    const parentId = parent === undefined ? undefined : (await visit.open(parent)).id;
    const { items, next } = await visit.threads.list({ ...paging, owner: visit.actor.id, parentId });
    const open = items.filter(visit.view.opens);
    // A cursor names a thread, so there is none for children that are hidden.
    return json({
      items: await Promise.all(open.map((one) => visit.show(one))),
      next: open.length > 0 ? next : undefined,
    });
  },
  async "POST /threads"(visit, _, input) {
    const { id } = checked(newSchema, input);
    return json(await visit.show((await visit.find(id)) ?? (await visit.create(id))));
  },
  "GET /threads/:id": shown,
  async "DELETE /threads/:id"(visit, id) {
    await visit.threads.delete(await visit.open(id));
    return json({});
  },

  async "GET /threads/:id/messages"(visit, id, input) {
    const { format, ...paging } = checked(transcriptSchema, input);
    const thread = await visit.open(id);
    if (format === "harness") {
      const { items, next } = await visit.threads.transcript(thread, paging);
      return json({ items: items.map(visit.view.entry), next });
    }
    const { steps, next } = await history(visit, thread, paging);
    return json({ items: format === "ag-ui" ? agUiMessages(steps) : aiSdkMessages(steps), next });
  },
  async "POST /threads/:id/messages"(visit, id, input) {
    const { id: idempotencyKey, ...said } = checked(messageSchema, input);
    const send = visit.admit({ ...said, idempotencyKey });
    return json(await send((await visit.find(id)) ?? (await visit.create(id))));
  },
  async "DELETE /threads/:id/messages"(visit, id, input) {
    const { messageId } = checked(z.object({ messageId: z.string() }), input);
    return json({ withdrawn: await visit.threads.withdraw(await visit.open(id), messageId) });
  },

  async "GET /threads/:id/events"(visit, id, input) {
    const { follow, after: asked } = checked(eventsSchema, input);
    const after = checked(count, visit.request.headers.get("last-event-id") || undefined, "Last-Event-ID") ?? asked;
    const thread = await visit.open(id);
    return visit.stream(async function* (signal) {
      try {
        for await (const stored of visit.threads.events(thread, { after, follow, signal })) {
          const event = visit.view.event(stored);
          if (event) yield frame(event, event.sequence);
        }
      } catch (error) {
        yield `event: failure\n${frame(visit.explain(error))}`;
      }
    });
  },

  async "GET /pending"({ threads, actor, view }, _, input) {
    const { items, next } = await threads.pending({ ...checked(pendingSchema, input), actor });
    return json({
      items: items.map(({ thread, question }) => ({
        thread: { ...view.label(thread), owner: thread.owner },
        question: view.question(question, true),
      })),
      next,
    });
  },
  async "POST /threads/:id/answers"(visit, id, input) {
    const { owner = visit.actor.id, answers } = checked(answersSchema, input);
    return json(await visit.answer(id, owner, answers));
  },

  async "POST /threads/:id/cancel"(visit, id) {
    await visit.threads.cancel(await visit.open(id));
    return shown(visit, id);
  },
  async "POST /threads/:id/resume"(visit, id) {
    await visit.resume(await visit.open(id));
    return shown(visit, id);
  },
  async "POST /threads/:id/fork"(visit, id, input) {
    const copy = checked(newSchema, input).id;
    const thread = await visit.open(id);
    if (await visit.find(copy)) throw new HarnessError("thread_exists", `The id ${JSON.stringify(copy)} is taken.`);
    return json(await visit.show(await visit.threads.fork(thread, visit.place(copy))));
  },
};
