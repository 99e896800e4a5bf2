<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/FallCalc/data">
    <file>rules/next-fall.json</file>
    <file>rules/eor.json</file>
    <file>rules/srd-5.1.json</file>
    <file>rules/srd-5.2.json</file>
    <file>rules/4e.json</file>
    <file>examples/airship.fallcalc</file>
    <file>examples/broken-bridge.fallcalc</file>
    <file>examples/cliff-dive.fallcalc</file>
    <file>examples/dragon.fallcalc</file>
    <file>examples/new.fallcalc</file>
    <file>examples/rooftop-chase.fallcalc</file>
    <file>examples/spiked-pit.fallcalc</file>
    <file>starter-creatures.json</file>
    <file>srd-notice.txt</file>
  </gresource>
</gresources>
