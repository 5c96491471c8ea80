foreach name : ['plan', 'operands']
  test(
    'hopper ' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [harness, generator]),
    protocol: 'tap',
    timeout: 120,
  )
endforeach
