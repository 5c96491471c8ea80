subdir('simt')
subdir('amdgpu')
subdir('hopper')
subdir('cpu')

clang = find_program('clang-24', 'clang-23', 'clang-22', 'clang-21', 'clang-20', 'clang-19', 'clang')
ptxas = find_program('ptxas', dirs: ['/usr/local/cuda/bin', '/opt/cuda/bin'], required: false)
paths = configuration_data()
paths.set_quoted('GS_CLANG', clang.full_path())
paths.set_quoted('GS_PTXAS', ptxas.found() ? ptxas.full_path() : '')
foreach macro, name : {
  'GS_LLD': 'ld.lld',
  'GS_LLVM_MC': 'llvm-mc',
  'GS_OBJCOPY': 'llvm-objcopy',
  'GS_OBJDUMP': 'llvm-objdump',
}
  beside_clang = run_command(clang, '-print-prog-name=' + name, check: true).stdout().strip()
  paths.set_quoted(macro, find_program(beside_clang).full_path())
endforeach
configure_file(output: 'toolchain_paths.h', configuration: paths)

embed_step = executable(
  'embed',
  ['embed_main.c', 'support.c'],
  c_args: strict,
  include_directories: includes,
  dependencies: glib,
)
embedded = custom_target(
  output: 'embedded.c',
  depfile: 'embedded.d',
  command: [embed_step, meson.project_source_root() / 'kernels', '@OUTPUT@', '@DEPFILE@'],
)

generator_dependencies = [base, glib, yaml, elf, zstd, libm]
generator_library = static_library(
  'generator',
  [
    'arch.c',
    'description.c',
    'document.c',
    'kernel_set.c',
    'logic.c',
    'metadata.c',
    'object.c',
    'pack.c',
    'support.c',
    'toolchain.c',
    'tree.c',
    'variant.c',
  ],
  embedded,
  simt_sources,
  amdgpu_sources,
  hopper_sources,
  cpu_sources,
  c_args: strict,
  include_directories: includes,
  dependencies: [glib, yaml, elf],
)
generator = declare_dependency(
  link_with: generator_library,
  dependencies: generator_dependencies,
)

builtin_step = executable('builtin', 'builtin_main.c', c_args: strict, dependencies: generator)
