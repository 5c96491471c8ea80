# AMD assembly kernels for cgemm and zgemm. Loads are of single elements, so every kernel takes any alignment.
Version: 1
Groups:
  # Large shapes, and skinny and deep ones whose waves share k.
  - {Family: tiled, Assembly: 1, Archs: &f32_matrix [gfx908, gfx90a, gfx942, gfx950], Type: c, Layout: &all [NN, NT, TN, TT],
     Instruction: matrix, MacroTile: [128, 64, 16], Waves: [2, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1, LoadBytes: &one [1, 1]}
  - {Family: tiled, Assembly: 1, Archs: &f64_matrix [gfx90a, gfx942, gfx950], Type: z, Layout: *all,
     Instruction: matrix, MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: *f32_matrix, Type: [c, z], Layout: *all, Instruction: matrix,
     MacroTile: [16, 16, 32], Waves: [1, 1, 4, 1], Stages: 1, LoadBytes: *one}

  # The same in the vector unit.
  - {Family: tiled, Assembly: 1, Archs: &no_f32_matrix [gfx803, gfx900, gfx906, gfx1010, gfx1030, gfx1100, gfx1201], Type: c,
     Layout: *all, MacroTile: [64, 64, 8], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, LoadBytes: *one}
  - {Family: tiled, Assembly: 1, Archs: [gfx906, gfx908], Type: z, Layout: *all,
     MacroTile: [64, 32, 8], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1}
  - {Family: tiled, Assembly: 1, Archs: *no_f32_matrix, Type: [c, z], Layout: *all,
     MacroTile: [16, 16, 16], Waves: [1, 1, 4, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, LoadBytes: *one}
  - {Family: tiled, Assembly: 1, Archs: gfx908, Type: z, Layout: *all,
     MacroTile: [16, 16, 16], Waves: [1, 1, 4, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1}

  # Small batched matrices, several to a wave.
  - {Family: direct, Assembly: 1, Archs: amd, Type: [c, z], Layout: *all,
     MacroTile: [8, 8, 2], Waves: [1, 1, 1, 4], Lanes: [4, 4, 1], LoadBytes: *one}
