# The search space of the wgmma family. docs/hopper.md explains the keys.
Version: 1
Groups:
  # FP32 with many tiles. Plain sums serve only short k, but leave registers for more consumers.
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 128, 32]
    Sums: carried
    Cluster: [[1, 1, 1], [1, 1, 2]]
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [[112, 128, 32], [96, 128, 32], [64, 128, 32]]
    Sums: carried
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [[64, 192, 32], [80, 192, 32]]
    Sums: carried
    Consumers: 3
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [96, 192, 32]
    Consumers: 3
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [64, 256, 32]
    Consumers: 4
  # FP32 with few tiles, or a thin result.
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [64, 128, 32]
    Sums: carried
    Cluster: [[1, 1, 2], [1, 1, 4]]
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 64, 32]
    Rows: a
    Sums: carried
    Cluster: [[1, 1, 1], [1, 1, 2]]
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [64, 64, 32]
    Sums: kahan
    Consumers: 1
    Resident: 2
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [[128, 16, 32], [128, 32, 32]]
    Rows: a
    Sums: kahan
    Resident: 2
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 32, 32]
    Rows: a
    Sums: kahan
    Resident: 2
    Cluster: [1, 1, 4]
  # FP32 from unaligned operands, which want some of the shared memory left to the L1 cache.
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [[128, 128, 32], [96, 128, 32]]
    Load: any
    Sums: carried
    SharedKiB: 196
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [[48, 192, 32], [64, 192, 32]]
    Load: any
    Sums: carried
    Consumers: 3
    SharedKiB: 196
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [192, 48, 32]
    Rows: a
    Load: any
    Sums: carried
    Consumers: 3
    SharedKiB: 196
  - Family: wgmma
    Type: s
    Layout: [NN, NT, TN, TT]
    MacroTile: [32, 128, 32]
    Load: any
    Sums: kahan
    Resident: 2
    SharedKiB: 196
  # 16 bits with many tiles. A choice of sizes evens out the last wave.
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [256, 128, 64]
    Cluster: [[1, 1, 1], [1, 2, 1], [2, 2, 1]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[224, 128, 64], [192, 128, 64], [160, 128, 64]]
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [TN, TT]
    MacroTile: [[208, 128, 64], [176, 128, 64], [144, 128, 64]]
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, TN]
    MacroTile: [[128, 256, 64], [128, 224, 64], [128, 208, 64], [128, 192, 64], [128, 176, 64], [128, 160, 64], [128, 144, 64]]
    Rows: a
    Cluster: [2, 1, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, TN]
    MacroTile: [256, 160, 64]
    Rows: a
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [160, 256, 64]
    Cluster: [2, 1, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[192, 192, 64], [128, 192, 64], [96, 192, 64]]
    Consumers: 3
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 192, 64]
    Consumers: 3
    Cluster: [2, 1, 1]
  # 16 bits with about a tile for each multiprocessor. Unaligned lines want both operands shared.
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[128, 128, 64], [64, 128, 64]]
    Cluster: [[1, 1, 1], [2, 2, 1], [1, 1, 2]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 128, 64]
    Consumers: 1
    Resident: 2
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NT, TN, TT]
    MacroTile: [96, 128, 64]
    Cluster: [[1, 2, 1], [2, 2, 1]]
  - Family: wgmma
    Type: [h, b]
    Layout: [TN, TT]
    MacroTile: [80, 128, 64]
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: NN
    MacroTile: [[128, 96, 64], [128, 80, 64], [128, 48, 64]]
    Rows: a
    Cluster: [[1, 1, 1], [2, 2, 1]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 64, 64]
    Consumers: 1
    Cluster: [[1, 1, 1], [1, 2, 1], [2, 2, 1], [2, 4, 1], [1, 1, 2]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[192, 64, 64], [160, 64, 64], [96, 64, 64]]
    Consumers: 1
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT]
    MacroTile: [[64, 192, 64], [64, 128, 64]]
    Rows: a
    Consumers: 1
    Cluster: [[2, 1, 1], [4, 1, 1]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[128, 64, 64], [96, 64, 64]]
    Consumers: 1
    Resident: 2
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 64, 64]
    Consumers: 1
    Resident: 2
  # 16 bits with few tiles, or a thin result.
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [64, 64, 64]
    Consumers: 1
    Resident: 2
    Cluster: [[1, 1, 1], [2, 1, 1], [1, 1, 2]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[64, 16, 64], [64, 32, 64]]
    Rows: a
    Consumers: 1
    Resident: 2
    Cluster: [[1, 1, 1], [1, 1, 2], [1, 1, 4]]
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 16, 64]
    Rows: a
    Consumers: 1
    Resident: 2
  # 16 bits from unaligned operands.
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [128, 256, 64]
    Load: any
    SharedKiB: 196
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[48, 256, 64], [128, 128, 64]]
    Load: any
    Producers: 2
    SharedKiB: 164
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[64, 64, 64], [64, 128, 64]]
    Load: any
    Consumers: 1
    Resident: 2
    SharedKiB: 196
  - Family: wgmma
    Type: [h, b]
    Layout: [NN, NT, TN, TT]
    MacroTile: [[128, 32, 64], [128, 64, 64]]
    Rows: a
    Load: any
    Consumers: 1
    Resident: 2
    SharedKiB: 196
  # int8, which wgmma takes only with both operands along k.
  - Family: wgmma
    Type: i8
    Layout: TN
    MacroTile: [[256, 128, 128], [192, 128, 128]]
    Cluster: [1, 2, 1]
  - Family: wgmma
    Type: i8
    Layout: TN
    MacroTile: [[128, 128, 128], [64, 128, 128]]
  - Family: wgmma
    Type: i8
    Layout: TN
    MacroTile: [[64, 64, 128], [64, 32, 128]]
    Rows: a
    Consumers: 1
    Resident: 2
    Cluster: [[1, 1, 1], [1, 1, 2]]
  - Family: wgmma
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 128]
    Load: any
    Consumers: 1
    Resident: 2
    SharedKiB: 196
