Version: 1
Groups:
  - {Family: tiled, Archs: [amd], Type: s, Layout: NN, MacroTile: &tile [16, 16, 8], Waves: [1, 1, 1, 1], Lanes: [0, 8, 1], LoadBytes: [4, 4], Assembly: true}
  - {Family: tiled, Archs: [nvidia], Type: s, Layout: NN, MacroTile: *tile, Waves: [1, 1, 1, 1], Lanes: [0, 4, 1], LoadBytes: [4, 4]}
  - {Family: wgmma, Type: b, Layout: TN, MacroTile: [64, 64, 64], Consumers: 1}
  - {Family: packed, Type: s, Layout: any, Tile: [1, 2], Depth: 256}
