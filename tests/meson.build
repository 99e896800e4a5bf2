test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'FALLCALC_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'window',
  'PYTHONDONTWRITEBYTECODE': '1',
}

# GLib has no frame pointers, and the leak suppressions need its frames.
unit_environment = test_environment + {
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=10',
}

helper_library = static_library('helpers', 'unit/fc-test.c', dependencies: io, build_by_default: false)
helpers = declare_dependency(link_with: helper_library, include_directories: 'unit', dependencies: io)

foreach name : [
  'dice', 'edit', 'fall', 'import', 'jump', 'length', 'odds', 'scene-file', 'solver',
  'storage', 'turn',
]
  program = executable(
    'test-' + name,
    'unit/test-@0@.c'.format(name),
    dependencies: helpers,
    build_by_default: false,
  )
  test(name, program, env: unit_environment, protocol: 'tap', suite: 'unit', timeout: 120)
endforeach

# Debian's modules are for the system's Python, which need not be the first on PATH.
python = find_program('/usr/bin/python3', 'python3')
pytest = ['-m', 'pytest', '-p', 'no:terminal', '-p', 'no:cacheprovider']
with_display = find_program('../build-aux/with-display')
programs = [fallcalc, fallcalc_cli, schemas, translations]

foreach name : ['cases', 'commands']
  test(
    name,
    python,
    args: pytest + files('cli/test_@0@.py'.format(name)),
    depends: programs,
    env: test_environment,
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endforeach

# GTK and its drivers never free much of what they load; test-lifetime.c checks the widgets.
display_environment = test_environment + {'ASAN_OPTIONS': 'detect_leaks=0'}

foreach suite, names : {
  'window': ['desktop', 'falls', 'files', 'jumps', 'play', 'prep'],
  'package': ['package'],
}
  foreach name : names
    test(
      name,
      with_display,
      args: [python.full_path()] + pytest + files('@0@/test_@1@.py'.format(suite, name)),
      depends: programs,
      env: display_environment,
      protocol: 'tap',
      suite: suite,
      is_parallel: false,
      timeout: 900,
    )
  endforeach
endforeach

foreach name : ['lifetime', 'painter']
  test(
    name,
    with_display,
    args: executable(
      'test-' + name,
      'window/test-@0@.c'.format(name),
      dependencies: [helpers, app],
      build_by_default: false,
    ),
    depends: schemas,
    env: display_environment + {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    protocol: 'tap',
    suite: 'window',
    is_parallel: false,
    timeout: 120,
  )
endforeach

# Without libFuzzer it is still compiled, so that it cannot rot.
fuzzer = static_library('fuzzer', 'fuzz/fuzz-readers.c', dependencies: io)
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzz-readers', link_whole: fuzzer, dependencies: io, link_args: '-fsanitize=fuzzer')
endif

foreach name : ['bench-core', 'bench-window']
  executable(name, 'bench/@0@.c'.format(name), dependencies: app)
endforeach
