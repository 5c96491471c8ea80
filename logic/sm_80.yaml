# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, measured or modelled.
Version: 1
Arch: sm_80
Device:
  Name: "A100"
  Units: 108
  Gigahertz: 1.41
  GigabytesPerSecond: 1555
  CacheKilobytes: 40960
Costs: modelled
Kernels:
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.25, 2.068, 1.379, 0.3986, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 2.339, 3.365, 3.365, 1.488, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 9652, modelled]
      - [NN, 1760, 128, 1760, 1, 14, 85, modelled]
      - [NN, 1536, 128, 2048, 1, 16, 84.99, modelled]
      - [NN, 4096, 256, 1024, 1, 3, 190.2, modelled]
      - [NN, 1536, 1536, 1536, 1, 3, 529.8, modelled]
      - [NN, 128, 128, 64, 512, 1, 103.9, modelled]
      - [NN, 512, 512, 64, 96, 1, 276.1, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 2.339, 3.296, 3.296, 1.488, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 1289, modelled]
      - [NT, 768, 3072, 768, 1, 3, 284.2, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 403.1, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 612.7, modelled]
      - [NT, 2048, 128, 1536, 1, 12, 83.76, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 2.339, 3.433, 3.433, 1.488, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 7.474e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.347e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 193, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2850, modelled]
      - [TN, 197, 197, 64, 384, 1, 275.7, modelled]
      - [TN, 4096, 96, 8192, 1, 13, 661.6, modelled]
      - [TN, 3072, 128, 1536, 1, 9, 112, modelled]
      - [TN, 4096, 256, 2048, 1, 3, 355.4, modelled]
      - [TN, 128, 1536, 4096, 1, 18, 143.2, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 2.339, 3.365, 3.365, 1.488, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.613, 2.987, 1.991, 0.7617, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.156e+04, modelled]
      - [NN, 6144, 48, 6144, 1, 13, 444.8, modelled]
      - [NN, 3072, 768, 128, 1, 1, 58.8, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.613, 2.987, 1.991, 0.7617, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 5, 544.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.613, 2.987, 1.991, 0.7617, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 5, 209.3, modelled]
      - [TN, 4096, 48, 1024, 1, 10, 65.64, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.613, 2.987, 1.991, 0.7617, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 1.759, 0.7035, 0.1262, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 2, 39.26, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 162.3, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 500.9, modelled]
      - [NN, 676, 32, 4800, 1, 38, 35.27, modelled]
      - [NN, 32, 32, 32, 20000, 1, 244, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 937.2, modelled]
      - [NN, 1024, 24, 4096, 1, 26, 40.76, modelled]
      - [NN, 8192, 32, 4096, 1, 10, 272.6, modelled]
      - [NN, 1536, 96, 1024, 1, 3, 44.14, modelled]
      - [NN, 768, 64, 1024, 1, 8, 20.54, modelled]
      - [NN, 768, 128, 768, 1, 4, 27.04, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 1.759, 0.7035, 0.1262, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 32, 512, 1, 8, 16.24, modelled]
      - [NT, 2048, 64, 768, 1, 4, 31.88, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 1.759, 0.7035, 0.1262, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 216, 256.3, modelled]
      - [TN, 3072, 24, 1024, 1, 8, 33.76, modelled]
      - [TN, 1024, 32, 1536, 1, 12, 21.15, modelled]
      - [TN, 256, 256, 256, 1, 8, 11.73, modelled]
      - [TN, 64, 3072, 1024, 1, 4, 57.57, modelled]
      - [TN, 64, 512, 512, 96, 1, 365.3, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 1.759, 0.7035, 0.1262, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 0.9362, 0.6241, 0.1262, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 243, 1060, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 148.7, modelled]
      - [NN, 128, 128, 128, 1, 8, 7.142, modelled]
      - [NN, 2048, 1, 1536, 1, 24, 18.98, modelled]
      - [NN, 1024, 2, 1024, 1, 64, 10.11, modelled]
      - [NN, 1024, 4, 2048, 1, 26, 15.18, modelled]
      - [NN, 4096, 8, 1536, 1, 14, 36.31, modelled]
      - [NN, 3072, 16, 3072, 1, 20, 73.5, modelled]
      - [NN, 512, 4, 1024, 1, 64, 8.249, modelled]
      - [NN, 768, 16, 512, 1, 16, 9.209, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 0.9362, 0.6241, 0.1262, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 24, 12.79, modelled]
      - [NT, 2048, 16, 768, 1, 12, 18.48, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 0.9362, 0.6241, 0.1262, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 16, 272.3, modelled]
      - [TN, 4096, 16, 14336, 1, 10, 403.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.055, modelled]
      - [TN, 1024, 16, 1536, 1, 20, 18.14, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9773, 0.9362, 0.6241, 0.1262, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.8879, 0.4596, 0.4596, 0.03688, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 54.28, modelled]
      - [TN, 16, 16, 1000000, 1, 27, 170, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 60.41, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 105.4, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 18.33, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 8.968, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9773, 0.5362, 0.3574, 0.1262, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 332.5, modelled]
      - [NN, 9, 9, 9, 200000, 1, 660.3, modelled]
      - [NN, 16, 16, 16, 100000, 1, 473.7, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9773, 0.5362, 0.3574, 0.1262, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9773, 0.5362, 0.3574, 0.1262, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9773, 0.5362, 0.3574, 0.1262, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.613, 5.438, 3.626, 0.7617, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 4.596, 1.838, 0.217, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 562.9, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 4.596, 1.838, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 4.596, 1.838, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 4.596, 1.838, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 1.685, 1.123, 0.217, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 135, 2025, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 280.3, modelled]
      - [NN, 2048, 1, 1536, 1, 32, 30.91, modelled]
      - [NN, 1024, 2, 1024, 1, 64, 15.01, modelled]
      - [NN, 1024, 4, 2048, 1, 26, 24.46, modelled]
      - [NN, 4096, 8, 1536, 1, 16, 60.85, modelled]
      - [NN, 3072, 16, 3072, 1, 11, 129.6, modelled]
      - [NN, 512, 4, 1024, 1, 64, 11.34, modelled]
      - [NN, 768, 16, 512, 1, 16, 13.13, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 1.685, 1.123, 0.217, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 24, 20.2, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 1.685, 1.123, 0.217, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 11, 514.2, modelled]
      - [TN, 4096, 16, 14336, 1, 20, 759.4, modelled]
      - [TN, 67, 17, 13, 1, 1, 5.062, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.068, 1.685, 1.123, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2, 1.613, 1.455, 0.9702, 0.7617, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.184e+04, modelled]
      - [NN, 512, 512, 512, 1, 3, 41.34, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 104.8, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.23e+04, modelled]
      - [NN, 7680, 32, 2560, 1, 5, 282.2, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 484.5, modelled]
      - [NN, 676, 32, 4800, 1, 19, 53.79, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 909.2, modelled]
      - [NN, 128, 128, 128, 1, 8, 8.915, modelled]
      - [NN, 1024, 24, 4096, 1, 13, 63.79, modelled]
      - [NN, 8192, 32, 4096, 1, 5, 449.1, modelled]
      - [NN, 6144, 48, 6144, 1, 2, 527.3, modelled]
      - [NN, 1536, 96, 1024, 1, 4, 52.4, modelled]
      - [NN, 1536, 128, 2048, 1, 4, 94.57, modelled]
      - [NN, 4096, 256, 1024, 1, 2, 245.2, modelled]
      - [NN, 768, 64, 1024, 1, 8, 24.67, modelled]
      - [NN, 768, 128, 768, 1, 8, 29.47, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 708.3, modelled]
      - [NN, 3072, 768, 128, 1, 1, 68.83, modelled]
      - [NN, 128, 128, 64, 512, 1, 153.4, modelled]
      - [NN, 512, 512, 64, 96, 1, 389.1, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2, 1.613, 1.455, 0.9702, 0.7617, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1567, modelled]
      - [NT, 768, 3072, 768, 1, 1, 359.1, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 630.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 663.8, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 788.5, modelled]
      - [NT, 2048, 16, 768, 1, 6, 29.56, modelled]
      - [NT, 2048, 32, 512, 1, 6, 26.03, modelled]
      - [NT, 2048, 64, 768, 1, 6, 35.94, modelled]
      - [NT, 2048, 128, 1536, 1, 3, 94.55, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2, 1.613, 1.455, 0.9702, 0.7617, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 9.456e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4.159e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 243.7, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 242.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3549, modelled]
      - [TN, 64, 64, 262144, 1, 216, 288.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 374.4, modelled]
      - [TN, 1024, 16, 1536, 1, 12, 29.74, modelled]
      - [TN, 3072, 24, 1024, 1, 4, 52.44, modelled]
      - [TN, 1024, 32, 1536, 1, 12, 31.87, modelled]
      - [TN, 4096, 48, 1024, 1, 3, 71.69, modelled]
      - [TN, 4096, 96, 8192, 1, 5, 808.6, modelled]
      - [TN, 3072, 128, 1536, 1, 2, 134.9, modelled]
      - [TN, 4096, 256, 2048, 1, 4, 450.6, modelled]
      - [TN, 256, 256, 256, 1, 6, 15.18, modelled]
      - [TN, 64, 3072, 1024, 1, 4, 57.91, modelled]
      - [TN, 128, 1536, 4096, 1, 9, 173.3, modelled]
      - [TN, 64, 512, 512, 96, 1, 372.5, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    VectorWidth: [0, 0, 1]
    Stages: 3
    Async: 1
    PrefetchLocal: 1
    Cost: [2, 1.613, 1.455, 0.9702, 0.7617, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.8894, 0.9135, 0.9135, 0.0383, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 107.1, modelled]
      - [TN, 16, 16, 1000000, 1, 27, 354.1, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 120.2, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 210.2, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 35.23, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 15.91, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 1.068, 0.7404, 0.4936, 0.217, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 537.8, modelled]
      - [NN, 9, 9, 9, 200000, 1, 962.2, modelled]
      - [NN, 16, 16, 16, 100000, 1, 744.9, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 1.068, 0.7404, 0.4936, 0.217, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 1.068, 0.7404, 0.4936, 0.217, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 1.068, 0.7404, 0.4936, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.068, 2.426, 1.617, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 842.4, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 22.72, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 169.7, modelled]
      - [NN, 6144, 48, 6144, 1, 4, 95.22, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 34.57, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 67.02, modelled]
      - [NN, 3072, 768, 128, 1, 1, 10.46, modelled]
      - [NN, 128, 128, 64, 512, 1, 29.81, modelled]
      - [NN, 512, 512, 64, 96, 1, 61.35, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 149.3, modelled]
      - [NT, 768, 3072, 768, 1, 1, 36.06, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 121, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 70.38, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 9129, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4118, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 33.92, modelled]
      - [TN, 50257, 512, 768, 1, 1, 378, modelled]
      - [TN, 197, 197, 64, 384, 1, 69.12, modelled]
      - [TN, 4096, 96, 8192, 1, 3, 108.8, modelled]
      - [TN, 3072, 128, 1536, 1, 4, 27.53, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 65.32, modelled]
      - [TN, 128, 1536, 4096, 1, 9, 32.4, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3849, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 152.2, modelled]
      - [NN, 676, 32, 4800, 1, 19, 22.1, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 206.3, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 76.99, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.284, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 9.014, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 45.79, modelled]
      - [NN, 512, 8, 500000, 1, 54, 422.1, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 83.55, modelled]
      - [NN, 16, 16, 16, 100000, 1, 431.5, modelled]
      - [NN, 32, 32, 32, 20000, 1, 189.8, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.72, modelled]
      - [NN, 2048, 1, 1536, 1, 12, 9.636, modelled]
      - [NN, 1024, 2, 1024, 1, 16, 6.474, modelled]
      - [NN, 1024, 4, 2048, 1, 16, 8.323, modelled]
      - [NN, 4096, 8, 1536, 1, 3, 15.46, modelled]
      - [NN, 3072, 16, 3072, 1, 4, 21.3, modelled]
      - [NN, 1024, 24, 4096, 1, 13, 14.3, modelled]
      - [NN, 8192, 32, 4096, 1, 1, 73.85, modelled]
      - [NN, 1536, 96, 1024, 1, 1, 12.38, modelled]
      - [NN, 1536, 128, 2048, 1, 1, 22.06, modelled]
      - [NN, 512, 4, 1024, 1, 16, 5.865, modelled]
      - [NN, 768, 16, 512, 1, 8, 5.995, modelled]
      - [NN, 768, 64, 1024, 1, 4, 8.395, modelled]
      - [NN, 768, 128, 768, 1, 1, 7.988, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 16, 768, 1, 3, 8.032, modelled]
      - [NT, 2048, 32, 512, 1, 1, 6.532, modelled]
      - [NT, 2048, 64, 768, 1, 1, 10.14, modelled]
      - [NT, 2048, 128, 1536, 1, 1, 22.13, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 6, 9.55, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 3, 103, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 102.7, modelled]
      - [TN, 64, 64, 262144, 1, 108, 70.1, modelled]
      - [TN, 16, 16, 1000000, 1, 423, 67.15, modelled]
      - [TN, 4096, 4, 1024, 1, 4, 11.75, modelled]
      - [TN, 1024, 16, 1536, 1, 6, 8.04, modelled]
      - [TN, 3072, 24, 1024, 1, 1, 10.98, modelled]
      - [TN, 1024, 32, 1536, 1, 6, 8.997, modelled]
      - [TN, 4096, 48, 1024, 1, 1, 14.03, modelled]
      - [TN, 256, 256, 256, 1, 1, 4.555, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 13.24, modelled]
      - [TN, 64, 512, 512, 96, 1, 81.81, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.8872, 0.3461, 0.3461, 0.03617, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 29.98, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 34.11, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 57.98, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 6.252, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 305, modelled]
      - [NN, 9, 9, 9, 200000, 1, 654.5, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.068, 2.426, 1.617, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 842.4, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 22.72, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 169.7, modelled]
      - [NN, 6144, 48, 6144, 1, 4, 95.22, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 34.57, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 67.02, modelled]
      - [NN, 3072, 768, 128, 1, 1, 10.46, modelled]
      - [NN, 128, 128, 64, 512, 1, 29.81, modelled]
      - [NN, 512, 512, 64, 96, 1, 61.35, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 149.3, modelled]
      - [NT, 768, 3072, 768, 1, 1, 36.06, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 121, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 70.38, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 9129, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4118, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 33.92, modelled]
      - [TN, 50257, 512, 768, 1, 1, 378, modelled]
      - [TN, 197, 197, 64, 384, 1, 69.12, modelled]
      - [TN, 4096, 96, 8192, 1, 3, 108.8, modelled]
      - [TN, 3072, 128, 1536, 1, 4, 27.53, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 65.32, modelled]
      - [TN, 128, 1536, 4096, 1, 9, 32.4, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.613, 0.7745, 0.5163, 0.7617, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3849, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 152.2, modelled]
      - [NN, 676, 32, 4800, 1, 19, 22.1, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 206.3, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 76.99, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.284, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 1.068, 1.03, 0.6865, 0.217, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 9.014, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 45.79, modelled]
      - [NN, 512, 8, 500000, 1, 54, 422.1, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 83.55, modelled]
      - [NN, 16, 16, 16, 100000, 1, 431.5, modelled]
      - [NN, 32, 32, 32, 20000, 1, 189.8, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.72, modelled]
      - [NN, 2048, 1, 1536, 1, 12, 9.636, modelled]
      - [NN, 1024, 2, 1024, 1, 16, 6.474, modelled]
      - [NN, 1024, 4, 2048, 1, 16, 8.323, modelled]
      - [NN, 4096, 8, 1536, 1, 3, 15.46, modelled]
      - [NN, 3072, 16, 3072, 1, 4, 21.3, modelled]
      - [NN, 1024, 24, 4096, 1, 13, 14.3, modelled]
      - [NN, 8192, 32, 4096, 1, 1, 73.85, modelled]
      - [NN, 1536, 96, 1024, 1, 1, 12.38, modelled]
      - [NN, 1536, 128, 2048, 1, 1, 22.06, modelled]
      - [NN, 512, 4, 1024, 1, 16, 5.865, modelled]
      - [NN, 768, 16, 512, 1, 8, 5.995, modelled]
      - [NN, 768, 64, 1024, 1, 4, 8.395, modelled]
      - [NN, 768, 128, 768, 1, 1, 7.988, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 16, 768, 1, 3, 8.032, modelled]
      - [NT, 2048, 32, 512, 1, 1, 6.532, modelled]
      - [NT, 2048, 64, 768, 1, 1, 10.14, modelled]
      - [NT, 2048, 128, 1536, 1, 1, 22.13, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 6, 9.55, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 3, 103, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 102.7, modelled]
      - [TN, 64, 64, 262144, 1, 108, 70.1, modelled]
      - [TN, 16, 16, 1000000, 1, 423, 67.15, modelled]
      - [TN, 4096, 4, 1024, 1, 4, 11.75, modelled]
      - [TN, 1024, 16, 1536, 1, 6, 8.04, modelled]
      - [TN, 3072, 24, 1024, 1, 1, 10.98, modelled]
      - [TN, 1024, 32, 1536, 1, 6, 8.997, modelled]
      - [TN, 4096, 48, 1024, 1, 1, 14.03, modelled]
      - [TN, 256, 256, 256, 1, 1, 4.555, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 13.24, modelled]
      - [TN, 64, 512, 512, 96, 1, 81.81, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.9319, 0.3489, 0.2326, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 1.191, 0.7943, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.8872, 0.3461, 0.3461, 0.03617, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 29.98, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 34.11, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 57.98, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 6.252, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 305, modelled]
      - [NN, 9, 9, 9, 200000, 1, 654.5, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9319, 0.5872, 0.3915, 0.08085, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9773, 3.489, 2.326, 0.1262, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2.598e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 451.7, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 1296, modelled]
      - [NN, 35, 8457, 4096, 1, 7, 883.9, modelled]
      - [NN, 676, 32, 4800, 1, 28, 93.91, modelled]
      - [NN, 4, 4, 4, 1000000, 1, 2.657e+04, modelled]
      - [NN, 9, 9, 9, 200000, 1, 5318, modelled]
      - [TN, 67, 17, 13, 1, 1, 7.096, modelled]
      - [NT, 2048, 4, 768, 1, 10, 44.28, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.25, 0.417, 0.278, 0.3986, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 460.1, modelled]
      - [NN, 512, 512, 512, 1, 1, 11.36, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 17.52, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 33.27, modelled]
      - [NN, 512, 8, 500000, 1, 54, 287.5, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 100.1, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1002, modelled]
      - [NN, 32, 32, 32, 20000, 1, 219.8, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 100.3, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.286, modelled]
      - [NN, 2048, 1, 1536, 1, 12, 8.997, modelled]
      - [NN, 1024, 2, 1024, 1, 11, 7.058, modelled]
      - [NN, 1024, 4, 2048, 1, 22, 8.406, modelled]
      - [NN, 4096, 8, 1536, 1, 6, 13.51, modelled]
      - [NN, 3072, 16, 3072, 1, 9, 17.92, modelled]
      - [NN, 1024, 24, 4096, 1, 13, 12.8, modelled]
      - [NN, 8192, 32, 4096, 1, 3, 48.79, modelled]
      - [NN, 6144, 48, 6144, 1, 4, 55.66, modelled]
      - [NN, 1536, 96, 1024, 1, 4, 12.6, modelled]
      - [NN, 1536, 128, 2048, 1, 4, 17.87, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 20.45, modelled]
      - [NN, 512, 4, 1024, 1, 16, 6.558, modelled]
      - [NN, 768, 16, 512, 1, 8, 6.854, modelled]
      - [NN, 768, 64, 1024, 1, 8, 9.434, modelled]
      - [NN, 768, 128, 768, 1, 4, 10.4, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 38.35, modelled]
      - [NN, 3072, 768, 128, 1, 1, 10.3, modelled]
      - [NN, 128, 128, 64, 512, 1, 33.43, modelled]
      - [NN, 512, 512, 64, 96, 1, 82.55, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.25, 0.417, 0.278, 0.3986, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 83.31, modelled]
      - [NT, 768, 3072, 768, 1, 1, 22.19, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 199.5, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 62.77, modelled]
      - [NT, 2048, 16, 768, 1, 6, 8.563, modelled]
      - [NT, 2048, 32, 512, 1, 4, 8.795, modelled]
      - [NT, 2048, 64, 768, 1, 4, 11.28, modelled]
      - [NT, 2048, 128, 1536, 1, 4, 17.39, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.25, 0.417, 0.278, 0.3986, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 3423, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1556, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 19.97, modelled]
      - [TN, 50257, 512, 768, 1, 1, 181, modelled]
      - [TN, 4096, 1, 4096, 1, 6, 26.49, modelled]
      - [TN, 14336, 8, 4096, 1, 5, 85.35, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 80.89, modelled]
      - [TN, 64, 64, 262144, 1, 216, 50.07, modelled]
      - [TN, 16, 16, 1000000, 1, 216, 111.1, modelled]
      - [TN, 197, 197, 64, 384, 1, 59.75, modelled]
      - [TN, 3072, 1, 6144, 1, 9, 27.79, modelled]
      - [TN, 8192, 2, 4096, 1, 3, 47.41, modelled]
      - [TN, 4096, 4, 1024, 1, 6, 11.26, modelled]
      - [TN, 1024, 8, 1024, 1, 11, 7.455, modelled]
      - [TN, 1024, 16, 1536, 1, 12, 8.654, modelled]
      - [TN, 3072, 24, 1024, 1, 4, 11.62, modelled]
      - [TN, 1024, 32, 1536, 1, 12, 9.694, modelled]
      - [TN, 4096, 48, 1024, 1, 3, 15.09, modelled]
      - [TN, 4096, 96, 8192, 1, 6, 60.55, modelled]
      - [TN, 3072, 128, 1536, 1, 3, 20.86, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 37.07, modelled]
      - [TN, 256, 256, 256, 1, 1, 7.292, modelled]
      - [TN, 64, 3072, 1024, 1, 4, 14.34, modelled]
      - [TN, 128, 1536, 4096, 1, 9, 24.12, modelled]
      - [TN, 64, 512, 512, 96, 1, 44.17, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    Stages: 3
    Async: 1
    Cost: [2, 1.25, 0.417, 0.278, 0.3986, 1.1, 2, 1]
