import { HarnessError } from "@harness/core";

/** An error that the user can mend. Its message says how. */
export const misuse = (message: string): HarnessError => new HarnessError("invalid_options", message);
