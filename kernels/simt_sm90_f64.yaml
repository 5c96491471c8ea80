# The SIMT search space on sm_90 for dgemm.
# Kernels with LoadBytes [1, 1] serve odd sizes and unaligned operands.
Version: 1
Groups:
  # Long sums, from large tiles to narrow ones.
  - {Family: tiled, Archs: sm_90, Type: d, Layout: &all [NN, NT, TN, TT], MacroTile: [128, 128, 16], Waves: [2, 4, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, LoadBytes: &both [[16, 16], [1, 1]], InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 128, 32], Waves: [2, 4, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 3, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, Occupancy: 2, LoadBytes: *both, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 64, 16], Waves: [4, 2, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, Occupancy: 2, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, Occupancy: 3, LoadBytes: *both, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 3, Occupancy: 4, LoadBytes: *both, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1], LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 64, 32], Waves: [2, 2, 2, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 3, Occupancy: 2, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 32, 32], Waves: [2, 1, 4, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1], LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [96, 96, 16], Waves: [2, 4, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [96, 64, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 3, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1], LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 8, 32], Waves: [4, 1, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 8, 64], Waves: [2, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 8, 64], Waves: [2, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 16, 32], Waves: [2, 1, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4, EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 16, 32], Waves: [2, 1, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 16, 32], Waves: [4, 1, 2, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 24, 16], Waves: [4, 1, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 24, 16], Waves: [4, 1, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 64], Waves: [1, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 64], Waves: [1, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 32], Waves: [1, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 32], Waves: [1, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 32, 32], Waves: [2, 1, 4, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 32, 16], Waves: [2, 1, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 32, 16], Waves: [2, 1, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, Stages: 4, EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 48, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 48, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [48, 64, 16], Waves: [1, 4, 1, 1],
     Instruction: matrix, Async: 1, Stages: 4}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [48, 64, 16], Waves: [1, 4, 1, 1],
     Instruction: matrix, Async: 1, Stages: 4, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 64, 16], Waves: [1, 2, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 64, 16], Waves: [1, 2, 2, 1],
     Instruction: matrix, Async: 1, Stages: 4, LoadBytes: [1, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 64, 32], Waves: [1, 4, 1, 1],
     Instruction: matrix, Async: 1, Stages: 3}
  # Short sums: one stage, so that many workgroups are resident.
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 32], Waves: [2, 2, 1, 1],
     Instruction: matrix, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 32], Waves: [2, 2, 1, 1],
     Instruction: matrix, Stages: 1, LoadBytes: [1, 1], LdsOutput: 1}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 32, 32], Waves: [4, 1, 1, 1],
     Instruction: matrix, Stages: 1, LoadBytes: [1, 1], LdsOutput: 1}
  # Skinny, deep and flat shapes, without LDS.
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 8, 128], Waves: [1, 1, 8, 1],
     Instruction: matrix, OffsetBits: 64, EarlyLaunch: [0, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 8, 128], Waves: [1, 1, 8, 1],
     Instruction: matrix, OffsetBits: 64, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [TN], MacroTile: [32, 8, 64], Waves: [1, 1, 4, 1],
     Instruction: matrix, OffsetBits: 64}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 64], Waves: [1, 1, 4, 1],
     Instruction: matrix, OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 128], Waves: [1, 1, 8, 1],
     Instruction: matrix, OffsetBits: 64, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1],
     Instruction: matrix, OffsetBits: 64, LoadBytes: *both}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1],
     Instruction: matrix, OffsetBits: 64, LoadBytes: *both, LdsOutput: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [128, 32, 16], Waves: [4, 1, 1, 1],
     Instruction: matrix, OffsetBits: 64, LoadBytes: [1, 1], LdsOutput: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [TN, TT], MacroTile: [8, 1, 256], Waves: [4, 1, 2, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: *both, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [TN, TT], MacroTile: [8, 2, 512], Waves: [4, 1, 2, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [TN, TT], MacroTile: [4, 1, 512], Waves: [1, 1, 8, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [NN, NT], MacroTile: [64, 2, 64], Waves: [1, 1, 8, 1],
     OffsetBits: 64, LoadBytes: [[16, 1], [1, 1]]}
  # Small matrices, one or several to a wave.
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 16], Waves: [1, 1, 1, 4],
     Instruction: matrix, LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 8, 16], Waves: [1, 1, 1, 4],
     Instruction: matrix, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [32, 32, 16], Waves: [2, 2, 1, 1],
     Instruction: matrix, LoadBytes: [1, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [4, 4, 4], Waves: [1, 1, 1, 8],
     Lanes: [1, 2, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [4, 4, 4], Waves: [1, 1, 1, 8],
     Lanes: [4, 1, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [8, 6, 3], Waves: [1, 1, 1, 4],
     Lanes: [4, 2, 1], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 16, 12], Waves: [1, 1, 1, 4],
     Instruction: matrix, InstructionShape: [16, 8, 4], LoadBytes: [1, 1]}
  - {Family: direct, Archs: sm_90, Type: d, Layout: *all, MacroTile: [16, 8, 8], Waves: [1, 1, 1, 4],
     Instruction: matrix, LoadBytes: [1, 1]}
  # About one tile for each multiprocessor: the sizes between the usual ones fill the last wave.
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [[64, 64, 32], [96, 64, 32], [64, 48, 32], [64, 80, 32]], Waves: [2, 2, 2, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [[64, 40, 32], [96, 32, 32], [64, 24, 32]], Waves: [2, 1, 4, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [[48, 48, 32], [32, 64, 32]], Waves: [1, 2, 4, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1]}
  - {Family: tiled, Archs: sm_90, Type: d, Layout: *all, MacroTile: [64, 48, 32], Waves: [2, 2, 2, 1],
     Instruction: matrix, Async: 1, PrefetchLocal: 1, Stages: 4, InstructionShape: [16, 8, 4], VectorWidth: [0, 0, 1], LoadBytes: [1, 1]}
  # One column, against rows that are not aligned.
  - {Family: direct, Archs: sm_90, Type: d, Layout: [TN, TT], MacroTile: [[4, 1, 512], [2, 1, 1024]], Waves: [1, 1, 8, 1],
     Lanes: [1, 1, 32], OffsetBits: 64, LoadBytes: [1, 1], EarlyLaunch: 1}
  # One column, against a matrix too small to gain from a split of k.
  - {Family: direct, Archs: sm_90, Type: d, Layout: [NN, NT], MacroTile: [8, 1, 512], Waves: [1, 1, 8, 1],
     Lanes: [4, 1, 8], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: d, Layout: [NN, NT], MacroTile: [16, 1, 256], Waves: [1, 1, 8, 1],
     Lanes: [8, 1, 4], OffsetBits: 64, LoadBytes: [16, 1], EarlyLaunch: 1}
