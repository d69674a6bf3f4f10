<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-substitution" start="submittal" art="facade" topic="Safety and care" teaches="ncarb-1.1 ncarb-1.2 ncarb-3.5">
  <title>The Substitution</title>
  <summary>Ninety-six homes for older people are $310,000 over budget. On a Friday afternoon the contractor finds a cladding panel that saves exactly that, and says it is equal.</summary>
  <notice>This story concerns fire safety in housing, and one ending describes a fatal fire. Its people, firms, products and buildings are invented.</notice>

  <client name="Odessa Whitlock" role="Director, Canal Ward Housing Trust"
          look="skin-5 hair-locs black no-glasses jacket plum ground-sand" tolerance="40">
    <target category="finance" at-least="65" weight="3"/>
    <target category="time-management" at-least="60" weight="2"/>
    <target category="public-relations" at-least="60" weight="1"/>
  </client>

  <person id="ray" name="Ray Kosciak" role="Contractor’s project manager"
          look="skin-2 hair-cropped brown stubble no-glasses hi-vis charcoal ground-sky"/>
  <person id="noor" name="Noor Haddad" role="Designer, two years out of school"
          look="skin-3 headscarf no-glasses sweater teal ground-rose"/>
  <person id="helen" name="Helen Strand" role="Principal of your firm"
          look="skin-1 hair-wavy white glasses-square turtleneck charcoal ground-sage"/>
  <person id="tarver" name="Lucius Tarver" role="Retired bus driver, first on the waiting list"
          look="skin-6 hair-receding white moustache no-glasses cardigan ochre ground-sky"/>
  <person id="amaya" name="Dr. Amaya Reyes" role="Fire protection engineer"
          look="skin-4 hair-long black glasses-round shirt red ground-sage"/>

  <discuss>Maker, contractor, architect, owner, city: each could say that another had checked the panel. Which of them was best placed to catch it, and what would have made that easy?</discuss>
  <discuss>If the building opens late, ninety-six households spend the winter somewhere worse. That harm is certain, and a fire is not. Why isn’t the architect allowed to weigh one against the other alone? Who is?</discuss>
  <discuss>Two players sign the same letter. One gets a fire and the other gets an award. Should a licensing board treat them differently? Should you?</discuss>

  <!-- March and April: the request -->

  <scene id="submittal" title="Or equal" art="studio">
    <text>A Friday in March, 4:40 p.m. Juniper House, nine storeys of homes for older people, is half built, is $310,000 over budget, and must open by December 31.</text>
    <text speaker="ray">I know it’s late, but swap your Ostrander cladding for Veltrim and you save the lot. Same grey, fire report attached. The price holds until Monday.</text>
    <text speaker="client">First on my waiting list is Mr. Tarver. He’s seventy-nine and sleeps on his niece’s couch. Please let it be the same thing.</text>
    <exhibit title="Substitution request 014">
      <text>Specified: Ostrander FR metal composite panel, 4 mm. Proposed: Veltrim 400 metal composite panel, 4 mm, colour Harbour Grey. Area: 41,000 sq ft. Credit to owner: $310,000.</text>
      <text>The undersigned states that the proposed product is equal or superior in all respects. R. Kosciak.</text>
    </exhibit>
    <exhibit title="Fire test summary (page 1 of 38)">
      <text>Method: NFPA 285, fire spread on a two-storey exterior wall assembly. Result: PASS.</text>
      <text>Specimen: Veltrim 400-FR, 4 mm, 1.6 lb per sq ft, over mineral wool. Results apply only to the assembly tested. This report may not be reproduced except in full.</text>
    </exhibit>
    <exhibit title="Your specification">
      <text>Substitutions will be considered for 60 days after award, and later at the architect’s discretion. The burden of proof is on the proposer.</text>
      <text>Wall panels shall have passed NFPA 285 as part of the assembly shown, as the building code requires at this height.</text>
    </exhibit>
    <advice>I read the small print on a test report before the result. Somebody’s wall passed. Whose?</advice>
    <choice id="as-noted" next="sample">
      <label>Mark it “approved as noted”, subject to the full fire report, and hold the price.</label>
      <effects finance="+10" ethics="-10" time-management="+5"/>
      <outcome>You are home by seven. On Monday Ray wires a $45,000 deposit, and Odessa sleeps through the night for the first time since Christmas.</outcome>
      <lesson cites="aia-1.101">Everyone downstream reads “approved”, and nobody reads the note. The summary described Veltrim 400-FR; the request was for Veltrim 400. Reasonable care means seeing the evidence before money moves on your word.</lesson>
    </choice>
    <choice id="resubmit" next="letter">
      <label>Send it back for more information, though Monday’s price may lapse.</label>
      <effects finance="-5" ethics="+5" communication="+5" time-management="-5"/>
      <outcome speaker="ray">It says PASS. In capitals. What more information is there?</outcome>
      <outcome>Monday comes and goes. The price, it turns out, can be held after all. Your schedule can’t.</outcome>
      <lesson cites="aia-1.101">You had one page of thirty-eight, and it named a slightly different product. Asking kept the saving alive for Odessa and left the burden of proof with the proposer. The deadline was the seller’s, and no evidence about the panel.</lesson>
    </choice>
    <choice id="too-late" next="lunch">
      <label>Decline it as out of time. Every other bidder had to price Ostrander.</label>
      <effects finance="-5" communication="-10" time-management="+10"/>
      <outcome>It takes one line, and you don’t need the attachments to write it. Ray doesn’t reply. He calls Odessa.</outcome>
      <lesson>You were within the contract, and the wall stayed safe. But you refused a client’s $310,000 without learning whether you had to. A refusal that rests on a date lasts until somebody waives the date.</lesson>
    </choice>
  </scene>

  <scene id="sample" title="The postage scale" art="night-office">
    <text>Three weeks on, the full report hasn’t followed. A colour sample has. You find Noor in the mail room after hours, with the sample, a piece of Ostrander and a sticky note.</text>
    <text speaker="noor">It’s probably nothing. I picked up one in each hand, and then I got curious. I might have the units wrong.</text>
    <text>The factory starts cutting on Thursday. Cancel now, and Odessa’s housing trust loses the deposit that it paid on your stamp. She has told her board that the budget is mended.</text>
    <exhibit title="Noor’s sticky note">
      <text>Ostrander, 1 sq ft: 1.6 lb. Core is pale and chalky.</text>
      <text>Veltrim, 1 sq ft: 1.1 lb. Core is black, and dents with a thumbnail.</text>
      <text>Panel in Veltrim’s fire test: 1.6 lb per sq ft. So what did they leave out?</text>
    </exhibit>
    <advice>When a junior says “it’s probably nothing”, she has usually checked it three times.</advice>
    <choice id="confirm" next="windfall" sets="veltrim weighed">
      <label>Have Veltrim confirm compliance in writing. A colour chip isn’t a test specimen.</label>
      <effects finance="+5" ethics="-10" communication="+5" time-management="+5"/>
      <outcome>A sales manager answers within the hour: Veltrim products meet all applicable codes when appropriately specified. Noor scans her note and files it next to his email.</outcome>
      <lesson cites="aia-1.101">Samples do vary, so a question was fair. But you asked the party with most to lose, and took an answer that said nothing about this panel. The missing half pound was the mineral that keeps a plastic core from burning.</lesson>
    </choice>
    <choice id="warrant" next="windfall" sets="veltrim weighed">
      <label>Hold back Ray’s payment for the panels until the full report is in your hands.</label>
      <effects finance="+10" ethics="-10" time-management="+5" office-relations="-5"/>
      <outcome>Ray says that’s fair, and that the bill isn’t due until fall. On Thursday the factory starts cutting. Noor scans her note and files it.</outcome>
      <lesson cites="ncarb-1.1">Withholding payment protects the owner’s money. It did nothing to stop the panels being made, shipped and hung, and each of those steps made “no” dearer to say. The doubt was about the tenants’ safety, which comes first.</lesson>
    </choice>
    <choice id="withdraw" next="gap" sets="explained">
      <label>Withdraw your approval on Noor’s figures, and forfeit the deposit.</label>
      <effects finance="-15" ethics="+15" communication="+10" time-management="-5" office-relations="+5"/>
      <outcome>With the order frozen, Veltrim finds the other thirty-seven pages. The panel that passed has a mineral core. The one you approved is filled with polyethylene, which burns like candle wax.</outcome>
      <outcome speaker="client">Forty-five thousand dollars. I’m going to be angry until about June. Don’t ever not tell me.</outcome>
      <lesson cites="aia-1.101">This was the cheapest day on which the mistake could still be undone, and it didn’t feel cheap. You also showed Noor what happens in this office to someone who brings bad news.</lesson>
    </choice>
  </scene>

  <scene id="letter" title="An engineer’s opinion" art="drawings">
    <text>What comes back isn’t the report. It is a letter on heavy paper, with an engineer’s seal. Nobody can burn every variation of every wall, so building departments accept such letters all the time.</text>
    <text speaker="ray">You wanted more, there’s more. He’s a licensed fire engineer. No offence, but are you?</text>
    <text speaker="helen">We’re entitled to rely on other professionals. And we’ve already spent our fee through August.</text>
    <exhibit title="The engineer’s letter">
      <text>At the request of Veltrim Sales, I have reviewed the product literature supplied to me. The 400 series shares its skins, thickness and fixings with the tested 400-FR. In my opinion, panels of the series may be expected to perform comparably where core materials are equivalent.</text>
      <text>I have not examined samples or project drawings. This letter is for the sole use of Veltrim.</text>
    </exhibit>
    <advice>With an opinion letter I look for who paid, what they were shown, and any sentence that has “where” in it.</advice>
    <choice id="second-opinion" next="gap" sets="explained">
      <label>Ask Odessa for $6,500 and two more weeks, so that another engineer can go over it.</label>
      <effects finance="-5" ethics="+5" communication="+5" time-management="-5"/>
      <outcome speaker="amaya">His letter is true. It says they’re alike if the cores are alike. I cut one open, and it’s solid polyethylene. On nine storeys, that is a fuse with windows in it.</outcome>
      <outcome>Odessa listens to all of it, and asks you to reject the request.</outcome>
      <lesson cites="aia-1.101">You needn’t be a fire engineer, but you must notice when you need one who answers to your client. The letter assumed the very thing that was in question.</lesson>
    </choice>
    <choice id="rely" next="windfall" sets="veltrim">
      <label>Approve it on the engineer’s seal, and add his letter to the permit file.</label>
      <effects finance="+15" ethics="-15" time-management="+10" office-relations="+5"/>
      <outcome>The city stamps the letter “received”. Ray orders 41,000 square feet, and Helen is glad to see you back on other work.</outcome>
      <lesson cites="aia-1.101">You may rely on a specialist for what the specialist actually says. This one had seen no sample and no drawing, and vouched for the panel only “where core materials are equivalent”. Nobody asked whether they were.</lesson>
    </choice>
    <choice id="owner-decides" next="windfall" sets="veltrim">
      <label>Set out the saving and your doubts in a memo. It’s Odessa’s building.</label>
      <effects finance="+15" ethics="-15" communication="+10" time-management="+5"/>
      <outcome speaker="client">I’m a social worker with a mortgage. One of you has doubts and the other has a seal. If it were dangerous you’d just say no, wouldn’t you?</outcome>
      <outcome>She signs the change order, and you initial it.</outcome>
      <lesson cites="ncarb-1.2">An owner may choose between lawful options. Whether this one was lawful was the question that she hired you to answer, and her consent can’t stand in for that of ninety-six households.</lesson>
    </choice>
  </scene>

  <scene id="lunch" title="Over your head" art="restaurant">
    <text>Odessa asks you to the diner across from the site. Ray is already in the booth. At the counter, Mr. Tarver is watching the crane. He has picked out his window: eighth floor, on the courtyard.</text>
    <text speaker="client">Ray says you turned down $310,000 because it came in late. Give me a better reason, one that I could take over there to him.</text>
    <text speaker="ray">I’ll guarantee it myself. Ten years, parts and labour. You wouldn’t have to stamp a thing.</text>
    <exhibit title="Veltrim’s price list, under Ray’s saucer">
      <text>Veltrim 400, standard core: $6.10 per sq ft. Our best seller for signs, canopies and low-rise retail.</text>
      <text>Veltrim 400-FR, mineral core: $13.60 per sq ft.</text>
      <text>In pencil: Ostrander now $13.66.</text>
    </exhibit>
    <advice>If two things are the same and one is half the price, I like to know which half is missing.</advice>
    <choice id="stand" next="gap">
      <label>Stay with the panel you know, and promise to find her the money elsewhere.</label>
      <effects finance="-5" communication="-5" time-management="+5"/>
      <outcome>Odessa gives way, because you are the architect. She leaves believing that you have spent $310,000 on a brand name, and Ray tells his installer much the same.</outcome>
      <lesson>The right panel, for no reason that anyone else could use. People who don’t know why a thing is forbidden will treat the ban as a matter of taste.</lesson>
    </choice>
    <choice id="reopen" next="gap" sets="explained">
      <label>Say that you never reviewed it, and reopen the request, however long that takes.</label>
      <effects finance="-5" ethics="+10" communication="+15" time-management="-10"/>
      <outcome>It takes two pots of coffee and a week of calls. The panel that passed the fire test costs the same as Ostrander. The cheap one is filled with polyethylene, and is meant for shop signs.</outcome>
      <outcome speaker="ray">I didn’t know that. I want you both to know I didn’t know that.</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">It cost you some dignity to review the request on its merits. In return, owner and contractor both understand the refusal. Ray wasn’t cheating: he had trusted a salesman.</lesson>
    </choice>
    <choice id="guarantee" next="windfall" sets="veltrim">
      <label>Accept the panel, with Ray’s ten-year guarantee written into the contract.</label>
      <effects finance="+20" ethics="-15" time-management="+5"/>
      <outcome>Odessa pays for lunch, and for Mr. Tarver’s pie. Ray’s name goes on the change order. Yours is still on the drawings.</outcome>
      <lesson cites="ncarb-1.1 ncarb-1.2">A guarantee settles who pays when a product fails. It has no bearing on whether the product burns. You remained the architect of a wall that nobody had checked against the code.</lesson>
    </choice>
  </scene>

  <!-- May and June: the money -->

  <scene id="gap" title="The hole is still there" art="boardroom" assumes="not veltrim">
    <text>Saying no has not made Juniper House any cheaper. It is May, the lender wants a balanced budget in ten days, and everything easy was cut last year.</text>
    <text speaker="client" if="explained">I understand about the panel. Now I need you to be as clever about the money.</text>
    <text speaker="client" if="not explained">You got the panel you wanted. Now show me what I’m giving up for it.</text>
    <text>You have three ideas. Each of them works, and each is paid for by somebody who isn’t at the table.</text>
    <exhibit title="Three ways to close the gap">
      <text>Electric baseboard heat instead of heat pumps. Meets code. Tenants pay their own power: about $45 a month more in winter, on a typical income of $1,250.</text>
      <text>Cut 140 panel shapes down to 22. About 400 hours of redrawing in ten days, with no fee left. Studio staff are salaried.</text>
      <text>City housing fund. Needs a public hearing in June, and the lender would want a fee to wait. The family shelter on Dock Street is applying too.</text>
    </exhibit>
    <advice>A cut doesn’t make a cost vanish. Follow each one until you get to a person.</advice>
    <choice id="baseboard" next="wool" sets="baseboard">
      <label>Change the heat pumps to baseboard heaters, which meet the code.</label>
      <effects finance="+20" ethics="-5" environment="-20" time-management="+5"/>
      <outcome>It is one line on a change order. The lender is satisfied, and the first heating bill is eight months away.</outcome>
      <lesson cites="aia-2.401 aia-6.501">Lawful, quick, and sometimes the only way to get a building built. It also moves the cost to the poorest people in the story, and more than doubles the power used for heat. The client should hear both facts from you.</lesson>
    </choice>
    <choice id="redraw" next="wool" sets="redrawn">
      <label>Put the studio on a simpler façade until the sums work.</label>
      <effects finance="+20" environment="+5" office-relations="-15"/>
      <outcome>Your folded corners go, and with them a third of the waste. It is a plainer building and possibly a better one. Noor postpones her licensing exam to finish the details.</outcome>
      <lesson cites="aia-es-5.1">Design is the architect’s own way of saving money, and you gave up something that you loved. But four hundred unpaid hours are a donation, and you made it from other people’s evenings.</lesson>
    </choice>
    <choice id="fund" next="wool" sets="funded">
      <label>Go to the city’s housing fund, and say in public why you’re short.</label>
      <effects finance="+10" ethics="+5" environment="+5" public-relations="+10" time-management="-10"/>
      <outcome>Mr. Tarver speaks for his three minutes, in a tie. The council finds most of the money. The Dock Street shelter is told to try again next year.</outcome>
      <lesson>The building stayed whole, and the trade-off was made in the open by people elected to make it. That doesn’t make it free: you lost five weeks, and another good cause lost a year.</lesson>
    </choice>
  </scene>

  <scene id="windfall" title="Good news, for once" art="boardroom" assumes="veltrim">
    <text>May. The panels are on order, steel has come in cheap, and Juniper House has $190,000 to spare. Odessa has brought a cake.</text>
    <text speaker="client">Anything I haven’t committed by July, the state can take back for other projects. So tell me what to want.</text>
    <text>She sends a slice out to Mr. Tarver, who is at the site fence, keeping an eye on the air that will be apartment 8C. Noor passes round the agenda.</text>
    <exhibit title="Noor’s log, stapled to the agenda">
      <text>009, elevator finishes: closed. 012, roof drains: closed. 013, door hardware: closed.</text>
      <text>014, wall panels: ordered. Full fire test report not received. Chased April 14, April 28, May 9.</text>
    </exhibit>
    <advice>I count a saving when the last piece of paper is in. Until then it’s a loan.</advice>
    <choice id="reserve" next="wool" sets="reserve">
      <label>Ask the state to let her hold it until the walls are up.</label>
      <effects finance="-5" ethics="+5" public-relations="-5" time-management="-5"/>
      <outcome>It takes four forms, and the state keeps a slice. The rest goes into an account where it does nobody any good. Odessa takes the cake home.</outcome>
      <lesson>With a safety question still open, the saving wasn’t yet earned. A reserve doesn’t answer the question, but it lets a client afford the answer.</lesson>
    </choice>
    <choice id="solar" next="wool" sets="solar">
      <label>Put solar panels on the roof, and cut the tenants’ bills for good.</label>
      <effects finance="+5" environment="+15"/>
      <outcome>The array is ordered that week. It is the best thing in the project, and it can’t be sent back.</outcome>
      <lesson>A good use for money, if the money was real. Spending it tied something you were proud of to a decision that you hadn’t finished checking.</lesson>
    </choice>
    <choice id="garden" next="wool" sets="garden">
      <label>Bring back the courtyard garden that you had to cut last year.</label>
      <effects environment="+5" public-relations="+15"/>
      <outcome>The local paper runs the drawing. Mr. Tarver asks if he might put his name down for tomatoes.</outcome>
      <lesson>The tenants and the neighbours had been promised that garden. But once a saving has been announced and spent, everyone has a reason not to look at it again.</lesson>
    </choice>
  </scene>

  <scene id="wool" title="Another Friday" art="studio">
    <text>June, 4:55 p.m. Request 019 is for the insulation behind the panels. It is late, it is from a maker you have never heard of, and it is said to be equal.</text>
    <text speaker="ray">Saves thirty-eight thousand, and it comes from two counties over instead of on a boat. Yes, the price is good until Monday. I don’t do this on purpose.</text>
    <text speaker="helen" if="not veltrim">After the last one? I’d have thought we’d had enough of Ray’s bargains.</text>
    <text speaker="helen" if="veltrim">That’s two changes to one wall. Our insurer gives a whole seminar about this.</text>
    <exhibit title="Substitution request 019">
      <text>Specified: unfaced mineral wool board, 3 in, at least 4 lb per cu ft, R-12.6, noncombustible to ASTM E136. The fire-tested assembly allows any maker’s board that meets these figures.</text>
      <text>Proposed: Tamarack CW45, unfaced mineral wool board, 3 in, 4.5 lb per cu ft, R-12.9.</text>
    </exhibit>
    <exhibit title="Test report (24 pages of 24)">
      <text>Method: ASTM E136. Specimen: Tamarack CW45, 4.5 lb per cu ft, picked from the production line by laboratory staff. Result: noncombustible.</text>
      <text>The laboratory is accredited, and the report’s number appears in its public directory.</text>
    </exhibit>
    <advice>Never mind who sent it or what day it is. Lay the two columns side by side.</advice>
    <choice id="retest" next="autumn">
      <label>Have an independent laboratory test a sample before you answer.</label>
      <effects finance="-10" public-relations="+5" time-management="-10"/>
      <outcome>The city’s inspector admires your thoroughness. Four weeks and $9,000 later, the laboratory reports that rock does not burn. The price has lapsed.</outcome>
      <lesson cites="aia-1.101">The report was whole, independent, and about the very product on offer. Reasonable care asks for enough evidence, and you had it. The rest was comfort, bought with a charity’s money.</lesson>
    </choice>
    <choice id="no-more" next="autumn">
      <label>Keep the wall as it stands, and close the job to further substitutions.</label>
      <effects finance="-5" ethics="-5" communication="-5" time-management="+5" office-relations="+5"/>
      <outcome>Helen approves. Ray says “understood”, and from then on he does exactly what the contract says and nothing else.</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">This one was equal. You were free to refuse a late request, but the refusal served your own peace of mind and cost the owner $38,000. A contractor is owed a judgement on what he actually submitted.</lesson>
    </choice>
    <choice id="approve" next="autumn" sets="fair">
      <label>Approve it tonight, on the paperwork that Ray has sent.</label>
      <effects finance="+10" ethics="+5" environment="+10" office-relations="-5"/>
      <outcome>Every figure matches, and so does the name on the specimen. Helen raises an eyebrow.</outcome>
      <outcome speaker="ray">Huh. I had a whole speech ready. I owe you one.</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">Late, cheap and unfamiliar are reasons to read carefully. They aren’t faults. Here the evidence was complete, so the careful answer and the fair one were both yes.</lesson>
    </choice>
  </scene>

  <fork id="autumn">
    <route if="veltrim" to="offcut"/>
    <route to="courtyard"/>
  </fork>

  <!-- September and October: the wall -->

  <scene id="courtyard" title="Sixty-two panels" art="site" assumes="not veltrim">
    <text>October. In the courtyard, Noor peels the film from a panel and finds Veltrim’s name. The installer ran short, and finished from his own stock.</text>
    <text if="not explained">Nobody told the installer that it mattered. That night you finally look into Ray’s March request. The cheap panel’s core is polyethylene, and it burns.</text>
    <text speaker="ray">It’s three percent of the wall, and the building’s sprinklered. He’ll swap it at his own cost, but new panels take five weeks and my scaffold leaves Friday. Let me do it in April.</text>
    <exhibit title="Noor’s field report">
      <text>62 panels, marked VELTRIM 400 STD. The strip is 12 ft wide and unbroken for nine storeys. It passes the bedrooms of apartments 2C to 9C. Mr. Tarver has asked for 8C.</text>
      <text>At its foot: the bench where smoking will be allowed. Sprinklers are indoors only.</text>
    </exhibit>
    <advice>Percentages are for budgets. Draw it in elevation and look at the shape.</advice>
    <choice id="reject" next="favour">
      <label>Reject the work now, though five weeks will put December in doubt.</label>
      <effects finance="-5" ethics="+10" communication="+5" time-management="-10"/>
      <outcome>The strip comes down in a day, and leaves a yellow stripe of insulation that can be seen from the bus.</outcome>
      <outcome speaker="client" if="explained">That’s the one that burns? Then don’t apologise. Just tell me what it does to December.</outcome>
      <outcome speaker="client" if="not explained">It burns? You’ve let me think since spring that this was about a brand.</outcome>
      <lesson cites="ncarb-1.1 ncarb-1.2">Fire climbs, so a narrow strip of full height is all the path that it needs. The mistake wasn’t yours and the delay falls on your client. The work still can’t be accepted.</lesson>
    </choice>
    <choice id="april" next="certificate">
      <label>Require new panels in April, and hold back twice their cost until then.</label>
      <effects finance="+10" ethics="-20" time-management="+15"/>
      <outcome>The scaffold leaves on Friday. The strip becomes item 212 on the punch list, between a scuffed door and a missing towel rail. Odessa is relieved.</outcome>
      <lesson cites="ncarb-1.1">A punch list is for faults that people can safely live with. This plan has eight households sleeping behind the strip for a winter, and none of them has been asked.</lesson>
    </choice>
    <choice id="variance" next="favour">
      <label>Ask the city to let it stay, with outdoor sprinklers added.</label>
      <effects finance="-10" ethics="+5" public-relations="+5" time-management="-15"/>
      <outcome>The building official thanks you for coming forward, thinks for two weeks, and asks for test data. There isn’t any. The strip comes down.</outcome>
      <lesson cites="ncarb-1.2">Codes allow alternatives, and the official is the right person to ask. It was honest, but an alternative needs evidence that it is as safe, and you went without any.</lesson>
    </choice>
  </scene>

  <scene id="offcut" title="A small fire in a dumpster" art="site" assumes="veltrim">
    <text>September. The panels have reached the fifth floor, and look wonderful. Then a welder’s spark lands in a dumpster of offcuts. It takes three extinguishers, and leaves black drips, like candle wax, down the side.</text>
    <text speaker="ray">Anything burns in a dumpster. On the wall it’s sealed in metal, and the building’s sprinklered. I’ve got fourteen men up there at nine thousand a day.</text>
    <text if="weighed">Noor says nothing at all. She weighed this panel for you in April.</text>
    <exhibit title="The label on a pallet">
      <text>VELTRIM 400 STD. Harbour Grey, 4 mm. Core: low-density polyethylene.</text>
      <text>For installations above 40 ft, ask your representative about Veltrim 400-FR.</text>
    </exhibit>
    <exhibit title="Your wall section">
      <text>Height to parapet: 98 ft. Behind the panels is a 2 in ventilated cavity. Sprinklers are indoors only.</text>
    </exhibit>
    <advice>Ask yourself what a test could tell you that the delivery label doesn’t.</advice>
    <choice id="lab" next="lab-result" sets="fully-clad">
      <label>Send offcuts to a laboratory, so that you go to Odessa with facts and not a scare.</label>
      <effects finance="-5" ethics="-5" communication="-10" time-management="+10"/>
      <outcome>The laboratory can fit you in next month. The crew goes back up after lunch.</outcome>
      <lesson cites="aia-1.101">Wanting proof is a good instinct, but the pallet already gave the answer. While you waited, Odessa went on paying for a wall that you doubted, and had no chance to stop it.</lesson>
    </choice>
    <choice id="stop" next="means">
      <label>Advise Odessa to stand the crew down today, at her expense.</label>
      <effects finance="-10" ethics="+10" communication="+10" time-management="-10"/>
      <outcome>By three the scaffold is empty. A fire engineer, Dr. Reyes, comes next morning and reads the pallet before she has her hard hat on.</outcome>
      <outcome speaker="amaya">That’s polyethylene. Think of it as diesel that holds its shape. It isn’t legal at this height, and all of it has to come off.</outcome>
      <lesson cites="ncarb-1.1">Under the usual contracts it is the owner who stops the work, and she can only do it if she is told. You spoke before you were certain, and about a change that had passed through your own hands.</lesson>
    </choice>
    <choice id="barriers" next="certificate" sets="barriers">
      <label>Add steel fire barriers behind the panels at every floor, starting today.</label>
      <effects finance="+5" ethics="-15" communication="-5" time-management="+10"/>
      <outcome>It is an elegant detail, and Ray absorbs the cost. That night you look up the code on the pallet: the core is polyethylene. You look at your detail again, and it still seems as if it ought to help.</outcome>
      <lesson cites="ncarb-1.2">Barriers stop fire in the cavity. Here the panel is the fuel, and flame goes round them. An untested remedy left the wall unlawful, and made it feel dealt with.</lesson>
    </choice>
  </scene>

  <event id="lab-result" title="Five weeks later" art="test-lab" next="means">
    <text speaker="amaya">I’m the fire engineer here, and I don’t usually telephone. Your core is pure polyethylene. Please tell me this is for a sign.</text>
    <text>The last panel went up on Tuesday. In September there were five floors to take down, and now there are nine. You call Odessa.</text>
    <effects finance="-10"/>
  </event>

  <fork id="means">
    <route if="reserve and not fully-clad" to="rainy-day"/>
    <route to="board"/>
  </fork>

  <event id="rainy-day" title="The account that did nobody any good" art="boardroom" next="stripped">
    <text>The Trust’s board meets that week. The money that you had Odessa hold in May is just enough to strip five floors and put a deposit on the right panel. The vote takes ten minutes.</text>
    <effects finance="+5" public-relations="+5"/>
    <lesson>People find it easier to do right when they can afford to. The reserve from May spared you a fight with your own client.</lesson>
  </event>

  <scene id="board" title="Five votes to two" art="boardroom" assumes="veltrim">
    <text>You tell the Trust’s board that the wall breaks the code. One of the seven volunteers cries. They vote to open on time, and reclad when they can.</text>
    <text if="solar">May’s spare money is on the roof, making electricity.</text>
    <text if="garden">May’s spare money is in the courtyard, growing.</text>
    <text if="reserve">May’s reserve might have covered five floors, but not nine.</text>
    <text speaker="client">Miss December and we lose tax credits. The Trust could go under, with six other buildings. The people on my list heat their rooms with ovens. You tell me where they’re safer. Please leave it there.</text>
    <exhibit title="Draft minutes">
      <text>The architect advised replacement. Resolved: to replace the panels as funds allow. No source of funds was identified. Resolved: that tenants not be alarmed in the meantime.</text>
      <text>Against: the two tenant members.</text>
    </exhibit>
    <advice>Whatever you do next, ask who will know about that wall a year from now.</advice>
    <reflect>Odessa’s argument is that her tenants are in more danger where they live now. Answer her as you would across the table.</reflect>
    <choice id="object" next="certificate">
      <label>Put your objection in writing, and stay on to press for an early recladding.</label>
      <effects finance="+10" ethics="-10" communication="+5" time-management="+10"/>
      <outcome>It is a strong letter. The board thanks you for it, and files it with the minutes.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">Advising and objecting are the first two steps. When an unlawful decision endangers the public and still stands, the rules ask for a third: tell the official who can stop it.</lesson>
    </choice>
    <choice id="resign" next="move-in" sets="resigned">
      <label>Resign the commission. You won’t have your name on that wall.</label>
      <effects finance="+5" ethics="-10" time-management="+10" office-relations="-10"/>
      <outcome>It feels clean for about a week. The Trust finds another architect to close out the job, and sends him the drawings without the minutes.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">Leaving took your name off the building and left the panels on it. It also removed the one professional who knew. Resigning doesn’t discharge the duty to report.</lesson>
    </choice>
    <choice id="report" next="stripped" sets="reported">
      <label>Give them until Monday to think again, and say that you will then go to the city.</label>
      <effects finance="-10" ethics="+15" communication="+5" public-relations="-5" time-management="-10"/>
      <outcome>Nobody calls. On Monday you take a number at the building department, like someone with a deck to permit. By four there is an order on the gate: the panels come off.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">Advise, refuse, report, and do none of it behind the client’s back. Odessa may be right that delay does harm. But the board was choosing a hidden risk for other people, and the law doesn’t leave that choice to it or to you.</lesson>
    </choice>
  </scene>

  <event id="stripped" title="Coming down" art="facade" next="bill" assumes="veltrim">
    <text>The panels come off faster than they went on. The state will extend its deadline, at a price, and Juniper House will open in spring. Mr. Tarver watches from the fence, and asks a labourer what was wrong with them. They looked so nice.</text>
    <effects finance="-10" environment="-10" time-management="-10"/>
  </event>

  <scene id="bill" title="How did this get past you?" art="night-office" assumes="veltrim">
    <text>New panels, scaffold, interest, lost credits: somebody has to find a million dollars. You have the project file open when the phone rings.</text>
    <text speaker="client">My board wants a written account of how this happened. I’ve no lawyer yet, so I’ll go by what you tell me.</text>
    <text speaker="helen">Veltrim sent the wrong report and Ray signed for it. That’s all true. I have nineteen people on the payroll and a $100,000 deductible, so think before you volunteer for anything.</text>
    <exhibit title="The firm’s liability policy">
      <text>The insured shall give prompt notice of any circumstance that may lead to a claim, and shall not admit liability or agree a settlement without our consent. Furnishing project records is not an admission.</text>
    </exhibit>
    <exhibit title="Noor’s scanned note" if="weighed">
      <text>Dated April 6, two days before cutting began. Veltrim sample: 1.1 lb. Panel in the fire test: 1.6 lb. Shown to project architect.</text>
    </exhibit>
    <advice>Saying what happened and saying who’s liable are different things. Only one of them is your job.</advice>
    <choice id="whole-file" next="elsewhere">
      <label>Call your insurer first. Then send Odessa the raw file, and tell her to get a lawyer.</label>
      <effects finance="+5" ethics="+10" communication="+10" office-relations="-10"/>
      <outcome>Veltrim, Ray and your insurer settle in thirds. Helen pays the deductible out of what would have been the bonuses.</outcome>
      <outcome if="weighed">Noor’s note from April is page 41. It is the page that costs the most.</outcome>
      <lesson cites="ncarb-3.1">Your interest and your client’s had parted, and she didn’t know it. You gave her the facts and sent her for advice of her own. Telling the insurer first kept the cover from which she could be paid.</lesson>
    </choice>
    <choice id="their-fault" next="elsewhere" sets="slanted">
      <label>Give her an exact account of what Veltrim and Ray did, where her best claim lies.</label>
      <effects ethics="-15" public-relations="+5" time-management="+5" office-relations="+10"/>
      <outcome>Every sentence is accurate. You appear in it once, near the end, discovering the problem.</outcome>
      <lesson cites="ncarb-3.1">An account can be true in each line and still mislead. Odessa asked how it happened, and told you that she would rely on the answer. Part of the answer was you.</lesson>
    </choice>
    <choice id="release" next="elsewhere">
      <label>Offer to run the recladding for no fee, if neither side sues the other.</label>
      <effects finance="+10" ethics="-10" time-management="+10" office-relations="-5"/>
      <outcome>Odessa signs gratefully, and the work starts a month sooner. Your free hours are worth $60,000. She never learns what the claim was worth.</outcome>
      <lesson cites="aia-3.201 ncarb-2.3">It felt like making amends. But you bought a release from a client who had no adviser but you, at a price that only you could judge, and without the consent that your policy required.</lesson>
    </choice>
  </scene>

  <!-- December: the door -->

  <fork id="favour">
    <route if="fair" to="ray-calls"/>
    <route to="december"/>
  </fork>

  <event id="ray-calls" title="Ray owes you one" art="warehouse" next="december">
    <text speaker="ray">There’s a hospital job upstate with Ostrander in your grey, and they’re running behind. I drove up and talked them out of a pallet. You gave me a straight answer on that insulation in June, so we’re even.</text>
    <effects time-management="+10"/>
    <lesson>Nothing in the contract made Ray take that drive. Being fair to him in June bought two weeks in November.</lesson>
  </event>

  <scene id="december" title="Eleven days" art="apartments" assumes="not veltrim">
    <text>December 20. Snow has stopped the work twice, and the last of the right panels will take three more weeks. Inside, the alarms are tested and both stairs are clear.</text>
    <text speaker="client">Forty people have given notice to their landlords, on my word. And if nobody can move in by the thirty-first, I start losing tax credits.</text>
    <text speaker="tarver">I don’t want to be a bother. I only need to know what to tell my niece. She’s been very good, but the baby’s due.</text>
    <exhibit title="Notes from the site meeting">
      <text>The city can issue a temporary certificate for part of a building. It would want a paid fire watch, a covered walkway, and new exit plans by the 27th. The state counts a temporary certificate as opening.</text>
      <text>The 16 courtyard apartments, Mr. Tarver’s among them, can’t be used while the scaffold stands.</text>
      <text>Joint sealant: apply above 40°F. Forecast: 22°F.</text>
    </exhibit>
    <advice>Unfinished and unsafe are different words. Work out which one you’ve got.</advice>
    <choice id="push" next="elsewhere" sets="cold-joints">
      <label>Bring in lights and a night shift, and get everybody home by New Year.</label>
      <effects finance="+5" ethics="-10" environment="-5" public-relations="+5" time-management="+15"/>
      <outcome>The last joint is sealed at 2 a.m. on the thirtieth, by a man who can’t feel his hands. Mr. Tarver has his key that afternoon.</outcome>
      <lesson cites="aia-1.101">Everyone got in, and nobody inside is at risk. But you accepted sealant laid far below its rated temperature. The Trust will pay for that later, and doesn’t know it.</lesson>
    </choice>
    <choice id="partial" next="elsewhere">
      <label>Apply to open all but the courtyard side, and redraw over Christmas.</label>
      <effects finance="-5" ethics="+5" communication="+5" time-management="+10" office-relations="-10"/>
      <outcome>Eighty apartments open on the thirtieth. Your team eats Christmas dinner over exit plans. You tell Mr. Tarver yourself that his will be February.</outcome>
      <outcome speaker="tarver">Well. Thirty-one years I told people there was another one right behind.</outcome>
      <lesson cites="ncarb-1.2">There was a lawful way to open what was safe, with the official’s eyes on it. It wasn’t painless: sixteen households and your own colleagues paid for it.</lesson>
    </choice>
    <choice id="wait" next="elsewhere">
      <label>Keep everyone out until the last panel is on and inspected.</label>
      <effects finance="-15" public-relations="-10" time-management="-10" office-relations="+10"/>
      <outcome>The studio has its holiday. Forty people spend January in a motel by the interstate, at the Trust’s expense, while a warm building stands empty.</outcome>
      <lesson>After a scare, “wait” feels like the principled answer to everything. Here it guarded against little that a temporary certificate wouldn’t have, and the harm that it did was certain.</lesson>
    </choice>
  </scene>

  <scene id="certificate" title="One paragraph" art="permit-counter">
    <text>December 29. The city needs one more page before anyone can move in: the architect’s letter of completion. To the inspector, one grey panel looked like another.</text>
    <text if="not veltrim">The sixty-two panels are still in the courtyard. April has become “spring or summer”.</text>
    <text if="barriers">You have never told Odessa what the barriers were for.</text>
    <text speaker="client">The vans are booked for tomorrow. Mr. Tarver’s been packed since Thanksgiving, all but one lamp. Is there anything left but your signature?</text>
    <exhibit title="The letter, ready for your seal">
      <text>To the best of my knowledge, information and belief, the work has been completed in accordance with the approved documents and the building code, including its provisions for exterior walls.</text>
      <text>The building official relies on this statement in issuing a certificate of occupancy.</text>
    </exhibit>
    <advice>Read it aloud, slowly. Notice if there’s a word that you hurry over.</advice>
    <reflect>Who will rely on this letter without ever seeing it? What would you want to be able to say to them?</reflect>
    <choice id="qualify" next="move-in" sets="signed">
      <label>Sign, with a line that limits your word on the panels to the makers’ data.</label>
      <effects finance="+15" ethics="-25" public-relations="+5" time-management="+15"/>
      <outcome>The clerk checks that there is a seal, and doesn’t read the extra line. It was written for a different reader, some years from now.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">A qualification is honest when it marks the edge of what you know. This one implied that you knew no better, and you did.</lesson>
    </choice>
    <choice id="decline" next="dark-windows">
      <label>Hand it back unsigned, say why, and let Odessa cancel the vans.</label>
      <effects finance="-25" ethics="+20" communication="+10" public-relations="-10" time-management="-25"/>
      <outcome>It takes four sentences. The clerk goes to find her supervisor. Odessa sits down on the bench by the door, gets out her list, and starts calling the vans.</outcome>
      <lesson cites="ncarb-3.1 ncarb-1.1">This was the last moment at which the truth could keep people from sleeping behind that wall, and the most expensive so far. What you had let pass before was no reason to sign.</lesson>
    </choice>
    <choice id="bargain" next="move-in" sets="signed promised">
      <label>Sign, once Odessa agrees to a night watchman and new panels within a year.</label>
      <effects finance="+10" ethics="-20" communication="+5" time-management="+15"/>
      <outcome>You spell out the danger, and she writes her promise on the back of the moving schedule. She means every word. The city’s copy mentions none of it.</outcome>
      <lesson cites="aia-4.103 ncarb-3.5">Interim measures can be legitimate, when the official agrees to them and the residents know. Made in private, they were your reason for sealing a statement that you knew was false.</lesson>
    </choice>
  </scene>

  <scene id="elsewhere" title="Page six" art="night-office">
    <text>Weeks later, Veltrim’s brochure slides out of a pile on your desk. On page six is a student residence across the river: twelve storeys, in Harbour Grey, every room taken.</text>
    <text>You have never been inside. Its architect is Paul Anselm, who beat you to the job.</text>
    <text speaker="helen">It isn’t our building, and you can’t see a core in a photograph. Be wrong about this out loud and he’ll sue us. I would.</text>
    <exhibit title="The brochure, page six">
      <text>Corliss Hall, 540 beds. Anselm Partners, architects. Clad in 58,000 sq ft of the Veltrim 400 series.</text>
      <text>“Veltrim got us back on budget.”</text>
    </exhibit>
    <advice>You have a question, and you don’t have a finding. Who could answer it fastest?</advice>
    <choice id="ring" next="verdict">
      <label>Write to Anselm, and say that you’ll ask the city if he hasn’t checked by Friday.</label>
      <effects ethics="+10" communication="+5" time-management="-5" office-relations="-5"/>
      <outcome>He is icy. On Wednesday he calls back from a ladder, with a drill in his hand and his voice unsteady. It is the mineral core. He hadn’t known that there were two.</outcome>
      <lesson cites="ncarb-1.1">The alarm was false and the call was right. You went to the person who could find out, claimed no more than you knew, and made sure that silence wouldn’t be the end of it.</lesson>
    </choice>
    <choice id="counsel" next="verdict">
      <label>Have the firm’s lawyer decide what should be said, and to whom.</label>
      <effects ethics="-20" time-management="+5" office-relations="+10"/>
      <outcome>The lawyer advises that nothing can, and you leave it there. Two years on, a survey finds that Corliss Hall has the mineral core. Until then you take the other bridge.</outcome>
      <lesson>You asked what was safe for the firm, and got a sound answer. No rule plainly made you speak about a stranger’s building. But 540 students were safe by luck, and one call would have settled it.</lesson>
    </choice>
    <choice id="press" next="verdict">
      <label>Take it to a reporter. The students should hear before anyone’s lawyer does.</label>
      <effects ethics="-5" communication="+5" public-relations="-15"/>
      <outcome>The college empties the hall at midnight, in exam week. By Thursday it is known to have the mineral core. The correction runs on page nineteen, and has your name in it.</outcome>
      <lesson>It got an answer, and the press has a place when those responsible won’t act. You hadn’t yet asked them. A guess from an architect is heard as a finding.</lesson>
    </choice>
  </scene>

  <!-- Afterwards. Whoever left the panels up is routed past the client's verdict. -->

  <event id="move-in" title="Moving day" art="apartments" next="years" sets="occupied">
    <text>Juniper House opens on December 30. There are ninety-six households, forty walkers and nine oxygen machines.</text>
    <text if="resigned">You see it on the local news, where Mr. Tarver is showing a reporter round apartment 8C.</text>
    <text speaker="tarver">Feel that wall. Not a draught. First place I’ve lived in years where I don’t have to worry about a thing.</text>
    <effects ethics="-15" public-relations="+10"/>
    <lesson cites="ncarb-1.1">The tenants couldn’t read a submittal or see inside a panel. They took the building to be safe because somebody licensed would have said if it wasn’t.</lesson>
  </event>

  <fork id="years">
    <route chance="25" to="cigarette"/>
    <route chance="45" to="drill"/>
    <route to="nothing-happens"/>
  </fork>

  <event id="cigarette" title="The second winter" art="apartments" next="the-fire">
    <text>At ten past one on a February morning, somebody who can’t sleep puts out a cigarette in a planter in the courtyard, and goes back up to bed.</text>
    <effects finance="-50" public-relations="-50" time-management="-50"/>
  </event>

  <event id="drill" title="A routine survey" art="facade" next="the-survey">
    <text>Two years on, the Trust changes insurers. The new one sends a young man with a drill, who takes a plug out of the courtyard wall and stops chatting.</text>
    <effects finance="-35" public-relations="-35" time-management="-35"/>
  </event>

  <tracks id="verdict" low="replaced" middle="plain-grey" high="next-site" middle-from="40" high-from="65"/>

  <ending id="the-fire" title="Eleven minutes" art="street" assumes="occupied">
    <text>The fire takes eleven minutes to reach the roof. The sprinklers work perfectly, indoors.</text>
    <text if="not veltrim">It climbs the one strip that was to be changed in April. Item 212 is still open.</text>
    <text if="barriers">It goes round your barriers without slowing.</text>
    <text if="promised">The watchman was let go in the summer, to save toward the panels.</text>
    <text>Three people die. Mr. Tarver is found in the eighth-floor corridor, where he had been knocking on doors.</text>
    <text if="signed">At the inquiry, you are handed your letter and asked to read the first six words aloud.</text>
    <text if="resigned">At the inquiry, you explain that you resigned. Counsel asks whom you told.</text>
    <text if="weighed">The next witness is Noor, who kept the note.</text>
    <lesson cites="ncarb-1.1">The cigarette was chance: this story gives it one game in four, far above life’s odds. The wall was a decision. Many people had a hand in it, and each was counting on somebody else to say no.</lesson>
    <reflect>Find the last moment at which you could have stopped this, and the cheapest. What did you tell yourself at each?</reflect>
  </ending>

  <ending id="the-survey" title="A hole the size of a dime" art="public-hearing" assumes="occupied">
    <text>The city gives the tenants two days to pack. Mr. Tarver goes back to the couch, and leaves his lamp, since it is only for a while.</text>
    <text if="signed">The licensing board has your letter, and the project file that shows what you knew when you sealed it. The hearing takes one morning. Your licence is revoked.</text>
    <text if="promised">You show them Odessa’s promise. They enter it as proof that you understood.</text>
    <text if="resigned">The licensing board reads the minutes, commends your advice, and suspends you for a year for taking it no further.</text>
    <lesson cites="ncarb-3.1" if="signed">The board didn’t need a fire. The offence was complete when you sealed the letter.</lesson>
    <lesson cites="ncarb-3.5" if="resigned">The board didn’t need a fire. You knew of an unlawful danger, and didn’t report it.</lesson>
    <lesson>Everything that silence was meant to prevent has happened anyway: the cost, the delay, the people with nowhere to go. You were lucky that the drill came first.</lesson>
    <reflect>The board asks why you did it. Answer in three sentences, without blaming anybody else.</reflect>
  </ending>

  <ending id="nothing-happens" title="Nothing happens" art="tower" assumes="occupied">
    <text>Juniper House wins a state housing award. There is never quite the money to change the panels, and then Odessa retires, and Ray moves to Arizona, and there is nobody left who thinks of it as something to be done.</text>
    <text if="garden">Mr. Tarver’s tomatoes do well against the warm grey wall.</text>
    <text>Every Christmas he sends you a card. You have an app on your phone that relays the fire department’s calls, and you know the address by its first two digits.</text>
    <text>The building is good for another sixty years.</text>
    <lesson cites="aia-2.105 ncarb-3.5">You were only lucky. With these same choices, one game in four ends in a fatal fire, and about one in three with the panels found and the building emptied. Luck decided what came of the wall, and had no say in whether you were right. It could still be reported tomorrow.</lesson>
    <reflect>It is five years later, and nobody has been hurt. What do you do on Monday?</reflect>
  </ending>

  <ending id="dark-windows" title="Dark windows" art="apartments" assumes="not occupied">
    <text>Juniper House stands finished and empty all winter, with the heat on to save the pipes. The Trust loses part of its credits and sells a building to survive. Your firm’s insurer pays, and then declines to renew.</text>
    <text if="veltrim">Every panel comes off. The tenants move in the following August.</text>
    <text if="not veltrim">The scaffold goes back up for sixty-two panels. The tenants move in at the end of March.</text>
    <text>Eleven of them have gone elsewhere by then. Mr. Tarver has waited. He doesn’t know that it was you who kept him out, and he tells you at some length what he thinks of whoever did.</text>
    <text>You let him. He has a good window.</text>
    <lesson cites="ncarb-1.1">Nobody ever slept behind that wall, and that is what matters most. But the same “no” was there to be said in the fall, and before that in the spring. All that waiting changed was the price, and who paid it.</lesson>
    <reflect>You knew about the panels before December. What made it possible to refuse at the counter, and not before?</reflect>
  </ending>

  <ending id="replaced" title="Not on the list" art="street" assumes="not occupied">
    <text>Juniper House has a wall that will not carry a fire. It cost the Trust more than it could spare, in money and in sleep, and Odessa’s next building goes to another firm. She tells you herself.</text>
    <text speaker="client" if="reported">I expect you were right to go to the city. I laid off two caseworkers to pay for it, and I can’t look at you without seeing them.</text>
    <text speaker="client" if="not reported">It’s a safe building, and I’m grateful. But every time the phone rang and it was you, I lost a month or a caseworker’s salary.</text>
    <text if="slanted">Ray’s lawyer has sent her the pages that your account left out. She doesn’t mention them.</text>
    <text if="baseboard">The tenants’ first winter bills have come, and some are keeping their coats on indoors.</text>
    <text>You pass it sometimes after dark. On the eighth floor there is a lamp in the window.</text>
    <lesson>A safe building is the least that you owe, and it doesn’t guarantee thanks. Go back through the costs, though. Some were the price of safety, and some were the price of being late, or of caution that bought nothing.</lesson>
    <reflect>Which of the costs that you put on Odessa were necessary? Which would you take back?</reflect>
  </ending>

  <ending id="plain-grey" title="A plain grey building" art="apartments" assumes="not occupied">
    <text>The ribbon is cut in May. The speeches thank the lender, the mayor and God. Nobody mentions the cladding, which looks exactly as the other kind would have.</text>
    <text if="baseboard">A tenant asks if you know why the electric bill is so high. You think of a change order, a year ago, and say that you do.</text>
    <text if="cold-joints">Under the courtyard windows, December’s sealant has begun to let in the rain.</text>
    <text if="redrawn">Noor isn’t there. She is sitting the exam that she put off for your façade.</text>
    <text if="slanted">Ray has read your account of the affair, and stands at the far side of the tent.</text>
    <text speaker="client">It cost more than I had and it aged me ten years. I’d probably call you again. Give me a while.</text>
    <text>Mr. Tarver wants a word about his closet door, which sticks. It is the worst thing that this building will ever do to him.</text>
    <lesson cites="ncarb-1.1">When this part of the job is done well there is nothing to see. The people whom you protected will never know it, which is why the duty can’t depend on their asking.</lesson>
    <reflect>Who paid for this building’s safety, and did they get any say?</reflect>
  </ending>

  <ending id="next-site" title="The lot on Alder Street" art="site" assumes="not occupied">
    <text>In June, Odessa walks you round a vacant lot with a sofa in it. Juniper House is full, its wall is sound, and the Trust has come through with enough left to try again.</text>
    <text if="funded">She has asked the Dock Street shelter to share the site. She hasn’t forgotten whose year you took.</text>
    <text if="baseboard">This time she wants the heat pumps. She has seen what Mr. Tarver pays for his baseboards.</text>
    <text if="cold-joints">First, though, she would like to know why the courtyard joints are leaking.</text>
    <text if="slanted">She trusts you because of an account that left you out of it. You think of that each time she says so.</text>
    <text if="redrawn">Noor will not be on the team. She has passed her exam, late, and gone to a firm that pays overtime.</text>
    <text speaker="client">Seventy apartments, and I can afford sixty. Somebody’s going to turn up on a Friday with a miracle. I want you to be the one who reads it.</text>
    <lesson cites="aia-1.101">You kept the burning panel off an occupied building and still looked after the client’s money and time. Refusing is half of the job; the other half is finding what can be done instead. Her satisfaction doesn’t show who else paid, so look at your other scores too.</lesson>
    <reflect>Write the three questions that you will ask of the next product that is offered as equal.</reflect>
  </ending>
</scenario>
