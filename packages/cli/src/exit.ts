/** The exit code of each way to end. */
export const EXIT = { completed: 0, idle: 0, failed: 1, running: 1, misuse: 2, suspended: 3, cancelled: 130 } as const;
