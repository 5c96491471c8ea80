# The SIMT search space on NVIDIA GPUs other than sm_90. One file of logic serves cards with fast and with slow
# FP64, so sgemm keeps to FP32 FMA. Kernels with LoadBytes [1, 1] serve odd sizes and unaligned operands.
Version: 1
Groups:
  - {Family: tiled, Archs: &others [sm_75, sm_80], Type: s, Layout: &all [NN, NT, TN, TT],
     MacroTile: [128, 128, 16], Waves: [2, 4, 1, 1], Lanes: [8, 4, 1], PrefetchLocal: 1, LdsOrder: side, Occupancy: 2}
  - {Family: tiled, Archs: *others, Type: s, Layout: *all, MacroTile: [128, 64, 16], Waves: [2, 2, 1, 1],
     Lanes: [8, 4, 1], PrefetchLocal: 1, LdsOrder: side, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: *others, Type: [s, d], Layout: *all, MacroTile: [32, 32, 32], Waves: [1, 2, 1, 1],
     Lanes: [8, 4, 1], Stages: 1, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: *others, Type: [s, d], Layout: *all, MacroTile: [128, 8, 16], Waves: [4, 1, 1, 1],
     Lanes: [16, 2, 1], Stages: 1, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_80, Type: d, Layout: *all, MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3, PrefetchLocal: 1, VectorWidth: [0, 0, 1], LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_80, Type: [h, b, i8], Layout: *all, MacroTile: [128, 128, 32], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_75, Type: [h, i8], Layout: *all, MacroTile: [128, 128, 32], Waves: [2, 4, 1, 1],
     Instruction: matrix}
  - {Family: tiled, Archs: *others, Type: [h, b], Layout: *all, MacroTile: [64, 64, 32], Waves: [2, 2, 1, 1],
     Instruction: matrix, Stages: 1, LoadBytes: [1, 1], LdsOutput: 1}
  - {Family: tiled, Archs: *others, Type: [h, b], Layout: *all, MacroTile: [64, 16, 64], Waves: [2, 1, 2, 1],
     Instruction: matrix, LoadBytes: [[16, 16], [1, 1]]}
  - {Family: direct, Archs: *others, Type: [s, d, h, b], Layout: TN, MacroTile: [8, 2, 512], Waves: [4, 1, 2, 1],
     Lanes: [1, 1, 32], OffsetBits: 64}
  - {Family: direct, Archs: *others, Type: [s, d, h, b], Layout: *all, MacroTile: [8, 8, 4], Waves: [1, 1, 1, 4],
     Lanes: [4, 2, 1], LoadBytes: [1, 1]}
