import { functionSchema } from "@harness/core";
import type { Actor, ClientTool, SendOptions, ThreadSettings, Threads } from "@harness/threads";
import * as z from "zod";

type Awaitable<T> = T | Promise<T>;

/** What a client may see besides the conversation's text and the names of the tools. Each is off by default. */
export interface Exposure {
  readonly reasoning?: boolean;
  /** Also the `detail` and `schema` of questions that the actor may not answer. */
  readonly toolArguments?: boolean;
  /** Also progress, and the reason for a denial. */
  readonly toolResults?: boolean;
  /** The messages of failed runs and failed calls. */
  readonly errors?: boolean;
  readonly capabilityEvents?: boolean;
  /** What child agents say and do, within the other flags, and the threads of background children. */
  readonly children?: boolean;
  /** What the application told the model. */
  readonly context?: boolean;
  /** The metadata of threads, the marks on messages, and who answered. */
  readonly metadata?: boolean;
  /** Tokens, cost, budgets and the names of models. */
  readonly usage?: boolean;
}

/** What `serveThreads` takes. `whenBusy` and `whenSuspended` apply to messages that do not say. */
export interface ServerOptions<Who extends Actor = Actor> extends Pick<SendOptions, "whenBusy" | "whenSuspended"> {
  readonly threads: Threads<unknown, NoInfer<Who>>;
  /** Names the actor, who owns the threads that it makes. Nothing means 401, and a `Response` is sent as it is. */
  readonly authorize: (request: Request) => Awaitable<Who | Response | null | undefined>;
  /** The part of the path that comes before the routes, such as `"/api/agent"`. Default: none. */
  readonly basePath?: string;
  /** What clients may see. `true` is everything. Default: nothing. */
  readonly expose?: boolean | Exposure | ((actor: Who) => Awaitable<boolean | Exposure>);
  /** The settings of a thread that a client begins. */
  readonly newThread?: (actor: Who, request: Request) => Awaitable<ThreadSettings>;
  /** Which of the tools that a client declares the agent gets: their names, or a test. Default: none. */
  readonly clientTools?: readonly string[] | ((tool: ClientTool, actor: Who) => boolean);
  /** Which URLs a client may give as files. Default: none, so files are inline data. */
  readonly fileUrls?: (url: URL, actor: Who) => boolean;
  /** Cancels a run when the client whose request drives it goes away. Default: false. */
  readonly cancelOnDisconnect?: boolean;
  /** The most bytes in a request's body. Default: 16 MiB. */
  readonly maxBodyBytes?: number;
  /** The milliseconds of silence after which a stream gets a comment. Default: 15,000. */
  readonly keepAlive?: number;
  /** Told of errors that are not the client's fault, of which the client learns nothing. Default: `console.error`. */
  readonly onError?: (error: unknown, request: Request) => void;
}

const func = functionSchema();
const flag = z.boolean().optional();

/** The shape of `Exposure`. */
export const exposureSchema = z.strictObject({
  reasoning: flag,
  toolArguments: flag,
  toolResults: flag,
  errors: flag,
  capabilityEvents: flag,
  children: flag,
  context: flag,
  metadata: flag,
  usage: flag,
});

/** The shape of the choices that a message has. */
export const deliverySchema = z.object({
  whenBusy: z.enum(["queue", "steer"]).optional(),
  whenSuspended: z.enum(["wait", "supersede"]).optional(),
});

/** The shape of `ServerOptions`. */
export const optionsSchema = z
  .strictObject({
    ...deliverySchema.shape,
    basePath: z.string().regex(/^(\/|$)/, "must begin with a slash"),
    expose: z.union([z.boolean(), exposureSchema, func]),
    newThread: func,
    clientTools: z.union([z.array(z.string()), func]),
    fileUrls: func,
    cancelOnDisconnect: z.boolean(),
    maxBodyBytes: z.int().positive(),
    keepAlive: z.int32().positive(),
    onError: func,
  })
  .partial()
  .extend({ threads: z.object({ events: func }, "expected threads from openThreads"), authorize: func });
