data_resources = gnome.compile_resources(
  'fc-data-resources',
  'data.gresource.xml',
  c_name: 'fc_data',
)

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
