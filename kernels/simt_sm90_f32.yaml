# The SIMT search space on sm_90 for sgemm. `wide` multiplies on the FP64 tensor cores, which outrun FP32 FMA; pedantic mode has the others.
# Kernels with LoadBytes [1, 1] serve odd sizes and unaligned operands.
Version: 1
Groups:
  # Long sums, from large tiles to narrow ones.
  - {Family: tiled, Archs: sm_90, Type: s, Layout: &all [NN, NT, TN, TT], MacroTile: [128, 128, 16], Waves: [2, 4, 1, 1],
     Lanes: [8, 4, 1], PrefetchLocal: 1, LdsOrder: side, Occupancy: 2, LoadBytes: &both [[16, 16], [1, 1]]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 128, 8], Waves: [2, 2, 1, 1],
     Lanes: [8, 4, 1], PrefetchLocal: 1, LdsOrder: side, Occupancy: 2}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 64, 16], Waves: [2, 2, 1, 1],
     Lanes: [8, 4, 1], PrefetchLocal: 1, LdsOrder: side, Occupancy: 3, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 64, 32], Waves: [2, 2, 1, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 8, 32], Waves: [4, 1, 1, 1],
     Lanes: [32, 1, 1], Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 32, 32], Waves: [1, 1, 4, 1],
     Lanes: [8, 4, 1], Async: 1, Stages: 3, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 8, 64], Waves: [4, 1, 1, 1],
     Instruction: wide, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 8, 128], Waves: [2, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 8, 128], Waves: [2, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 16, 64], Waves: [2, 1, 2, 1],
     Instruction: wide, Async: 1, Stages: 4, EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 16, 64], Waves: [2, 1, 2, 1],
     Instruction: wide, Async: 1, Stages: 4, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 16, 32], Waves: [4, 1, 1, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 24, 32], Waves: [4, 1, 1, 1],
     Instruction: wide, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 24, 32], Waves: [4, 1, 1, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 128], Waves: [1, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 128], Waves: [1, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 64], Waves: [1, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 64], Waves: [1, 1, 4, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 32, 32], Waves: [2, 1, 2, 1],
     Instruction: wide, Async: 1, Stages: 4}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 32, 32], Waves: [2, 1, 2, 1],
     Instruction: wide, Async: 1, Stages: 4, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 32], Waves: [2, 2, 1, 1],
     Instruction: wide, Async: 1, Stages: 4, EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 48, 32], Waves: [2, 2, 1, 1],
     Instruction: wide, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 64, 32], Waves: [1, 2, 2, 1],
     Instruction: wide, Async: 1, Stages: 4, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 64, 64], Waves: [1, 4, 1, 1],
     Instruction: wide, Async: 1, Stages: 3}
  # Short sums: one stage, so that many workgroups are resident.
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 64, 16], Waves: [1, 2, 1, 1],
     Lanes: [8, 4, 1], Stages: 1, LdsOrder: side, LoadBytes: [1, 1], LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 64, 32], Waves: [1, 4, 1, 1],
     Lanes: [16, 2, 1], Stages: 1, LdsOrder: side, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 32], Waves: [1, 2, 1, 1],
     Lanes: [8, 4, 1], Stages: 1, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [256, 16, 16], Waves: [8, 1, 1, 1],
     Lanes: [8, 4, 1], Stages: 1, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 32], Waves: [2, 2, 1, 1],
     Instruction: wide, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 32], Waves: [2, 2, 1, 1],
     Instruction: wide, Stages: 1, LoadBytes: [1, 1], LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 32, 32], Waves: [4, 1, 1, 1],
     Instruction: wide, Stages: 1, LoadBytes: *both, LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: s, Layout: *all, MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: wide, Stages: 1, LoadBytes: [1, 1], LdsOutput: 1}
  # Skinny, deep and flat shapes, without LDS.
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [512, 8, 4], Waves: [4, 1, 1, 1],
     OffsetBits: 64, LoadBytes: [[16, 1], [1, 1]]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 8, 256], Waves: [1, 1, 8, 1],
     Instruction: wide, OffsetBits: 64, EarlyLaunch: [0, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 8, 128], Waves: [1, 1, 8, 1],
     Instruction: wide, OffsetBits: 64, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 16, 128], Waves: [1, 1, 8, 1],
     Instruction: wide, OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 128], Waves: [1, 1, 4, 1],
     Instruction: wide, OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 128], Waves: [1, 1, 8, 1],
     Instruction: wide, OffsetBits: 64, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [256, 8, 16], Waves: [8, 1, 1, 1],
     Instruction: wide, OffsetBits: 64, LoadBytes: [16, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1],
     Instruction: wide, OffsetBits: 64, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1],
     Instruction: wide, OffsetBits: 64, LdsOutput: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [TN, TT], MacroTile: [8, 1, 512], Waves: [4, 1, 2, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: *both, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [TN, TT], MacroTile: [8, 2, 512], Waves: [4, 1, 2, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [TN, TT], MacroTile: [4, 1, 1024], Waves: [1, 1, 8, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [128, 2, 64], Waves: [1, 1, 8, 1],
     OffsetBits: 64, LoadBytes: [[16, 1], [1, 1]]}
  # Small matrices, one or several to a wave.
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 16], Waves: [1, 1, 1, 4],
     Instruction: wide, LoadBytes: *both}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 8, 16], Waves: [1, 1, 1, 4],
     Instruction: wide, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 16], Waves: [1, 1, 1, 4],
     Instruction: wide, LoadBytes: *both}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [32, 32, 16], Waves: [2, 2, 1, 1],
     Instruction: wide, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [4, 4, 4], Waves: [1, 1, 1, 8],
     Lanes: [1, 2, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [4, 4, 4], Waves: [1, 1, 1, 8],
     Lanes: [4, 1, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [8, 8, 4], Waves: [1, 1, 1, 4],
     Lanes: [4, 2, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [8, 6, 3], Waves: [1, 1, 1, 4],
     Lanes: [4, 2, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [12, 12, 5], Waves: [1, 1, 1, 4],
     Lanes: [4, 4, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 16, 12], Waves: [1, 1, 1, 4],
     Instruction: wide, InstructionShape: [16, 8, 4], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: s, Layout: *all, MacroTile: [16, 8, 8], Waves: [1, 1, 1, 4],
     Instruction: wide, LoadBytes: [1, 1]}
  # One column, against rows that are not aligned.
  - {Family: direct, Archs: sm_90, Type: s, Layout: [TN, TT], MacroTile: [4, 1, 1024], Waves: [1, 1, 8, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: [1, 1], EarlyLaunch: 1}
  # One column, against a matrix too small to gain from a split of k.
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [8, 1, 1024], Waves: [1, 1, 8, 1],
     Lanes: [2, 1, 16], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [16, 1, 512], Waves: [1, 1, 8, 1],
     Lanes: [4, 1, 8], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: [NN, NT], MacroTile: [32, 1, 256], Waves: [1, 1, 8, 1],
     Lanes: [8, 1, 4], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: NN, MacroTile: [[32, 1, 512], [32, 1, 1024]],
     Waves: [1, 1, 16, 1], Lanes: [8, 1, 4], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: s, Layout: NN, MacroTile: [[64, 1, 256], [64, 1, 512]],
     Waves: [1, 1, 16, 1], Lanes: [16, 1, 2], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
