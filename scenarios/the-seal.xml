<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-seal" start="roll" art="warehouse" topic="Safety and care" teaches="ncarb-5.1 ncarb-1.1">
  <title>The Seal</title>
  <summary>You are the only architect in a small border town, and have been for five weeks. The man who taught you to draw has designed a beautiful dance hall. All it needs is your stamp.</summary>
  <notice>One ending describes serious injuries at a family party. The people, firms and town are invented.</notice>

  <client name="Chayo Barragán" role="Caterer, and your mother’s cousin"
          look="skin-3 hair-bob auburn no-beard no-glasses scarf red ground-sand" tolerance="40">
    <target category="finance" at-least="60" weight="2"/>
    <target category="time-management" at-least="60" weight="2"/>
    <target category="public-relations" at-least="65" weight="2"/>
  </client>

  <person id="fidencio" name="Fidencio Arvizu" role="Designer, and your old drafting teacher"
          look="skin-4 hair-wavy white moustache glasses-round shirt cream ground-sky"/>
  <person id="imelda" name="Imelda Fong" role="Structural engineer, two hours north"
          look="skin-2 hair-ponytail black no-beard glasses-square hi-vis navy ground-sage"/>
  <person id="wendell" name="Wendell Tapia" role="Building official, and your sister’s father-in-law"
          look="skin-2 hair-bald grey goatee no-glasses jacket green ground-sand"/>
  <person id="cuca" name="Doña Cuca Almada" role="Neighbour, godmother to half the town"
          look="skin-5 hair-bun grey no-beard glasses-square cardigan plum ground-rose"/>
  <person id="yaretzi" name="Yaretzi Barragán" role="Chayo’s granddaughter, fifteen in August"
          look="skin-4 hair-long black no-beard no-glasses sweater teal ground-rose"/>

  <discuss>Suppose that Fidencio’s drawings had been faultless. Who, if anyone, would have been wronged by your sealing them after a careful read?</discuss>
  <discuss>Fidencio is the better designer, and you have the licence. Whom does that arrangement protect, whom does it shut out, and what does a town do when it can’t afford an architect?</discuss>
  <discuss>Six days covered two of three subjects. How did you rank them before you knew what was there? When does a shortage of time stop being your problem and become something that the client must be told?</discuss>

  <!-- February: the favour -->

  <scene id="roll" title="Twenty-two sheets" art="studio">
    <text>You have been the only architect in Loma Chueca for five weeks. Your office is behind your uncle’s tyre shop. Today it holds a tray of tamales, your mother’s cousin Chayo, and the man who taught you to sharpen a pencil.</text>
    <text>He unrolls the old onion warehouse, reborn as Salón La Luna. It is better than anything you have ever drawn.</text>
    <text speaker="fidencio">Forty years I’ve drawn this town’s houses. For a dance hall, it seems, they want a stamp.</text>
    <text speaker="client">Fifteen hundred dollars, and it’s already finished. We open in August, with my Yaretzi’s quinceañera.</text>
    <exhibit title="The leaflet that came with your licence">
      <text>Anyone may design a house in this state. A place of assembly needs an architect.</text>
      <text>Seal only documents prepared under your responsible control: you direct the work as it is done, and know its content in detail. Reviewing or correcting another’s finished documents is not responsible control.</text>
    </exhibit>
    <exhibit title="A card pinned above your desk">
      <text>“For the application fee, and the bus. Don’t pay it back. Come home and build something. F. Arvizu.”</text>
    </exhibit>
    <advice>Before I price a job, I work out what I’ll be telling strangers that I did.</advice>
    <choice id="favour" next="table" sets="promised">
      <label>Agree to the fifteen hundred, provided that you go through the set first.</label>
      <effects finance="+10" ethics="-10" public-relations="+5" time-management="+5"/>
      <outcome>By supper your mother has heard from three people what a good child she raised.</outcome>
      <lesson cites="aia-4.102 ncarb-5.1">The condition sounded careful, but you had priced a reading and promised a seal. A seal tells people who will never see the drawings that you directed them. Whatever you found now, the answer was already sold.</lesson>
    </choice>
    <choice id="commission" next="table">
      <label>Offer to start over as its architect, for $9,000, though it’s already drawn.</label>
      <effects finance="-5" ethics="+5" communication="+10" time-management="+5"/>
      <outcome speaker="client">Nine thousand, for what’s already drawn. I changed your diapers for nothing. Fine. You’ll take part of it in lunches.</outcome>
      <lesson cites="aia-4.102">Chayo thought that she was buying a formality. You told her at once what the law required and what it cost, while she could still plan for it.</lesson>
    </choice>
    <choice id="refer" next="mail-order">
      <label>Say that you are too close to them both, and give her three firms in the city.</label>
      <effects public-relations="-5" time-management="-5"/>
      <outcome>Fidencio rolls the sheets up very evenly. They leave the tamales, which is worse.</outcome>
      <lesson>You may always decline, and affection does cloud judgement. But these ties were known to everyone concerned, and in a town of cousins, avoiding them all leaves it with no architect.</lesson>
    </choice>
  </scene>

  <scene id="mail-order" title="Forty-eight hours" art="restaurant">
    <text>Ten days later Chayo corners you at a baptism. Two of the city firms never called back. The third wanted $60,000 and asked whether the town had a hotel.</text>
    <text speaker="client">But my nephew found a man on the internet. Licensed, I checked. He did a daycare in Pozo Hondo and never even had to see it. So it’s him or you, corazón, and he’s polite.</text>
    <text>Across the yard, the children who will be dancing in that warehouse are beating a piñata.</text>
    <exhibit title="The man on the internet">
      <text>C. Thurlow Beane, Architect. Your plans stamped in 48 hours, $900 flat. No changes, no site visits, no questions.</text>
      <text>Attached, as a sample: Little Lambs Daycare, sheet A1, sealed. Drawn by: owner.</text>
    </exhibit>
    <advice>I sort what I’ve only heard from what I’ve seen in writing. They put different duties on me.</advice>
    <choice id="match" next="table" sets="promised">
      <label>Match his price. At least you will have walked through the building.</label>
      <effects finance="+10" ethics="-10" public-relations="+5" time-management="+5"/>
      <outcome>She kisses you on both cheeks and announces it to the baptism.</outcome>
      <lesson cites="ncarb-5.1">There is always somebody who would do it worse. That comparison let a stranger set your standard, and left you nine hundred dollars with which to answer for a full dance floor.</lesson>
    </choice>
    <choice id="take" next="table">
      <label>Take it on as its architect, for $9,000. Beane is his own affair.</label>
      <effects finance="-5" ethics="-5" public-relations="+5" time-management="+5"/>
      <outcome>It takes two plates of barbacoa to talk her round. Mr. Beane’s advertisement follows you about the internet for a year.</outcome>
      <lesson cites="aia-4.101">You looked after your own client. But you held more than gossip about another architect: his offer, and a daycare sealed on those terms. Its parents had no way to know.</lesson>
    </choice>
    <choice id="report" next="table">
      <label>Take it on as its architect, for $9,000, and send Beane’s email to the state board.</label>
      <effects finance="-5" ethics="+10" public-relations="-5"/>
      <outcome>The daycare has to close for a month while somebody looks at it. Its owner, it turns out, is your cousin.</outcome>
      <lesson cites="ncarb-3.9 aia-4.101">You had substantial evidence of a practice that endangers people. Passing it on is a duty, and deciding what it proves is the board’s job.</lesson>
    </choice>
  </scene>

  <scene id="table" title="The maestro’s table" art="drawings">
    <text>Fidencio works on his back porch, on a door laid over two filing cabinets. He had three years of architecture school in Hermosillo before his father died. He has never mentioned it, and everybody knows.</text>
    <text>The county’s plan checker comes through once a month. You have six working days until he does.</text>
    <text speaker="fidencio">I used to mark your drawings in red, you remember. You cried once, over a staircase. Well, here is the pencil. How do you want to do this?</text>
    <advice>Ask who will be making the decisions, and when. Who holds the pencil matters less.</advice>
    <choice id="redline" next="review">
      <label>Take his set home and mark it up, line by line, as hard as he ever marked yours.</label>
      <effects finance="+5" ethics="-5" time-management="+10" office-relations="+5"/>
      <outcome>He is delighted. They will be his sheets, with a few corrections, and nobody has had to say anything awkward.</outcome>
      <lesson cites="ncarb-5.1">A check finds what is wrong on the sheet. It seldom finds what was assumed, or never drawn. That is why review after the fact, however hard, isn’t responsible control.</lesson>
    </choice>
    <choice id="alone" next="review" sets="control hurt">
      <label>Ask leave to use his scheme, then measure and draw it all again by yourself.</label>
      <effects ethics="+5" time-management="-10" office-relations="-15"/>
      <outcome speaker="fidencio">Of course. Take it. I have the tomatoes to see to.</outcome>
      <outcome>It is February. He has no tomatoes.</outcome>
      <lesson cites="aia-4.102">The new sheets would be yours beyond argument. But control means directing the work, and never required doing it all. You sent away the fastest hand in town.</lesson>
    </choice>
    <choice id="direct" next="review" sets="control">
      <label>Hire him to draft a new set, reopening each decision, with the last word yours.</label>
      <effects ethics="+5" time-management="+5" office-relations="-5"/>
      <outcome>He is quiet for as long as it takes to clean his glasses. Then he tapes down a blank sheet and calls you “jefe”, in a tone that you will both have to live with.</outcome>
      <lesson cites="ncarb-5.1 aia-4.102">Unlicensed people draw most sealed sheets, lawfully, under an architect who makes the decisions as they arise. Here his scheme became the starting point for your work. States differ on how far that may go, so ask your board, and keep records.</lesson>
    </choice>
  </scene>

  <!-- The hub. Two laps are given and a third can be bought; `clock` counts them. -->

  <scene id="review" title="Where the days go" art="night-office">
    <text if="not lap">Six days. The exits, the roof and the site would each take three. You do that sum several ways.</text>
    <text if="lap and not extra">Three days left. Your mother has started leaving plates outside the door.</text>
    <text if="extra">Three more days, the last you’ll get.</text>
    <text if="not doors-seen">The exit plan is lovely, and unchecked.</text>
    <text if="doors-left">That gate still nags.</text>
    <text if="doors-done">The exits are settled.</text>
    <text if="not roof-seen">You haven’t been up in the trusses.</text>
    <text if="roof-left">You keep dreaming about truss four.</text>
    <text if="roof-done">The roof is in Imelda’s hands.</text>
    <text if="not wash-seen">You haven’t walked the back lot.</text>
    <text if="wash-left">Doña Cuca has stopped waving.</text>
    <text if="wash-done">The water has somewhere to go.</text>
    <exhibit title="Fidencio’s cover sheet">
      <text>Salón La Luna. Banquets and dances. New sprinklers throughout, by others. Occupants: 480 (chairs ordered).</text>
      <text>Roof: existing, 1948, sound. Add two cooling units and one moon.</text>
      <text>Parking: level the low ground behind, where the cottonwoods are.</text>
    </exhibit>
    <advice>When I can’t check everything, I ask what would hurt most people with least warning. And I keep a list of what I skipped.</advice>
    <choice id="egress" next="to-doors">
      <label>Give three days to the exits.</label>
      <effects time-management="-5"/>
      <outcome if="not doors-seen">You take a tape and the code book, and try to think like a crowd.</outcome>
      <outcome if="doors-left">You go back and stand in front of the gate again.</outcome>
      <outcome if="doors-done">You count everybody out of the building again. They all get out again. It is very soothing, and it takes three days.</outcome>
      <lesson if="not doors-done" cites="ncarb-1.1">In a crowded room, the way out is what makes every other failure survivable. It was a sound use of days that the roof and the site also needed.</lesson>
      <lesson if="doors-done">Rechecking what you have solved feels like diligence. The risk was in the sheets that you hadn’t opened.</lesson>
    </choice>
    <choice id="structure" next="to-roof">
      <label>Give three days to the structure.</label>
      <effects time-management="-5"/>
      <outcome if="not roof-seen">You borrow a ladder from the fire chief, who took your aunt to the prom.</outcome>
      <outcome if="roof-left">You borrow the ladder again. The chief doesn’t ask.</outcome>
      <outcome if="roof-done">You spend three days following Imelda’s arithmetic. It is correct. She asks whether you have anything else to do.</outcome>
      <lesson if="not roof-done" cites="aia-1.101">“Existing, sound” was a claim that somebody had to climb up and test. While you did, the exits and the site got none of your time.</lesson>
      <lesson if="roof-done">You may rely on a qualified consultant. These days were owed to the parts that nobody had looked at.</lesson>
    </choice>
    <choice id="site" next="to-wash">
      <label>Give three days to the site.</label>
      <effects time-management="-5"/>
      <outcome if="not wash-seen">You put on boots, and go to see why there are cottonwoods in a desert.</outcome>
      <outcome if="wash-left">You walk down to Doña Cuca’s again, with pan dulce.</outcome>
      <outcome if="wash-done">You shoot the levels again. Water still runs downhill. Doña Cuca feeds you for three days.</outcome>
      <lesson if="not wash-done" cites="aia-1.101">A site plan can harm people who never enter the building. Looking after them took days from those who would.</lesson>
      <lesson if="wash-done">It was pleasant to go where you had already been right. Scarce time belongs where you know least.</lesson>
    </choice>
  </scene>

  <fork id="to-doors">
    <route if="doors-done" to="clock"/>
    <route to="doors"/>
  </fork>
  <fork id="to-roof">
    <route if="roof-done" to="clock"/>
    <route to="trusses"/>
  </fork>
  <fork id="to-wash">
    <route if="wash-done" to="clock"/>
    <route to="wash"/>
  </fork>

  <scene id="doors" title="The gate of doves" art="facade">
    <text if="not doors-seen">There are two ways out: the front doors, and a patio closed by an iron gate with forty doves on it. Fidencio’s late brother forged it. It is the best thing in the county.</text>
    <text if="doors-seen">The doves are as beautiful as before, and the arithmetic hasn’t moved. You could still change your answer.</text>
    <text speaker="client" if="not doors-seen">That gate stays locked, or I’m feeding every teenager from here to the border. And I need all my tables. The tables are the mortgage.</text>
    <exhibit title="Your notes on the exits">
      <text>Hall: 8,400 sq ft net. Tables and chairs, at 15 sq ft a person: 560. Over 500 takes three exits. The official may approve a lower load; nobody has asked him.</text>
      <text>Gate: swings inward, keyed bolt. Exits from a room like this must swing out and open at a push.</text>
      <text>Invited to your sister’s quinceañera: 300. Came: 520.</text>
    </exhibit>
    <advice>I picture the fullest night, with the lights out and whoever is in charge in the bathroom.</advice>
    <choice id="third-exit" next="clock" sets="doors-seen doors-done" clears="doors-left">
      <label>Cut a third exit, and put a panic bar through the doves. It comes to $14,000.</label>
      <effects finance="-10" ethics="+10" public-relations="+5"/>
      <outcome>The gate now swings out, six doves lighter, with an alarm for the teenagers. Chayo sells her second van and keeps every table.</outcome>
      <lesson cites="ncarb-1.2 ncarb-1.1">You designed for the crowd that the floor will hold. Chayo’s worry was people getting in, which can be solved without stopping them getting out.</lesson>
    </choice>
    <choice id="post" next="clock" sets="doors-seen doors-left">
      <label>Post a limit of 480, and require an attendant at the gate, with the key, at every event.</label>
      <effects finance="+10" ethics="-10"/>
      <outcome if="not doors-seen">Chayo nominates her nephew Beto, who is very reliable when he is there.</outcome>
      <outcome if="doors-seen">After three more days, it is still Beto. You make the sign bigger.</outcome>
      <lesson cites="ncarb-1.2">A sign doesn’t shrink a room, and a crowd pressed against an inward gate stops anyone from opening it. The code asks for hardware because it works on the night when the person doesn’t.</lesson>
    </choice>
    <choice id="shrink" next="clock" sets="doors-seen doors-done smaller" clears="doors-left">
      <label>Wall off 1,200 square feet as a storeroom, and fit the gate to push open.</label>
      <effects ethics="+5" public-relations="-5"/>
      <outcome>That makes an honest 480, and costs little. Word goes round that La Luna won’t hold a really big family.</outcome>
      <lesson cites="ncarb-1.2">A smaller room is a lawful answer, if the wall is real and stays. It saved Chayo cash now and cost her the biggest bookings for good.</lesson>
    </choice>
  </scene>

  <scene id="trusses" title="One moon" art="warehouse">
    <text if="not roof-seen">Seven timber bowstring trusses, seventy feet across. From the fourth, Fidencio has hung a crescent moon that will come down on a winch while the birthday girl waltzes.</text>
    <text if="roof-seen">Truss four looks just as it did, which is less comfort than you had hoped. You could still change your answer.</text>
    <text speaker="client" if="not roof-seen">That roof has stood since Truman. An engineer wants five thousand just to drive down, and then she’ll find something. Didn’t you pass a whole exam on this?</text>
    <exhibit title="Your notes from the ladder">
      <text>To be added: moon and winch, 900 lb. Two cooling units, 1,400 lb each. Already added: three layers of roofing.</text>
      <text>Truss 4, bottom chord: a split along the bolt line at the splice, 30 inches, painted over. Takes a pencil to the eraser.</text>
      <text>Timber trusses that you have assessed: one, in school. It was new, and imaginary.</text>
    </exhibit>
    <advice>What a licence lets me do and what I know how to do are two lists. I check the shorter one.</advice>
    <choice id="engineer" next="clock" sets="roof-seen roof-done" clears="roof-left">
      <label>Spend Chayo’s five thousand on the engineer, and more on whatever she is bound to find.</label>
      <effects finance="-10" ethics="+10" communication="+5"/>
      <outcome speaker="imelda">They overrated this wood in tension in 1948, and number four has been letting go for years. Steel rods on all seven, under my seal. Then she can have her moon.</outcome>
      <lesson cites="aia-3.102 ncarb-1.3">You may take on work beyond your experience if you bring in someone who has it. Knowing that the split was past you was the professional judgement.</lesson>
    </choice>
    <choice id="calculate" next="clock" sets="roof-seen roof-left plated">
      <label>Run the numbers yourself, double them, and detail steel plates over the split.</label>
      <effects finance="+10" ethics="-10"/>
      <outcome if="not plated">The numbers work, for the wood in the textbook. A cousin with a welder quotes $600.</outcome>
      <outcome if="plated">The same textbook gives the same answer. You add two bolts.</outcome>
      <lesson cites="aia-3.102 ncarb-1.3">Doubling protects you only from the failures that you thought of. Old bowstrings are known for weak bottom chords, and more bolts along a split can lengthen it. An exam didn’t qualify you for this.</lesson>
    </choice>
    <choice id="unload" next="clock" sets="roof-seen roof-left" clears="plated">
      <label>Put the coolers on the ground and the moon on a post, so the roof carries nothing new.</label>
      <effects finance="+5" ethics="-5"/>
      <outcome>It is neat and cheap, and leaves the roof exactly as you found it.</outcome>
      <lesson cites="ncarb-1.1">You added no load, but you added hundreds of people underneath. A split that could be risked over onions needed an engineer before it hung over a dance floor.</lesson>
    </choice>
  </scene>

  <scene id="wash" title="Where the water goes" art="site">
    <text if="not wash-seen">The low ground is dry as a cracker. Fidencio’s plan fells the cottonwoods, raises it three feet and paves it for ninety cars. Next door are six adobe houses. From the nearest, Doña Cuca calls you in to look at her kitchen door.</text>
    <text if="wash-seen">Doña Cuca takes the pan dulce, and seats you facing the same door. You could still change your answer.</text>
    <text speaker="cuca" if="not wash-seen">Those aren’t the grandchildren’s heights. Chayo is my goddaughter, so I’m not complaining. I’m only showing you a door.</text>
    <exhibit title="Pencil marks on the door frame">
      <text>1983: 4 inches. 2006: 7 inches. 2014: 2 inches, “the rest went through the onion lot, gracias a Dios”.</text>
    </exhibit>
    <exhibit title="The flood map">
      <text>Zone X, minimal flood hazard. Small watercourses were not studied.</text>
      <text>Town code: grading shall not divert runoff onto adjoining land.</text>
    </exhibit>
    <advice>A blank on a map can mean that nothing is there, or that nobody went.</advice>
    <choice id="map" next="clock" sets="wash-seen wash-left">
      <label>Keep the lot, since it lies outside the mapped floodplain, and add a drain on the neighbours’ side.</label>
      <effects finance="+5" ethics="-10" environment="-15"/>
      <outcome if="not wash-seen">The drain is twelve inches across. Doña Cuca looks at it on the drawing, and then at you.</outcome>
      <outcome if="wash-seen">You make the drain fifteen inches. She sends you home with your own pan dulce.</outcome>
      <lesson cites="aia-2.401 aia-1.101">The map hadn’t studied this wash, and the door had for forty years. Fill sends water somewhere else. Chayo needed to hear that it would be her godmother’s kitchen.</lesson>
    </choice>
    <choice id="culvert" next="clock" sets="wash-seen wash-done" clears="wash-left">
      <label>Keep the lot, and have a civil engineer put a box culvert under it.</label>
      <effects finance="-15" ethics="+5" environment="-5" time-management="-5"/>
      <outcome>It will pass a hundred-year storm. It costs as much as the kitchen, and the cottonwoods still come down.</outcome>
      <lesson cites="aia-1.101">The neighbours were protected. But you bought concrete to solve a problem that the drawing had made, without asking whether the cars had to be there.</lesson>
    </choice>
    <choice id="church" next="clock" sets="wash-seen wash-done trees" clears="wash-left">
      <label>Drop the lot, and have Chayo rent the church’s. Guests can walk two blocks in heels.</label>
      <effects finance="+5" ethics="+10" environment="+20" public-relations="-5"/>
      <outcome>You explain about the water. Father Ugarte signs a lease for the price of a roof fund, and the town’s aunts begin complaining about the walk five months early.</outcome>
      <lesson cites="aia-2.401">You told the client what her project would do to the land and the neighbours, and found a way to build less. It cost her guests some convenience, which was hers to give.</lesson>
    </choice>
  </scene>

  <fork id="clock">
    <route if="extra and doors-seen and roof-seen and wash-seen" to="counter"/>
    <route if="extra" to="farmed-out"/>
    <route if="lap" to="last-night"/>
    <route to="three-gone"/>
  </fork>

  <event id="three-gone" title="Three days gone" art="street" next="review" sets="lap">
    <text>Chayo drives past your office twice, slowly, not checking on you.</text>
  </event>

  <scene id="last-night" title="The sixth night" art="night-office">
    <text>The checker comes tomorrow. Your seal is still in its box.</text>
    <text if="not doors-seen">You never got to the exits.</text>
    <text if="not roof-seen">You never got up to the roof.</text>
    <text if="not wash-seen">You never got to the site.</text>
    <text>Those sheets are just as Fidencio brought them.</text>
    <text speaker="client" if="promised">You named a price and said yes. I’ve taken eleven deposits on that yes.</text>
    <text speaker="client" if="not promised">Miss him, and it’s another month’s interest, and the builders working nights.</text>
    <text speaker="fidencio">Nothing of mine has ever fallen down. You slept eighteen years under one of my roofs. Did you check that?</text>
    <reflect>Fidencio has asked whether you trust him. Is that the question that a seal answers? Write what you would say to him.</reflect>
    <advice>I try saying the plain version aloud: this part I know, this part I don’t. Then I see who needs to hear it.</advice>
    <choice id="seal-all" next="counter" sets="blind">
      <label>Seal it all, and go through the rest during construction, while changes can still be made.</label>
      <effects finance="+10" ethics="-15" public-relations="+5" time-management="+15" office-relations="+5"/>
      <outcome>It makes a small, satisfying noise, twenty-two times. Construction, when it comes, will leave you no days at all.</outcome>
      <lesson cites="aia-4.102 ncarb-5.1">The seal looks the same on a sheet that you worked and on one that you never opened. Running out of days was no fault. Hiding it from everyone who would rely on you was.</lesson>
    </choice>
    <choice id="more-days" next="review" sets="extra">
      <label>Miss the checker, take three more days, and send out whatever is left after that.</label>
      <effects finance="-5" ethics="+5" communication="+5" time-management="-5"/>
      <outcome>Chayo says something in Spanish that she would not want Yaretzi to hear. Three days is all that your other client, a carport, can spare you.</outcome>
      <lesson cites="aia-1.101">The deadline was real, and it was only money. You let the work set the date, and told the person who would pay for it.</lesson>
    </choice>
    <choice id="hold-back" next="farmed-out">
      <label>File the sheets you have worked. Chayo must hire out the rest.</label>
      <effects ethics="+5" communication="+5" time-management="+10" office-relations="-5"/>
      <outcome>You list what is missing on the cover, in large letters. The town will take a phased application, at the owner’s risk.</outcome>
      <lesson cites="ncarb-5.1">A set may carry several seals, each for its own part. Saying where yours stopped kept the job moving, and put the cost of the missing days on Chayo.</lesson>
      <lesson if="not control">The sheets that you did file were still his originals, corrected. Holding back the rest didn’t make those yours.</lesson>
    </choice>
  </scene>

  <event id="farmed-out" title="Other people’s seals" art="drawings" next="counter">
    <text>An office two counties over redoes what you never reached, seals it, and charges for the mileage.</text>
    <text if="not doors-seen">They find the hall an exit short, and a gate that locks people in.</text>
    <text if="not roof-seen">They find a split truss, and put steel rods on all seven.</text>
    <text if="not wash-seen">They find that the parking lot would have dammed a wash, and put a culvert under it.</text>
    <effects finance="-10"/>
  </event>

  <scene id="counter" title="Wendell’s form" art="permit-counter">
    <text>Wendell Tapia has been stamping “received” on Fidencio’s lettering since before you were born. He turns your sheets over without hurry.</text>
    <text speaker="wendell">I’d know that patio anywhere. Now, the state has us hand out this form, and I don’t need a novel. Folks mostly just sign. Some bring an employment agreement, to be tidy. I never look at when it was typed. You’re coming Sunday?</text>
    <exhibit title="The form">
      <text>I certify that every document bearing my seal was prepared by me or under my responsible control. Other contributors (optional): __________</text>
    </exhibit>
    <exhibit title="Your daybook">
      <text>Fidencio’s original set: begun in October, finished before you saw it.</text>
      <text if="control">Sheets that you worked on: drawn afresh, from your own measurements and decisions.</text>
      <text if="not control">Sheets that you worked on: his originals, with your corrections.</text>
      <text if="blind">Sheets that you never reached: sealed.</text>
    </exhibit>
    <advice>I read a form as though a stranger were reading it back to me in three years.</advice>
    <choice id="sign" next="signed">
      <label>Sign it as it stands. You are accepting responsibility for every line, after all.</label>
      <effects time-management="+5"/>
      <outcome>Wendell blots it, and asks you to bring ice.</outcome>
      <lesson if="control and not blind" cites="ncarb-5.1">It was true, so you could sign. The uncomfortable work had been done on Fidencio’s porch.</lesson>
      <lesson if="blind or not control" cites="aia-4.103">Being willing to take the blame is not the same as having had control. The form asked what had happened, and your daybook said otherwise.</lesson>
    </choice>
    <choice id="account" next="accounted">
      <label>Attach a page on who did what, and when.</label>
      <effects ethics="+5" communication="+10" public-relations="+5"/>
      <outcome>Wendell sighs, finds his other glasses, and reads the novel.</outcome>
      <lesson cites="ncarb-3.1">Wendell was offering not to know, out of kindness. He stands in for everyone who will use the hall, and could judge only what you put in front of him.</lesson>
    </choice>
    <choice id="paper" next="signed" sets="papered">
      <label>Sign, and cover Fidencio with an agreement that runs from October.</label>
      <effects ethics="-30" time-management="+5" office-relations="+10"/>
      <outcome>Now nobody can say that he designed a public hall unlicensed. In October you were still waiting for your exam results.</outcome>
      <lesson cites="aia-2.104 ncarb-4.2">You meant to shelter an old man. You did it by making a false record for a public file, and putting his signature on it beside yours.</lesson>
    </choice>
  </scene>

  <fork id="signed">
    <route if="blind or not control" to="on-file"/>
    <route to="reporter"/>
  </fork>
  <fork id="accounted">
    <route if="blind or not control" to="handed-back"/>
    <route to="reporter"/>
  </fork>

  <event id="on-file" title="On file" art="permit-counter" next="reporter" sets="stamped">
    <text>The checker sees an architect’s seal and gives the set twenty minutes. The form goes into a drawer, certifying that you directed drawings which were finished before you met them.</text>
    <effects ethics="-30" time-management="+5"/>
    <lesson cites="ncarb-5.1">A small town’s plan check leans on the seal. Each of you was the other’s reason not to look harder.</lesson>
  </event>

  <event id="handed-back" title="Handed back" art="permit-counter" next="reporter" clears="blind">
    <text speaker="wendell">This says you sealed sheets that were done before you got there. I wish I hadn’t read it, but I have.</text>
    <text>You withdraw the set. It takes five weeks to make it your own, with hired help to mend whatever you never reached. The decisions that you had already made, you let stand.</text>
    <effects finance="-10" ethics="+5" time-management="-15"/>
    <lesson cites="aia-4.102">The truth stopped an improper seal before anything was built on it. Taking control at the start would have cost Chayo far less.</lesson>
  </event>

  <!-- Summer -->

  <scene id="reporter" title="Who made this?" art="facade">
    <text>By July the brick is washed, and at sunset the light comes through Fidencio’s lattice and lies on the floor like lace. People drive over just to look.</text>
    <text>The weekly paper wants a caption: “Hometown architect’s first triumph”. It would bring you a year’s work. The state board, you recall, gets the clippings.</text>
    <text if="hurt">Fidencio hasn’t been by since you took his scheme off his porch.</text>
    <text speaker="client">He’s seventy-six, and he’s never had his name on anything. Can’t we call him the architect, once? Who would it hurt?</text>
    <advice>Credit is a statement of fact. I try to write the line that everyone who was there would sign.</advice>
    <choice id="title" next="august" sets="titled">
      <label>Give him the day: “Fidencio Arvizu, architect”.</label>
      <effects ethics="-10" public-relations="+15" office-relations="+10"/>
      <outcome>He buys nine copies. A man in the next town reads one, and asks him to design a clinic.</outcome>
      <lesson cites="ncarb-3.1 aia-4.103">The design was his, and the title wasn’t yours to give. It tells the public who has been examined and can be held to account, and using it exposed him to a penalty.</lesson>
    </choice>
    <choice id="credit" next="august" sets="credited">
      <label>Name him as the designer and yourself as architect of record, and let the board read it.</label>
      <effects ethics="+5" communication="+5" public-relations="+10" office-relations="+10"/>
      <outcome>The headline becomes “Retired teacher’s masterpiece”. You are in paragraph six, misspelled.</outcome>
      <lesson cites="aia-5.301 aia-4.201">Answering for a building and imagining it are different contributions, and each can be named truthfully. Credit needs no licence.</lesson>
    </choice>
    <choice id="omit" next="august" sets="erased">
      <label>Leave the caption be. His name in print could only bring him trouble.</label>
      <effects finance="+5" ethics="-10" public-relations="+10" office-relations="-15"/>
      <outcome>He cuts it out and brings it to you, framed. He says that it’s a very good likeness of the building.</outcome>
      <lesson cites="aia-4.201 aia-5.301 ncarb-3.4">It protected him in just the way that paid you, and you didn’t ask him. Future clients would hire you for a gift that was somebody else’s.</lesson>
    </choice>
  </scene>

  <fork id="august">
    <route if="blind or doors-left or roof-left or wash-left" to="rehearsal"/>
    <route to="clippings"/>
  </fork>

  <scene id="rehearsal" title="The rehearsal" art="warehouse">
    <text>Four days to go. Thunder, and fourteen teenagers learning to waltz.</text>
    <text if="doors-left">The gate that you entrusted to Beto is locked. Beto is in Phoenix.</text>
    <text if="blind and not doors-seen">You try an exit you sealed unchecked. Locked, and it swings inward.</text>
    <text if="roof-left">The split that you showed no engineer has grown a foot.</text>
    <text if="blind and not roof-seen">Overhead, in the roof you sealed unseen, a truss has split.</text>
    <text if="wash-left">Your drain is already choked; water laps Doña Cuca’s step.</text>
    <text if="blind and not wash-seen">The lot you sealed unwalked is steering rain toward the neighbours.</text>
    <text speaker="yaretzi">My dad got a one-day permit to cross. It’s only good for Saturday. Isn’t it perfect?</text>
    <exhibit title="Chayo’s calendar">
      <text>Saturday: Yaretzi, 450 invited. Then every weekend to Christmas. Deposits: spent. January: nothing yet.</text>
      <text>Clipped to it, the forecast: monsoon storms through the weekend, with damaging gusts and flash floods.</text>
    </exhibit>
    <advice>Separate what can’t be moved from what only feels that way. Is it the day, or the room?</advice>
    <choice id="january" next="opening" sets="deferred">
      <label>Draw the repair tonight, at no charge, for January. Until then, attend every event yourself.</label>
      <effects finance="+5" ethics="-20" time-management="+10"/>
      <outcome>You buy a good flashlight. It is hard to say what you plan to do with it.</outcome>
      <lesson cites="ncarb-1.1">Giving up your Saturdays felt like paying for it. But the risk stayed with people who hadn’t been told, for twenty weekends.</lesson>
    </choice>
    <choice id="close" next="mended" sets="closed">
      <label>Tell Chayo that Saturday is off, and call Wendell.</label>
      <effects finance="-20" ethics="+15" communication="+10" public-relations="-15" time-management="-15"/>
      <outcome>She asks when you first could have known. You tell her that too.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">Advise, refuse, and go to the official if the danger stands. It cost a girl her hall, and it could have been settled in February for the price of some days.</lesson>
    </choice>
    <choice id="letter" next="opening" sets="warned">
      <label>Set out the danger in writing, and urge Chayo to postpone. It’s her hall.</label>
      <effects finance="+5" ethics="-15" communication="+5" time-management="+10"/>
      <outcome speaker="client">You stamped it, didn’t you? So it’s good. This is just the thing you have to write.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">Advice was the first step of three. When a client goes ahead with something unlawful and dangerous, you must refuse your consent and tell the official. The people at risk never saw your letter.</lesson>
    </choice>
  </scene>

  <event id="mended" title="The school gym" art="school" next="clippings">
    <text>Yaretzi waltzes with her father under a basketball hoop. The repairs take until October, and Chayo refunds seven deposits, each by hand, each to a relative.</text>
  </event>

  <event id="opening" title="Saturday" art="street" next="season">
    <text>Everybody comes. Several thank you for making it safe. Over the mountains, the clouds are piling up.</text>
    <effects ethics="-30" public-relations="+5"/>
  </event>

  <fork id="season">
    <route chance="40" to="storm"/>
    <route to="so-far"/>
  </fork>

  <event id="storm" title="Ten forty" art="street" next="the-storm">
    <text>The storm arrives during the cake.</text>
    <effects finance="-50" public-relations="-50" time-management="-30"/>
  </event>

  <fork id="clippings">
    <route if="not stamped and not papered" to="next-roll"/>
    <route to="renewal"/>
  </fork>

  <event id="renewal" title="Renewal" art="studio" next="audit">
    <text>In December your licence comes up for renewal. One box asks whether you have kept the board’s rules. You think of Wendell’s form, and of who else it would drag in, and tick it.</text>
    <effects ethics="-20"/>
    <lesson cites="ncarb-3.1">A false record has to be kept up. What you signed in February chose this answer for you, unless you were ready to go back and correct it.</lesson>
  </event>

  <fork id="audit">
    <route if="titled" chance="60" to="inquiry"/>
    <route chance="40" to="inquiry"/>
    <route to="the-stamp"/>
  </fork>

  <scene id="inquiry" title="A letter from the capital" art="night-office">
    <text if="titled">The board has read July’s paper, and can find no architect named Arvizu. It has pulled the permit file.</text>
    <text if="not titled">The board audits a few new licensees each year. It has pulled your permit file.</text>
    <text>It wants to know how the drawings were made. Fidencio has had a letter too, and comes over in his funeral suit.</text>
    <text speaker="fidencio">I’ll say you stood over me from the first line. Or that I fooled you, if that’s better. What can they take from me? You have forty years to go.</text>
    <advice>When someone offers to carry a thing for me, I ask whose it is.</advice>
    <choice id="own" next="order" sets="owned">
      <label>Send the board your daybook, with its real dates.</label>
      <effects ethics="+10" communication="+10" public-relations="-10"/>
      <outcome>He reads it over before you mail it, and corrects your lettering.</outcome>
      <lesson cites="ncarb-3.1">You were the one who had been taught the rule and had promised to keep it. Candour couldn’t undo the form, but it kept him from lying for you.</lesson>
    </choice>
    <choice id="lawyer" next="order">
      <label>Have a lawyer answer only what is asked, and tell Fidencio to find his own.</label>
      <effects finance="-10" communication="-5" office-relations="-10"/>
      <outcome>The answers are accurate and take five months. Fidencio can’t afford a lawyer, and goes alone, on the bus.</outcome>
      <lesson>Taking advice is your right, and separate lawyers are proper where interests differ. It still left the person with least protection to face the board by himself.</lesson>
    </choice>
    <choice id="let-him" next="order" sets="lied">
      <label>Let him tell it his way. It’s the last thing he has to give you.</label>
      <effects ethics="-25" office-relations="-5"/>
      <outcome>He tells it beautifully. The investigator then asks about his original sheets, every one of which he dated.</outcome>
      <lesson cites="ncarb-4.2 aia-2.104">Letting a false account be given for you makes it yours. It turned one bad afternoon at a counter into a deception of the board.</lesson>
    </choice>
  </scene>

  <scene id="next-roll" title="Another roll" art="studio">
    <text>In the fall Fidencio appears at your door with one sheet of tracing paper. The parish wants a chapel at the cemetery, for two hundred. It is only a sketch, and already it makes your throat hurt.</text>
    <text if="erased">He doesn’t look at the framed clipping with your name on it.</text>
    <text speaker="fidencio">Father Ugarte has almost no money. I could finish it at home, for nothing, and bring it when it’s ready. I know now what you look for.</text>
    <advice>The second time is when a favour turns into a way of working. Pick one that you could stand for years.</advice>
    <choice id="checkpoints" next="verdict" sets="drifting">
      <label>Agree the brief now, let him work at home, and give it a full month’s review.</label>
      <effects finance="+5" ethics="-15" time-management="+5" office-relations="+5"/>
      <outcome>He goes off whistling. In spring there will be a finished set on your desk, and a tray of something.</outcome>
      <lesson cites="ncarb-5.1">This time you could have been there from the first line. His knowing what you look for doesn’t put you where the decisions are made.</lesson>
    </choice>
    <choice id="volunteer" next="verdict">
      <label>Run the job from your office, and let him give his hours to the Church.</label>
      <effects finance="+5" ethics="-5" public-relations="+5" office-relations="-10"/>
      <outcome>The parish can afford it. He comes in at seven every day, and you bill for your hours only.</outcome>
      <lesson cites="aia-es-5.1">The control was real. But your firm was now earning on skilled work that it didn’t pay for, and fair pay is a goal of the profession even when the worker is willing.</lesson>
    </choice>
    <choice id="desk" next="verdict" sets="desk">
      <label>Put him on your payroll, and quote the parish a fee that it will need a year of raffles to raise.</label>
      <effects finance="-5" ethics="+5" office-relations="+10"/>
      <outcome>He brings his own door, and both filing cabinets.</outcome>
      <lesson cites="aia-5.301 aia-es-5.1">Direction from the start, pay and credit make his gift lawful to use and fair to him. It costs more than a favour does, because the favour hid the cost.</lesson>
    </choice>
  </scene>

  <tracks id="verdict" low="far-table" middle="paid-in-lunches" high="the-waltz" middle-from="40" high-from="60"/>

  <ending id="the-storm" title="The night of the storm" art="hospital">
    <text if="doors-left or blind and not doors-seen">The lights fail, somebody smells smoke, and two hundred people run for a gate that opens inward. Yaretzi’s youngest attendant is at the bottom.</text>
    <text if="roof-left or blind and not roof-seen">A gust leans on the roof, and truss four lets go over tables nine to twelve.</text>
    <text if="plated and roof-left">Your steel plates are found still bolted to their piece of it.</text>
    <text if="wash-left or blind and not wash-seen">The wash meets the new parking lot and turns left, into six adobe houses. Doña Cuca, home early, is dug out from under her kitchen wall.</text>
    <text>The county has two ambulances. Nobody dies, but not everybody will walk again, and there is no one in the waiting room to whom you aren’t related.</text>
    <text if="warned">Your letter to Chayo proves that you knew.</text>
    <text if="deferred">Your repair drawing, dated Tuesday, proves that you knew.</text>
    <text>The board takes your licence. Fidencio burns forty years of drawings in the yard.</text>
    <lesson cites="ncarb-1.1">The storm was chance: two games in five, far above life’s odds. What it found was decided in February, and again at the rehearsal.</lesson>
    <reflect>At the rehearsal, whose disappointment could you picture, and whose injury couldn’t you?</reflect>
  </ending>

  <ending id="so-far" title="So far" art="warehouse">
    <text>The storm goes round by the south. Yaretzi dances with her father, and it is the best party that anyone can remember.</text>
    <text if="deferred">January fills up with weddings, and the repair moves to the next January.</text>
    <text if="warned">Your letter is in Chayo’s office, under the adding machine.</text>
    <text>You are invited to everything. You stand near the front door, facing the room, and people say how modest you are. In the spring your sister calls with good news: she has got La Luna for your niece.</text>
    <lesson cites="ncarb-3.5">You were only lucky. With the same choices, two games in five end at the hospital. Each safe Saturday makes the danger harder to mention, and no smaller.</lesson>
    <reflect>What do you tell your sister? If it is more than you told the other families, why?</reflect>
  </ending>

  <ending id="order" title="In the newsletter" art="public-hearing">
    <text if="stamped">The board finds that you sealed work which you did not control. That the hall is now sound is noted, and is beside the point.</text>
    <text if="papered">It lingers over the agreement that has you supervising Fidencio in October, before you had a licence.</text>
    <text if="owned">You get a fine, a reprimand and two years’ probation. Fidencio gets a warning, which he frames.</text>
    <text if="not owned and not lied">You are suspended for six months. Fidencio is fined, and sells his truck.</text>
    <text if="lied">For the story that you let him tell, your licence is revoked. He thinks that he told it badly.</text>
    <text>It is printed in the board’s newsletter, which nobody in Loma Chueca takes. Everyone has read it by noon.</text>
    <lesson cites="ncarb-5.1 ncarb-3.1">Being looked into was chance. The file was your doing. A seal is worth something to strangers only while what architects certify about it is true.</lesson>
    <reflect>What could you have offered Fidencio in February that was both generous and true?</reflect>
  </ending>

  <ending id="the-stamp" title="The one who signs" art="drawings">
    <text>Nobody ever opens Wendell’s drawer. The hall is sound, in the end, and it is understood around town that you are reasonable about paperwork.</text>
    <text>A cousin comes with a car wash, drawn on graph paper. Then a cousin’s friend, with a church. None of them is Fidencio, and each of them knows what you signed for him.</text>
    <text>By the second winter there are nine rolls in the corner, and you can’t remember when you last sharpened a pencil.</text>
    <lesson cites="aia-4.102">You were lucky: the board looks in two games out of five, and in about three out of four if the paper called him an architect. But an exception made for the best designer in town is a precedent for all the others.</lesson>
    <reflect>Write what you will say to the cousin with the car wash, when he asks what is different about him.</reflect>
  </ending>

  <ending id="far-table" title="The table by the kitchen" art="restaurant">
    <text>Salón La Luna is safe, lawful and mortgaged to the rafters. Chayo is back to catering funerals on weekdays, and tells each one what an architect costs.</text>
    <text if="closed">Yaretzi is polite to you. Her pictures all have a scoreboard in them.</text>
    <text if="hurt">Fidencio, whose scheme you redrew without him, still knocks before he comes in.</text>
    <text>You are invited to everything, because you are family, and seated by the kitchen, because you are you. From there you have a fine view of the exits.</text>
    <lesson cites="ncarb-1.1">Nobody will be hurt here, and that comes first. Now sort Chayo’s losses. Some were the price of a safe hall, and some came from days spent twice, or things said late.</lesson>
    <reflect>Which one decision would have saved Chayo most, without putting anybody at risk?</reflect>
  </ending>

  <ending id="paid-in-lunches" title="Paid in lunches" art="street">
    <text>The hall pays its way, narrowly. Chayo says that you cost her a new kitchen and a year of her life, and sends lunch over every day at one.</text>
    <text if="smaller">The biggest weddings go to the next town, on account of your storeroom.</text>
    <text if="titled">Fidencio has had a stiff letter from the board about your caption.</text>
    <text if="erased">Strangers compliment you on the lattice. You have started changing the subject.</text>
    <text if="drifting">On a porch across town, a chapel is being finished without you.</text>
    <text>People still bring you finished drawings. Now they begin by saying that they know you’re difficult.</text>
    <lesson cites="aia-4.102">The seal that went on record meant what it said, and the town has learned what that costs. Whether it goes on meaning it depends on how you set up the next job.</lesson>
    <reflect>Explain to Chayo, in three sentences and no jargon, what she got for her money.</reflect>
  </ending>

  <ending id="the-waltz" title="The waltz" art="warehouse">
    <text>By winter La Luna is booked two years ahead. One Saturday you stay late, and watch four hundred people not think about the building at all.</text>
    <text if="trees">They have walked from the church, complaining, past the cottonwoods that you kept.</text>
    <text if="credited">By the door is a tile with two names on it. Fidencio’s comes first, and he happens to be standing near it.</text>
    <text if="titled">Fidencio has had a stiff letter from the board about your caption, and no longer shows people the paper.</text>
    <text if="erased">Somebody asks Fidencio if he isn’t proud of what his student designed. He says that he is.</text>
    <text if="drifting">The chapel is nearly drawn, he says. You haven’t seen it.</text>
    <text speaker="fidencio" if="desk">Seven o’clock Monday, jefe. And we need to talk about your staircase.</text>
    <text>Then the moon comes down, and somebody’s cousin asks you to dance.</text>
    <lesson cites="ncarb-5.1 aia-5.301">The choice was never only between stamping his work and refusing it. You could take real control, and get help for what you couldn’t reach. Chayo’s happiness doesn’t show whether he was treated fairly, so look at that too.</lesson>
    <reflect>What did you add to this building that Fidencio couldn’t? What did he add that you couldn’t?</reflect>
  </ending>
</scenario>
