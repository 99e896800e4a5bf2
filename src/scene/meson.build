scene_needs = [engine, dependency('gobject-2.0', include_type: 'system')]

scene_library = static_library(
  'fallcalc-scene',
  'fc-arc.c',
  'fc-box-index.c',
  'fc-creature-edit.c',
  'fc-editor.c',
  'fc-gap-edit.c',
  'fc-gap.c',
  'fc-group.c',
  'fc-landing-edit.c',
  'fc-ledge.c',
  'fc-list.c',
  'fc-party.c',
  'fc-place.c',
  'fc-rounds.c',
  'fc-scene.c',
  'fc-selection.c',
  'fc-situation.c',
  'fc-solver.c',
  'fc-start.c',
  'fc-study.c',
  'fc-terrain-edit.c',
  'fc-turn.c',
  'fc-verdict.c',
  dependencies: scene_needs,
)

scene = declare_dependency(
  link_with: scene_library,
  include_directories: '.',
  dependencies: scene_needs,
)
