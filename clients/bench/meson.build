command_sources += files('bench.c', 'measure.c', 'options.c', 'sheet.c', 'table.c')
