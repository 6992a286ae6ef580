type Report = (error: unknown, threadId: string) => void;

const log: Report = (error, id) => console.error(id ? `Harness thread ${JSON.stringify(id)}:` : "Harness host:", error);

/** For a scheduler: `onError` with its default, as a function that never throws. */
export const reporter =
  (onError: Report = log): Report =>
  (error, threadId) => {
    try {
      onError(error, threadId);
    } catch (thrown) {
      log(thrown, threadId);
    }
  };
