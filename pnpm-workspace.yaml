packages: [packages/*, examples, examples/quota]
nodeVersion: 24.24.0
updateNotifier: false
allowBuilds: { node: true, nx: false, protobufjs: false, "@swc/core": false }
permissions:
  ai:
    skills: false
  arktype:
    skills: false
