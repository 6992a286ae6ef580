// No test may pick up a developer's key or endpoint.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|ANTHROPIC|AZURE_OPENAI)_|^HARNESS_MODEL$/.test(name)) delete process.env[name];
}
