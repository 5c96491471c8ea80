foreach name : ['virtual_passes', 'physical_passes']
  test(
    'amdgpu ' + name,
    executable('test_' + name, ['test_@0@.c'.format(name), 'snippet.c'], dependencies: [harness, generator]),
    protocol: 'tap',
    suite: 'amdgpu',
  )
endforeach

foreach name : ['variants', 'main_loops']
  test(
    'amdgpu ' + name,
    executable(
      'test_' + name,
      'test_@0@.c'.format(name),
      c_args: '-DGS_TOOL="@0@"'.format(tool.full_path()),
      dependencies: [session, core],
    ),
    depends: [tool, simulator],
    protocol: 'tap',
    suite: 'amdgpu',
    timeout: 300,
  )
endforeach
