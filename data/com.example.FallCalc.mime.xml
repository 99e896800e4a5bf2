<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fallcalc-scene">
    <comment>FallCalc scene</comment>
    <comment xml:lang="de">FallCalc-Szene</comment>
    <sub-class-of type="application/json"/>
    <icon name="com.example.FallCalc"/>
    <glob pattern="*.fallcalc"/>
  </mime-type>
</mime-info>
