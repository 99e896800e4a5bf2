ui_resources = gnome.compile_resources(
  'fc-ui-resources',
  'ui.gresource.xml',
  c_name: 'fc_ui',
  source_dir: '../data',
)
