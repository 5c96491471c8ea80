LibraryLogic: {ArchitectureName: gfx906}
BenchmarkProblems:
- - {OperationType: GEMM, DataType: d, TransposeA: True, TransposeB: False, Batched: True}
  - BenchmarkCommonParameters:
    - DepthU: &depths [4, 8]
    - EdgeType: [ShiftPtr]
    ForkParameters:
    - DepthU: *depths
    - PrefetchLocalRead: [False]
    - PrefetchGlobalRead: [1]
    - GlobalReadVectorWidth: [2]
    - LocalDotLayout: [1]
    - ThreadTile: [[4, 2], [2, 2]]
    BenchmarkFinalParameters:
    - ProblemSizes:
      - Exact: [10, 20, 3, 40, 16, 12, 48, 0]
      - Exact: {sizes: [1, 2, 3, 4]}
      - Range: [[2, 2, 4, 30], 0, [1], [8, 16]]
