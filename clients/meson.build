command_sources = files()
command_dependencies = [glib, libm, threads, dl, generator, core, sim_loader]
subdir('common')
subdir('bench')
subdir('conform')
subdir('doctor')
subdir('explain')
subdir('gen')
subdir('qualify')
subdir('run')
subdir('import')
subdir('tune')

libdir_flag = '-DGS_LIBDIR="@0@"'.format(get_option('libdir'))
commands_library = static_library(
  'commands',
  command_sources,
  c_args: [strict, libdir_flag],
  include_directories: includes,
  dependencies: command_dependencies,
)
commands = declare_dependency(link_whole: commands_library, dependencies: command_dependencies)
tool = executable(
  'gemmsmith',
  'main.c',
  c_args: strict,
  include_directories: includes,
  dependencies: commands,
)
subdir('installed')
