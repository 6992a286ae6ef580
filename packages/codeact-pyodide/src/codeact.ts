import {
  type Call,
  type Capability,
  type CapabilityType,
  checkOptions,
  type FunctionTool,
  HarnessError,
  type Hooks,
  type Run,
  type Tool,
  tool,
} from "@harness/core";
import { functionsOf, isMarked, isRunner, listing, RUN_CODE } from "./functions.ts";
import { type CodeActOptions, optionsSchema, portableOptions, type Settings } from "./limits.ts";
import { guide, runners } from "./runners.ts";
import { Session } from "./session.ts";

const ID = "codeact";

function sessionOf(run: Run): Session {
  const session = run.get(ID);
  if (session instanceof Session) return session;
  throw new HarnessError("invalid_capability", "The tools of codeAct() work only as part of it.");
}

/** Whether code chose this call. A relay only passes code's choice on, while any other tool makes its own. */
const chosenByCode = ({ parent }: Call): boolean =>
  parent !== undefined && (isRunner(parent.tool) || (parent.tool.relay === true && chosenByCode(parent)));

/** The nearest call of a runner above this one. */
const runnerAbove = ({ parent }: Call): Call | undefined =>
  !parent || isRunner(parent.tool) ? parent : runnerAbove(parent);

/** Adds the guide and the functions to one runner's description. It gives the same tool while they stay the same. */
function describing(run: Run, settings: Settings): (tools: readonly Tool[]) => readonly Tool[] {
  let last: { given: Tool; description: string; made: FunctionTool } | undefined;
  return (tools) => {
    const given = tools.find(({ id }) => id === RUN_CODE) ?? tools.find(isRunner);
    if (!given || given.native) return tools;
    const offered = tools.filter(
      (one) => one.native || one.execute !== undefined || run.bindings.deferredTools !== false,
    );
    const description = `${given.description}\n${guide(settings)}\n${listing(functionsOf(offered))}`;
    if (last?.given !== given || last.description !== description) {
      last = { given, description, made: tool({ ...given, description }) };
    }
    const { made } = last;
    return tools.map((one) => (one === given ? made : one));
  };
}

/** Runs inside all other hooks, where it sees whether a call really starts, and they see what it reports. */
function reporting(session: Session, { maxWallTime }: Settings): Hooks["tool"] {
  return async (call, next) => {
    const runner = call.tool.readOnly || call.tool.relay ? undefined : runnerAbove(call);
    const above = runner && session.executions.get(runner);
    if (above) above.effects++;
    const outcome = await next();
    if (above && !call.started) above.effects--;

    const own = session.executions.get(call);
    if (!own || !("cause" in outcome) || Object(outcome.cause).name !== "TimeoutError") return outcome;
    const message = own.failure(`TimeLimit: the execution took over ${maxWallTime} ms, waiting included.`);
    return { status: "error", message };
  };
}

/** Gives the model `run_code` and `run_program`: confined Python that can call the tools marked `callableFromCode`. */
export function codeAct(options: CodeActOptions = {}): Capability {
  const settings: Settings = checkOptions(optionsSchema, options, "codeAct");
  return {
    id: ID,
    // From outside, it sees every tool that other hooks add, and refuses a call before anyone is asked about it.
    order: "first",
    tools: runners(settings, sessionOf),
    instructions: (run) => sessionOf(run).store.directory(),
    capabilities: [
      { id: `${ID}.reports`, order: "last", start: (run) => ({ tool: reporting(sessionOf(run), settings) }) },
    ],
    start(run) {
      run.provide(ID, new Session(run, settings));
      const describe = describing(run, settings);
      return {
        tools: async (next) => describe(await next()),
        tool: (call, next) =>
          chosenByCode(call) && !isMarked(call.tool)
            ? { status: "denied", message: `Tool "${call.tool.name}" cannot be called from code.` }
            : next(),
      };
    },
  };
}

/** Lets a spec select `codeAct`, with any of its options but `cacheDirectory`. */
export const codeActType: CapabilityType<CodeActOptions> = { name: ID, options: portableOptions, create: codeAct };
