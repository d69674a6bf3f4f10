<!-- bad-value | holds a space -->
<scenario format="1" id="two words" start="a">
  <title>Values</title>
  <!-- bad-value | from 1 to 100 -->
  <client name="Dana" tolerance="101">
    <!-- bad-value | did you mean finance -->
    <target category="Finance" at-least="5"/>
    <!-- bad-value | both at least 60 and at most 40 -->
    <target category="ethics" at-least="60" at-most="40"/>
    <!-- bad-value | already has a target for `ethics` -->
    <target category="ethics" at-least="60"/>
    <!-- missing | what the client wants -->
    <target category="environment"/>
  </client>
  <!-- bad-value | kept for the client -->
  <person id="client" name="C"/>
  <person id="walt" name="Walt"/>
  <!-- duplicate-id | the first is on line 17 -->
  <person id="walt" name="Walter"/>
  <scene id="a">
    <!-- unknown-speaker | did you mean walt -->
    <text speaker="Walt">T</text>
    <!-- bad-condition | needs a number -->
    <text if="ethics">T</text>
    <!-- bad-condition | did you mean finance -->
    <text if="finanse below 4">T</text>
    <!-- bad-condition | did you mean at-least -->
    <text if="finance atleast 4">T</text>
    <!-- bad-condition | a condition uses words -->
    <text if="finance > 4">T</text>
    <!-- bad-condition | never closed -->
    <text if="(a or b and c">T</text>
    <!-- bad-condition | a term on each side -->
    <text if="a and">T</text>
    <!-- bad-condition | from 0 to 100 -->
    <text if="satisfaction below 101">T</text>
    <!-- bad-value | both set and cleared -->
    <choice id="x" next="f" sets="p q" clears="q"><label>X</label></choice>
    <!-- duplicate-id | `x` is used twice -->
    <choice id="x" next="t"><label>X</label></choice>
    <!-- bad-value | can't be a flag -->
    <choice id="z" next="g" sets="satisfaction">
      <label>Z</label>
      <!-- bad-value | not a whole number -->
      <effects finance="2.5"/>
    </choice>
  </scene>
  <fork id="f">
    <!-- bad-value | from 1 to 99 -->
    <route chance="100" to="end"/>
    <!-- fork-fallback | the last route has a test -->
    <route if="p" to="end"/>
  </fork>
  <fork id="g">
    <!-- fork-fallback | never tried -->
    <route to="end"/>
    <route if="p" to="end"/>
  </fork>
  <!-- bad-value | not below the 70 -->
  <tracks id="t" low="end" middle="end" high="end" middle-from="70"/>
  <ending id="end" title="End"><text>T</text></ending>
</scenario>
