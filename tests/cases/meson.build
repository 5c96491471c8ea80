case_programs = {
  'cases': executable(
    'cases',
    ['concurrency.c', 'device.c', 'main.c', 'results.c'],
    dependencies: [harness, commands],
  ),
  'planted faults': executable(
    'planted',
    ['device.c', 'planted.c'],
    link_with: client_support,
    link_args: '-Wl,--wrap=gs_print_source,--wrap=gs_print_assembly,--wrap=gs_compile',
    dependencies: [harness, commands],
  ),
}
foreach name, program : case_programs
  simulated = name == 'cases' ? ['sim:gfx803', 'sim:gfx90a', 'sim:gfx942', 'sim:gfx1100'] : []
  foreach device : ['cpu', 'cuda:0', 'hip:0', 'sim:gfx906'] + simulated
    test(
      name + ' ' + device.replace(':', ' '),
      program,
      env: {'TOOL': tool.full_path(), 'GEMMSMITH_TEST_DEVICE': device},
      depends: [tool, simulator],
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach
