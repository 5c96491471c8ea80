# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: sm_90
Device:
  Name: "NVIDIA H200"
  Units: 132
  Gigahertz: 1.98
  GigabytesPerSecond: 4814.304
  CacheKilobytes: 61440
Costs: measured
Modelled: [h]
Kernels:
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7606, 2.479, 1.653, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 0.6636, 0.4424, 0.2949, 0.1439, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 5.617, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 13.11, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 20.51, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.19, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7606, 1.703, 1.135, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7283, 1.255, 0.8364, 0.1222, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 1.148, 1.364, 0.9091, 0.5424, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 1.148, 1.364, 0.9091, 0.5424, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 1.148, 1.364, 0.9091, 0.5424, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 0.7606, 0.6364, 0.4242, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 0.7606, 0.6364, 0.4242, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 0.7606, 0.6364, 0.4242, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [2, 0.7606, 0.6364, 0.4242, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [2, 0.7606, 0.5879, 0.3919, 0.1545, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 7058, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3105, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 18.46, modelled]
      - [TN, 64, 64, 262144, 1, 256, 29.89, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.7606, 1.412, 0.9414, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.7606, 1.412, 0.9414, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Occupancy: 2
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.148, 2.04, 2.04, 0.5424, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2344, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Occupancy: 2
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.148, 2.04, 2.04, 0.5424, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 122.1, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Occupancy: 2
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.148, 2.04, 2.04, 0.5424, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 48.72, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Occupancy: 2
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.148, 2.04, 2.04, 0.5424, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 48, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8253, 1.909, 1.273, 0.2192, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 48, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8253, 1.909, 1.273, 0.2192, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8899, 0.5879, 0.3919, 0.2838, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 940.8, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8899, 0.5879, 0.3919, 0.2838, 1.1, 2, 1]
    Entries:
      - [NT, 768, 3072, 768, 1, 1, 34.81, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 63.63, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 67.58, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8899, 0.5879, 0.3919, 0.2838, 1.1, 2, 1]
    Entries:
      - [TN, 50257, 512, 768, 1, 1, 265.8, modelled]
      - [TN, 197, 197, 64, 384, 1, 35.02, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.8899, 0.5879, 0.3919, 0.2838, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.7606, 0.6848, 0.4566, 0.1545, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 128.7, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.7606, 0.6848, 0.4566, 0.1545, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [48, 64, 64]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 16]
    Stages: 1
    Cost: [2, 0.7283, 1.388, 0.9253, 0.1222, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 8, 86.32, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [2, 0.6475, 0.5212, 0.5212, 0.1864, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 33, 190.8, modelled]
      - [NN, 676, 32, 4800, 1, 5, 9.985, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [2, 0.6475, 0.7152, 0.7152, 0.1864, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [2, 0.6475, 0.3919, 0.3919, 0.1864, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 14.27, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 40.29, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 40.61, modelled]
      - [TN, 16, 16, 1000000, 1, 261, 25.42, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [2, 0.6475, 0.5859, 0.5859, 0.1864, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6394, 0.6667, 0.6667, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6394, 0.6667, 0.6667, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6394, 0.6667, 0.6667, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6394, 0.6667, 0.6667, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [16, 1]
    Cost: [2, 0.696, 0.4081, 0.4081, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [2, 0.696, 0.4081, 0.4081, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [2, 0.696, 0.2727, 0.1818, 0.0899, 1.1, 2, 1]
    Entries:
      - [NN, 1000000, 16, 16, 1, 1, 25.6, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.696, 0.7091, 0.4727, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.696, 0.7091, 0.4727, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [2, 0.696, 0.2727, 0.1818, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.696, 0.7091, 0.4727, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [2, 0.696, 0.7091, 0.4727, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [128, 32, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [2, 0.7606, 0.9273, 0.6182, 0.1545, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [2, 0.6636, 0.2606, 0.1737, 0.05758, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 60.98, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.503, 0.3354, 0.05758, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 162.8, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.503, 0.3354, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [2, 0.6636, 0.2121, 0.1414, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [2, 0.6636, 0.2606, 0.1737, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.503, 0.3354, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [2, 0.7606, 0.3455, 0.2303, 0.1545, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 43.15, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7606, 0.9273, 0.6182, 0.1545, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7606, 0.9273, 0.6182, 0.1545, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7606, 0.9273, 0.6182, 0.1545, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.7606, 0.9273, 0.6182, 0.1545, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [1, 2, 1]
    Cost: [2, 0.696, 0.5051, 0.5051, 0.0899, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.8525, 0.8525, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.8525, 0.8525, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.8525, 0.8525, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.6636, 0.8525, 0.8525, 0.05758, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    InstructionShape: [16, 8, 8]
    LoadBytes: [1, 1]
    Cost: [2, 0.6475, 0.2545, 0.1697, 0.04141, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    InstructionShape: [16, 8, 8]
    LoadBytes: [1, 1]
    Cost: [2, 0.6475, 0.2545, 0.1697, 0.04141, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.218, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [1, 1, 1]
    Cost: [2, 0.696, 0.4424, 0.2949, 0.0899, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 35.54, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [8, 8]
    Stages: 4
    Async: 1
    Cost: [2, 0.7606, 0.7576, 0.5051, 0.2318, 1.1, 2, 1]
    Entries:
      - [NN, 64, 1024, 1024, 64, 1, 87.38, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [8, 8]
    Stages: 4
    Async: 1
    Cost: [2, 0.7606, 0.7576, 0.5051, 0.2318, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [0.7331, 1.521, 0.9455, 0.3794, 1.196, 0.7246, 2.941, 0.9109]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2.356, 1.28, 1.857, 1.209, 0.8892, 1.802, 1.72, 0.8061]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [1.899, 1.759, 1.656, 1.252, 0.9989, 1.382, 2.164, 0.8061]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 128, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [1.069, 0.7583, 1.157, 0.5835, 2.217, 1.477, 2.781, 0.8468]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Occupancy: 3
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [1.041, 0.5216, 1.415, 0.678, 1.442, 1.481, 3.22, 0.8182]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Occupancy: 3
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [1.292, 1.697, 1.472, 0.6675, 0.8838, 1.972, 2.714, 0.9606]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.622, 0.187, 1.458, 0.4286, 0.6778, 1.353, 2.861, 1.59]
    Entries:
      - [NN, 64, 1024, 1024, 64, 1, 153.5, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.078, 0.1461, 1.51, 0.4556, 0.2836, 1.831, 3.566, 1.656]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 306, measured]
      - [NT, 4096, 4096, 256, 1, 1, 156.3, measured]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.069, 0.1609, 0.9392, 0.5782, 0.6238, 1.107, 2.386, 1.641]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 1.86e+04, measured]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.925, 0.2184, 0.8977, 0.7035, 0.7259, 1.017, 2.308, 1.44]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 52.14, measured]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.967, 0.184, 1.175, 0.541, 0.2123, 1.259, 3.255, 1.626]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [1, 4, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [1.99, 0.3694, 1.898, 0.7603, 0.5597, 1.617, 2.485, 0.8404]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    Stages: 1
    Cost: [1.83, 0.2387, 0.6297, 0.2593, 0.08853, 1.014, 2.684, 0.8041]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 62.85, measured]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.551, 0.2741, 1.201, 0.2651, 0.2145, 1.357, 2.076, 0.7132]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [256, 16, 16]
    Waves: [8, 1, 1, 1]
    Lanes: [8, 4, 1]
    Stages: 1
    Cost: [1.254, 0.3661, 1.079, 0.4871, 0.6502, 0.7784, 2.188, 0.7992]
    Entries:
      - [NN, 1000000, 16, 16, 1, 1, 38.69, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [256, 16, 16]
    Waves: [8, 1, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.617, 0.6471, 1.109, 0.4794, 0.5684, 0.8682, 3.636, 0.865]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [256, 16, 16]
    Waves: [8, 1, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.423, 0.4349, 0.8668, 0.6519, 0.7744, 0.7999, 3.074, 0.7755]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [256, 8, 16]
    Waves: [2, 1, 2, 1]
    Lanes: [32, 1, 1]
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.48, 0.3233, 0.9664, 0.3916, 0.4781, 1.195, 4.841, 0.5923]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [8, 4, 1]
    Stages: 3
    Async: 1
    Cost: [2.143, 0.3161, 1.06, 0.3479, 0.2826, 3.217, 4.238, 0.8219]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 8, 64]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.781, 0.1067, 0.5292, 0.263, 0.2965, 1.006, 7.373, 1.61]
    Entries:
      - [NN, 512, 8, 500000, 1, 33, 240.8, measured]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 24, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [5.189, 0.1802, 0.9643, 0.42, 0.5753, 0.9518, 1.445, 1.344]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 24, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.712, 0.1815, 0.9198, 0.5283, 0.9072, 1.224, 2.574, 1.086]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 24, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.745, 0.1642, 1.261, 0.5219, 0.5467, 1.24, 3.871, 0.778]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 4, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.543, 0.1211, 0.8388, 0.1552, 0.2025, 0.986, 3.818, 1.615]
    Entries:
      - [TN, 4096, 16, 14336, 1, 4, 62.51, measured]
      - [TN, 16, 16, 1000000, 1, 521, 34.43, measured]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.953, 0.1186, 0.7065, 0.2497, 0.4646, 1.236, 2.46, 1.464]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 8.288, measured]
      - [NN, 1760, 128, 1760, 1, 3, 20.91, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.362, 0.1095, 0.7037, 0.2897, 0.3188, 1.579, 1.887, 1.66]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [1.965, 0.134, 0.725, 0.2906, 0.3758, 1.268, 2.448, 1.651]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.433, 0.116, 0.5684, 0.3011, 0.164, 1.266, 2.051, 1.627]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [2.009, 0.1342, 0.5047, 0.2805, 0.5559, 0.849, 2.744, 1.585]
    Entries:
      - [NN, 7680, 32, 2560, 1, 3, 31.47, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [2.661, 0.1311, 0.5114, 0.2991, 0.2088, 2.42, 2.998, 1.68]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [1.886, 0.1319, 0.7868, 0.2443, 0.5048, 1.05, 2.874, 1.577]
    Entries:
      - [TN, 1024, 1024, 1024, 1, 1, 44.74, measured]
      - [TN, 50257, 512, 768, 1, 1, 705.8, measured]
      - [TN, 64, 64, 262144, 1, 196, 49.39, measured]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [2.403, 0.1195, 0.4894, 0.2921, 0.1908, 1.312, 2.737, 1.63]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 4
    Async: 1
    Cost: [1.938, 0.1612, 0.5045, 0.3952, 0.6453, 1.106, 2.167, 1.387]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 48, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.086, 0.1493, 0.7175, 0.4234, 0.3899, 1.166, 4.888, 1.689]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2240, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 48, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 3
    Async: 1
    Cost: [2.104, 0.1516, 1.132, 0.4106, 0.303, 1.249, 6.823, 1.625]
    Entries:
      - [NT, 768, 3072, 768, 1, 1, 71.3, measured]
      - [NT, 8192, 8192, 32, 1, 1, 120.7, measured]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 48, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [4.332, 0.162, 0.7313, 0.4937, 0.6892, 0.8067, 7.007, 1.583]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 48, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.819, 0.1815, 0.7972, 0.528, 0.6069, 1.162, 1.943, 1.621]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 48, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.689, 0.1443, 1.193, 0.4677, 0.4919, 1.409, 4.007, 2.158]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [1.62, 0.1599, 1.176, 0.4027, 0.5576, 1.071, 3.251, 1.608]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: wide
    Stages: 4
    Async: 1
    Cost: [2.196, 0.1746, 0.6755, 0.4345, 0.4252, 1.454, 3.874, 2.384]
    Entries:
      - [TN, 14336, 4096, 4096, 1, 1, 8081, measured]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 4
    Async: 1
    Cost: [1.774, 0.1641, 1.041, 0.4908, 0.6274, 1.178, 4.388, 1.497]
    Entries:
      - [NN, 35, 8457, 4096, 1, 8, 95.52, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 4
    Async: 1
    Cost: [10.57, 0.1765, 1.047, 0.5308, 0.3673, 1.065, 2.534, 1.748]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 4
    Async: 1
    Cost: [6.598, 0.1604, 1.082, 0.4916, 0.5723, 1.29, 2.043, 2.424]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    Stages: 1
    Cost: [1.304, 0.1342, 0.9981, 0.1244, 0.259, 1.23, 2.058, 1.218]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.643, 0.1216, 0.7591, 0.1697, 0.2412, 1.073, 2.168, 1.292]
    Entries:
      - [NN, 676, 32, 4800, 1, 30, 11.01, measured]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.789, 0.1496, 0.5745, 0.1966, 0.1856, 0.7306, 2.188, 1.443]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.726, 0.1681, 0.9583, 0.3147, 0.3638, 1.085, 2.183, 1.28]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2.037, 0.1357, 1.095, 0.273, 0.2698, 1.01, 2.483, 1.353]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 136.6, measured]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LdsOutput: 1
    Stages: 1
    Cost: [1.943, 0.1712, 0.7099, 0.305, 0.3345, 1.164, 2.602, 1.61]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.786, 0.156, 0.7516, 0.333, 0.3738, 0.9476, 2.422, 1.217]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.964, 0.1891, 0.7627, 0.2644, 0.6726, 1.87, 2.724, 0.7018]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2623, measured]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2.389, 0.2108, 0.7603, 0.2744, 0.3945, 1.435, 2.591, 1.717]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: wide
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.84, 0.2056, 0.8056, 0.2745, 0.5463, 1.569, 2.791, 1.247]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [16, 8, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: wide
    Cost: [0.7721, 0.9752, 0.7038, 0.398, 0.08943, 1.135, 2.225, 0.6963]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.408, 0.7568, 0.6629, 0.3221, 0.08, 0.8753, 2.137, 0.6436]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.515, 0.2784, 0.5245, 0.2671, 0.1915, 0.9447, 2.647, 0.6746]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [32, 8, 128]
    Waves: [1, 1, 4, 1]
    OffsetBits: 64
    Instruction: wide
    Cost: [1.38, 0.2913, 0.7592, 0.2814, 0.08871, 1.126, 1.793, 0.6934]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 59.57, measured]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [32, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: wide
    Cost: [0.8698, 1.108, 0.632, 0.3014, 0.1546, 1.67, 2.368, 0.7296]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 4, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: wide
    Cost: [1.49, 0.3378, 0.7526, 0.2083, 0.1343, 1.098, 2.722, 0.6407]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 2.421, measured]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 4, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: wide
    Cost: [1.145, 0.4346, 0.8787, 0.1711, 0.07361, 1.172, 1.64, 0.6908]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.397, 0.7235, 0.8244, 0.3146, 0.1414, 0.6847, 2.264, 0.9199]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.156, 0.4522, 0.8252, 0.3109, 0.3968, 0.8985, 2.455, 0.7991]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [16, 1]
    Cost: [1.113, 0.4601, 0.9043, 0.1942, 0.4252, 1.085, 2.156, 0.6854]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [16, 1]
    Cost: [1.414, 0.9521, 0.6102, 0.2348, 0.3861, 1.844, 2.806, 0.7018]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.323, 0.4179, 0.8124, 0.1493, 0.4113, 1.113, 2.387, 0.5476]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.233, 0.387, 0.7122, 0.2405, 0.2466, 1.411, 1.462, 0.2433]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.142, 0.5532, 0.6802, 0.2422, 0.1124, 1.126, 2.434, 0.5044]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    Cost: [1.232, 0.5217, 0.634, 0.09573, 0.2178, 0.9737, 2.339, 0.8222]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 72.64, measured]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    Cost: [1.595, 0.3209, 0.3064, 0.1029, 0.1218, 0.9933, 1.754, 0.6418]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 67.04, measured]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 8, 16]
    Waves: [1, 1, 1, 4]
    EarlyLaunch: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.417, 0.6458, 0.575, 0.1141, 0.1513, 0.8431, 2.168, 0.6532]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    Cost: [0.8685, 1.148, 0.952, 0.2319, 0.8156, 1.198, 2.06, 0.6949]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.559, 1.303, 0.8582, 0.2741, 0.5965, 1.093, 1.362, 0.6952]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    EarlyLaunch: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.736, 0.07915, 0.3784, 0.1669, 0.08386, 0.8289, 1.753, 0.4497]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 1.925, measured]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    EarlyLaunch: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [1.288, 0.1122, 0.7213, 0.1011, 0.18, 1.269, 2.412, 0.4351]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    EarlyLaunch: 1
    LoadBytes: [1, 1]
    Cost: [0.5809, 1.056, 1.136, 0.2411, 0.0876, 1.237, 3.499, 0.3972]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [1.404, 0.5726, 0.535, 0.2877, 0.05448, 1.138, 2.039, 0.4567]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 1, 1024]
    Waves: [1, 1, 8, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    EarlyLaunch: 1
    Cost: [1.115, 1, 0.4923, 0.2824, 0.07519, 1.071, 1.439, 0.3964]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 18.23, measured]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [128, 2, 64]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [0.498, 1.696, 0.6552, 0.4618, 0.1239, 1.405, 2.176, 0.4041]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [128, 2, 64]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [0.7622, 1.832, 0.5569, 0.5027, 0.1038, 1.365, 2.072, 0.498]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [1, 2, 1]
    Cost: [0.3356, 1.236, 0.462, 0.593, 0.2343, 0.6186, 2.08, 0.4069]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 48.03, measured]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [0.6474, 1.631, 0.3376, 0.3171, 0.1693, 1.22, 2.08, 0.4333]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [0.6699, 1.284, 0.7069, 0.1723, 0.2337, 1.085, 2.08, 0.39]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.4985, 1.444, 0.1791, 0.1147, 0.1164, 1.133, 2.054, 0.421]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.5619, 1.127, 0.4973, 0.1396, 0.1612, 1.391, 1.973, 0.4179]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.4567, 1.913, 0.3048, 0.1062, 0.09418, 0.7763, 1.824, 0.3703]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.8498, 1.807, 0.3587, 0.0986, 0.1115, 0.9515, 2.08, 0.3859]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.464, 1.351, 0.1514, 0.08231, 0.1121, 0.9024, 2.004, 0.3577]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.507, 1.316, 0.3582, 0.09313, 0.1418, 1.02, 1.901, 0.3794]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.6845, 1.756, 0.3083, 0.1498, 0.117, 0.8342, 2.694, 0.3679]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 80.64, measured]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.8382, 1.762, 0.3246, 0.1371, 0.1294, 1.656, 2.715, 0.4585]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.494, 1.243, 0.2497, 0.1274, 0.149, 0.6671, 2.564, 0.3317]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.4893, 1.224, 0.4537, 0.1164, 0.177, 1.134, 3.246, 0.3962]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [0.9855, 1.544, 0.3963, 0.1205, 0.1403, 0.9115, 1.858, 0.5973]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [1.318, 0.525, 0.3107, 0.1259, 0.1392, 0.7446, 1.94, 0.5764]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [0.7696, 0.9424, 0.5533, 0.1257, 0.1522, 0.9673, 2.493, 0.5708]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [0.8643, 1.516, 0.2852, 0.0598, 0.0951, 1.016, 2.251, 0.6546]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: wide
    LoadBytes: [1, 1]
    Cost: [0.4828, 1.33, 0.3409, 0.05864, 0.08384, 0.9617, 2.802, 0.6285]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [1.251, 0.9725, 1.836, 0.7575, 1.942, 2.156, 4.102, 1.146]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [3.307, 0.7413, 1.413, 0.8775, 7.378, 0.9342, 1.653, 0.5103]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [0.9861, 0.9663, 1.787, 2.405, 5.279, 0.9602, 1.444, 0.5124]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2243, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2.411, 0.9763, 2.576, 1.755, 2.988, 2.096, 2.414, 0.5129]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 293.8, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [3.356, 0.6971, 0.8476, 0.5845, 0.6877, 1.889, 3.397, 0.5199]
    Entries:
      - [NT, 4096, 4096, 256, 1, 1, 163.3, measured]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.137, 0.6647, 0.7335, 0.6422, 2.821, 1.026, 4.196, 0.9342]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 52.58, measured]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [0.7422, 0.5687, 0.6957, 0.5813, 3.404, 1.841, 2.803, 0.5068]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [8.679, 0.5702, 0.5407, 0.6421, 3.214, 1.027, 2.137, 1.371]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [4, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [2.853, 0.6066, 0.4847, 0.5956, 2.726, 0.5523, 7.376, 0.5112]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [4, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [3.297, 0.9704, 0.7113, 0.5938, 0.771, 1.918, 3.68, 0.5219]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [4, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [0.7882, 8.211, 0.4702, 0.6182, 1.647, 1.232, 1.627, 0.5096]
    Entries:
      - [TN, 1024, 1024, 1024, 1, 1, 41.87, measured]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [4, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 2
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.239, 0.5889, 0.5029, 0.6085, 2.304, 2.682, 2.625, 0.5161]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 3
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.961, 0.6675, 0.5223, 0.3083, 0.7881, 1.306, 4.855, 0.4348]
    Entries:
      - [NN, 1760, 128, 1760, 1, 7, 22.82, measured]
      - [NN, 64, 1024, 1024, 64, 1, 181.8, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 3
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [10.43, 0.3836, 0.4071, 0.3659, 0.6045, 2.25, 5.065, 0.8349]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 129.9, measured]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 3
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.804, 0.3692, 0.3684, 0.325, 1.319, 1.207, 3.783, 0.5075]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 3
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [6.339, 0.4022, 0.4653, 0.3554, 1.412, 1.026, 4.133, 1.117]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2.579, 3.235, 0.7402, 0.3016, 0.3678, 1.281, 3.206, 0.4885]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [0.9628, 0.397, 1.307, 0.234, 1.896, 1.124, 3.444, 0.9226]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.939, 0.4884, 0.5757, 0.3197, 0.2966, 1.443, 7.382, 0.5353]
    Entries:
      - [NT, 8192, 8192, 32, 1, 1, 154.6, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [8.773, 0.3794, 0.6009, 0.3537, 0.5328, 2.11, 8.65, 0.592]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2.041, 0.4453, 0.5285, 0.321, 0.7478, 1.217, 4.805, 0.5051]
    Entries:
      - [TN, 50257, 512, 768, 1, 1, 802.7, measured]
      - [TN, 197, 197, 64, 384, 1, 90.21, measured]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.754, 0.4537, 0.5519, 0.3045, 1.046, 1.694, 4.656, 0.5829]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Occupancy: 4
    LdsOutput: 1
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.859, 0.4407, 0.4815, 0.3688, 1.085, 0.9199, 8.776, 0.9402]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [2.023, 0.2986, 0.4155, 0.3352, 1.097, 1.076, 7.165, 0.5188]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 8.363, measured]
      - [NN, 7680, 32, 2560, 1, 1, 41.39, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [2.239, 0.3148, 0.5477, 0.3039, 1.021, 2.371, 5.182, 0.5457]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.852, 0.2651, 0.3739, 0.3416, 1.089, 1.224, 4.754, 0.5073]
    Entries:
      - [TN, 64, 64, 262144, 1, 131, 73.57, measured]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [0.7299, 0.3463, 0.22, 0.3982, 2.281, 1.056, 4.809, 0.6159]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 4
    Async: 1
    PrefetchLocal: 1
    Cost: [1.956, 0.2881, 0.2972, 0.3401, 1.089, 2.323, 4.117, 0.5519]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.461, 2.204, 0.7336, 0.4146, 1.035, 2.002, 3.508, 0.4984]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.162, 0.3963, 0.9878, 0.3203, 3.943, 0.7065, 7.948, 0.5126]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2908, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.47, 1.385, 0.8885, 0.439, 1.005, 1.691, 4.117, 0.5426]
    Entries:
      - [NT, 768, 3072, 768, 1, 1, 70.43, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [8.447, 0.4226, 0.6115, 0.5073, 0.9448, 2.371, 4.699, 0.5186]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.826, 0.6511, 0.6079, 0.4381, 2.471, 1.288, 3.593, 0.5069]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 2.04e+04, measured]
      - [TN, 14336, 4096, 4096, 1, 1, 9028, measured]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [0.7108, 1.382, 0.6442, 0.4741, 1.753, 0.9331, 2.954, 0.3646]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [1.077, 0.5492, 0.7628, 0.4862, 2.311, 1.155, 7.225, 0.5107]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [32, 16, 32]
    Waves: [2, 1, 2, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 4
    Async: 1
    Cost: [1.969, 0.2014, 0.243, 0.1954, 0.3173, 1.064, 3.565, 0.8624]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 16, 32]
    Waves: [4, 1, 2, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.703, 0.2281, 0.4786, 0.2807, 0.4559, 1.119, 6.096, 0.5106]
    Entries:
      - [TN, 4096, 16, 14336, 1, 4, 114.4, measured]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 16, 32]
    Waves: [4, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.217, 0.268, 0.4254, 0.3252, 1.149, 1.082, 4.751, 0.9096]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 24, 16]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.65, 0.3233, 0.5636, 0.2974, 1.034, 1.156, 5.538, 0.4822]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.604, 0.6512, 0.3297, 0.1989, 0.184, 1.147, 4.796, 0.5057]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 2.613, measured]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.601, 0.4471, 0.4966, 0.1924, 0.2144, 1.379, 3.984, 0.3389]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.77, 0.1803, 0.4066, 0.2271, 0.4411, 1.059, 3.04, 0.671]
    Entries:
      - [TN, 16, 16, 1000000, 1, 521, 64.3, measured]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2.021, 0.2155, 0.5208, 0.2106, 0.3979, 1.176, 6.166, 0.6398]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2.045, 0.2557, 0.4705, 0.2107, 0.2564, 2.758, 5.32, 0.5212]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 48, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.597, 0.3364, 0.6563, 0.284, 0.7299, 0.923, 4.561, 0.482]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 48, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 3
    Async: 1
    Cost: [1.583, 0.4441, 0.7517, 0.3079, 0.8432, 0.8454, 7.524, 0.5728]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [48, 64, 16]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [1.874, 0.2872, 0.59, 0.2648, 0.5121, 1.252, 8.294, 0.5013]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 64, 16]
    Waves: [1, 2, 2, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [2.274, 0.2529, 0.3601, 0.17, 0.4532, 1.138, 11.41, 0.4416]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.713, 0.2242, 0.4191, 0.273, 0.3866, 1.127, 5.179, 0.5144]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.37, 0.2127, 0.8312, 0.2714, 0.4294, 0.8241, 4.346, 0.5027]
    Entries:
      - [NN, 676, 32, 4800, 1, 22, 16.99, measured]
      - [NN, 32, 32, 32, 20000, 1, 115.8, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 1
    Cost: [1.728, 0.271, 0.6096, 0.3066, 0.2302, 0.5261, 5.067, 0.5064]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.156, 0.7719, 0.722, 0.29, 0.32, 0.5349, 4.746, 0.4918]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.477, 0.2631, 0.8891, 0.2654, 0.3964, 0.6171, 4.082, 0.4984]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.5765, 1.378, 1.022, 0.408, 0.6226, 0.881, 5.134, 0.7898]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [3.012, 1.777, 1.117, 0.3645, 0.4951, 0.8347, 2.506, 0.5928]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.285, 0.4905, 1.279, 0.3321, 0.8442, 0.7749, 4.022, 0.5396]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.9924, 0.3738, 1.332, 0.4376, 2.283, 1.001, 3.913, 0.5233]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 122.7, measured]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.461, 0.3732, 0.7921, 0.3207, 1.336, 1.144, 5.425, 0.5397]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [1.185, 0.6063, 0.6205, 0.25, 0.2748, 1.041, 3.768, 1.277]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 141.8, measured]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.6876, 1.521, 0.5887, 0.3276, 0.08931, 1.027, 3.864, 0.8872]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.9907, 0.6788, 0.846, 0.3785, 0.1454, 1.051, 4.544, 0.8915]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.6556, 0.8483, 0.7688, 0.3291, 0.04888, 1.083, 3.149, 0.8921]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [0.8034, 0.8394, 0.7131, 0.3377, 0.04694, 1.088, 3.036, 0.8921]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 112.7, measured]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.839, 1.103, 0.6459, 0.3142, 0.05919, 1.034, 5.448, 0.4496]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.32, 0.8367, 0.4631, 0.4159, 0.0913, 1.078, 4.716, 0.4173]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.311, 0.5443, 0.6912, 0.4626, 0.1539, 0.9896, 3.671, 0.8637]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [0.7745, 0.8927, 0.7201, 0.2298, 0.489, 0.5779, 4.662, 0.8649]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.8074, 1.095, 0.7675, 0.5144, 0.07308, 0.8022, 5.429, 0.6373]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.8551, 0.909, 1.189, 0.1904, 0.6593, 1.032, 2.951, 0.871]
    Entries:
      - [NN, 512, 8, 500000, 1, 132, 473, measured]
      - [NN, 1000000, 16, 16, 1, 1, 67.42, measured]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.9192, 1.237, 0.9877, 0.2857, 0.6391, 1.032, 4.266, 0.8946]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.6004, 1.282, 0.9306, 0.2613, 0.8292, 1.031, 4.737, 0.7853]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.8413, 0.3606, 1.378, 0.1316, 0.7904, 1.133, 4.627, 0.4381]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [1.011, 0.751, 0.6328, 0.3231, 0.2244, 0.9191, 4.512, 0.8981]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.739, 0.8819, 0.6644, 0.2328, 0.05585, 1.295, 6.388, 0.5692]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.6324, 1.283, 0.9569, 0.4558, 0.9289, 0.9048, 3.75, 0.6994]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.061, 0.1142, 1.007, 0.1704, 0.2091, 0.9821, 4.82, 0.2692]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.398, 0.1713, 0.6656, 0.1971, 0.1027, 1.058, 4.626, 0.3251]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 1.936, measured]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.497, 0.1032, 0.7202, 0.2091, 0.1453, 0.6899, 3.333, 0.3755]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 256]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    EarlyLaunch: 1
    LoadBytes: [1, 1]
    Cost: [1.006, 1.072, 0.4315, 0.2765, 0.07331, 1.168, 2.986, 0.7434]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 1, 256]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    EarlyLaunch: 1
    LoadBytes: [1, 1]
    Cost: [1.751, 0.4891, 0.3656, 0.3864, 0.04876, 0.7442, 4.518, 0.8891]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [0.6765, 0.9437, 1.009, 0.586, 0.03596, 1.085, 2.567, 0.8853]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 33.54, measured]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [64, 2, 64]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    LoadBytes: [16, 1]
    Cost: [0.7396, 1.048, 0.7419, 0.2556, 0.05439, 1.105, 3.917, 0.8937]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [1.086, 0.6657, 0.5357, 0.3174, 0.1205, 1.448, 4.648, 0.8043]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 113.9, measured]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [0.8756, 0.7614, 0.6079, 0.1803, 0.1803, 1.512, 4.648, 1.401]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.8096, 2.032, 0.3531, 0.2309, 0.1637, 1.073, 4.559, 0.8068]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.8041, 1.361, 0.33, 0.1338, 0.0723, 0.9092, 4.648, 0.872]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.7854, 0.8456, 0.3277, 0.1789, 0.05715, 0.438, 4.648, 0.6128]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.8161, 1.388, 0.321, 0.1351, 0.09657, 0.7465, 4.648, 0.8047]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [0.9604, 0.6006, 0.6757, 0.2223, 0.06898, 1.055, 3.877, 1.275]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 111.4, measured]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [1.406, 0.7099, 0.6313, 0.1906, 0.1095, 1.141, 4.043, 0.8753]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [16, 16, 12]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    InstructionShape: [16, 8, 4]
    LoadBytes: [1, 1]
    Cost: [0.796, 0.8455, 0.6518, 0.186, 0.09013, 0.9709, 5.086, 0.7832]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.6186, 1.009, 0.4376, 0.0764, 0.09131, 1.245, 5.622, 0.3954]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [16, 8, 8]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.7565, 1.04, 0.4062, 0.0957, 0.09777, 0.8427, 4.03, 0.8107]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [0.4392, 2.024, 1.048, 0.5076, 0.2016, 1.203, 2.871, 1.023]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 8, 128]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.5471, 2.448, 0.6625, 0.2935, 0.08083, 1.057, 3.032, 1.161]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 16, 64]
    Waves: [2, 1, 2, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.834, 0.4784, 0.6624, 0.1809, 0.2489, 0.9389, 1.771, 0.9681]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 16, 64]
    Waves: [2, 1, 2, 1]
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.728, 1.251, 0.6498, 0.1734, 0.5893, 1.055, 2.42, 0.9665]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2475, 1.912, 0.7876, 0.2791, 0.4023, 1.268, 4.639, 0.9572]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2348, 2.675, 0.7659, 0.2691, 0.3256, 1.242, 4.477, 0.3615]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 24, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.217, 1.83, 0.9378, 0.2619, 0.537, 1.169, 3.841, 1.622]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [256, 8, 32]
    Waves: [8, 1, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [0.4425, 2.265, 0.3149, 0.3264, 0.1616, 1.036, 4.211, 1.06]
    Entries:
      - [NN, 512, 8, 500000, 1, 132, 123.4, measured]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [256, 8, 32]
    Waves: [8, 1, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [0.448, 1.396, 0.8852, 0.2875, 0.1424, 0.9581, 3.381, 1.059]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.345, 0.5551, 0.5159, 0.2114, 0.4164, 1.133, 1.755, 1.071]
    Entries:
      - [TN, 4096, 16, 14336, 1, 2, 32.3, measured]
      - [TN, 16, 16, 1000000, 1, 489, 20.26, measured]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.357, 1.726, 0.9437, 0.2668, 0.1783, 0.6591, 4.168, 0.7787]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.717, 0.6963, 0.4342, 0.339, 0.1162, 0.9561, 1.768, 1.018]
    Entries:
      - [NN, 1760, 128, 1760, 1, 1, 10.27, measured]
      - [NN, 7680, 32, 2560, 1, 1, 14.86, measured]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.581, 0.4519, 0.5109, 0.2405, 0.3237, 1.56, 2.373, 1.063]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.369, 0.983, 0.7326, 0.2041, 0.4459, 0.9654, 2.101, 0.9711]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 64]
    Waves: [1, 1, 4, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.6469, 2.132, 0.794, 0.1896, 0.2224, 1.092, 2.212, 1.182]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 32, 128]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [0.3945, 2.379, 0.4704, 0.4522, 0.1302, 5.939, 2.99, 1.188]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 32, 128]
    Waves: [2, 1, 4, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.892, 0.9246, 0.5739, 0.3643, 0.9579, 1.405, 1.881, 1.044]
    Entries:
      - [TN, 64, 64, 262144, 1, 128, 22.03, measured]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 32, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [1.833, 0.5868, 0.3113, 0.2095, 0.1386, 1.022, 2.156, 1.057]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 4.603, measured]
      - [NN, 64, 1024, 1024, 64, 1, 46.14, measured]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2795, 2.031, 0.6985, 0.1511, 0.4145, 1.118, 2.717, 1.144]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 32, 32]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.3559, 2.34, 0.6487, 0.1603, 0.2798, 1.21, 3.498, 1.041]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2797, 3.085, 0.8489, 0.2815, 0.6743, 1.067, 2.468, 0.7015]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 48, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [0.773, 1.124, 0.6006, 0.2041, 0.7739, 1.412, 5.812, 1.057]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [48, 64, 64]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [1.072, 0.647, 0.8119, 0.2047, 0.4053, 2.127, 3.724, 1.14]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.7214, 1.319, 0.7867, 0.2258, 0.7736, 1.119, 2.99, 0.9498]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [48, 64, 32]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2157, 3.05, 0.7789, 0.2003, 0.4057, 1.275, 2.165, 0.9315]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 64, 64]
    Waves: [1, 2, 2, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [0.2383, 2.129, 0.4167, 0.1705, 0.1345, 1.704, 4.122, 1.079]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 64, 32]
    Waves: [1, 2, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.3259, 2.252, 0.6418, 0.1602, 0.2336, 1.456, 2.48, 0.7756]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [16, 64, 128]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [0.6374, 0.7514, 1.109, 0.2179, 0.1241, 1.338, 4.89, 1.008]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [16, 64, 128]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [1.341, 0.8241, 0.7151, 0.5204, 0.1607, 1.1, 2.254, 1.05]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 1
    Cost: [0.7646, 0.7821, 0.6154, 0.09813, 0.06018, 1.045, 2.364, 1.084]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 33.41, measured]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [0.3302, 1.768, 0.6126, 0.143, 0.1066, 0.9973, 3.635, 0.9337]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [1.189, 0.5662, 0.5986, 0.146, 0.2081, 1.268, 2.077, 0.9941]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 32, 32]
    Waves: [4, 1, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.2185, 1.297, 0.7256, 0.1348, 0.0927, 0.7559, 3.694, 0.9939]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 40.45, measured]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.2067, 2.014, 0.8133, 0.2485, 0.4282, 1.483, 2.709, 0.6868]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.5518, 1.581, 0.6028, 0.1366, 0.2235, 1.405, 2.345, 1.065]
    Entries:
      - [NT, 8192, 8192, 32, 1, 1, 63.71, measured]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.374, 1.841, 0.7263, 0.2834, 0.349, 1.911, 2.732, 0.7361]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.1812, 2.718, 0.7769, 0.2678, 0.2312, 1.267, 2.608, 0.9807]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.3146, 1.911, 0.5945, 0.09237, 0.2677, 2.051, 2.676, 0.7367]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.2029, 1.75, 0.6043, 0.143, 0.3889, 1.611, 3.099, 0.589]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.2551, 2.179, 0.5736, 0.1284, 0.2254, 1.825, 2.208, 0.3709]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 8, 512]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.2949, 2.001, 0.5719, 0.5277, 0.09581, 1.358, 1.798, 0.4357]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 8, 512]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [0.6762, 0.9229, 0.7633, 0.3247, 0.06801, 1.144, 2.471, 1.14]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 31.02, measured]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 8, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.3549, 1.315, 0.8528, 0.3013, 0.12, 1.013, 2.438, 1.138]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [1.5, 0.4724, 0.6043, 0.3861, 0.2397, 0.8988, 2.318, 2.116]
    Entries:
      - [NN, 676, 32, 4800, 1, 4, 8.88, measured]
      - [NN, 128, 128, 128, 1, 1, 2.496, measured]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [1.258, 0.8076, 0.6317, 0.5046, 0.5613, 0.7174, 2.027, 1.045]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [32, 16, 256]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [1.632, 0.871, 1.088, 0.3526, 0.2226, 0.7822, 1.326, 1.079]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    OffsetBits: 64
    EarlyLaunch: 1
    Instruction: matrix
    Cost: [1.31, 0.3575, 0.7559, 0.2137, 0.09445, 1.051, 1.636, 1.145]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.483, 0.5766, 0.7361, 0.2841, 0.1136, 0.7877, 2.083, 0.9291]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [16, 16, 128]
    Waves: [1, 1, 8, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.608, 0.9136, 0.7191, 0.2906, 0.08048, 0.8409, 1.302, 0.9623]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [16, 1]
    Cost: [0.5734, 1.263, 0.6304, 0.1858, 0.1372, 1.1, 2.187, 1.221]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [256, 8, 16]
    Waves: [8, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.4237, 1.292, 0.6588, 0.1147, 0.3379, 1.109, 1.748, 1.018]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.4526, 0.9075, 0.648, 0.06289, 0.1516, 1.13, 2.113, 1.728]
    Entries:
      - [NN, 1000000, 16, 16, 1, 1, 20.3, measured]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.365, 1.583, 0.6418, 0.1951, 0.203, 1.156, 2.115, 1.327]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.041, 0.8067, 0.7252, 0.05711, 0.4469, 1.319, 2.548, 1.349]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2784, 1.382, 0.5113, 0.299, 0.1569, 0.778, 2.85, 0.9275]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    Cost: [0.2448, 1.233, 0.5758, 0.09887, 0.2475, 0.859, 2.758, 0.9435]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    OffsetBits: 64
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2784, 1.952, 0.5726, 0.2487, 0.1846, 1.225, 2.668, 0.823]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [0.2685, 1.214, 0.5236, 0.0453, 0.2043, 0.8142, 2.306, 0.9667]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 53.26, measured]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.3266, 1.23, 0.7495, 0.05013, 0.3482, 1.422, 2.082, 1.143]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [0.2736, 1.449, 0.3174, 0.09181, 0.1201, 0.8401, 2.546, 1.143]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.243, 1.39, 0.4356, 0.1368, 0.07754, 0.8105, 4.007, 1.042]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 1.979, measured]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [0.2607, 1.652, 0.5091, 0.03464, 0.3495, 1.392, 2.357, 1.039]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    Cost: [0.3389, 1.127, 0.6646, 0.08779, 0.2553, 1.196, 2.308, 1.383]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.8634, 1.376, 0.7163, 0.3463, 0.133, 1.509, 1.977, 1.066]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.6421, 1.396, 0.8576, 0.08453, 0.4388, 1.253, 2.608, 1.326]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [0.2462, 1.429, 0.6683, 0.3074, 0.2652, 0.933, 3.637, 0.9652]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [32, 32, 16]
    Waves: [1, 1, 1, 4]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [1.116, 0.8813, 1.08, 0.05516, 0.6838, 0.7413, 1.913, 1.002]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [0.4294, 1.051, 0.9256, 0.1685, 0.1031, 1.739, 1.058, 1.589]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    LoadBytes: [1, 1]
    Cost: [3.097, 0.5383, 0.2738, 0.2375, 0.1407, 1.291, 1.312, 0.8188]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [4, 1, 2048]
    Waves: [1, 1, 8, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    EarlyLaunch: 1
    Cost: [0.2596, 1.027, 0.9882, 0.3614, 0.1045, 1.246, 1.296, 1.179]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 11.02, measured]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [1, 2, 1]
    Cost: [0.2357, 1.138, 0.4855, 0.3543, 0.3456, 1.074, 1.623, 1.1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [1, 4, 1]
    Cost: [0.2575, 1.45, 0.7628, 0.05338, 0.2272, 1.9, 2.555, 2.165]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [0.2338, 1.3, 0.7296, 0.0742, 0.5006, 1.449, 2.768, 1.351]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 8]
    Lanes: [4, 1, 1]
    LoadBytes: [1, 1]
    Cost: [0.303, 1.41, 0.6877, 0.05315, 0.2251, 1.814, 3.029, 1.73]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.2502, 1.405, 0.4544, 0.04087, 0.2302, 1.069, 3.402, 1.136]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.2421, 1.323, 0.1974, 0.0663, 0.1863, 0.5315, 1.562, 0.6565]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [8, 6, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [0.258, 1.195, 0.9191, 0.02069, 0.1814, 0.7583, 3.021, 0.8508]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.2929, 1.513, 0.5103, 0.07275, 0.2419, 1.053, 2.869, 1.025]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 85.15, measured]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 5]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    LoadBytes: [1, 1]
    Cost: [0.2479, 1.477, 1.049, 0.04267, 0.2538, 0.9786, 3.082, 1.074]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [1, 1, 1]
    Cost: [0.2368, 1.093, 0.58, 0.1153, 0.2094, 1.184, 1.652, 7.227]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 26.33, measured]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.2437, 4.078, 0.6969, 0.7233, 1.349, 2.214, 1.772, 1.569]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 882.9, measured]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.2158, 4, 0.7717, 0.4634, 1.505, 1.993, 1.818, 1.128]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 48.29, measured]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.2486, 4.266, 0.7424, 0.9056, 1.482, 1.105, 2.541, 0.9905]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 26.18, measured]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Cost: [0.2777, 4.527, 0.5977, 0.867, 2.163, 1.344, 1.58, 0.9521]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [0.3142, 3.017, 0.6999, 0.5186, 1.735, 2.149, 4.461, 2.779]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 504, measured]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [0.473, 3.234, 0.8579, 0.5034, 1.158, 1.919, 21.34, 19.85]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 66.02, measured]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [0.3467, 4.022, 0.6991, 0.5652, 0.4949, 2.764, 3.22, 2.252]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [0.2425, 1.649, 0.813, 0.1827, 0.4831, 0.8011, 4.554, 0.9726]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [4, 4]
    LdsOutput: 1
    Stages: 3
    Async: 1
    Cost: [0.2045, 1.789, 0.6438, 0.1987, 0.4241, 1.429, 3.697, 0.6458]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.2644, 2.291, 0.6633, 0.2512, 0.4848, 0.7809, 2.752, 1.051]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.2702, 2.422, 0.9427, 0.29, 1.01, 1.498, 2.164, 1.142]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.4298, 2.168, 0.8226, 0.1463, 0.5802, 2.347, 2.354, 1.056]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.1854, 3.394, 0.7405, 0.2905, 0.338, 1.144, 2.915, 1.044]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.2403, 2.336, 0.7355, 0.251, 0.4442, 1.262, 2.885, 1.059]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.9591, 0.8347, 0.8922, 0.318, 0.1963, 1.088, 3.089, 0.9991]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.4767, 1.545, 1.172, 0.3287, 0.4121, 1.206, 2.405, 0.9843]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [0.1906, 2.4, 1.053, 0.4923, 0.3869, 1.434, 3.689, 0.9915]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LdsOutput: 1
    Stages: 1
    Cost: [0.314, 1.518, 0.9345, 0.271, 0.2572, 1.227, 3.375, 1.145]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [1.015, 1.234, 0.3646, 0.3029, 0.08408, 2.788, 3.88, 1.13]
    Entries:
      - [NT, 768, 3072, 768, 1, 1, 18.91, measured]
      - [NT, 4096, 4096, 256, 1, 1, 42.96, measured]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 4
    Async: 1
    Cost: [0.5149, 1.266, 0.6305, 0.2595, 0.8834, 1.468, 4.087, 1.053]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 3836, measured]
      - [TN, 14336, 4096, 4096, 1, 1, 1735, measured]
      - [TN, 1024, 1024, 1024, 1, 1, 11.32, measured]
      - [TN, 50257, 512, 768, 1, 1, 196.9, measured]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [48, 64, 64]
    Waves: [1, 4, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 16]
    Stages: 1
    Cost: [0.6013, 1.465, 0.8824, 0.3977, 0.1736, 1.217, 2.436, 1.245]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 40.51, measured]
