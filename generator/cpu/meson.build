cpu_sources = files()
