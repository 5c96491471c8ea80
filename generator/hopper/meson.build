hopper_sources = files()
