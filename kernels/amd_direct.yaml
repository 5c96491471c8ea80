# AMD assembly kernels that do without LDS, for shapes that use an element only a few times.
Version: 1
Groups:
  # A few columns. The lanes run along A's contiguous side, and the waves share k.
  - {Family: direct, Assembly: 1, Archs: amd, Type: &types [s, d, h, b, i8], Layout: TN,
     MacroTile: [[8, 1, 512], [8, 4, 256]], Waves: [4, 1, 1, 1], Lanes: [0, 1, 32]}
  - {Family: direct, Assembly: 1, Archs: amd, Type: *types, Layout: [NN, NT],
     MacroTile: [[256, 1, 32], [256, 4, 16]], Waves: [1, 1, 4, 1], LoadBytes: [16, 1]}
  - {Family: direct, Assembly: 1, Archs: [gfx90a, gfx942, gfx950], Type: s, Layout: [NN, NT], Instruction: packed,
     MacroTile: [512, 8, 8], Waves: [2, 1, 1, 1], LoadBytes: [16, 1]}

  # Small batched matrices, several to a wave.
  - {Family: direct, Assembly: 1, Archs: amd, Type: *types, Layout: &all [NN, NT, TN, TT],
     MacroTile: [4, 4, 4], Waves: [1, 1, 1, 4], Lanes: [4, 2, 1], LoadBytes: [1, 1]}
  - {Family: direct, Assembly: 1, Archs: amd, Type: *types, Layout: *all,
     MacroTile: [[8, 8, 4], [12, 12, 3], [16, 16, 4]], Waves: [1, 1, 1, 4], Lanes: [4, 4, 1], LoadBytes: [1, 1]}
