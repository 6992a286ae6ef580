# yaml-language-server: $schema=../node_modules/@harness/spec/schema.json
name: refunds
systemPrompt: You help a shop's customers. Look an order up before you refund it, and answer in one or two sentences.
usageLimits: { requests: 10, totalTokens: 50000 }
capabilities:
  - compaction
  - name: tool-permissions
    options:
      default: deny
      rules: { get_order: allow, refund: ask }
