import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";

/** The most that one message from a server may hold. */
export const MAX_MESSAGE = 64 * 2 ** 20;

/** What is said of a message past that. */
export const TOO_LARGE = "It sent a message of more than 64 MiB.";

/** Why a server turned a request away. `sign-in` means that the user has been sent to sign in. */
export type Refusal = "expired" | "sign-in" | "unauthorized" | "refused";

/** One way to a server, good for one session. */
export interface Link {
  readonly transport: Transport;
  /** Why it ended, where that is known. */
  readonly ending?: string;
  /** The end of what the server has logged. */
  readonly log?: string;
  /** Ends the session and releases all that it holds. It never throws. */
  close(): Promise<void>;
  /** Why a request that failed with this error is known not to have run. */
  refusal?(error: unknown): Refusal | undefined;
  /** Trades the code of a sign-in for tokens. */
  finishAuth?(code: string): Promise<void>;
  /** The link to try after this one failed to connect. */
  fallback?(error: unknown): Link | undefined;
}

/** The error that a link gives in place of a result that will never come. */
export const NO_RESULT = "Its response ended with no result.";
