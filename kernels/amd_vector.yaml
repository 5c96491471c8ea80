# AMD assembly kernels that multiply in the vector unit: every type that a processor has no matrix instruction for.
# `Lanes: [0, 8, 1]` is 8 by 8 in a wave of 64 and 4 by 8 in a wave of 32. `LoadBytes: [1, 1]` takes any alignment.
Version: 1
Groups:
  # Large shapes. One stage leaves LDS for a deeper step.
  - {Family: tiled, Assembly: 1, Archs: &gcn [gfx803, gfx900, gfx906], Type: s, Layout: &all [NN, NT, TN, TT],
     MacroTile: [128, 128, 16], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: [gfx1010, gfx1030, gfx1100, gfx1201], Type: s, Layout: *all,
     MacroTile: [128, 128, 16], Waves: [2, 2, 1, 1], Lanes: [8, 4, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: [gfx906, gfx908], Type: d, Layout: *all,
     MacroTile: [96, 64, 16], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &no_dot [gfx803, gfx900, gfx1010], Type: [h, i8], Layout: *all,
     MacroTile: [128, 128, 16], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &plain [gfx803, gfx900, gfx906, gfx1010, gfx1030], Type: b, Layout: *all,
     MacroTile: [128, 128, 16], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1, PrefetchLocal: 1}
  - {Family: tiled, Assembly: 1, Archs: &dot [gfx906, gfx1030], Type: h, Layout: *all, Instruction: dot,
     MacroTile: [128, 128, 32], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: depth, Stages: 1,
     VectorWidth: [0, 0, 4]}
  - {Family: tiled, Assembly: 1, Archs: *dot, Type: i8, Layout: *all, Instruction: dot,
     MacroTile: [128, 128, 64], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: depth, Stages: 1,
     VectorWidth: [0, 0, 8]}

  # Few tiles, and unaligned operands.
  - {Family: tiled, Assembly: 1, Archs: &no_f32_matrix [gfx803, gfx900, gfx906, gfx1010, gfx1030, gfx1100, gfx1201],
     Type: s, Layout: *all, MacroTile: &middle [[128, 64, 16], [64, 64, 16]], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1],
     LdsOrder: side, PrefetchLocal: 1, LoadBytes: &both [[16, 16], [1, 1]]}
  - {Family: tiled, Assembly: 1, Archs: &no_f64_matrix [gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1201],
     Type: d, Layout: *all, MacroTile: [[64, 64, 8], [32, 32, 16]], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1],
     LdsOrder: side, PrefetchLocal: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *no_dot, Type: [h, i8], Layout: *all, MacroTile: *middle,
     Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, PrefetchLocal: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *plain, Type: b, Layout: *all, MacroTile: *middle,
     Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: side, PrefetchLocal: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *dot, Type: [h, i8], Layout: *all, Instruction: dot,
     MacroTile: [64, 64, 32], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1], LdsOrder: depth, LoadBytes: *both}

  # Skinny and deep shapes. In the last group the waves share k.
  - {Family: tiled, Assembly: 1, Archs: *no_f32_matrix, Type: s, Layout: *all, MacroTile: [128, 16, 16],
     Waves: [4, 1, 1, 1], Lanes: [0, 4, 1], LdsOrder: side, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *no_f64_matrix, Type: d, Layout: *all, MacroTile: [128, 16, 16],
     Waves: [4, 1, 1, 1], Lanes: [0, 4, 1], LdsOrder: side, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *plain, Type: [h, b, i8], Layout: *all, MacroTile: [128, 16, 32],
     Waves: [4, 1, 1, 1], Lanes: [0, 4, 1], LdsOrder: side, Stages: 1, LoadBytes: *both}
  - {Family: tiled, Assembly: 1, Archs: *no_f32_matrix, Type: [s, d, h, b, i8], Layout: *all,
     MacroTile: [[32, 32, 32], [16, 16, 64]], Waves: [1, 1, 4, 1], Lanes: [0, 8, 1], LdsOrder: side, Stages: 1,
     LoadBytes: *both}
