<?xml version="1.0" encoding="UTF-8"?>
<!-- The first scenario. Inês teaches the game one idea at a time, and never names anything on the screen. -->
<scenario format="1" id="roof-terrace" start="kickoff" art="restaurant" topic="Learn to play" teaches="ncarb-1.1">
  <title>The Roof Terrace</title>
  <summary>Start here: it takes three minutes. A restaurant wants tables on its roof by May, and nobody knows what the roof can carry.</summary>

  <client name="Dana Okafor" role="Restaurant owner"
          look="skin-6 hair-afro black no-glasses shirt ochre ground-rose" tolerance="40">
    <target category="finance" at-least="65" weight="3"/>
    <target category="time-management" at-least="60" weight="2"/>
  </client>

  <person id="ines" name="Inês Carvalho" role="Principal of your firm"
          look="skin-3 hair-bun grey glasses-round scarf teal ground-sand"/>
  <person id="walt" name="Walt Brennan" role="Contractor"
          look="skin-1 hair-bald auburn beard no-glasses hi-vis navy ground-sky"/>

  <discuss>Who was relying on what you knew about the roof, and which of them could have checked it?</discuss>
  <discuss>Two players make the same choices. One gets a cracked ceiling and the other a full house. Is either the better architect?</discuss>
  <discuss>Dana pays the fee, and counts only money and time. Who speaks for everything else, and with what right?</discuss>

  <scene id="kickoff" title="Sixty seats by May" art="drawings">
    <text>March. Your first project of your own is a terrace on a restaurant’s roof.</text>
    <text speaker="client">People have partied up there for years. If I miss May, I miss the season.</text>
    <text speaker="ines">One habit, before you answer anybody: open whatever paper comes with the question. People tell you what they want. Paper tells you what’s there.</text>
    <exhibit title="The last tenant’s sketch">
      <text>Built 1926, as a pair with the shop next door.</text>
      <text>In pencil, at the rear: “1988, new kitchen flue. Three joists in the way.”</text>
    </exhibit>
    <advice>Two buildings can be born alike. I ask what has happened to each since.</advice>
    <choice id="twin" next="decking">
      <label>Use our engineer’s survey of the twin next door.</label>
      <effects finance="+10" ethics="-10" time-management="+10"/>
      <outcome>The drawings go out in nine days. Dana sends lunch.</outcome>
      <lesson cites="aia-1.101">The twins parted in 1988, as the sketch showed. Only one lost joists to a flue.</lesson>
    </choice>
    <choice id="survey" next="decking" sets="surveyed">
      <label>Close her kitchen for two days, so an engineer can open the ceiling.</label>
      <effects finance="-5" ethics="+10" time-management="-5"/>
      <outcome>He can come in April. Dana signs without looking at you.</outcome>
      <lesson cites="ncarb-1.1">The sketch hinted at cut joists. Two days’ takings were the price of knowing, before anyone sat up there.</lesson>
    </choice>
    <choice id="delegate" next="decking" sets="delegated">
      <label>Start drawing, and have the contractor verify the joists.</label>
      <effects finance="+5" ethics="-5" communication="+5" time-management="+10"/>
      <outcome>Walt, the contractor, can see the front ones through a hatch. They look fine.</outcome>
      <lesson cites="aia-1.101">A contractor can report what he sees. Knowing where to look, and what it means, was your team’s job.</lesson>
    </choice>
  </scene>

  <scene id="decking" title="What Dana counts" art="warehouse">
    <text>At the lumber yard, Dana asks what each board costs and when it can come.</text>
    <text speaker="ines">Hear that? Your choices move seven things, from ethics to how this office likes you. A client counts only some, and won’t hand you the list. The rest are yours to mind.</text>
    <exhibit title="The yard’s quote">
      <text>Ipê: $9,000, in stock, forest unknown.</text>
      <text>Heat-treated local ash: $13,000, three weeks.</text>
      <text>Salvaged boardwalk: $4,000. Buyer to sort 600 boards.</text>
    </exhibit>
    <advice>When something is cheap, I look for whoever is paying the difference.</advice>
    <choice id="ash" next="doorway">
      <label>Talk her into waiting for the local ash.</label>
      <effects finance="-5" ethics="+5" environment="+10" communication="+5" time-management="-5"/>
      <outcome speaker="client">It’s lovely. So was four thousand dollars.</outcome>
      <lesson cites="aia-6.501">You raised what she wouldn’t have asked about. She agreed, and it was her money and time.</lesson>
    </choice>
    <choice id="ipe" next="doorway" sets="untraced">
      <label>Take the ipê, a hardwood that lasts for decades.</label>
      <effects finance="+5" environment="-15" time-management="+10"/>
      <outcome>It comes on Tuesday, smelling of somewhere far away.</outcome>
      <lesson cites="aia-6.501 aia-es-6.3">Untraced ipê may come from illegal logging. Dana didn’t ask, so it fell to you to say.</lesson>
    </choice>
    <choice id="salvage" next="doorway" sets="sorted">
      <label>Buy salvaged boards, and get the studio to help.</label>
      <effects finance="+10" environment="+10" office-relations="-15"/>
      <outcome>It takes two Saturdays and a box of bandages.</outcome>
      <lesson cites="aia-es-5.1">Good for Dana and for the forest. Your colleagues paid, in Saturdays.</lesson>
    </choice>
  </scene>

  <event id="doorway" title="What they carry" art="studio" next="april">
    <text speaker="ines">When colleagues come by, look at their hands. A marked print is advice. A pile of rolls wants help, and may repay it. Coffee is gossip: it eats your afternoon, but sometimes lets slip what the client wants.</text>
  </event>

  <fork id="april">
    <route chance="50" to="inspector"/>
    <route to="no-inspector"/>
  </fork>

  <fork id="inspector">
    <route if="surveyed" to="nod"/>
    <route to="red-tag"/>
  </fork>

  <event id="nod" title="An inspector looks up" art="street" next="report" assumes="surveyed">
    <text>April. An inspector, passing by chance, asks about the flue. Your engineer has the answer in his hand.</text>
    <text speaker="ines">That he came was luck. That you were ready was March. Choices come back late.</text>
    <effects public-relations="+10"/>
  </event>

  <event id="red-tag" title="A red tag" art="street" next="report" sets="surveyed" assumes="not surveyed">
    <text>April. An inspector, passing by chance, notices the flue and stops the job until an engineer has looked.</text>
    <text speaker="ines">That he came was luck. What he found was March. Choices come back late.</text>
    <effects finance="-15" public-relations="-10" time-management="-20"/>
    <lesson>Half of all games meet the inspector. The unmeasured roof was your decision either way.</lesson>
  </event>

  <event id="no-inspector" title="The other side of the street" art="street" next="measured">
    <text>April. An inspector stops a job across the street, and never looks your way.</text>
    <text speaker="ines">That was luck. What you chose in March will still come back. It’s only late.</text>
  </event>

  <fork id="measured">
    <route if="surveyed" to="report"/>
    <route to="puddle"/>
  </fork>

  <scene id="puddle" title="A puddle" art="site" assumes="not surveyed">
    <text speaker="walt">We stacked the boards by the flue, and now there’s a puddle. Every old roof has one. Stop now and you lose May.</text>
    <text speaker="walt" if="delegated">I verified what I could see.</text>
    <exhibit title="Walt’s log">
      <text>Monday: rain, drained clear. Tuesday: boards stacked. Thursday: rain, an inch standing.</text>
    </exhibit>
    <advice>Water finds the low point. I’d want to know how long it has been the low point.</advice>
    <reflect>What do you know about this roof, and what are you only hoping?</reflect>
    <choice id="spread" next="summer" sets="overloaded">
      <label>Spread the stack, and level the deck on adjustable feet.</label>
      <effects finance="+10" ethics="-20" time-management="+5"/>
      <outcome>The deck is perfectly flat. You can’t see the roof at all.</outcome>
      <lesson cites="ncarb-1.1">A roof that sags under boards is warning you. The guests will weigh more.</lesson>
    </choice>
    <choice id="drain" next="summer" sets="overloaded">
      <label>Add a drain there, to keep the water’s weight off.</label>
      <effects finance="+5" ethics="-20" time-management="+10"/>
      <outcome>The puddle is gone by Friday.</outcome>
      <lesson cites="ncarb-1.1">The low point was new, so the roof had moved. You drained away the evidence.</lesson>
    </choice>
    <choice id="halt" next="report" sets="surveyed">
      <label>Send the crew home, and pay for an engineer.</label>
      <effects finance="-10" ethics="+10" communication="+10" time-management="-15"/>
      <outcome speaker="client">For a puddle?</outcome>
      <lesson cites="aia-1.101">New sag is a structural warning. This was the cheapest day left on which to doubt your guess.</lesson>
    </choice>
  </scene>

  <scene id="report" title="Forty, not sixty" art="restaurant" assumes="surveyed">
    <text>The engineer finds three joists cut short at the flue.</text>
    <text speaker="client">I’ve sold a wedding for sixty in May. Tell me you have something.</text>
    <text speaker="ines">Your project. I’ll be quiet now.</text>
    <exhibit title="The engineer’s report">
      <text>Front bay, forty seats: adequate. Rear bay, twenty seats: maintenance access only, until steel is added (six weeks).</text>
    </exhibit>
    <advice>I picture a plan at ten at night, with the band playing and nobody counting.</advice>
    <reflect>What do you owe Dana here, and what do you owe her guests?</reflect>
    <choice id="phase" next="mood" sets="phased">
      <label>Rail off the rear until winter, and seat twenty downstairs.</label>
      <effects finance="+5" ethics="+10" public-relations="-10" time-management="+5" office-relations="-5"/>
      <outcome>You redraw overnight. The bride gives the arrangement one star.</outcome>
      <lesson cites="ncarb-1.2">A fixed rail works when nobody is watching. Dana kept her season, and lost some face.</lesson>
    </choice>
    <choice id="limit" next="summer" sets="overloaded">
      <label>Keep the rear for a few light tables, with a posted limit.</label>
      <effects finance="+20" ethics="-30" time-management="+15"/>
      <outcome>The sign goes up. Sixty chairs arrive that afternoon.</outcome>
      <lesson cites="ncarb-1.1 ncarb-1.2">The engineer allowed no diners there at all, and a sign can’t hold back a wedding.</lesson>
    </choice>
    <choice id="steel" next="mood">
      <label>Add steel for all sixty, and open in June.</label>
      <effects finance="-10" ethics="+10" environment="-5" public-relations="+5" time-management="-10"/>
      <outcome>Dana returns the wedding deposit herself.</outcome>
      <lesson cites="ncarb-1.1">Safe and complete. But the front bay could have been earning, and Dana bore the whole wait.</lesson>
    </choice>
  </scene>

  <fork id="summer">
    <route chance="50" to="evacuated"/>
    <route to="full-house"/>
  </fork>

  <tracks id="mood" low="dismissed" middle="signed-off" high="retained" middle-from="43" high-from="68"/>

  <ending id="evacuated" title="Saturday, 9:40 p.m." art="street" assumes="overloaded">
    <text>A wedding party crowds to the rear for a photograph, and plaster falls in the kitchen. Everyone gets down the stairs.</text>
    <text speaker="ines">Dana was delighted with you until 9:39. A happy client isn’t the same as a job well done.</text>
    <lesson cites="ncarb-1.1">The photograph was chance: one game in two. The weak roof was a decision, and the guests had no part in it.</lesson>
  </ending>

  <ending id="full-house" title="A full house" art="restaurant" assumes="overloaded">
    <text>The terrace is full all summer, and Dana recommends you to everyone. By the flue, the wine trembles when a waiter passes.</text>
    <text speaker="ines">A happy client, and you haven’t won. Would you seat your mother there? Get your coat. We’re going to see Dana.</text>
    <lesson cites="ncarb-1.1">You were only lucky: with these choices, one game in two ends with a cracked ceiling and a cleared roof. The danger is still there.</lesson>
  </ending>

  <ending id="dismissed" title="Safe, and replaced" art="night-office" assumes="not overloaded">
    <text>The terrace is sound. Dana pays your last invoice late, and hires someone else for the bar.</text>
    <text speaker="ines">A happy client was never the prize. Everyone goes home from that roof. But ask which of her losses bought safety, and which bought nothing.</text>
    <lesson cites="aia-1.101">Safety comes first, and a client’s money and time still deserve your care.</lesson>
  </ending>

  <ending id="signed-off" title="Signed off" art="restaurant" assumes="not overloaded">
    <text if="phased">The terrace opens in May, smaller than Dana hoped.</text>
    <text if="not phased">The terrace opens in June, later than Dana hoped.</text>
    <text if="sorted">The studio comes once, to see its boards.</text>
    <text speaker="ines">You could have made her happier, and it would have been no win. I’d seat my mother up there. That’s my test.</text>
    <lesson cites="ncarb-1.1">The guests will never know what you did for them, which is why the duty can’t wait for them to ask.</lesson>
  </ending>

  <ending id="retained" title="The second site" art="facade" assumes="not overloaded">
    <text>In October Dana calls about another building. This time she asks for the survey first.</text>
    <text if="sorted">The studio remembers its Saturdays. Nobody volunteers.</text>
    <text if="untraced">She wants the same hardwood. You still don’t know which forest.</text>
    <text speaker="ines">Enjoy it, but her smile isn’t the win. She’d have smiled at a weak roof too. The win is that it holds. Now, who else paid?</text>
    <lesson cites="aia-1.101">You kept the guests safe and the client in business. Her satisfaction shows only what she counts.</lesson>
  </ending>
</scenario>
