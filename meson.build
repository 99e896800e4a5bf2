project(
  'fallcalc',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'com.example.FallCalc'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# Pinning the APIs to Debian 12's keeps newer libraries from warning and older ones from failing.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wcast-align',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed parameters, and value structs rely on zeros for what they leave out.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
subdir('tests')
