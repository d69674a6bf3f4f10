<?xml version="1.1"?>
<!-- unknown-attribute | write `xml:lang` instead -->
<scenario format="1" id="first-draft" start="survey" lang="en">
  <title>The slips of a first draft</title>
  <client name="Dana"><target category="finance" at-least="60"/></client>
  <!-- unknown-attribute | write `most` instead -->
  <counter id="trust" max="3"/>
  <!-- bad-value | from 0 to 2 -->
  <counter id="days" start="3" most="2"/>
  <!-- unknown-element | a flag needs no declaration -->
  <flag id="rotten"/>
  <!-- unknown-attribute | write `word` instead -->
  <term name="stringer">A sloping beam.</term>

  <!-- unknown-attribute | write `kind` instead -->
  <fork id="survey" type="facts">
    <!-- bad-value | write sets="rotten" or clears="rotten" -->
    <route chance="40" to="visits" sets="rotten=true"/>
    <!-- unknown-attribute | lead it to an `event` -->
    <route chance="40" to="visits" raises="trust"/>
    <!-- unknown-element | a last `route` with no test -->
    <else to="visits"/>
  </fork>
  <fork id="one-line">
    <!-- unknown-attribute | add `<route to="end"/>` after this one -->
    <route if="rotten" to="visits" else="end"/>
  </fork>
  <fork id="worded">
    <route if="rotten" to="visits"/>
    <!-- fork-fallback | a route with no test is the `else` -->
    <route if="else" to="end"/>
  </fork>

  <!-- bad-value | write visits="no" -->
  <scene id="visits" visits="false">
    <!-- missing | has no `talk`; add `<talk>` inside it; if it has nothing to hold, write `<talk/>` -->
    <visit who="gus" pose="help" if="rotten"><opening>O</opening><ignore/></visit>
    <!-- unknown-attribute | move it to `talk`, to `ignore`, or to both -->
    <visit who="gus" pose="help" sets="met">
      <!-- unknown-element | first words are an `opening` -->
      <text>O</text>
      <!-- unknown-attribute | the scene always follows its visit -->
      <talk next="end">
        <!-- unknown-element | write `text` instead -->
        <outcome>T</outcome>
        <!-- unknown-speaker | a text without `speaker` is theirs -->
        <text speaker="gus">T</text>
      </talk>
      <!-- unknown-attribute | `<effects office-relations="-5"/>` -->
      <ignore office-relations="-5"/>
    </visit>
    <!-- unknown-speaker | add a `<person>` with their name -->
    <visit who="client" pose="help"><opening>O</opening><talk/><ignore/></visit>
    <!-- bad-value | write `advice`, `help` or `gossip` -->
    <visit who="teo" pose="angry"><opening>O</opening><talk/><ignore/></visit>
    <text if="trust at-least 2">T</text>
    <!-- unknown-attribute | if="trust below 2" -->
    <text else="true">T</text>
    <text if="rotten or met">T</text>
    <!-- unknown-element | if="not (rotten or met)" -->
    <else>T</else>
    <!-- bad-condition | a condition has no `else` -->
    <text if="else trust below 2">T</text>
    <!-- missing | needs an `id` -->
    <exhibit title="Report" sets="read"><text>T</text></exhibit>
    <!-- unknown-attribute | write if="not rotten" -->
    <choice id="a" next="end" unless="rotten"><label>L</label></choice>
    <!-- unknown-attribute | write `if` instead -->
    <choice id="b" next="end" requires="rotten"><label>L</label></choice>
    <!-- unknown-attribute | if="not asked" with sets="asked" -->
    <choice id="c" next="end" once="yes"><label>L</label></choice>
    <!-- unknown-attribute | write lowers="trust" -->
    <choice id="d" next="end" trust="-1"><label>L</label></choice>
  </scene>

  <!-- unknown-attribute | a fork's route that has the `if` -->
  <event id="counters" next="end" if="rotten">
    <!-- unknown-attribute | it is a counter, so write raises="trust" in the opening tag of the `event` -->
    <effects trust="+1"/>
    <!-- unknown-attribute | lowers="trust trust" on an `event` behind a fork -->
    <effects if="rotten" trust="-2"/>
    <!-- unknown-attribute | declare `<counter id="goodwill"/>` and write raises="goodwill" -->
    <effects goodwill="+1"/>
    <!-- unknown-attribute | write it in the opening tag of the `event` -->
    <effects raises="trust"/>
    <!-- unknown-attribute | did you mean finance -->
    <effects finanse="5"/>
  </event>
  <!-- bad-value | write raises="trust trust" -->
  <event id="spaced" next="end" raises="trust 2"/>
  <!-- bad-value | write raises="trust trust" -->
  <event id="signed" next="end" raises="trust+2"/>
  <!-- bad-value | write lowers="trust" -->
  <event id="down" next="end" raises="trust-1"/>
  <!-- bad-value | with the name 10 times -->
  <event id="many" next="end" lowers="trust:10"/>
  <!-- bad-value | separate counters with spaces alone -->
  <event id="commas" next="end" raises="trust, days"/>
  <!-- bad-value | move it with raises="trust" -->
  <event id="set" next="end" sets="trust"/>
  <!-- bad-value | a counter moves by steps of 1 -->
  <event id="assigned" next="end" sets="trust = 2"/>
  <!-- bad-value | write clears="rotten" -->
  <event id="unset" next="end" sets="not rotten"/>
  <!-- bad-value | `<effects ethics="+10"/>` -->
  <event id="score" next="end" raises="ethics 10"/>
  <!-- bad-value | did you mean trust -->
  <event id="misspelt" next="end" raises="trsut"/>
  <!-- bad-value | `<counter id="errands"/>` -->
  <event id="undeclared" next="end" raises="errands"/>
  <!-- bad-value | `<counter id="phase-2"/>` -->
  <event id="numbered" next="end" raises="phase-2"/>
  <event id="reported-once" next="end" lowers="errands" assumes="errands below 2"/>

  <ending id="end" title="End">
    <!-- bad-condition | `<counter id="favours"/>` -->
    <text if="favours at-least 2">T</text>
    <!-- bad-condition | write `trust at-least 1` -->
    <text if="trust">T</text>
    <!-- bad-condition | write if="trust at-least 2" -->
    <text if="trust >= 2">T</text>
    <!-- bad-condition | write if="trust at-least 3" -->
    <text if="trust>2">T</text>
    <!-- bad-condition | write if="trust below 2" -->
    <text if="trust &lt; 2">T</text>
    <!-- xml-syntax | write if="trust below 3" -->
    <text if="trust <= 2">T</text>
    <!-- bad-condition | write if="trust at-least 2 and trust below 3" -->
    <text if="trust == 2">T</text>
    <!-- xml-syntax | write if="rotten and (not met or ethics below 40)" -->
    <text if="rotten && (!met || ethics < 40)">T</text>
    <!-- bad-condition | write if="rotten and met" -->
    <text if="rotten &amp;&amp; met">T</text>
    <!-- bad-condition | write if="not rotten or met" -->
    <text if="!rotten || met">T</text>
    <!-- bad-condition | write if="trust below 2 and met" -->
    <text if="trust at most 1 AND met">T</text>
    <!-- bad-condition | a condition uses words -->
    <text if="trust > days">T</text>
  </ending>
</scenario>
