# Kept out of the library path, where it would pass for the real HIP.
sim_folder = get_option('libdir') / 'gemmsmith' / 'sim'

sim_loader = declare_dependency(
  link_with: static_library(
    'sim_loader',
    'load.c',
    c_args: strict + [
      '-DGS_SIM_INSTALLED="@0@"'.format(sim_folder),
      '-DGS_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
    ],
    include_directories: includes,
    dependencies: glib,
  ),
  dependencies: [glib, dl],
)

llvm_config = find_program(run_command(clang, '-print-prog-name=llvm-config', check: true).stdout().strip())
llvm_folders = run_command(llvm_config, '--includedir', '--libdir', check: true).stdout().split()
llvm = declare_dependency(
  compile_args: ['-isystem', llvm_folders[0]],
  dependencies: cc.find_library('LLVM', dirs: llvm_folders[1]),
)

sim_library = static_library(
  'sim',
  [
    'alu.c',
    'control.c',
    'decode.c',
    'decode_alu.c',
    'decode_memory.c',
    'hazards.c',
    'hazards_rdna.c',
    'heap.c',
    'hip.c',
    'lanes.c',
    'launch.c',
    'lds.c',
    'matrix.c',
    'memory.c',
    'metadata.c',
    'module.c',
    'operations.c',
    'report.c',
    'streams.c',
    'syntax.c',
    'target.c',
    'waits.c',
  ],
  c_args: strict + ['-ftree-vectorize'],
  gnu_symbol_visibility: 'hidden',
  include_directories: includes,
  dependencies: [glib, elf, llvm, libm],
)
simulator = shared_library(
  'amdhip64',
  link_whole: sim_library,
  install: true,
  install_dir: sim_folder,
  install_rpath: llvm_folders[1],
)
