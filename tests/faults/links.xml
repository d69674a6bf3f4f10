<scenario format="1" id="links" start="a">
  <title>Links</title>
  <client name="Dana"><target category="finance" at-least="60"/></client>
  <scene id="a">
    <text>T</text>
    <choice id="x" next="lead-in"><label>X</label></choice>
    <choice id="y" next="tick"><label>Y</label></choice>
    <choice id="z" next="broken"><label>Z</label></choice>
  </scene>
  <event id="lead-in" next="stuck"/>
  <!-- no-way-out | from `stuck` and `back` to any ending -->
  <scene id="stuck">
    <text>T</text>
    <choice id="x" next="stuck"><label>X</label></choice>
    <choice id="y" next="back"><label>Y</label></choice>
    <choice id="z" next="back"><label>Z</label></choice>
  </scene>
  <event id="back" next="stuck"/>
  <!-- silent-loop | through `tick` and `tock` -->
  <event id="tick" next="tock"/>
  <fork id="tock"><route chance="50" to="tick"/><route to="end"/></fork>
  <!-- silent-loop | through `self` -->
  <event id="self" next="self"/>
  <scene id="broken">
    <text>T</text>
    <choice id="x" next="broken"><label>X</label></choice>
    <choice id="y" next="broken"><label>Y</label></choice>
    <!-- unknown-target | `next` leads to `nowhere` -->
    <choice id="z" next="nowhere"><label>Z</label></choice>
  </scene>
  <ending id="end" title="End"><text>T</text></ending>
</scenario>
