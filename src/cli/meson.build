fallcalc_cli = executable(
  'fallcalc-cli',
  'fc-cli.c',
  'fc-file-commands.c',
  'fc-quick-commands.c',
  'fc-quick.c',
  'main.c',
  dependencies: io,
  install: true,
)
