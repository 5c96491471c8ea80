# The kernels that differ from plain NEON's.
Version: 1
Groups:
  - {Family: packed, Type: [b, i8], Layout: any, Tile: [[3, 8]], Depth: 512, Prefetch: L2}
  - {Family: unpacked, Type: [b], Layout: any, Tile: [[3, 8]]}
