datadir = get_option('datadir')

data_resources = gnome.compile_resources(
  'fc-data-resources',
  'data.gresource.xml',
  c_name: 'fc_data',
)

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

desktop_file = i18n.merge_file(
  input: meson.project_source_root() / app_id + '.desktop',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_man('man/fallcalc.1', 'man/fallcalc-cli.1')

gnome.post_install(glib_compile_schemas: true)

# A package's triggers refresh these caches; an install by hand does it here where it can.
foreach tool, folder : {'update-mime-database': 'mime', 'update-desktop-database': 'applications'}
  if find_program(tool, required: false).found()
    meson.add_install_script(
      'sh',
      '-c', '[ -n "$DESTDIR" ] || "$0" "$MESON_INSTALL_PREFIX/$1"',
      tool,
      datadir / folder,
    )
  endif
endforeach
