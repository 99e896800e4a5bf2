<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/FallCalc/data">
    <file>rules/next-fall.json</file>
    <file>rules/eor.json</file>
    <file>rules/srd-5.1.json</file>
    <file>rules/srd-5.2.json</file>
    <file>rules/4e.json</file>
  </gresource>
</gresources>
