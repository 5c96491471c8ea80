simt_sources = files()
