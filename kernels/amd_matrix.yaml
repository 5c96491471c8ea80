# AMD assembly kernels for MFMA and WMMA. `LoadBytes: [1, 1]` takes any alignment.
Version: 1
Groups:
  # Large shapes. One stage leaves LDS for a deeper step.
  - {Family: tiled, Assembly: 1, Archs: [gfx908, gfx90a], Type: s, Layout: &all [NN, NT, TN, TT], Instruction: matrix,
     MacroTile: [256, 128, 16], Waves: [2, 2, 1, 1], LdsOrder: side, VectorWidth: [0, 0, 2], Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &new [gfx942, gfx950], Type: s, Layout: *all, Instruction: matrix,
     InstructionShape: [32, 32, 0], MacroTile: [256, 128, 32], Waves: [2, 2, 1, 1], VectorWidth: [0, 0, 4], Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &f64 [gfx90a, gfx942, gfx950], Type: d, Layout: *all, Instruction: matrix,
     MacroTile: [256, 128, 16], Waves: [4, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: *new, Type: [h, b], Layout: *all, Instruction: matrix,
     InstructionShape: [32, 32, 0], MacroTile: [256, 256, 32], Waves: [2, 2, 1, 1], LdsOrder: depth, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &cdna [gfx908, gfx90a, gfx942, gfx950], Type: [h, b, i8], Layout: *all, Instruction: matrix,
     InstructionShape: [32, 32, 0], MacroTile: [128, 128, 64], Waves: [2, 2, 1, 1], LdsOrder: depth, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &wmma [gfx1100, gfx1201], Type: [h, b, i8], Layout: *all, Instruction: matrix,
     MacroTile: [128, 128, 32], Waves: [2, 2, 1, 1], LdsOrder: depth, Stages: 1}

  # gfx90a's f16 instructions flush subnormals, so it multiplies f16 as f32.
  - {Family: tiled, Assembly: 1, Archs: gfx90a, Type: h, Layout: *all, Instruction: wide,
     MacroTile: [[128, 128, 32], [64, 64, 32], [128, 32, 32], [32, 32, 32]], Waves: [2, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1, LoadBytes: &both [[16, 16], [1, 1]]}

  # Few tiles, and unaligned operands.
  - {Family: tiled, Assembly: 1, Archs: *cdna, Type: s, Layout: *all, Instruction: matrix,
     MacroTile: [[128, 64, 16], [64, 64, 16]], Waves: [2, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *f64, Type: d, Layout: *all, Instruction: matrix,
     MacroTile: [[128, 64, 16], [64, 64, 16]], Waves: [2, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: &narrow [gfx908, gfx90a, gfx942, gfx950, gfx1100, gfx1201], Type: [h, b, i8], Layout: *all,
     Instruction: matrix, MacroTile: [[128, 64, 32], [64, 64, 64]], Waves: [2, 2, 1, 1], LdsOrder: depth, Stages: 1, LoadBytes: *both}

  # Skinny and deep shapes. In the last two groups the waves share k.
  - {Family: tiled, Assembly: 1, Archs: *cdna, Type: [s, d], Layout: *all, Instruction: matrix,
     MacroTile: [128, 16, 16], Waves: [4, 1, 1, 1], Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *narrow, Type: [h, b, i8], Layout: *all, Instruction: matrix,
     MacroTile: [64, 16, 64], Waves: [4, 1, 1, 1], LdsOrder: depth, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *cdna, Type: [s, d], Layout: *all, Instruction: matrix,
     MacroTile: [[32, 32, 32], [16, 16, 64]], Waves: [1, 1, 4, 1], Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *narrow, Type: [h, b, i8], Layout: *all, Instruction: matrix,
     MacroTile: [[32, 32, 128], [16, 16, 256]], Waves: [1, 1, 4, 1], LdsOrder: depth, Stages: 1, LoadBytes: *both}
