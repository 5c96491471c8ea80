# Every build compiles the entry points; only one with -Dfuzzers=true links and runs them.
readers = {
  'description': {},
  'logic': {},
  'pack': {},
  'object': {'link_with': sim_library},
  'shapes': {},
  'results': {'link_args': '-Wl,--wrap=gs_write_file'},
  'import': {'link_args': '-Wl,--wrap=gs_write_file,--wrap=gs_variant_plan'},
  'progress': {},
}
fuzz_sources = ['fuzz.c']
foreach reader, extra : readers
  fuzz_sources += reader + '.c'
endforeach
entry_points = static_library('entry_points', fuzz_sources, dependencies: command_dependencies)
if not get_option('fuzzers')
  subdir_done()
endif

fuzzers = {}
foreach reader, extra : readers
  program = executable(
    'fuzz_' + reader,
    objects: entry_points.extract_objects('fuzz.c', reader + '.c'),
    link_args: ['-fsanitize=fuzzer', extra.get('link_args', [])],
    link_with: [commands_library, extra.get('link_with', [])],
    dependencies: command_dependencies,
  )
  fuzzers += {reader: program}
endforeach

fuzz = find_program('fuzz.sh')
foreach reader, program : fuzzers + {'log': fuzzers['shapes']}
  words = [reader, program, tool, meson.current_build_dir()]
  test('fuzz ' + reader, fuzz, args: [words, '-seed=1', '-runs=2000'], protocol: 'tap', suite: 'fuzz', timeout: 300)
  benchmark('fuzz ' + reader, fuzz, args: [words, '-max_total_time=600'], protocol: 'tap', suite: 'fuzz', timeout: 900)
endforeach
