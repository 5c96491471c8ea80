# The SIMT search space on sm_90 for int8. The matrix instruction wants both operands along k, so layouts other
# than TN are transposed on their way to LDS. Kernels with LoadBytes [1, 1] serve odd sizes and unaligned operands.
Version: 1
Groups:
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: TN, Instruction: matrix, Async: 1, Stages: 3,
     MacroTile: [[128, 128, 64], [64, 64, 128]], Waves: [2, 2, 1, 1], LoadBytes: [[16, 16], [4, 4]]}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: TN, Instruction: matrix, Async: 1, Stages: 3,
     MacroTile: [[32, 32, 256], [16, 16, 512]], Waves: [1, 1, 4, 1]}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: &turned [NN, NT, TT], Instruction: matrix, LdsOrder: depth,
     MacroTile: [128, 128, 64], Waves: [2, 2, 1, 1], LoadBytes: [[16, 16], [4, 4]]}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: *turned, Instruction: matrix, LdsOrder: depth,
     MacroTile: [[64, 64, 128], [128, 32, 64]], Waves: [2, 2, 1, 1], LoadBytes: [4, 4]}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: *turned, Instruction: matrix, LdsOrder: depth,
     MacroTile: [32, 32, 256], Waves: [1, 1, 4, 1], LoadBytes: [4, 4]}
  # Short sums, and odd sizes.
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: &all [NN, NT, TN, TT], Instruction: matrix, LdsOrder: depth, Stages: 1,
     MacroTile: [[64, 64, 32], [32, 32, 32]], Waves: [2, 2, 1, 1], LoadBytes: [[4, 4], [1, 1]], LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: *all, Instruction: matrix, LdsOrder: depth,
     MacroTile: [128, 128, 32], Waves: [2, 4, 1, 1], LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: i8, Layout: *all, Instruction: matrix, LdsOrder: depth,
     MacroTile: [32, 16, 128], Waves: [2, 1, 4, 1], LoadBytes: [1, 1], EarlyLaunch: 1}
  # Skinny and flat shapes, without LDS.
  - {Family: direct, Archs: sm_90, Type: i8, Layout: TN, Instruction: matrix,
     MacroTile: [[16, 8, 1024], [16, 16, 512]], Waves: [1, 1, 8, 1], OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: i8, Layout: [NN, NT], Instruction: matrix,
     MacroTile: [128, 8, 128], Waves: [1, 1, 4, 1], OffsetBits: 64, LoadBytes: [16, 4]}
  - {Family: direct, Archs: sm_90, Type: i8, Layout: *all, Instruction: matrix, InstructionShape: [8, 8, 16],
     MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1], OffsetBits: 64, LoadBytes: [4, 4]}
  # Small matrices, one or several to a wave.
  - {Family: direct, Archs: sm_90, Type: i8, Layout: *all, Instruction: matrix, InstructionShape: [8, 8, 16],
     MacroTile: [16, 16, 16], Waves: [1, 1, 1, 4], LoadBytes: [[4, 4], [1, 1]]}
  - {Family: direct, Archs: sm_90, Type: i8, Layout: *all,
     MacroTile: [4, 4, 4], Waves: [1, 1, 1, 8], Lanes: [1, 4, 1]}
  - {Family: direct, Archs: sm_90, Type: i8, Layout: *all,
     MacroTile: [8, 6, 3], Waves: [1, 1, 1, 4], Lanes: [4, 2, 1], LoadBytes: [1, 1]}
