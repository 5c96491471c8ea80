hopper_library_sources = files()
