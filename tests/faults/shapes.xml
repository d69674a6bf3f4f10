<!-- missing | has no `id` -->
<scenario format="1" start="a">
  <title>Shapes</title>
  <!-- unknown-element | only one `title`, and the first is on line 3 -->
  <title>Again</title>
  <!-- missing | has no `target` -->
  <client name="Dana"/>
  <!-- missing | `role` is empty -->
  <person id="walt" name="Walt" role=" "/>
  <!-- unknown-element | did you mean scene -->
  <sceen id="a">
    <!-- unknown-element | put it between `<text>` -->
    Loose words.
    <!-- unknown-element | delete its opening and closing tags -->
    <options>
      <!-- unknown-attribute | did you mean next -->
      <choice id="x" nxt="b"><label>X</label></choice>
      <!-- unknown-element | did you mean label -->
      <choice id="y" next="inner"><lable>Y</lable></choice>
      <!-- missing | this `label` is empty -->
      <choice id="z" next="end"><label> </label></choice>
    </options>
    <!-- unknown-element | belongs directly inside `scenario` -->
    <ending id="inner" title="Inner"><text>T</text></ending>
  </sceen>
  <!-- choice-count | has 1; add 2 more -->
  <scene id="b">
    <!-- xml-syntax | write &amp; -->
    <text>Salt & pepper.</text>
    <!-- unknown-attribute | `choice` takes `id`, `next`, `if`, `sets`, `clears`, `raises` and `lowers` -->
    <choice id="x" next="b" colour="red"><label>X</label></choice>
  </scene>
  <!-- missing | at least 2 of `route` -->
  <fork id="lonely"><route to="end"/></fork>
  <!-- missing | has no `title` -->
  <ending id="end"><text>T</text></ending>
</scenario>
