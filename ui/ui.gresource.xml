<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/FallCalc">
    <file>style.css</file>
    <file alias="icons/scalable/apps/com.example.FallCalc.svg">icons/com.example.FallCalc.svg</file>
  </gresource>
  <gresource prefix="/com/example/FallCalc/ui">
    <file>block-panel.ui</file>
    <file>creature-panel.ui</file>
    <file>group-panel.ui</file>
    <file>inspector.ui</file>
    <file>library-list.ui</file>
    <file>party-panel.ui</file>
    <file>reference-panel.ui</file>
    <file>roll-panel.ui</file>
    <file>rules-panel.ui</file>
    <file>ruling-panel.ui</file>
    <file>scene-list.ui</file>
    <file>scene-panel.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
