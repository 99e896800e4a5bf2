data_resources = gnome.compile_resources(
  'fc-data-resources',
  'data.gresource.xml',
  c_name: 'fc_data',
)
