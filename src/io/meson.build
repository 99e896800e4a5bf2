io_needs = [text, dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')]

io_library = static_library(
  'fallcalc-io',
  'fc-bestiary.c',
  'fc-draft.c',
  'fc-examples.c',
  'fc-file.c',
  'fc-foundry-actor.c',
  'fc-import-5e-database.c',
  'fc-import-5etools.c',
  'fc-import-entry.c',
  'fc-import-foundry.c',
  'fc-import-open5e.c',
  'fc-import.c',
  'fc-json-file.c',
  'fc-json-guard.c',
  'fc-json-lookup.c',
  'fc-json.c',
  'fc-library.c',
  'fc-record-file.c',
  'fc-record-read.c',
  'fc-record-write.c',
  'fc-report-json.c',
  'fc-rule-sets.c',
  'fc-scene-file.c',
  data_resources,
  dependencies: io_needs,
)

io = declare_dependency(
  link_with: io_library,
  include_directories: '.',
  dependencies: io_needs,
)
