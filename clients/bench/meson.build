command_sources += files('bench.c', 'chart.c', 'maps.c', 'measure.c', 'options.c', 'oracle.c', 'report.c', 'sheet.c', 'svg.c', 'table.c')
