# Runs the tool in a scratch folder.
session = declare_dependency(
  link_with: static_library(
    'session',
    'session.c',
    c_args: '-DGS_TOOL="@0@"'.format(tool.full_path()),
    dependencies: harness,
  ),
  dependencies: [harness, generator],
)

foreach name : ['description', 'logic', 'objects', 'commands', 'import', 'limits', 'host_packs']
  test(
    'generator ' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [session, core]),
    depends: tool,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
