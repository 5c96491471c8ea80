# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx942
Device:
  Name: "Instinct MI300X"
  Units: 304
  Gigahertz: 2.1
  GigabytesPerSecond: 5300
  CacheKilobytes: 262144
Costs: modelled
Kernels:
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6257, 0.2629, 0.2629, 0.05429, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 54.81, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7324, 0.3905, 0.3905, 0.161, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 97.42, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [256, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    VectorWidth: [0, 0, 4]
    Stages: 1
    PrefetchLocal: 1
    Cost: [2, 2.546, 2.166, 4.331, 1.974, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 4, 1211, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8702, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3740, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5448, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2216, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 174.9, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.3333, 0.6667, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 2, 32.13, modelled]
      - [NN, 1760, 128, 1760, 1, 10, 17.09, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.4248, 0.8495, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1548, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.839, 0.2857, 0.5067, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 16, 78.56, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7171, 0.4152, 0.4152, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 453, 289.5, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 33.27, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6562, 0.2476, 0.2476, 0.2119, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 152, 48.09, modelled]
      - [NN, 512, 512, 512, 1, 1, 8.263, modelled]
      - [NN, 7680, 32, 2560, 1, 5, 30.59, modelled]
      - [NN, 676, 32, 4800, 1, 25, 9.936, modelled]
      - [NN, 32, 32, 32, 20000, 1, 63.33, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 138.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6105, 0.1867, 0.1867, 0.09762, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 7, 24.58, modelled]
      - [NN, 16, 16, 16, 100000, 1, 123.4, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.092, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6105, 0.3238, 0.3238, 0.09762, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6257, 0.2629, 0.2629, 0.05429, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.839, 0.6743, 0.6743, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.3219, 0.6438, 0.5114, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 173.5, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1175, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8980, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3994, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 5424, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2271, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 31.31, modelled]
      - [NT, 768, 3072, 768, 1, 1, 37.78, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 77.7, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 80.56, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.4248, 0.8495, 0.5114, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 94.26, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7171, 0.4152, 0.4152, 0.1457, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 19, 25.65, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6562, 0.2476, 0.2476, 0.2119, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 152, 48.09, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5957, 0.2781, 0.2781, 0.02429, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 16.96, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6257, 0.2629, 0.2629, 0.05429, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [256, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    VectorWidth: [0, 0, 4]
    Stages: 1
    PrefetchLocal: 1
    Cost: [2, 2.546, 2.166, 4.331, 1.974, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 4, 1211, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8702, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3740, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5448, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2216, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 174.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 363.8, modelled]
      - [TN, 197, 197, 64, 384, 1, 45.37, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.4248, 0.8495, 0.5114, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 38.55, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6562, 0.2476, 0.2476, 0.2119, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 152, 48.09, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 35.77, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6105, 0.1867, 0.1867, 0.09762, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 23.21, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 65.28, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 67.88, modelled]
      - [TN, 16, 16, 1000000, 1, 301, 36.16, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6105, 0.3238, 0.3238, 0.09762, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.025, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6257, 0.2629, 0.2629, 0.05429, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [256, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    VectorWidth: [0, 0, 4]
    Stages: 1
    PrefetchLocal: 1
    Cost: [2, 2.546, 2.166, 4.331, 1.974, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 4, 1211, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8702, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3740, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5448, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2216, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 174.9, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.839, 0.2857, 0.3924, 0.2676, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 33.9, modelled]
      - [TT, 64, 64, 262144, 1, 304, 47.08, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.4248, 0.8495, 0.5114, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6105, 0.1867, 0.1867, 0.09762, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 7, 23.55, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6562, 0.3848, 0.3848, 0.2119, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6105, 0.3238, 0.3238, 0.09762, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.839, 1.101, 1.101, 0.2676, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6562, 0.2629, 0.2629, 0.08476, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 90.19, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8695, 0.3905, 0.3905, 0.2981, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 134.7, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.083, 0.6743, 0.6743, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 157.7, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 4.496, 1.251, 2.503, 3.925, 1.1, 2, 1]
    Entries:
      - [NN, 8192, 8192, 8192, 1, 1, 1.008e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4339, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 6314, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2600, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.3752, 0.7505, 0.999, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1416, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 203.5, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.2857, 0.4457, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 37.32, modelled]
      - [NN, 64, 64, 262144, 1, 304, 73.59, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 21.45, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 183.4, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.4362, 0.8724, 0.999, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1644, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.2857, 0.5219, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 101.4, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.839, 0.4381, 0.4381, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 19, 39.67, modelled]
      - [NN, 512, 8, 500000, 1, 227, 483.7, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 59.77, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7171, 0.3086, 0.3086, 0.3643, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 9.867, modelled]
      - [NN, 7680, 32, 2560, 1, 5, 49.55, modelled]
      - [NN, 676, 32, 4800, 1, 13, 13.29, modelled]
      - [NN, 32, 32, 32, 20000, 1, 118.3, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 3.539, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8695, 0.3905, 0.3905, 0.2981, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 4.496, 1.236, 2.472, 3.925, 1.1, 2, 1]
    Entries:
      - [NT, 8192, 8192, 8192, 1, 1, 9953, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4287, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6238, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2570, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.3676, 0.7352, 0.999, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 199.5, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1388, modelled]
      - [NT, 768, 3072, 768, 1, 1, 44.02, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 137.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 101.7, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.2857, 0.4305, 0.5114, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 36.51, modelled]
      - [NT, 64, 64, 262144, 1, 304, 71.73, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.4362, 0.8724, 0.999, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 104.8, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.839, 0.4381, 0.4381, 0.2676, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 19, 39.66, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6562, 0.2629, 0.2629, 0.08476, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 4.496, 1.282, 2.564, 3.925, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 1.032e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4444, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 6467, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2661, modelled]
      - [TN, 50257, 512, 768, 1, 1, 445.8, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.3905, 0.781, 0.999, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1473, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 40.39, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 211.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 67.14, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.2857, 0.5219, 0.5114, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 304, 76.78, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 40.91, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6257, 0.2476, 0.2476, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 3, 38.23, modelled]
      - [TN, 4096, 1, 4096, 1, 7, 37.06, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 113.5, modelled]
      - [TN, 4096, 16, 14336, 1, 7, 117.4, modelled]
      - [TN, 16, 16, 1000000, 1, 301, 62.54, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.075, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8695, 0.3905, 0.3905, 0.2981, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 4.496, 1.267, 2.533, 3.925, 1.1, 2, 1]
    Entries:
      - [TT, 8192, 8192, 8192, 1, 1, 1.02e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4392, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 6390, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2631, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.3829, 0.7657, 0.999, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1445, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 39.84, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 207.5, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.083, 0.2857, 0.5219, 0.5114, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 304, 75.26, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6257, 0.2476, 0.2476, 0.1357, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 38.23, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.083, 1.71, 1.71, 0.5114, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6105, 0.2857, 0.2857, 0.03905, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 42.64, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 83.28, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.7352, 0.7352, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 81, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6571, 1.314, 1.974, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 194.3, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1521, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 577.8, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 956.4, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 358.1, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.4286, 0.8571, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 34.08, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 48.43, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 733, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.979, 0.979, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 44.63, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2552, 0.2552, 0.05429, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 13.78, modelled]
      - [NN, 512, 8, 500000, 1, 187, 133.1, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 25.58, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 13.98, modelled]
      - [NN, 64, 64, 262144, 1, 147, 23.37, modelled]
      - [NN, 512, 512, 512, 1, 1, 4.253, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 8.566, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 14.85, modelled]
      - [NN, 676, 32, 4800, 1, 13, 7.251, modelled]
      - [NN, 32, 32, 32, 20000, 1, 45.14, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.015, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6724, 1.345, 1.974, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 198.5, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1556, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 590.8, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 978, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 365.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 35.98, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 18.98, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.459, 0.9181, 0.5114, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 36.22, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.4305, 0.4305, 0.1457, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 12.45, modelled]
      - [NT, 64, 64, 262144, 1, 293, 23.62, modelled]
      - [NT, 768, 3072, 768, 1, 1, 14.37, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 53.3, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 7, 14.61, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.8876, 0.8876, 0.1357, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.7352, 0.7352, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6419, 1.284, 1.974, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 190, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1486, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 565.1, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 934.7, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 350.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 17.99, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.3981, 0.7962, 0.5114, 1.1, 2, 1]
    Entries:
      - [TN, 2048, 2048, 2048, 1, 1, 31.94, modelled]
      - [TN, 50257, 512, 768, 1, 1, 77.74, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 24.99, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2476, 0.2476, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 147, 22.07, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 12.32, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6029, 0.2476, 0.2476, 0.07857, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 11.38, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 11.34, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 30, modelled]
      - [TN, 4096, 16, 14336, 1, 7, 32.98, modelled]
      - [TN, 16, 16, 1000000, 1, 301, 19.7, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.8876, 0.8876, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.827, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6105, 0.2857, 0.2857, 0.03905, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6571, 1.314, 1.974, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 194.3, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1521, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 578, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 956.3, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 358.2, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.4286, 0.8571, 0.5114, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 1, 34.08, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.5981, 0.5981, 0.05429, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 13.98, modelled]
      - [TT, 4096, 16, 4096, 1, 7, 13.66, modelled]
      - [TT, 64, 64, 262144, 1, 147, 23.37, modelled]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7171, 1.192, 1.192, 0.1457, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6105, 0.2857, 0.2857, 0.03905, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 42.64, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 83.28, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.7352, 0.7352, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 81, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6571, 1.314, 1.974, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 194.3, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1521, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 577.8, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 956.4, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 358.1, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.4286, 0.8571, 0.5114, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 34.08, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 48.43, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 733, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.979, 0.979, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 44.63, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2552, 0.2552, 0.05429, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 13.78, modelled]
      - [NN, 512, 8, 500000, 1, 187, 133.1, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 25.58, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 13.98, modelled]
      - [NN, 64, 64, 262144, 1, 147, 23.37, modelled]
      - [NN, 512, 512, 512, 1, 1, 4.253, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 8.566, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 14.85, modelled]
      - [NN, 676, 32, 4800, 1, 13, 7.251, modelled]
      - [NN, 32, 32, 32, 20000, 1, 45.14, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.015, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6724, 1.345, 1.974, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 198.5, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1556, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 590.8, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 978, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 365.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 35.98, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 18.98, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.459, 0.9181, 0.5114, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 36.22, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.4305, 0.4305, 0.1457, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 12.45, modelled]
      - [NT, 64, 64, 262144, 1, 293, 23.62, modelled]
      - [NT, 768, 3072, 768, 1, 1, 14.37, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 53.3, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.339, 0.339, 0.1357, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 7, 14.61, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.8876, 0.8876, 0.1357, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.7352, 0.7352, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6419, 1.284, 1.974, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 190, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1486, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 565.1, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 934.7, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 350.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 17.99, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.3981, 0.7962, 0.5114, 1.1, 2, 1]
    Entries:
      - [TN, 2048, 2048, 2048, 1, 1, 31.94, modelled]
      - [TN, 50257, 512, 768, 1, 1, 77.74, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 24.99, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2476, 0.2476, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 147, 22.07, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 12.32, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6029, 0.2476, 0.2476, 0.07857, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 11.38, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 11.34, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 30, modelled]
      - [TN, 4096, 16, 14336, 1, 7, 32.98, modelled]
      - [TN, 16, 16, 1000000, 1, 301, 19.7, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.8876, 0.8876, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.827, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6105, 0.2857, 0.2857, 0.03905, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6638, 0.4248, 0.4248, 0.09238, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [256, 256, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 2.546, 0.6571, 1.314, 1.974, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 194.3, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1521, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 578, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 956.3, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 358.2, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.083, 0.4286, 0.8571, 0.5114, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 1, 34.08, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.781, 0.781, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.5981, 0.5981, 0.05429, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 13.98, modelled]
      - [TT, 4096, 16, 4096, 1, 7, 13.66, modelled]
      - [TT, 64, 64, 262144, 1, 147, 23.37, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7171, 1.192, 1.192, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 1.168, 2.335, 0.999, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4377, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.342e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.482e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.006e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8388, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 95.66, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 609.4, modelled]
      - [NN, 1760, 128, 1760, 1, 10, 41.75, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 4377, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 109.9, modelled]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 51.01, modelled]
      - [NN, 64, 64, 262144, 1, 133, 148.3, modelled]
      - [NN, 512, 512, 512, 1, 1, 22.08, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 93.59, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 218.6, modelled]
      - [NN, 512, 8, 500000, 1, 66, 678, modelled]
      - [NN, 676, 32, 4800, 1, 7, 20.61, modelled]
      - [NN, 16, 16, 16, 100000, 1, 197.1, modelled]
      - [NN, 32, 32, 32, 20000, 1, 161.2, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 538.4, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.227, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.2476, 0.2476, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 166.5, modelled]
      - [NN, 9, 9, 9, 200000, 1, 284.6, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 1.168, 2.335, 0.999, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 609.3, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4377, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.342e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.482e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.006e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 8388, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 95.65, modelled]
      - [NT, 768, 3072, 768, 1, 1, 129.2, modelled]
      - [NT, 2047, 511, 3001, 1, 9, 239.8, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 200.3, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 285.2, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 9, 53.05, modelled]
      - [NT, 64, 64, 262144, 1, 152, 148.3, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.2476, 0.2476, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 1.168, 2.335, 0.999, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4377, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.342e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.482e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.006e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 8388, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 95.66, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 609.4, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 95.4, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1301, modelled]
      - [TN, 197, 197, 64, 384, 1, 129.4, modelled]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 133, 148, modelled]
      - [TN, 4096, 16, 4096, 1, 8, 50.44, modelled]
      - [TN, 4096, 1, 4096, 1, 8, 48.82, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 157.7, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 160.4, modelled]
      - [TN, 16, 16, 1000000, 1, 601, 71.63, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.014, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.2476, 0.2476, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 1.168, 2.335, 0.999, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4377, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.342e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.482e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.006e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8388, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 95.66, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 609.4, modelled]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6257, 0.2933, 0.2933, 0.1357, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 50.44, modelled]
      - [TT, 64, 64, 262144, 1, 133, 148.3, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7171, 0.2476, 0.2476, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7171, 1.01, 1.01, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.6419, 1.284, 0.999, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 5171, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.978e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.772e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.351e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.011e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 96.06, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 710.3, modelled]
      - [NN, 64, 64, 262144, 1, 304, 150.8, modelled]
      - [NN, 512, 512, 512, 1, 4, 23.73, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 46.07, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 5171, modelled]
      - [NN, 35, 8457, 4096, 1, 2, 228.4, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 456, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6562, 0.3086, 0.3086, 0.2119, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 7, 76.45, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 123.6, modelled]
      - [NN, 512, 8, 500000, 1, 57, 1046, modelled]
      - [NN, 676, 32, 4800, 1, 7, 24.65, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 169.2, modelled]
      - [NN, 16, 16, 16, 100000, 1, 327, modelled]
      - [NN, 32, 32, 32, 20000, 1, 265.6, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.386, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.839, 0.2476, 0.2476, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 239, modelled]
      - [NN, 9, 9, 9, 200000, 1, 313.8, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.6419, 1.284, 0.999, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 664.7, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4764, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.666e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.632e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.17e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 9290, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 96.05, modelled]
      - [NT, 64, 64, 262144, 1, 304, 149.4, modelled]
      - [NT, 768, 3072, 768, 1, 1, 132.6, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 269.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 309, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 321.1, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6562, 0.3086, 0.3086, 0.2119, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 76.95, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.839, 0.2476, 0.2476, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.6419, 1.284, 0.999, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 304, 152.2, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 5171, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.978e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.772e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.351e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.011e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 96.07, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 710.3, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 94.59, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1499, modelled]
      - [TN, 197, 197, 64, 384, 1, 178.2, modelled]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6562, 0.3086, 0.3086, 0.2119, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 7, 75.72, modelled]
      - [TN, 4096, 1, 4096, 1, 7, 72.78, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 237, modelled]
      - [TN, 4096, 16, 14336, 1, 7, 242.6, modelled]
      - [TN, 16, 16, 1000000, 1, 601, 121.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.096, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.839, 0.2476, 0.2476, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.57, 0.6419, 1.284, 0.999, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 5171, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.978e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.772e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.351e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.011e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 96.06, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 710.3, modelled]
      - [TT, 64, 64, 262144, 1, 304, 150.8, modelled]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6562, 0.3086, 0.3086, 0.2119, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 7, 75.72, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.839, 0.2476, 0.2476, 0.2676, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.839, 1.619, 1.619, 0.2676, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6029, 0.2857, 0.2857, 0.03143, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 41.97, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6295, 0.4248, 0.4248, 0.0581, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 82.23, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6562, 0.7352, 0.7352, 0.08476, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 79.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.2857, 0.5067, 0.2676, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 141.5, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 937.2, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 407.2, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 552.8, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 262, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 22.02, modelled]
      - [NN, 512, 8, 500000, 1, 151, 85.36, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 28.66, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.2629, 0.2629, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 1000000, 16, 16, 1, 1, 22.45, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.6971, 0.6971, 0.1457, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 658.5, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6562, 0.8876, 0.8876, 0.08476, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 11, 37.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.56, 0.56, 0.03905, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 25, 9.18, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.2248, 0.2248, 0.09762, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 10.08, modelled]
      - [NN, 4096, 16, 4096, 1, 4, 10.72, modelled]
      - [NN, 64, 64, 262144, 1, 147, 16.49, modelled]
      - [NN, 512, 512, 512, 1, 1, 3.844, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 7.074, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 10.7, modelled]
      - [NN, 32, 32, 32, 20000, 1, 38.16, modelled]
      - [NN, 128, 128, 128, 1, 1, 2.896, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6295, 0.4248, 0.4248, 0.0581, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.2914, 0.5829, 0.2676, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 24.14, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 160.2, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1071, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 464.3, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 630, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 291.2, modelled]
      - [NT, 768, 3072, 768, 1, 1, 10.86, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 60.22, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 20.49, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6562, 0.339, 0.339, 0.08476, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 10.32, modelled]
      - [NT, 64, 64, 262144, 1, 293, 17.01, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.6971, 0.6971, 0.1457, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 7, 46.73, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.56, 0.56, 0.03905, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.2933, 0.2933, 0.09762, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 11.64, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6029, 0.2857, 0.2857, 0.03143, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6562, 0.7352, 0.7352, 0.08476, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.2857, 0.4305, 0.2676, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 123.4, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 804.8, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 351, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 476.9, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 234.1, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 20.08, modelled]
      - [TN, 50257, 512, 768, 1, 1, 48.33, modelled]
      - [TN, 197, 197, 64, 384, 1, 17.88, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.6971, 0.6971, 0.1457, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 23.23, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.646, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.1562, 0.1562, 0.09762, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 76, 14.6, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 7.867, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.599, 0.1486, 0.1486, 0.06905, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 7.318, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 7.27, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 16.95, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 19.63, modelled]
      - [TN, 16, 16, 1000000, 1, 301, 12.86, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.8419, 0.8419, 0.09762, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6029, 0.2857, 0.2857, 0.03143, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6295, 0.4248, 0.4248, 0.0581, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 0.839, 0.2857, 0.5067, 0.2676, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 141.5, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 937.2, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 407.3, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 552.7, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 262.1, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 22.02, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7171, 0.6971, 0.6971, 0.1457, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6562, 0.8876, 0.8876, 0.08476, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.56, 0.56, 0.03905, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.2248, 0.2248, 0.09762, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 10.08, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 10.28, modelled]
      - [TT, 64, 64, 262144, 1, 147, 16.49, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6105, 0.8419, 0.8419, 0.09762, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6562, 1.131, 1.131, 0.08476, 1.1, 2, 1]
