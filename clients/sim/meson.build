# Kept out of the library path, where it would pass for the real HIP.
sim_folder = get_option('libdir') / 'gemmsmith' / 'sim'

sim_loader = declare_dependency(
  link_with: static_library(
    'sim_loader',
    'load.c',
    c_args: strict + [
      '-DGS_SIM_INSTALLED="@0@"'.format(sim_folder),
      '-DGS_SIM_BUILT="@0@"'.format(meson.current_build_dir()),
    ],
    include_directories: includes,
    dependencies: glib,
  ),
  dependencies: [glib, dl],
)
