<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-neighbours" start="map" art="street" topic="Candour and credit" teaches="aia-3.401 ncarb-3.1">
  <title>The Neighbours</title>
  <summary>A family firm is building apartments that the city needs, beside a church and a garden on Limekiln Hill. It is all lawful. You know what they mean to buy next, and the street keeps asking you up on the porch.</summary>
  <notice>This story concerns displacement in a Black neighbourhood, and recalls urban renewal. Its people, firms and places are invented.</notice>

  <client name="Marchelle Dabney" role="President, Dabney &amp; Sons, Builders"
          look="skin-5 hair-bob black glasses-square jacket teal ground-sand" tolerance="40">
    <target category="finance" at-least="65" weight="2"/>
    <target category="communication" at-most="40" weight="2"/>
    <target category="time-management" at-least="60" weight="1"/>
  </client>

  <person id="eulalie" name="Miss Eulalie Stroud" role="Keeps the garden, and the list of who may have a plot"
          look="skin-6 hair-bun white no-beard glasses-round cardigan green ground-rose"/>
  <person id="oglesby" name="Rev. Amos Oglesby" role="Pastor of Second Horeb Baptist"
          look="skin-5 hair-bald grey goatee no-glasses suit charcoal ground-sage"/>
  <person id="keturah" name="Keturah Mims" role="Nursing aide, renting at 418"
          look="skin-4 hair-locs brown no-beard no-glasses shirt plum ground-sky"/>
  <person id="wardell" name="Wardell Peavy" role="Retired brakeman, owner of 420"
          look="skin-6 hair-cropped grey beard glasses-square shirt cream ground-sage"/>
  <person id="haralson" name="Councilwoman Bette Haralson" role="Chair of the streets committee"
          look="skin-1 hair-curls auburn no-beard no-glasses scarf navy ground-sky"/>

  <discuss>“I can’t discuss that” tells a room nearly as much as “yes”. Can an architect keep a confidence without deceiving anyone? What would you have to say, and to whom, before anybody asked?</discuss>
  <discuss>The people who will lose the garden came to the hearing. Most of those who would live in the apartments didn’t know that there was one. Which of them is “the public” that you serve, and who speaks for the rest?</discuss>
  <discuss>Marchelle Dabney is Black, local, and one bad year from closing. Would you have chosen differently for an out-of-state fund with the same drawings and the same options? Should you have?</discuss>

  <!-- February and March: the building that everyone knows about -->

  <scene id="map" title="Three pins" art="boardroom">
    <text>Dabney &amp; Sons keeps its office over the old brickyard. The sons went into dentistry, and Marchelle runs it. You are drawing her sixty-four apartments on Scuppernong Street, by right, in a city nine thousand homes short.</text>
    <text>This morning she shuts the door and unrolls a map with three pinholes in it.</text>
    <text speaker="client">My granddaddy laid the brick in that church, so don’t look at me like I’m from Charlotte. If this gets out, every price on the Hill doubles and some fund builds it instead. I need you to know it and not know it.</text>
    <exhibit title="The map, with her notes">
      <text>410, ours. Five storeys, no variance. With the old alley closed: 64 units, 16 at reduced rent. Without it: 52, all at market. Alley hearing in June.</text>
      <text>Phase two, north of the alley. Options held by Larkspur Holdings LLC (me), unrecorded, good to December 1: the garden lot (Lattimore heirs, Detroit); 416 and 418 (rentals).</text>
      <text>420, Mr. Peavy. Not signed. No driveway without him. Can go to $190,000. My house is pledged on all this.</text>
    </exhibit>
    <advice>Before I promise to keep something, I try to picture who is going to ask me about it, and where.</advice>
    <choice id="word" next="porch">
      <label>Give her your word, and start sketching phase two.</label>
      <effects finance="+10" communication="-5" time-management="+5" office-relations="+5"/>
      <outcome>It is a good plan, and a year’s fees. By suppertime you have drawn a lobby where the okra is.</outcome>
      <lesson cites="aia-3.401">Assembling land quietly is lawful and ordinary, and she was entitled to your silence. What neither of you settled was whether silence included saying no when somebody asked.</lesson>
    </choice>
    <choice id="terms" next="porch" sets="line">
      <label>Promise silence, but warn her that if you’re asked outright you’ll send the question to her.</label>
      <effects ethics="+5" communication="+5"/>
      <outcome speaker="client">That’s the same as hanging out a flag. Well. I’ll just have to see that nobody asks you.</outcome>
      <lesson cites="aia-3.401 aia-4.103">You owe a client her confidences, and you owe everyone else no falsehoods. She learned where one duty stops while she still had time to plan for it, and trusted you a little less.</lesson>
    </choice>
    <choice id="wall" next="porch">
      <label>Turn down phase two, so that you can face the street with only one job.</label>
      <effects finance="-5" communication="-5" time-management="+10" office-relations="-5"/>
      <outcome>She rolls up the map and says she understands. You find that you can still draw it from memory.</outcome>
      <lesson cites="aia-3.401">You may refuse work that troubles you. But the duty came with the knowledge, and giving up the fee gave back neither.</lesson>
    </choice>
  </scene>

  <scene id="porch" title="Collard weather" art="house">
    <text>You can’t measure anything on Scuppernong Street without being asked whose child you are. Miss Eulalie Stroud lets you get as far as the hydrant, then has a chair brought out.</text>
    <text>Across the way lies the garden, forty plots on a lot that Dr. Lattimore lent in 1974, the year the expressway took the rest of the Hill.</text>
    <text speaker="eulalie">I’m not against apartments. I’ve put out two women for growing flowers, so I know about being unpopular. I just want to know, is it going to take my sun?</text>
    <exhibit title="The shadow study in your bag">
      <text>Not required by the city. Not yet seen by the client. Plots in shade at noon: June 21, none. March 21, seven. December 21, twenty-nine of forty.</text>
    </exhibit>
    <exhibit title="The sign on the garden gate">
      <text>Second Horeb pantry, Saturdays. Collards, turnips and mustard, November to March. Sixty families served. Do not pick what you did not plant.</text>
    </exhibit>
    <advice>Ask what a person is going to do with your answer. That tells you which question she asked.</advice>
    <choice id="june" next="downhill" sets="june">
      <label>Show her the study for the growing season, when the sun clears the roof.</label>
      <effects finance="+5" ethics="-10" communication="-10" public-relations="+10" time-management="+5"/>
      <outcome>It is the page for June. She holds it at arm’s length a good while, and asks if she may keep it. You are sent home with a jar of chow-chow.</outcome>
      <lesson cites="ncarb-3.1">The drawing was accurate and the belief that it left was false. The garden feeds people in winter, and you chose the page.</lesson>
    </choice>
    <choice id="winter" next="downhill">
      <label>Tell her that she’ll lose most of her winter sun, and that the law allows it.</label>
      <effects ethics="+5" communication="+10" public-relations="-10"/>
      <outcome>She rocks a while. By Sunday the whole Hill has heard, and Marchelle gets it from her hairdresser.</outcome>
      <lesson>The height was on the permit application and the sun is no secret, so you broke no confidence. She can plan her planting. Your client would have liked to hear it first.</lesson>
    </choice>
    <choice id="come-back" next="top-floor">
      <label>Say there’ll be shade, and you’ll be back with how much.</label>
      <effects ethics="+10" communication="+5" time-management="-5"/>
      <outcome speaker="eulalie">The highway man was going to come back, too. I’ll leave the chair out.</outcome>
      <lesson>You left no false comfort, and took the harm to the one person who could lessen it. That is only better than blurting if you do go back.</lesson>
    </choice>
  </scene>

  <scene id="downhill" title="Where the water goes" art="drawings">
    <text>Marchelle does her figuring on Friday afternoons, with her shoes off. Today it is the civil engineer’s drainage plan, which meets the ordinance and has the stamp to say so.</text>
    <text>The lot has been weeds for fifty years, and weeds drink. Just downhill is Second Horeb, where the fellowship hall is six steps below the sidewalk.</text>
    <text speaker="client">He says it passes. Tell me it passes, and I can go see my grandbaby.</text>
    <exhibit title="The engineer’s memo">
      <text>Detention holds the 25-year storm, as required. Larger storms leave by the east spillway and cross the sidewalk at the church’s basement stair. The gauge at the airport has recorded three such storms since 2015.</text>
      <text>Not required: a planted swale to carry overflow to the creek, $38,000 and three parking spaces; or a vault for the 100-year storm, $210,000.</text>
    </exhibit>
    <advice>A code tells you how big a storm to hold. I always ask where the next size up is going.</advice>
    <choice id="swale" next="well">
      <label>Ask her to give up three parking spaces and $38,000 for a swale.</label>
      <effects finance="-5" ethics="+10" environment="+15"/>
      <outcome speaker="client">I had my wedding reception in that basement. All right. But you find me those three parking spaces.</outcome>
      <lesson cites="aia-2.401 aia-es-6.5">She couldn’t weigh a harm that nobody had pointed to. You brought it with a remedy of about the right size, and nobody’s secret had to be told.</lesson>
    </choice>
    <choice id="passes" next="well" sets="spillway">
      <label>Tell her it passes. The storm to design for is the city’s call, and the engineer’s.</label>
      <effects finance="+10" ethics="-10" environment="-15" communication="-5" time-management="+5"/>
      <outcome>She has her shoes on before you finish. It does pass, in nine days, without a comment.</outcome>
      <lesson cites="aia-6.501 aia-2.401">The ordinance is a floor. The memo said where the water would go and how often, and the one person who could change that went home without knowing.</lesson>
    </choice>
    <choice id="vault" next="well">
      <label>Recommend the vault. The church has been rained on enough.</label>
      <effects finance="-15" ethics="+5" environment="+5" public-relations="+10" time-management="-10"/>
      <outcome>She is quiet, and then she signs. The money comes out of the balconies and the playground.</outcome>
      <lesson cites="aia-6.501">The church stays dry, as it would have for a fifth of the price. Being generous with a client’s money is easy, and her tenants paid for this.</lesson>
    </choice>
  </scene>

  <scene id="top-floor" title="Sun for how long" art="boardroom">
    <text>You lay the December shadow on Marchelle’s desk. She looks at it longer than you expected, and finds her aunt’s old plot with a fingernail.</text>
    <text speaker="client">Now think what you’re asking. You want me to give up somebody’s apartment, for good, to keep the sun on a garden that I may be pouring footings in, two years from now. Or may not. The bank hasn’t said. Which of those people do you want to go and tell?</text>
    <exhibit title="Three ways to stack it">
      <text>As drawn: 64 units; 29 plots shaded in December.</text>
      <text>Top floor left off: 52 units on the larger site; 21 plots shaded. Rents rise to carry the land.</text>
      <text>North wing lowered, street wing filled out: 64 smaller units; 14 plots shaded. Three weeks of redrawing, on your own time.</text>
    </exhibit>
    <advice>Count what each scheme gives up and what it buys. Sacrifice isn’t the same as help.</advice>
    <choice id="as-drawn" next="well">
      <label>Keep the family-sized apartments as drawn, and take Miss Eulalie the true numbers.</label>
      <effects finance="+10" environment="-10" communication="+5" public-relations="-5" time-management="+5"/>
      <outcome>She thanks you for coming back, and doesn’t offer tea.</outcome>
      <lesson>It is lawful, and you were honest about it. But you let a phase that may never be built excuse a harm that certainly will be.</lesson>
    </choice>
    <choice id="restack" next="well">
      <label>Have your office redraw it, at no fee, with smaller units and a low north wing.</label>
      <effects finance="+5" ethics="+10" environment="+15" time-management="-10" office-relations="-10"/>
      <outcome>It saves a little steel, and Marchelle notices that first. You take the new shadow to the porch, where it is called better than a stick in the eye.</outcome>
      <lesson cites="aia-6.501">Some conflicts give way to design, which is the thing that you can do and the lawyers can’t. Your colleagues paid for this one in evenings.</lesson>
    </choice>
    <choice id="bank" next="well">
      <label>Argue for leaving off the top floor. The Hill has given enough.</label>
      <effects finance="-10" environment="+5" public-relations="+5" time-management="-10"/>
      <outcome>She takes it to the bank, which takes a month to say no. You carry the old shadow back to the porch.</outcome>
      <lesson>You offered twelve homes for eight plots of winter sun. The people who would have lived in them had no porch to ask you onto.</lesson>
    </choice>
  </scene>

  <!-- April and May: the one that they don't -->

  <scene id="well" title="Six years of fish" art="street">
    <text>By April you have a regular chair. Miss Eulalie waits until the mail has gone by, then takes a folded paper out of her Bible.</text>
    <text speaker="eulalie">We’ve toted water since 1974. Six years of fish fries, and we finally have enough for a well. The man comes the first of May. Now you’re educated in where things go. Which corner would you put it, so it’ll be there for the children?</text>
    <text>A wasp goes along the porch ceiling, trying every board.</text>
    <exhibit title="The driller’s estimate">
      <text>Irrigation well, 240 ft, with pump and tank: $14,600. Payable on completion. Customer warrants that it has the landowner’s permission.</text>
      <text>In pencil: Dr. Lattimore said use it as long as we want. Balance at credit union, $14,911.</text>
    </exhibit>
    <advice>When a secret begins to cost somebody, I ask whose secret it is, and whether they know what it’s costing.</advice>
    <choice id="hold" next="ask">
      <label>Beg a week to think, and go and see Marchelle.</label>
      <effects ethics="+5" time-management="-5"/>
      <outcome speaker="eulalie">A week, to pick a corner. They must charge by the hour where you come from.</outcome>
      <lesson cites="aia-3.401">Only Marchelle could release you, and she didn’t know about the well. The week was a small evasion, and justified only by what you did with it.</lesson>
    </choice>
    <choice id="hint" next="leak" sets="hinted">
      <label>Tell her, as a friend, that you’d call Detroit before you spent a dime.</label>
      <effects finance="-10" ethics="-5" communication="+15" public-relations="+5"/>
      <outcome>She looks at you over her glasses, and puts the paper back in Lamentations. The driller is cancelled by noon.</outcome>
      <lesson cites="aia-3.401">Anyone might advise checking the title. From you, in that voice, it was the secret with the name left off. It saved $14,600 of poor people’s money, and you never gave your client the chance to save it herself.</lesson>
    </choice>
    <choice id="corner" next="flyer" sets="drilled">
      <label>Suggest the north-east corner, which even phase two might leave open.</label>
      <effects finance="+5" ethics="-15" communication="-10" public-relations="+5" time-management="+5"/>
      <outcome>She has a boy drive a stake there. She tells everyone that the architect picked the spot.</outcome>
      <lesson cites="ncarb-3.1">Keeping a confidence needs only silence. Advice from you told her that the garden had a future, and she spent the money on that.</lesson>
    </choice>
  </scene>

  <scene id="ask" title="What it would take" art="boardroom">
    <text>Marchelle hears you out about the well, and then gets up and waters a plant that doesn’t need it.</text>
    <text speaker="client">I’ve bought that fish. I have eaten that fish. But Eulalie Stroud never kept a thing to herself past Wednesday prayer meeting, and Mr. Peavy sits right behind her. I’ve got $60,000 in those options and a note on my house. You want me to do right, bring me a right I can afford.</text>
    <exhibit title="The garden option, clause 9">
      <text>During the option period Seller shall permit no well, structure or other improvement on the Property. At Buyer’s request Seller shall so notify any occupant, and shall state that the Property may be sold. Buyer need not be named.</text>
    </exhibit>
    <advice>Sort what they need to know from what they’d like to know. Then do the same with what she needs to keep.</advice>
    <choice id="spigot" next="renter" sets="spigot">
      <label>Have her offer the garden a free water line, so there’s no need of a well.</label>
      <effects finance="+5" ethics="-5" communication="-10" public-relations="+10" time-management="+5"/>
      <outcome>Marchelle is thanked from the pulpit. The fish money stays in the credit union, and the garden starts talking about pecan trees.</outcome>
      <lesson>It saved their money and her secret, which is a good deal. It also bought gratitude, just before a hearing, from people who took it as a promise.</lesson>
    </choice>
    <choice id="notice" next="renter" sets="warned">
      <label>Ask her to have the heirs write and say that the lot may be sold, leaving out to whom.</label>
      <effects finance="+5" ethics="+10" communication="+10" public-relations="-5"/>
      <outcome>She reckons that it spares her capping a well. The letter comes from Detroit on a Tuesday. Miss Eulalie cancels the driller, and for a week the porch is empty.</outcome>
      <lesson cites="aia-3.401">With the client’s consent, the garden learned the one fact that it needed, from the people whose place it was to say it. It still doesn’t know who has been sitting on its porch.</lesson>
    </choice>
    <choice id="friday" next="holdout" sets="warned">
      <label>Say that the garden hears by Friday, or you resign.</label>
      <effects finance="-10" ethics="+5" communication="+10" time-management="-5" office-relations="-10"/>
      <outcome>She has the heirs send a letter, naming no buyer, and the well is cancelled. After that she has her lawyer sit in on your meetings.</outcome>
      <lesson>You may leave a job that you can’t stomach. But she had asked for a way out, and her own contract held one. The threat got what a request would have got.</lesson>
    </choice>
  </scene>

  <scene id="leak" title="Somebody called Detroit" art="boardroom">
    <text>It takes nine days. Miss Eulalie called Detroit, a Lattimore said that he wasn’t at liberty, and now there are WE BUY HOUSES signs on every pole on the Hill. Nobody has the buyer’s name yet.</text>
    <text speaker="client">Four people knew. I’m one, my lawyer’s two, and you don’t gossip. So I’m fixing to let Renita go. Nineteen years she’s kept my books, and she sings alto at Horeb. I don’t see who else it could be.</text>
    <exhibit title="Your agreement with Dabney &amp; Sons">
      <text>The Architect shall hold the Owner’s business information in confidence, save where disclosure is required by law or to prevent significant harm to public health or safety. The Owner may terminate for cause on seven days’ notice.</text>
    </exhibit>
    <advice>Whatever you thought it was worth on the porch, see who is about to be handed the bill.</advice>
    <choice id="anyone" next="vestry">
      <label>Clear Renita: anybody buying a well might call the landowner first.</label>
      <effects finance="+5" ethics="-15" communication="-10" time-management="+5"/>
      <outcome>Marchelle allows that it’s so. Renita keeps her job, and loses her key to the file room.</outcome>
      <lesson cites="ncarb-3.1">Anybody might have, and you knew that it wasn’t how it happened. You misled your client, and left a little of the suspicion on a bookkeeper.</lesson>
    </choice>
    <choice id="vouch" next="holdout">
      <label>Vouch for Renita, and get Marchelle to wait until after the hearing.</label>
      <effects ethics="-10" communication="-5" time-management="+5"/>
      <outcome>She waits. Renita, who can tell that something is wrong, starts bringing in pound cake.</outcome>
      <lesson>It kept you on the job for the hearing, where you might do some good. Renita spent the spring under suspicion to buy you that.</lesson>
    </choice>
    <choice id="own" next="vestry">
      <label>Tell her what you said, and risk the job.</label>
      <effects finance="-5" ethics="+15" communication="+5" office-relations="-5"/>
      <outcome speaker="client">I’d have stopped that well myself. You never thought I would, did you? That’s the part I’ll be a while getting over.</outcome>
      <lesson cites="aia-3.401">A well is not a danger to public safety, so no exception covered you. If you judge that a confidence must be broken anyway, the cost should land on you.</lesson>
    </choice>
  </scene>

  <scene id="flyer" title="For the church fans" art="boardroom">
    <text>From Marchelle’s window you can see the top of the drilling rig. She has pulled the blind. On the desk is a handout for Sunday, written by her nephew, who studied marketing.</text>
    <text speaker="client">They’ve known me since I was in diapers, so they don’t believe a word I say. You, they like. Look it over and put your name at the bottom. The lawyer’s been through it, and he says there’s not a thing in there that isn’t so.</text>
    <exhibit title="Your questions answered">
      <text>How tall? Five storeys. Who can live there? Anyone. With the alley, sixteen homes will rent below market.</text>
      <text>What about the garden? This project will not touch it. Dabney &amp; Sons holds no interest in any other land on Scuppernong Street.</text>
    </exhibit>
    <advice>Read it as the person in the pew will. What will she tell her sister that it said?</advice>
    <choice id="sign" next="holdout" sets="flyer">
      <label>Sign it. It’s accurate, and the Hill has had nothing but rumour to go on so far.</label>
      <effects finance="+10" ethics="-20" communication="-10" public-relations="+10" time-management="+5"/>
      <outcome>Three hundred are printed. It is a warm Sunday, and the whole congregation fans itself with your name.</outcome>
      <lesson cites="ncarb-3.1">Dabney &amp; Sons held nothing because Larkspur Holdings did. The sentence was built to be misread, and your name was there to get it believed.</lesson>
    </choice>
    <choice id="unsigned" next="renter">
      <label>Let it go out on her letterhead, and keep your name off it.</label>
      <effects finance="+5" ethics="-5" communication="-5" time-management="+5"/>
      <outcome>It goes out with your drawing on the front. People take it to be from you both.</outcome>
      <lesson>You made no statement, and that counts for something. But you saw a client about to deceive her neighbours, and advised her only about yourself.</lesson>
    </choice>
    <choice id="strike" next="vestry">
      <label>Sign if the garden question comes out, though people will notice the gap.</label>
      <effects ethics="+10" communication="+5" public-relations="-5" time-management="-5"/>
      <outcome>The nephew makes the picture bigger. On Sunday several people turn the sheet over, looking for the rest.</outcome>
      <lesson cites="aia-3.401 ncarb-3.1">She may keep her plans to herself, and you may help her. Raising the subject in order to leave a false impression is another thing.</lesson>
    </choice>
  </scene>

  <scene id="renter" title="The lady at 418" art="house">
    <text>Keturah Mims is on her steps at seven in the morning, just off shift, with her feet in a dishpan. She is the only soul on the street who has asked you when the apartments open.</text>
    <text speaker="keturah">These folks with their paid-off houses can afford to love a collard. I’ve moved my boys four times. I’ll stand up at that hearing and say so, if you want, and get stared at in church. It isn’t even for me. We’re all right here, long as he keeps renewing.</text>
    <exhibit title="Marchelle’s list for the hearing">
      <text>For: Chamber of Commerce; my nephew. Need one person who lives there. The girl at 418?</text>
      <text>On the back, in the lawyer’s hand: 416 and 418 to be delivered vacant at closing. Leases end October 31.</text>
    </exhibit>
    <advice>Would she make the same offer if she knew what you know? And is that yours to settle for her?</advice>
    <choice id="spare" next="chamber" sets="held">
      <label>Turn her down without saying why, and take her name to Marchelle.</label>
      <effects finance="-5" ethics="+10" public-relations="-5"/>
      <outcome>You ask where the woman is supposed to go. Marchelle grumbles, and promises a duplex that she owns across town. Keturah thinks that you didn’t find her presentable.</outcome>
      <lesson cites="aia-3.401">You wouldn’t use her, and you couldn’t tell her. It softened her landing and lost the project its best witness. It was also two people arranging her life without her.</lesson>
    </choice>
    <choice id="speak" next="chamber" sets="witness">
      <label>Accept. She knows her own mind, and nobody else will speak for the renters.</label>
      <effects finance="+10" ethics="-15" communication="-5" public-relations="+10" time-management="+5"/>
      <outcome>She writes it out on the back of a medication chart, and practises on the boys.</outcome>
      <lesson>Everything that she will say is true, and the council ought to hear it. But you let her spend her standing on the street to help the buyer of her own house.</lesson>
    </choice>
    <choice id="tip" next="chamber" sets="hinted">
      <label>Tell her quietly not to count on a lease after October.</label>
      <effects finance="-10" ethics="-5" communication="+15"/>
      <outcome>She takes her feet out of the water. She asks how you would know that, and then says never mind.</outcome>
      <lesson cites="aia-3.401">Five months’ warning is worth a great deal to a mother of two. It came out of your client’s file, and you hadn’t asked whether she would give it.</lesson>
    </choice>
  </scene>

  <scene id="holdout" title="Mr. Peavy’s letter" art="house">
    <text>Wardell Peavy is shelling peas into a hubcap. He has wanted to move to his daughter’s in Macon ever since his knees went, and he has never planted so much as a radish in that garden.</text>
    <text speaker="wardell">Some outfit called Larkspur wants my house. Now I can’t ask around here, they’d have me up before the deacons. You’ve got no dog in it. Is that a fair price?</text>
    <exhibit title="The letter">
      <text>Larkspur Holdings LLC offers $88,000 cash for 420 Scuppernong Street, as is. No agents, no fees. Good for ten days.</text>
      <text>Clipped to it, the county’s assessment: $81,500.</text>
    </exhibit>
    <advice>Notice why he is asking you and nobody else. Is he right about that?</advice>
    <choice id="county" next="chamber" sets="sold">
      <label>Note that it’s above the county’s figure, and say that only he can decide.</label>
      <effects finance="+15" ethics="-25" communication="-10" time-management="+5"/>
      <outcome>He says that’s about what he thought, and that it’s a comfort to hear it from a professional. He signs on Monday.</outcome>
      <lesson cites="ncarb-3.1 aia-3.201">He asked because he thought you were disinterested, and you work for the buyer. You needn’t reveal her limit, but you can’t give the other side a reason to sign while he believes that.</lesson>
    </choice>
    <choice id="own-adviser" next="chamber">
      <label>Say you can’t advise him, and he should hire someone.</label>
      <effects finance="-5" ethics="+10" communication="+5"/>
      <outcome>He asks if that’s can’t or won’t. You say it’s can’t. He shells a few more, and asks how you spell appraiser.</outcome>
      <lesson cites="aia-3.201 aia-3.401">You couldn’t disclose the conflict without breaking the confidence, so the only course was not to advise. Even that told him something, and it will cost your client.</lesson>
    </choice>
    <choice id="double" next="chamber" sets="hinted">
      <label>Say that in his shoes you’d ask for double, and see what happens.</label>
      <effects finance="-15" ethics="-10" communication="+10" public-relations="+5"/>
      <outcome>He asks for double, and Larkspur doesn’t blink. That sets him thinking, and he doesn’t sign.</outcome>
      <lesson cites="aia-3.401">It felt like justice. You were bargaining against your own client with a number that she showed you behind a shut door.</lesson>
    </choice>
  </scene>

  <scene id="vestry" title="A wing for Second Horeb" art="street">
    <text>Reverend Oglesby walks you round the outside of his church, showing you the cracks. Most of his members drive in from the county now. He has buried the Hill, he says, about a house a month.</text>
    <text speaker="oglesby">The trustees would like an architect for a new wing. A paying job, and we’d lean on you for what to do about all this next door, too. I haven’t decided what I’ll say at that hearing. I find I think more kindly of a project when I know the people.</text>
    <exhibit title="The trustees’ minutes">
      <text>January. Resolved, to borrow $400,000 for a pantry and classrooms, once an architect has advised. The required parking to go on the back of the garden lot, the Lattimores having always been agreeable.</text>
    </exhibit>
    <advice>Imagine the first meeting with the new client. What’s the first thing that you’d be bound to tell them?</advice>
    <choice id="both" next="chamber" sets="wing">
      <label>Take it, with each client told that you also work for the other.</label>
      <effects finance="+10" ethics="-15" communication="-5" public-relations="+10" office-relations="+5"/>
      <outcome>Both say that it’s fine. You draw the wing, and take a long time over the parking.</outcome>
      <lesson cites="ncarb-2.3 aia-3.201">Consent cures a conflict only when it is fully disclosed. The church agreed to your having another client. It didn’t know that she had an option on its parking.</lesson>
    </choice>
    <choice id="gift" next="chamber" sets="wing">
      <label>Offer some sketches free of charge, as a neighbour and no more.</label>
      <effects ethics="-10" communication="-5" public-relations="+10" time-management="-5"/>
      <outcome>The sketches go up in the vestibule, beside a cardboard thermometer.</outcome>
      <lesson cites="aia-3.201">The conflict lay in their relying on you, and not in the fee. People are now giving money toward a plan that you have reason to doubt.</lesson>
    </choice>
    <choice id="refer" next="chamber">
      <label>Plead a conflict, and give him three other names.</label>
      <effects ethics="+10" communication="+5" public-relations="-5" office-relations="-5"/>
      <outcome speaker="oglesby">A conflict. With a Sunday school. Well, that’s the most interesting thing I’ve heard all week.</outcome>
      <lesson cites="ncarb-2.3 aia-3.401">When you can’t explain a conflict, you can’t ask anyone to waive it. Another architect will check who owns the parking. You lost a job, and perhaps a friend at the hearing.</lesson>
    </choice>
  </scene>

  <!-- June: the alley. The street speaks first, and remembers the spring. -->

  <fork id="chamber">
    <route if="june" to="two-drawings"/>
    <route to="second-speaker"/>
  </fork>

  <event id="two-drawings" title="Two drawings" art="public-hearing" next="second-speaker">
    <text>At the hearing in June, Miss Eulalie puts up the drawing that you gave her on the porch. Beside it she puts December, which her great-nephew worked out for tenth-grade geometry.</text>
    <text speaker="eulalie">I only want to ask if the college teaches both of these.</text>
    <effects finance="-5" ethics="-5" public-relations="-20"/>
    <lesson cites="ncarb-3.1">The page that you chose in the winter cost you the room’s trust on the night when you needed it.</lesson>
  </event>

  <fork id="second-speaker">
    <route if="sold or flyer" to="your-name"/>
    <route to="third-speaker"/>
  </fork>

  <event id="your-name" title="On good authority" art="public-hearing" next="third-speaker">
    <text if="flyer">A deacon tells the streets committee that he had come to object, until he read the handout that you signed. He has it entered in the record.</text>
    <text if="sold">Mr. Peavy stops you in the aisle of the council chamber, in his funeral suit. He signed at $88,000, on the strength of your talk, and he has brought you some peas.</text>
    <effects ethics="-20" public-relations="+5"/>
    <lesson cites="ncarb-3.1">Somebody has now acted on what you led them to believe, and you let the moment go by.</lesson>
  </event>

  <fork id="third-speaker">
    <route if="drilled" to="well-water"/>
    <route to="hearing"/>
  </fork>

  <event id="well-water" title="A Mason jar" art="public-hearing" next="hearing">
    <text>Miss Eulalie sets a jar of water on the clerk’s table, so that the committee can see how clear it is. The garden has $311 left, she says, and a well for the children, right where the architect said to put it.</text>
    <effects ethics="-15" public-relations="+5"/>
    <lesson>From the day that you picked the corner to the day that the rig came, one word from Marchelle could have stopped it. You didn’t ask her.</lesson>
  </event>

  <scene id="hearing" title="Item eleven" art="public-hearing">
    <text>The apartments need nobody’s vote. The alley does, and sixteen low rents ride on it. The Hill has come in the church bus.</text>
    <text if="witness">Keturah has spoken, and sits alone.</text>
    <text if="hinted or warned">There has been talk of a buyer.</text>
    <text speaker="haralson">One thing, since you’re the applicant’s agent. This city closed streets up there in 1974 and never told those people what for. Before we give up this one, has your client got anything in mind for the other side of it?</text>
    <text>Marchelle, in the front row, studies her pocketbook.</text>
    <exhibit title="Staff report, item 11">
      <text>Petition to abandon a 16 ft unopened alley. On abandonment each half goes to the abutting owner. Land under one ownership on both sides could then be joined, and built on by right, with no further hearing.</text>
      <text>The petition form asks for land owned. It does not ask about options. Speakers are not sworn. The committee may approve, deny or defer; the applicant’s loan commitment lapses on July 15.</text>
    </exhibit>
    <advice>You’ll let somebody down here. Work out what you owe each of them, apart from what you’d like to give them.</advice>
    <reflect>Before you answer: who in this room is relying on you, and for what? Who is relying on you and isn’t here?</reflect>
    <choice id="decline" next="recess">
      <label>Say that you can speak to this petition only, and that anything else is for Ms. Dabney to answer.</label>
      <effects finance="-5" ethics="+10" communication="+5" public-relations="-10"/>
      <outcome>A sound goes through the room, low, like a congregation finding the page. The chair calls ten minutes’ recess.</outcome>
      <lesson cites="aia-3.401 aia-4.103">You said nothing false and disclosed nothing, which is what the rules ask. It wasn’t clean: the room guessed, the Hill got no facts, and sixteen homes are now in doubt.</lesson>
    </choice>
    <choice id="nothing-filed" next="record" sets="denied">
      <label>Say that the firm owns nothing over there, and has filed no plans.</label>
      <effects finance="+15" ethics="-30" communication="-15" public-relations="+10" time-management="+10"/>
      <outcome>Shoulders come down all over the room. The committee votes four to one to recommend it.</outcome>
      <lesson cites="ncarb-3.1 aia-4.103">She asked what your client had in mind, and you gave an answer made to be heard as “nothing”. A confidence lets you be silent. It never lets you mislead, least of all a public body giving up public land. The AIA’s rule speaks of false statements; NCARB’s reaches misleading ones too.</lesson>
    </choice>
    <choice id="tell" next="steps" sets="told">
      <label>Tell her about the options. It’s public land, and the last hearing there will be.</label>
      <effects finance="-25" ethics="-15" communication="+25" public-relations="+5" time-management="-15"/>
      <outcome>It takes three sentences. The item is deferred to August. Marchelle snaps her pocketbook shut, and walks up the aisle past everyone she has ever known.</outcome>
      <lesson cites="aia-3.401 aia-2.105">The committee did need to know, and some would do as you did. But the duty to report covers what is unlawful and unsafe, and this was neither. No law made you answer, and you could have refused without lying.</lesson>
    </choice>
  </scene>

  <scene id="recess" title="Ten minutes" art="permit-counter">
    <text>Marchelle has made an office of the bench by the water fountain, with her papers on either side so that nobody will sit down.</text>
    <text speaker="client" if="line">You told me in February you’d do that. I’ve been writing something in my head ever since, and I don’t like any of it.</text>
    <text speaker="client" if="not line">You might have told me you’d do that. You had since February.</text>
    <text speaker="client">I count two for, two against, and Bette. If I tell it, I pay whatever anybody asks me from here on out. If I don’t, I may lose the alley. You got me here. What do I do?</text>
    <advice>She is asking for advice, and it’s her house on the note. Be straight about the odds of each.</advice>
    <choice id="own-words" next="nerve">
      <label>Urge her to tell it herself, whatever it does to prices, and offer the garden new ground.</label>
      <effects ethics="+10" environment="+5" communication="+5"/>
      <outcome>You sketch it on the agenda: thirty plots on the brickyard’s south slope. She looks at it, and at the chamber door.</outcome>
      <lesson cites="aia-3.401">The secret was hers to spend, and you gave her something to spend it on. Advice is all that you have here, and she may not take it.</lesson>
    </choice>
    <choice id="stand" next="vote">
      <label>Advise her to say nothing, as is her right, and let them vote.</label>
      <effects finance="+5" communication="-10" public-relations="-5" time-management="+10"/>
      <outcome>Asked if she has anything to add, she says, “No, ma’am.” The clerk calls the roll.</outcome>
      <lesson>Nobody was deceived: the committee knew that it hadn’t been answered, and could vote accordingly. You staked sixteen homes on its not minding.</lesson>
    </choice>
    <choice id="withdraw" next="no-alley">
      <label>Have her withdraw the petition. If she asks for nothing, she owes no answers.</label>
      <effects finance="-5" ethics="+5" communication="-10" time-management="+10"/>
      <outcome>It is done before the deacons are back from the men’s room.</outcome>
      <lesson>It is consistent: no public favour, no public account. The price fell on sixteen households who will never know that they were on the agenda.</lesson>
    </choice>
  </scene>

  <scene id="record" title="Draft minutes" art="boardroom" assumes="denied">
    <text>Marchelle has sent out for barbecue. The full council takes up the alley on Tuesday, along with the other things that nobody discusses. The clerk has sent the minutes round for corrections.</text>
    <text speaker="client">I didn’t ask you to say that. I want that understood. I’m not saying I’m sorry you did. There’s sixteen families going to have a place, and by the time I close on the rest, who’ll remember how you put it?</text>
    <exhibit title="From the clerk">
      <text>Item 11. Asked by the chair, the architect stated that the applicant has no plans for adjoining land. On that basis, recommended 4 to 1.</text>
      <text>Speakers may send corrections until noon on Monday.</text>
    </exhibit>
    <advice>The clerk wrote down what the room heard. Is your quarrel with her wording, or with yours?</advice>
    <choice id="exact" next="tuesday">
      <label>Correct the minutes, so that they give your exact words and claim no more.</label>
      <effects finance="+5" ethics="-15" communication="-5"/>
      <outcome>She is glad to. She says that it comes to the same thing, doesn’t it?</outcome>
      <lesson cites="ncarb-3.1">You mended the record for your own defence, and left the council believing what it believed.</lesson>
    </choice>
    <choice id="make-good" next="tuesday" sets="amends">
      <label>Use her good mood to get the garden new ground.</label>
      <effects ethics="-10" environment="+5" communication="-5" time-management="+5"/>
      <outcome>She promises a strip of the brickyard, when the time comes. She is in a mood to promise.</outcome>
      <lesson>It is a real kindness. It is also you deciding what the Hill should settle for, after taking away its one chance to bargain.</lesson>
    </choice>
    <choice id="retract" next="deferred">
      <label>Withdraw your answer in writing, and offer the council no other.</label>
      <effects finance="-15" ethics="+20" communication="+15" public-relations="-15" time-management="-10"/>
      <outcome>You write that the committee shouldn’t rely on what you said. Marchelle puts the lid back on the slaw.</outcome>
      <lesson cites="ncarb-3.1 aia-3.401">The answer was yours to take back, though the secret wasn’t yours to tell. It cost far more than declining would have on the night.</lesson>
    </choice>
  </scene>

  <scene id="steps" title="Waiting on the bus" art="street" assumes="told">
    <text>Outside it is still ninety degrees, and the church bus won’t start. People who have never spoken to you are patting your arm. Miss Eulalie isn’t one of them.</text>
    <text speaker="eulalie">All spring. And drank my tea.</text>
    <text speaker="oglesby">Now, Sister Stroud. What we need is the rest of it: what she’s paying, and when those options run out. If we knew the day, we could sit on our hands till then. You’ve come this far. And we’ll be needing an architect of our own.</text>
    <advice>You had a reason for what you said in there. See how far that reason reaches, and where it quits.</advice>
    <choice id="dates" next="out" sets="file">
      <label>Give him the date. Half the truth leaves them outgunned.</label>
      <effects finance="-15" ethics="-20" communication="+10" public-relations="+5"/>
      <outcome>He writes “December 1” on his cuff.</outcome>
      <lesson cites="aia-3.401">Whatever case there was for answering a public question, it didn’t reach to her bargaining position. That was a weapon, and she had handed it to you in trust.</lesson>
    </choice>
    <choice id="enough" next="out">
      <label>Tell him that’s all he’ll get from you, and go and find Marchelle in the parking deck.</label>
      <effects ethics="+10" public-relations="-5"/>
      <outcome>She is sitting in the truck with the engine off. She lets you say all of it, through the window, and doesn’t roll it down.</outcome>
      <lesson cites="aia-3.401">One breach doesn’t cancel the rest of the duty. You stopped where your reason stopped, and ended the night with no side to be on.</lesson>
    </choice>
    <choice id="cross" next="out" sets="crossed">
      <label>Keep her figures to yourself, but draw the Hill a plan of its own, unpaid.</label>
      <effects ethics="-10" environment="+5" public-relations="+10" time-management="-10"/>
      <outcome>It is a remarkably well-informed plan.</outcome>
      <lesson cites="aia-3.201 ncarb-2.3">The Hill should have an architect. It can’t be the one who knows the other side’s numbers, since you can’t draw a line without using them.</lesson>
    </choice>
  </scene>

  <!-- Afterwards. A false answer that stands is routed past the client's verdict. -->

  <fork id="nerve">
    <route if="line" to="she-speaks"/>
    <route chance="40" to="she-speaks"/>
    <route to="she-sits"/>
  </fork>

  <event id="she-speaks" title="Hosea Dabney’s granddaughter" art="public-hearing" next="new-ground">
    <text if="line">Because you warned her in February, she has had four months to find the words.</text>
    <text>She gives her name and her grandfather’s, and tells it all but the prices. Nobody says amen. The alley passes three to two, with the new garden and a year’s notice for the tenants written in.</text>
    <effects finance="+5" environment="+5" communication="+5" public-relations="+10" time-management="+15"/>
    <lesson if="not line">You were lucky. With no warning from you beforehand, she finds the nerve in four games out of ten.</lesson>
  </event>

  <event id="she-sits" title="Not tonight" art="public-hearing" next="vote">
    <text>She gets as far as the rail, sees who is in the second row, and sits back down. Ten minutes wasn’t long enough. The clerk calls the roll.</text>
    <effects communication="-5"/>
  </event>

  <fork id="vote">
    <route if="witness" chance="50" to="carried"/>
    <route chance="50" to="carried"/>
    <route to="lost"/>
  </fork>

  <event id="carried" title="Three to two" art="public-hearing" next="three-to-two">
    <text>The chair says that she doesn’t care for being left to guess, and that she cares less for nine thousand homes short. She votes aye.</text>
    <effects finance="+10"/>
  </event>

  <event id="lost" title="Two to three" art="public-hearing" next="no-alley">
    <text>The chair says that she will give away a street when somebody tells her what for. She votes no.</text>
    <effects finance="-10"/>
  </event>

  <event id="deferred" title="Sent back" art="public-hearing" next="no-alley">
    <text>The council sends the alley back to committee, which doesn’t meet in July. Marchelle drops the petition to save her loan.</text>
  </event>

  <fork id="no-alley">
    <route if="satisfaction below 60" to="another-firm"/>
    <route to="fifty-two"/>
  </fork>

  <event id="tuesday" title="Without discussion" art="public-hearing" next="deeds">
    <text>On Tuesday the city gives up the alley, between a liquor licence and a proclamation about Little League. Nobody has come from the Hill. They had your answer, and saw no need to get the bus out.</text>
    <effects ethics="-15"/>
    <lesson cites="ncarb-3.1">That was the last vote there would be, and they stayed home on your word.</lesson>
  </event>

  <fork id="deeds">
    <route chance="55" to="recorded"/>
    <route to="nobody-asks"/>
  </fork>

  <event id="recorded" title="Deed book 4412" art="permit-counter" next="read-back">
    <text>Larkspur closes in November. Reverend Oglesby’s niece, who clerks at the courthouse, notices the dates on the options and the signature under them.</text>
    <effects finance="-25" public-relations="-40" time-management="-20"/>
  </event>

  <ending id="read-back" title="Read back" art="public-hearing" assumes="denied">
    <text>Councilwoman Haralson plays the tape of your answer twice, and sends it to the licensing board. You explain that each word was true. The reprimand says that this made it worse.</text>
    <text if="flyer">The handout that you signed is stapled to it.</text>
    <text if="sold">Mr. Peavy’s daughter has hired a lawyer, who would like to hear about the day with the peas.</text>
    <text if="wing">The church takes down your drawing of the wing, which has nowhere to park.</text>
    <text if="spillway">The apartments go up. In their first September the spillway that you passed puts two feet of water in the fellowship hall, and nobody believes that it was an accident.</text>
    <text>The city stops all building on the Hill for eighteen months, whoever’s it is, once 410 is done. The next architect who tells that committee the truth isn’t believed either.</text>
    <lesson cites="ncarb-3.1">A statement can mislead without a false word in it. It was chance that somebody checked, a little better than even. The wrong was done at the lectern.</lesson>
    <reflect>Write the answer that you wish were on the tape, in thirty words or fewer.</reflect>
  </ending>

  <ending id="nobody-asks" title="Your regular chair" art="apartments" assumes="denied">
    <text>Sixty-four households move in, and sixteen of them can hardly believe the rent. When the stakes go up in the garden, the Hill supposes that Marchelle thought of it later.</text>
    <text if="amends">The strip at the brickyard takes eleven plots. The older gardeners don’t make the move.</text>
    <text if="drilled">The well that you sited is filled with grout. It ran two summers.</text>
    <text if="spigot">The free water line is handy for mixing mortar.</text>
    <text if="witness">Keturah’s lease wasn’t renewed. She was out in the county before the building that she spoke for had a roof.</text>
    <text if="spillway">The fellowship hall floods from the spillway that you passed. The trustees blame the weather.</text>
    <text speaker="eulalie">Come up out of the heat. I tell everybody, that architect didn’t know a thing about it. Stood up and said so. They did you the same as they did us.</text>
    <lesson cites="ncarb-3.1">You were only lucky: in more than half of such games the dates come out. The homes are a real good. They were got by taking a decision away from the people whose decision it was.</lesson>
    <reflect>She is holding out a glass of tea. What do you say?</reflect>
  </ending>

  <ending id="out" title="Everybody knows" art="street" assumes="told">
    <text>Marchelle’s letter gives you seven days. The loan lapses in July, and by fall she has sold the lot and the options to a fund in Charlotte, to keep her house.</text>
    <text if="file">The Hill had meant to wait out December 1. The fund closes on November 30. Her complaint to the AIA quotes the Reverend’s cuff.</text>
    <text if="crossed">Her complaint to the AIA encloses your plan for the Hill.</text>
    <text>But the Hill had a summer’s warning, and used it. There is a land trust now, with two houses in it, and the tenants had time to look.</text>
    <text if="drilled">The well that you sited goes with the lot.</text>
    <text>The fund builds fifty-two apartments at market rent. It needs no alley, and sends nobody to sit on a porch.</text>
    <lesson cites="aia-3.401">Telling gave the neighbours something real, and your client and sixteen households paid for it. The code allows a breach where the law or the code itself demands one. If you go beyond that on conscience, count the whole cost.</lesson>
    <reflect>What would a client’s lawful secret have to cost other people before you told it? Would you say so at the interview?</reflect>
  </ending>

  <ending id="new-ground" title="Red clay" art="site">
    <text>Sixty-four apartments go up, and then forty more. Some people at Horeb have changed pews so as not to sit by a Dabney.</text>
    <text if="not sold">Mr. Peavy, who owns the last parcel, names his price, and Marchelle sells her lake lot to meet it.</text>
    <text if="sold">Mr. Peavy’s house came cheap. He heard her say “Larkspur” that night, and turned round to look at you.</text>
    <text if="flyer">The deacon has mailed you the handout that you signed, with no note.</text>
    <text if="drilled">The well that you sited couldn’t be moved. Miss Eulalie mentions the figure whenever she sees you.</text>
    <text if="warned">The fish money, saved by the letter from Detroit, drills a well at the brickyard.</text>
    <text if="held">Keturah has the duplex that you asked for, and a longer bus ride.</text>
    <text if="witness">Keturah learned about her house along with everyone else, an hour after her speech.</text>
    <text if="wing">The church shelves your wing, which had nowhere to park.</text>
    <text if="spillway">In September the spillway that you passed floods the fellowship hall, and much of the goodwill goes out with the carpet.</text>
    <text speaker="eulalie">Thirty plots for forty, and it’s nothing but clay. Took us fifty years to make that other dirt. Well, don’t stand there. You can carry a bucket, can’t you?</text>
    <lesson cites="aia-3.401 ncarb-3.1">The truth came from the person who had the right to tell it, while the city could still set terms. The garden was lost all the same. Good conduct gave the neighbours a say in the harm; it didn’t make the scheme harmless.</lesson>
    <reflect>Was the Hill treated fairly, or only honestly? What would the difference have cost, and who should have paid?</reflect>
  </ending>

  <ending id="three-to-two" title="A wave from the porch" art="apartments">
    <text>The sixty-four apartments fill in five weeks. Marchelle closes on the options in November, and the garden gets thirty days, with the collards just coming in.</text>
    <text if="drilled">The well that you sited has run for one summer.</text>
    <text if="warned">Thanks to the letter from Detroit, they had planted light.</text>
    <text if="sold">Mr. Peavy learns in Macon who Larkspur was, and remembers whom he asked.</text>
    <text if="flyer">Somebody tacks the handout that you signed to the gate.</text>
    <text if="witness">Keturah, whose speech helped carry the vote, is out by Halloween.</text>
    <text if="held">Keturah gets the duplex, and never learns why.</text>
    <text if="wing">Your wing for the church has nowhere to park.</text>
    <text if="spillway">The spillway that you passed finds the fellowship hall in its second year.</text>
    <text>Miss Eulalie still lifts a hand when you go by. The other chair has been taken in.</text>
    <lesson cites="aia-3.401">At the lectern you kept the confidence and told no lie, and the vote was luck: an even chance, or three in four if a renter spoke. The rules ask no more than that. Whether the neighbours were owed more is left to you.</lesson>
    <reflect>What could you have asked of Marchelle, and when, that would have changed those thirty days?</reflect>
  </ending>

  <ending id="fifty-two" title="By right" art="apartments">
    <text>Fifty-two apartments go up, all at market rent, with a fence along sixteen feet of public weeds. Marchelle makes her note, and keeps you on. With the alley in the way she lets the garden option go, and the Lattimores list the lot with an agent.</text>
    <text if="drilled">The listing mentions the well that you sited, as a feature.</text>
    <text if="sold">She rents out Mr. Peavy’s house, which you helped her get so cheaply.</text>
    <text if="spillway">The spillway that you passed puts a foot of water in the fellowship hall.</text>
    <text>The nursing aide who rents at 418 stops you at the hydrant.</text>
    <text speaker="keturah">I called about one. Eighteen hundred dollars. I hear people saying we won, and I’d like to know who we is.</text>
    <lesson>The building that needed nobody’s permission is the one that got built. The secret was kept and the garden reprieved, at the cost of the only homes that the Hill’s own renters could have afforded.</lesson>
    <reflect>Who won? Answer once as Miss Eulalie, and once as Keturah.</reflect>
  </ending>

  <ending id="another-firm" title="Paid in full" art="studio">
    <text>The alley stays the city’s, and the job shrinks to fifty-two apartments at market rent. Marchelle brings your last cheque by herself, and has another firm finish the drawings.</text>
    <text speaker="client">I don’t say you’re a bad person. I say that every time you went up that street it cost me money, and I haven’t got anything to show for it, and neither have they.</text>
    <text if="hinted">She has worked out what you let slip on those porches, or most of it.</text>
    <text if="spillway">The other firm keeps the spillway that you passed. It is aimed at the church steps still.</text>
    <text if="drilled">The garden waters from the well that you sited, a season at a time.</text>
    <text>The options lapse. There is a sign on the garden fence now, with a Charlotte number.</text>
    <lesson>A client who wants little said will be unhappy with some things that you must say. Go back through them, though. Some were owed to the neighbours, some came late, and some cost her money and helped nobody.</lesson>
    <reflect>Which of the things that you said on the Hill were yours to say?</reflect>
  </ending>
</scenario>
