/** Runs named checks one by one. It resolves to their names, or throws one error that lists those that failed. */
export async function runChecks<Check>(
  subject: string,
  checks: Record<string, Check>,
  run: (check: Check) => Promise<void>,
): Promise<string[]> {
  const failures: Error[] = [];
  for (const [name, check] of Object.entries(checks)) {
    await run(check).catch((cause: unknown) =>
      failures.push(new Error(`${name}: ${Object(cause).message}`, { cause })),
    );
  }
  if (failures.length === 0) return Object.keys(checks);
  const list = failures.map(({ message }) => `- ${message}`).join("\n");
  throw new AggregateError(failures, `${subject} breaks its contract.\n${list}`);
}
