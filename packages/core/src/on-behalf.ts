import type { Capability } from "./capability.ts";
import type { Run } from "./run.ts";

/**
 * For an agent that a capability runs in the service of `main`, such as a reviewer. Each of its requests is held to the
 * limits of `main`, and counted there under `source`.
 */
export const onBehalfOf = (main: Run, source: string): Capability => ({
  id: "on-behalf",
  order: "last",
  start(own) {
    let counted = 0;
    return {
      async model(request, next) {
        const release = main.reserveRequest();
        try {
          return await next(request);
        } finally {
          const { records } = own.usage;
          for (const record of records.slice(counted)) main.addUsage({ ...record, source });
          counted = records.length;
          release();
        }
      },
    };
  },
});
