config = configuration_data()
config.set_quoted('FC_APP_ID', app_id)
config.set_quoted('FC_VERSION', meson.project_version())
config.set_quoted('FC_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('FC_SCHEMADIR', get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas')
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'fc-config.h', configuration: config)

text_needs = [scene]

text_library = static_library(
  'fallcalc-text',
  'fc-advice.c',
  'fc-block-text.c',
  'fc-locale.c',
  'fc-note-text.c',
  'fc-party-text.c',
  'fc-phrase.c',
  'fc-report-text.c',
  'fc-result-text.c',
  'fc-rules-text.c',
  'fc-summary.c',
  'fc-table.c',
  'fc-working.c',
  dependencies: text_needs,
)

text = declare_dependency(
  link_with: text_library,
  include_directories: '.',
  dependencies: text_needs,
)
