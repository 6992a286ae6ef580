import * as z from "zod";
import type { Capability } from "../capability.ts";
import { ModelError } from "../errors.ts";
import { capabilityEvent } from "../events.ts";
import { checkOptions } from "../options.ts";
import { sleep } from "../waiting.ts";

/** The id of the recovery capability. */
export const RECOVERY = "recovery";

/** What `recovery` takes. */
export interface RecoveryOptions {
  /** How many attempts in a row, the first included. Default: 5. */
  readonly maxAttempts?: number;
  /** The first wait, in milliseconds. Each later one is about twice the last. Default: 1,000. */
  readonly initialDelay?: number;
  /** The longest wait, in milliseconds. Default: 30,000. */
  readonly maxDelay?: number;
}

const delay = z
  .number()
  .nonnegative()
  .max(2 ** 31 - 1);

/** The shape of `RecoveryOptions`. */
export const recoverySchema = z.strictObject({
  maxAttempts: z.int().positive().optional(),
  initialDelay: delay.optional(),
  maxDelay: delay.optional(),
});

/** Emitted before recovery waits `delay` milliseconds and makes attempt number `attempt`. */
export const recoveryRetrying = capabilityEvent({
  id: RECOVERY,
  name: "retrying",
  schema: z.object({ attempt: z.int(), delay: z.number() }),
});

/** After a transient failure, waits and has the model continue from the text that was already shown. */
export function recovery(options: RecoveryOptions = {}): Capability {
  const {
    maxAttempts = 5,
    initialDelay = 1000,
    maxDelay = 30_000,
  } = checkOptions(recoverySchema, options, "recovery", "invalid_definition");
  return {
    id: RECOVERY,
    start(run) {
      let failures = 0;
      return {
        async model(request, next) {
          const isTurn = request.purpose === "turn";
          for (;;) {
            try {
              const response = await next(request);
              if (isTurn) failures = 0;
              return response;
            } catch (error) {
              if (!ModelError.is(error) || error.kind !== "transient" || request.signal.aborted) throw error;
              const { retryAfter = 0 } = error;
              // Trying sooner than the provider allows would only fail again.
              if (++failures >= maxAttempts || retryAfter > maxDelay) throw error;
              if (isTurn) run.keepShownText();
              const backoff = initialDelay * 2 ** (failures - 1) * (1 + Math.random() / 4);
              const delay = Math.max(retryAfter, Math.min(maxDelay, Math.round(backoff)));
              void run.emit(recoveryRetrying({ attempt: failures + 1, delay }));
              await sleep(delay, request.signal);
            }
          }
        },
      };
    },
  };
}
