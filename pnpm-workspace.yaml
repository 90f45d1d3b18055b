packages:
  - packages/*
  - apps/*
  - bench
  - examples

autoInstallPeers: false

ignoredBuiltDependencies:
  - '@tensorflow/tfjs-node'
  - core-js
  - msgpackr-extract
