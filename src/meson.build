# Each layer sees the headers and libraries of those before it only.
subdir('engine')
subdir('scene')
subdir('text')
subdir('io')
subdir('cli')
subdir('canvas')
subdir('app')
