engine_needs = [dependency('glib-2.0', version: '>= 2.74', include_type: 'system'), cc.find_library('m')]

engine_library = static_library(
  'fallcalc-engine',
  'fc-block.c',
  'fc-creature.c',
  'fc-d20.c',
  'fc-dice.c',
  'fc-distribution.c',
  'fc-error.c',
  'fc-fall.c',
  'fc-field.c',
  'fc-impact.c',
  'fc-jump-standard.c',
  'fc-jump-zyraen.c',
  'fc-jump.c',
  'fc-length.c',
  'fc-odds.c',
  'fc-plain-text.c',
  'fc-play.c',
  'fc-pool.c',
  'fc-reaction.c',
  'fc-record.c',
  'fc-rules.c',
  'fc-ruling.c',
  'fc-stats.c',
  dependencies: engine_needs,
)

engine = declare_dependency(
  link_with: engine_library,
  include_directories: '.',
  dependencies: engine_needs,
)
