canvas_needs = [io, dependency('gtk4', version: '>= 4.8', include_type: 'system')]

canvas_library = static_library(
  'fallcalc-canvas',
  'fc-brush.c',
  'fc-canvas-keys.c',
  'fc-canvas-pointer.c',
  'fc-canvas.c',
  'fc-drag.c',
  'fc-handout.c',
  'fc-hit.c',
  'fc-label.c',
  'fc-paint-fall.c',
  'fc-paint-jump.c',
  'fc-paint-names.c',
  'fc-paint-sketch.c',
  'fc-paint-sky.c',
  'fc-paint-terrain.c',
  'fc-paint-tokens.c',
  'fc-painter.c',
  'fc-palette.c',
  'fc-texture.c',
  'fc-tokens.c',
  'fc-view.c',
  dependencies: canvas_needs,
)

canvas = declare_dependency(
  link_with: canvas_library,
  include_directories: '.',
  dependencies: canvas_needs,
)
