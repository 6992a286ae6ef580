packages: [packages/*, examples, examples/quota]
nodeVersion: 24.24.0
updateNotifier: false
allowBuilds: { node: true, nx: false }
permissions:
  arktype:
    skills: false
