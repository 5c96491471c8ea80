# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx950
Device:
  Name: "Instinct MI355X"
  Units: 256
  Gigahertz: 2.4
  GigabytesPerSecond: 8000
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
    Cost: [2, 0.5475, 0.23, 0.23, 0.0475, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 46.98, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6408, 0.3417, 0.3417, 0.1408, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 79.56, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.59, 0.59, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 85.59, modelled]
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
    Cost: [2, 2.227, 1.895, 3.79, 1.728, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1006, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8019, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3560, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5019, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2035, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 149.9, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7342, 0.25, 0.3433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 29.87, modelled]
      - [NN, 64, 64, 262144, 1, 512, 39.15, modelled]
      - [NN, 1760, 128, 1760, 1, 9, 16.47, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 103.5, modelled]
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
    Cost: [2, 0.9475, 0.3717, 0.7433, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 4, 1664, modelled]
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
    Cost: [2, 0.7342, 0.25, 0.4433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 7, 76.8, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6275, 0.2433, 0.2433, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 16, 18.32, modelled]
      - [NN, 512, 8, 500000, 1, 255, 197.2, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 23.54, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6275, 0.3633, 0.3633, 0.1275, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5742, 0.2167, 0.2167, 0.1854, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 7.466, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 27.07, modelled]
      - [NN, 676, 32, 4800, 1, 22, 9.029, modelled]
      - [NN, 32, 32, 32, 20000, 1, 49.05, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5342, 0.2833, 0.2833, 0.08542, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 3.28, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5475, 0.23, 0.23, 0.0475, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [256, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    VectorWidth: [0, 0, 4]
    Stages: 1
    PrefetchLocal: 1
    Cost: [2, 2.227, 1.895, 3.79, 1.728, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 149.9, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1006, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8019, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3560, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 5019, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2035, modelled]
      - [NT, 768, 3072, 768, 1, 3, 47.67, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 62.21, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 69.23, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7342, 0.25, 0.3233, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 28.85, modelled]
      - [NT, 64, 64, 262144, 1, 512, 37.5, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7342, 0.25, 0.4433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 93.4, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6275, 0.3633, 0.3633, 0.1275, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 16, 21.6, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5342, 0.2833, 0.2833, 0.08542, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5213, 0.2433, 0.2433, 0.02125, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 12.37, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.59, 0.59, 0.2342, 1.1, 2, 1]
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
    Cost: [2, 2.227, 1.895, 3.79, 1.728, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1006, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8019, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3560, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5019, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2035, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 149.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 386.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 35.63, modelled]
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
    Cost: [2, 0.9475, 0.3717, 0.7433, 0.4475, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 33.53, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5742, 0.2167, 0.2167, 0.1854, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 41.43, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 31.51, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5342, 0.1633, 0.1633, 0.08542, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 19.06, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 54.55, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 54.91, modelled]
      - [TN, 16, 16, 1000000, 1, 505, 27.71, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5342, 0.2833, 0.2833, 0.08542, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 2.897, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5742, 0.2967, 0.2967, 0.07417, 1.1, 2, 1]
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
    Cost: [2, 2.227, 1.895, 3.79, 1.728, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1006, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8019, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3560, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5019, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2035, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 149.9, modelled]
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
    Cost: [2, 0.9475, 0.3717, 0.7433, 0.4475, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5742, 0.2167, 0.2167, 0.1854, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 31.51, modelled]
      - [TT, 64, 64, 262144, 1, 256, 41.43, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5342, 0.1633, 0.1633, 0.08542, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 19.06, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5742, 0.3367, 0.3367, 0.1854, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7342, 0.9633, 0.9633, 0.2342, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5742, 0.23, 0.23, 0.07417, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 68.03, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7608, 0.3417, 0.3417, 0.2608, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 103.3, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9475, 0.59, 0.59, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 120.1, modelled]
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
    Cost: [2, 1.374, 0.5417, 1.083, 0.8742, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2246, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.792e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 7855, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.053e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4536, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 290.2, modelled]
      - [NN, 1760, 128, 1760, 1, 9, 25.7, modelled]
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
    Cost: [2, 0.9475, 0.3017, 0.6033, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 46.14, modelled]
      - [NN, 64, 64, 262144, 1, 256, 65.28, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 182.3, modelled]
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
    Cost: [2, 0.9475, 0.335, 0.67, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 2, 2930, modelled]
      - [NN, 35, 8457, 4096, 1, 11, 118.2, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7342, 0.49, 0.49, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 255, 388.5, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 44.27, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6275, 0.3767, 0.3767, 0.3187, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 11.24, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 45.57, modelled]
      - [NN, 676, 32, 4800, 1, 22, 12.83, modelled]
      - [NN, 32, 32, 32, 20000, 1, 90.57, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5475, 0.27, 0.27, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 31.55, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.273, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.6275, 0.4567, 0.4567, 0.3187, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7608, 0.3417, 0.3417, 0.2608, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.535, 1.07, 0.8742, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 286.7, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2218, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.77e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7758, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.04e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4481, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 125.7, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 148.8, modelled]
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
    Cost: [2, 0.9475, 0.295, 0.59, 0.4475, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 45.19, modelled]
      - [NT, 64, 64, 262144, 1, 256, 63.8, modelled]
      - [NT, 768, 3072, 768, 1, 2, 87.16, modelled]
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
    Cost: [2, 1.374, 0.595, 1.19, 0.8742, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 130.1, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7342, 0.41, 0.41, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 16, 30.43, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7342, 0.49, 0.49, 0.2342, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.35, 0.35, 0.1187, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5217, 0.4833, 0.4833, 0.02167, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 22.54, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5742, 0.23, 0.23, 0.07417, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7608, 0.3417, 0.3417, 0.2608, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.555, 1.11, 0.8742, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2301, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.836e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 8047, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.079e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4646, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 49.48, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 297.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 722.1, modelled]
      - [TN, 197, 197, 64, 384, 1, 72.56, modelled]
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
    Cost: [2, 0.9475, 0.335, 0.67, 0.4475, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 69.68, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 50.18, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5475, 0.27, 0.27, 0.1187, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 30.92, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 94.85, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 95.56, modelled]
      - [TN, 16, 16, 1000000, 1, 505, 46.8, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.35, 0.35, 0.1187, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.013, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7608, 0.3417, 0.3417, 0.2608, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.5483, 1.097, 0.8742, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2273, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.814e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 7951, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.066e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4591, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 49, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 293.8, modelled]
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
    Cost: [2, 0.9475, 0.335, 0.67, 0.4475, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 256, 68.97, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.6275, 0.3767, 0.3767, 0.3187, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.5475, 0.27, 0.27, 0.1187, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 30.92, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.35, 0.35, 0.1187, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9475, 1.497, 1.497, 0.4475, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5342, 0.25, 0.25, 0.03417, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 41.5, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 72.87, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.6433, 0.6433, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 77.69, modelled]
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
    Cost: [2, 2.227, 0.3617, 0.7233, 1.728, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 109.1, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 842.3, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 428, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 531.6, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 233.9, modelled]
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
    Cost: [2, 0.9475, 0.2683, 0.5367, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 22.36, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 30.88, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 764, modelled]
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
    Cost: [2, 0.6275, 0.83, 0.83, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 16, 42.42, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2167, 0.2167, 0.0475, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 11.06, modelled]
      - [NN, 512, 8, 500000, 1, 127, 99.22, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 21.83, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2433, 0.2433, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 10.68, modelled]
      - [NN, 64, 64, 262144, 1, 128, 18.56, modelled]
      - [NN, 512, 512, 512, 1, 1, 3.887, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 7.409, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 11.61, modelled]
      - [NN, 676, 32, 4800, 1, 10, 6.588, modelled]
      - [NN, 32, 32, 32, 20000, 1, 36.15, modelled]
      - [NN, 128, 128, 128, 1, 1, 2.87, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.375, 0.75, 1.728, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 112.8, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 872.6, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 443.1, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 550.5, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 241.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 25.74, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 12.72, modelled]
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
    Cost: [2, 0.9475, 0.295, 0.59, 0.4475, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 24.23, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 11.84, modelled]
      - [NT, 768, 3072, 768, 1, 1, 10.89, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 43.58, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2833, 0.2833, 0.1187, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 11.89, modelled]
      - [NT, 64, 64, 262144, 1, 128, 19.86, modelled]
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
    Cost: [2, 0.5475, 0.7633, 0.7633, 0.1187, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.6433, 0.6433, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.3483, 0.6967, 1.728, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 105.4, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 812, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 412.9, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 512.7, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 226.6, modelled]
      - [TN, 50257, 512, 768, 1, 1, 48.83, modelled]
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
    Cost: [2, 0.9475, 0.25, 0.4833, 0.4475, 1.1, 2, 1]
    Entries:
      - [TN, 2048, 2048, 2048, 1, 1, 20.62, modelled]
      - [TN, 197, 197, 64, 384, 1, 11.48, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6275, 0.27, 0.27, 0.1275, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 17.9, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 8.716, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 20.33, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6275, 0.83, 0.83, 0.1275, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5275, 0.2167, 0.2167, 0.06875, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 9.127, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 9.102, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 24.06, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 25.22, modelled]
      - [TN, 16, 16, 1000000, 1, 245, 15.43, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5275, 0.7567, 0.7567, 0.06875, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.527, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5342, 0.25, 0.25, 0.03417, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.3617, 0.7233, 1.728, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 109.1, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 842.3, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 428.1, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 531.5, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 234, modelled]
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
    Cost: [2, 0.9475, 0.2683, 0.5367, 0.4475, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 1, 22.36, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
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
    Cost: [2, 0.5475, 0.5167, 0.5167, 0.0475, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2433, 0.2433, 0.1187, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 10.68, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 11.08, modelled]
      - [TT, 64, 64, 262144, 1, 128, 18.56, modelled]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6275, 1.043, 1.043, 0.1275, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5342, 0.25, 0.25, 0.03417, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 41.5, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 72.87, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.6433, 0.6433, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 77.69, modelled]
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
    Cost: [2, 2.227, 0.3617, 0.7233, 1.728, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 109.1, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 842.3, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 428, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 531.6, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 233.9, modelled]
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
    Cost: [2, 0.9475, 0.2683, 0.5367, 0.4475, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 22.36, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 30.88, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 764, modelled]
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
    Cost: [2, 0.6275, 0.83, 0.83, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 16, 42.42, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2167, 0.2167, 0.0475, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 11.06, modelled]
      - [NN, 512, 8, 500000, 1, 127, 99.22, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 21.83, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2433, 0.2433, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 10.68, modelled]
      - [NN, 64, 64, 262144, 1, 128, 18.56, modelled]
      - [NN, 512, 512, 512, 1, 1, 3.887, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 7.409, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 11.61, modelled]
      - [NN, 676, 32, 4800, 1, 10, 6.588, modelled]
      - [NN, 32, 32, 32, 20000, 1, 36.15, modelled]
      - [NN, 128, 128, 128, 1, 1, 2.87, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.375, 0.75, 1.728, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 112.8, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 872.6, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 443.1, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 550.5, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 241.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 25.74, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 12.72, modelled]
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
    Cost: [2, 0.9475, 0.295, 0.59, 0.4475, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 24.23, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 11.84, modelled]
      - [NT, 768, 3072, 768, 1, 1, 10.89, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 43.58, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2833, 0.2833, 0.1187, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 11.89, modelled]
      - [NT, 64, 64, 262144, 1, 128, 19.86, modelled]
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
    Cost: [2, 0.5475, 0.7633, 0.7633, 0.1187, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.6433, 0.6433, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.3483, 0.6967, 1.728, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 105.4, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 812, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 412.9, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 512.7, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 226.6, modelled]
      - [TN, 50257, 512, 768, 1, 1, 48.83, modelled]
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
    Cost: [2, 0.9475, 0.25, 0.4833, 0.4475, 1.1, 2, 1]
    Entries:
      - [TN, 2048, 2048, 2048, 1, 1, 20.62, modelled]
      - [TN, 197, 197, 64, 384, 1, 11.48, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6275, 0.27, 0.27, 0.1275, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 17.9, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 8.716, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 20.33, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6275, 0.83, 0.83, 0.1275, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5275, 0.2167, 0.2167, 0.06875, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 9.127, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 9.102, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 24.06, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 25.22, modelled]
      - [TN, 16, 16, 1000000, 1, 245, 15.43, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5275, 0.7567, 0.7567, 0.06875, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.527, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5342, 0.25, 0.25, 0.03417, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5808, 0.3717, 0.3717, 0.08083, 1.1, 2, 1]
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
    Cost: [2, 2.227, 0.3617, 0.7233, 1.728, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 109.1, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 842.3, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 428.1, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 531.5, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 234, modelled]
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
    Cost: [2, 0.9475, 0.2683, 0.5367, 0.4475, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 1, 22.36, modelled]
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
    Cost: [2, 0.7342, 0.6433, 0.6433, 0.2342, 1.1, 2, 1]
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
    Cost: [2, 0.5475, 0.5167, 0.5167, 0.0475, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5475, 0.2433, 0.2433, 0.1187, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 10.68, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 11.08, modelled]
      - [TT, 64, 64, 262144, 1, 128, 18.56, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6275, 1.043, 1.043, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 1.374, 1.022, 2.043, 0.8742, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4227, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.377e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.479e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.983e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8497, modelled]
      - [NN, 1024, 1024, 1024, 1, 4, 81.93, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 543.4, modelled]
      - [NN, 512, 512, 512, 1, 8, 18.83, modelled]
      - [NN, 1760, 128, 1760, 1, 9, 39.45, modelled]
      - [NN, 4097, 4095, 4093, 1, 2, 4597, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 101, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 540, modelled]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.2567, 0.2567, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 44.26, modelled]
      - [NN, 64, 64, 262144, 1, 128, 144.5, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 88.94, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 223.9, modelled]
      - [NN, 512, 8, 500000, 1, 64, 596.6, modelled]
      - [NN, 676, 32, 4800, 1, 11, 20.44, modelled]
      - [NN, 16, 16, 16, 100000, 1, 175.9, modelled]
      - [NN, 32, 32, 32, 20000, 1, 143, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.948, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.2167, 0.2167, 0.1275, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 156.2, modelled]
      - [NN, 9, 9, 9, 200000, 1, 265.8, modelled]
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
    Cost: [2, 1.374, 1.022, 2.043, 0.8742, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 543.4, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4227, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.377e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.479e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.983e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 8497, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 81.93, modelled]
      - [NT, 768, 3072, 768, 1, 3, 153.7, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 212.6, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 179.7, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 273.7, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.2567, 0.2567, 0.1187, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 44.26, modelled]
      - [NT, 64, 64, 262144, 1, 128, 144.6, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.2167, 0.2167, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 1.374, 1.022, 2.043, 0.8742, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4270, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.401e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.493e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.992e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 8563, modelled]
      - [TN, 1024, 1024, 1024, 1, 4, 81.93, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 543.4, modelled]
      - [TN, 1001, 999, 1003, 1, 4, 81.56, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1320, modelled]
      - [TN, 197, 197, 64, 384, 1, 116.3, modelled]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.2567, 0.2567, 0.1187, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 128, 144.3, modelled]
      - [TN, 4096, 16, 4096, 1, 4, 43.98, modelled]
      - [TN, 4096, 1, 4096, 1, 8, 43.17, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 139.2, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 139.8, modelled]
      - [TN, 16, 16, 1000000, 1, 505, 57.39, modelled]
      - [TN, 67, 17, 13, 1, 1, 2.887, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.2167, 0.2167, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 1.374, 1.022, 2.043, 0.8742, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4227, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.377e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.479e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.983e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8497, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 81.93, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 543.4, modelled]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5475, 0.2567, 0.2567, 0.1187, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 43.98, modelled]
      - [TT, 64, 64, 262144, 1, 128, 144.5, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6275, 0.2167, 0.2167, 0.1275, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6275, 0.8833, 0.8833, 0.1275, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.9883, 1.977, 0.8742, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 8279, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 6.583e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.88e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.854e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.655e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 145, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1059, modelled]
      - [NN, 64, 64, 262144, 1, 512, 166.6, modelled]
      - [NN, 512, 512, 512, 1, 4, 27.39, modelled]
      - [NN, 1760, 128, 1760, 1, 9, 67.72, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 8757, modelled]
      - [NN, 35, 8457, 4096, 1, 11, 321.8, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 559.2, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5742, 0.3767, 0.3767, 0.1854, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 68.53, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 133.3, modelled]
      - [NN, 512, 8, 500000, 1, 64, 955.9, modelled]
      - [NN, 676, 32, 4800, 1, 11, 28.89, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 160.5, modelled]
      - [NN, 32, 32, 32, 20000, 1, 229.1, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.684, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.2167, 0.2167, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 205.7, modelled]
      - [NN, 9, 9, 9, 200000, 1, 291.4, modelled]
      - [NN, 16, 16, 16, 100000, 1, 274.9, modelled]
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
    Cost: [2, 1.374, 0.9883, 1.977, 0.8742, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1059, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 8279, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.583e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.88e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.854e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.655e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 145, modelled]
      - [NT, 64, 64, 262144, 1, 512, 166, modelled]
      - [NT, 768, 3072, 768, 1, 4, 267, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 397.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 353.6, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 535.4, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5742, 0.3767, 0.3767, 0.1854, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 68.52, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.2167, 0.2167, 0.2342, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.9883, 1.977, 0.8742, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 512, 167.1, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 8279, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6.583e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.88e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.854e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.655e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 145, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1059, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 142.8, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2445, modelled]
      - [TN, 197, 197, 64, 384, 1, 223.9, modelled]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5742, 0.3767, 0.3767, 0.1854, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 68.18, modelled]
      - [TN, 4096, 1, 4096, 1, 8, 66.77, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 221.3, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 222.5, modelled]
      - [TN, 16, 16, 1000000, 1, 505, 95.38, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.105, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.2167, 0.2167, 0.2342, 1.1, 2, 1]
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
    Cost: [2, 1.374, 0.9883, 1.977, 0.8742, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 8279, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 6.583e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.88e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.854e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.655e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 145, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1059, modelled]
      - [TT, 64, 64, 262144, 1, 512, 166.6, modelled]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.5742, 0.3767, 0.3767, 0.1854, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 68.18, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7342, 0.2167, 0.2167, 0.2342, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7342, 1.417, 1.417, 0.2342, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5275, 0.25, 0.25, 0.0275, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 40.74, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5508, 0.3717, 0.3717, 0.05083, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 71.61, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5742, 0.6433, 0.6433, 0.07417, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 76.42, modelled]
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
    Cost: [2, 0.7342, 0.25, 0.3367, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 91.88, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 709.9, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 317.9, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 420.8, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 202, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 16.51, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 10.7, modelled]
      - [NN, 512, 8, 500000, 1, 253, 63.81, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 20.02, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.2233, 0.2233, 0.07417, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 7.599, modelled]
      - [NN, 64, 64, 262144, 1, 256, 13.43, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 7.685, modelled]
      - [NN, 32, 32, 32, 20000, 1, 32.03, modelled]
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
    Cost: [2, 0.5742, 0.7633, 0.7633, 0.07417, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 860.5, modelled]
      - [NN, 35, 8457, 4096, 1, 16, 38.4, modelled]
      - [NN, 676, 32, 4800, 1, 38, 8.864, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5342, 0.1867, 0.1867, 0.03417, 1.1, 2, 1]
    Entries:
      - [NN, 1000000, 16, 16, 1, 1, 20.82, modelled]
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
    Cost: [2, 0.5342, 0.4867, 0.4867, 0.03417, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5242, 0.1867, 0.1867, 0.06042, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 7.825, modelled]
      - [NN, 512, 512, 512, 1, 1, 3.97, modelled]
      - [NN, 128, 128, 128, 1, 1, 2.753, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5508, 0.3717, 0.3717, 0.05083, 1.1, 2, 1]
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
    Cost: [2, 0.7342, 0.25, 0.4033, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 18.18, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 108.5, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 844, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 375.9, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 499, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 233.1, modelled]
      - [NT, 768, 3072, 768, 1, 1, 8.538, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 41.12, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 14.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.2833, 0.2833, 0.07417, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 8.94, modelled]
      - [NT, 64, 64, 262144, 1, 256, 14.33, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.7633, 0.7633, 0.07417, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 46.23, modelled]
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
    Cost: [2, 0.5342, 0.4867, 0.4867, 0.03417, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5242, 0.2467, 0.2467, 0.06042, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 8.954, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5275, 0.25, 0.25, 0.0275, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5742, 0.6433, 0.6433, 0.07417, 1.1, 2, 1]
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
    Cost: [2, 0.7342, 0.25, 0.27, 0.2342, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 75.48, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 576.9, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 260.8, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 343.5, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 172, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 14.97, modelled]
      - [TN, 50257, 512, 768, 1, 1, 35.05, modelled]
      - [TN, 197, 197, 64, 384, 1, 12.68, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.1633, 0.1633, 0.07417, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 12.71, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 6.269, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.7633, 0.7633, 0.07417, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 19.76, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5342, 0.4867, 0.4867, 0.03417, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.146, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5242, 0.1267, 0.1267, 0.06042, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 6.094, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 6.067, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 14.12, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 15.41, modelled]
      - [TN, 16, 16, 1000000, 1, 245, 10.63, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5275, 0.25, 0.25, 0.0275, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5508, 0.3717, 0.3717, 0.05083, 1.1, 2, 1]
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
    Cost: [2, 0.7342, 0.25, 0.3367, 0.2342, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 91.88, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 709.9, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 317.9, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 420.8, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 202, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 16.51, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5742, 0.2233, 0.2233, 0.07417, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 7.599, modelled]
      - [TT, 64, 64, 262144, 1, 256, 13.43, modelled]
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
    Cost: [2, 0.5742, 0.7633, 0.7633, 0.07417, 1.1, 2, 1]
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
    Cost: [2, 0.5342, 0.4867, 0.4867, 0.03417, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5242, 0.1867, 0.1867, 0.06042, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 7.245, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5242, 0.7267, 0.7267, 0.06042, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5742, 0.99, 0.99, 0.07417, 1.1, 2, 1]
