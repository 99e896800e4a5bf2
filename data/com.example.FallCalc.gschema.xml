<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="com.example.FallCalc.Units">
    <value nick="feet" value="0"/>
    <value nick="metres" value="1"/>
  </enum>
  <schema id="com.example.FallCalc" path="/com/example/FallCalc/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="units" enum="com.example.FallCalc.Units">
      <default>'feet'</default>
      <summary>Units of a new scene</summary>
    </key>
    <key name="last-file" type="ay">
      <default>b''</default>
      <summary>The scene to reopen at launch</summary>
    </key>
  </schema>
</schemalist>
