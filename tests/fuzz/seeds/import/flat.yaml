ProblemType: {DataType: s}
ForkParameters:
- KernelLanguage: [Assembly]
- WavefrontSize: [64]
- Groups:
  - - MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 1]
    - {MatrixInstruction: [32, 32, 1, 2], WorkGroup: [64, 4, 1], ThreadTile: [1, 32]}
