# The SIMT search space on sm_90 for cgemm and zgemm. Both use the FP64 matrix instruction, which to cgemm is `wide`.
# Loads are of single elements, so every kernel takes odd sizes and arrays of pointers.
Version: 1
Groups:
  # Long sums, from large tiles to narrow ones.
  - {Family: tiled, Archs: sm_90, Type: &types [c, z], Layout: &all [NN, NT, TN, TT], LoadBytes: &one [1, 1], Instruction: &f64 [matrix, wide],
     InstructionShape: &short [16, 8, 4], VectorWidth: [0, 0, 1], Async: 1, PrefetchLocal: 1,
     MacroTile: [128, 64, 16], Waves: [4, 2, 1, 1], Stages: 4}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64,
     InstructionShape: *short, VectorWidth: [0, 0, 1], Async: 1, PrefetchLocal: 1,
     MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1], Stages: 3, Occupancy: 2}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64,
     InstructionShape: *short, VectorWidth: [0, 0, 1], Async: 1, PrefetchLocal: 1,
     MacroTile: [[64, 32, 8], [32, 48, 8]], Waves: [2, 2, 1, 1], Stages: 4, Occupancy: 3}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64,
     InstructionShape: *short, VectorWidth: [0, 0, 1], Async: 1, PrefetchLocal: 1,
     MacroTile: [32, 32, 16], Waves: [1, 2, 2, 1], Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     Async: 1, MacroTile: [[64, 8, 16], [64, 16, 16]], Waves: [4, 1, 1, 1], Stages: 3}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     Async: 1, MacroTile: [[16, 16, 32], [32, 16, 32]], Waves: [1, 1, 4, 1], Stages: 3, EarlyLaunch: 1}
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     Async: 1, MacroTile: [16, 64, 16], Waves: [1, 4, 1, 1], Stages: 3}
  # Short sums: few registers and little LDS, so that many workgroups are resident.
  - {Family: tiled, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     Async: 1, MacroTile: [32, 32, 16], Waves: [2, 2, 1, 1], Stages: 2, Occupancy: 5}
  # Plain FMA, for pedantic mode.
  - {Family: tiled, Archs: sm_90, Type: c, Layout: *all, LoadBytes: *one, LdsOrder: side, Async: 1, PrefetchLocal: 1,
     MacroTile: [64, 64, 8], Waves: [2, 2, 1, 1], Lanes: [8, 4, 1], Stages: 4}
  # Tiny, skinny and flat shapes, without LDS.
  - {Family: direct, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     MacroTile: [16, 8, 64], Waves: [1, 1, 8, 1], OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     MacroTile: [64, 16, 8], Waves: [4, 1, 1, 1], OffsetBits: 64}
  - {Family: direct, Archs: sm_90, Type: *types, Layout: [TN, TT], LoadBytes: *one,
     MacroTile: [8, 1, 256], Waves: [4, 1, 2, 1], Lanes: [1, 1, 32], OffsetBits: 64, EarlyLaunch: 1}
  - {Family: direct, Archs: sm_90, Type: *types, Layout: [NN, NT], LoadBytes: *one,
     MacroTile: [32, 1, 64], Waves: [1, 1, 8, 1], OffsetBits: 64, EarlyLaunch: 1}
  # Small matrices, one or several to a wave.
  - {Family: direct, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one, Instruction: *f64, InstructionShape: *short,
     MacroTile: [[16, 8, 8], [16, 16, 8]], Waves: [1, 1, 1, 4]}
  - {Family: direct, Archs: sm_90, Type: *types, Layout: *all, LoadBytes: *one,
     MacroTile: [[4, 4, 4], [8, 6, 3]], Waves: [1, 1, 1, 4], Lanes: [4, 2, 1]}
