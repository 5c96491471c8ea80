subdir('simt')
subdir('amdgpu')
subdir('hopper')
subdir('cpu')

generator = declare_dependency(dependencies: [base, glib])
