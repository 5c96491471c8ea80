amdgpu_sources = files()
