<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-green-claim" start="model" art="tower" topic="Candour and credit" teaches="ncarb-3.1 aia-2.401">
  <title>The Green Claim</title>
  <summary>Twelve storeys of timber, a developer who means every word, and a $90 million green loan. The brochure says net zero. The energy model has not read the brochure.</summary>

  <client name="Linnea Okerlund" role="Developer, from three generations of loggers"
          look="skin-1 hair-ponytail blond no-glasses scarf green ground-sage" tolerance="45">
    <target category="finance" at-least="70" weight="1"/>
    <target category="public-relations" at-least="70" weight="1"/>
  </client>

  <person id="bodhi" name="Bodhi Crenshaw" role="Chief Storyteller, Okerlund Properties"
          look="skin-2 hair-bun brown beard glasses-round turtleneck cream ground-rose"/>
  <person id="szeto" name="Winifred Szeto" role="Energy modeller"
          look="skin-3 hair-bob grey glasses-square cardigan teal ground-sand"/>
  <person id="banker" name="Garrick Oyelaran" role="Loan officer, Tidewrack Climate Fund"
          look="skin-6 hair-bald black goatee no-glasses suit navy ground-sky"/>
  <person id="tenant" name="Sefina Leota" role="Finance director, Sound Tenants’ Legal Aid"
          look="skin-4 hair-curls black no-glasses jacket red ground-sand"/>

  <discuss>Suppose that a false letter gets the timber tower built, and a true one gets concrete and 3,000 more tonnes of carbon. Make the best case for signing. What happens to that case if every architect accepts it?</discuss>
  <discuss>“Net zero” can count or omit tenants, distant solar farms, certificates and the making of the building. Write a definition that fits on a banner. Who is misled by what you left out?</discuss>
  <discuss>Linnea believes her brochure, and you didn’t write it. At what point does her claim become yours: when you read the model, when your name goes on the back, or only when you sign?</discuss>

  <!-- Design -->

  <scene id="model" title="Net zero. Full stop." art="studio">
    <text>Meet the Salal: twelve storeys of mass timber on the Port Ansley waterfront. It’s not an office. It’s a forest with parking.</text>
    <text speaker="client">My family cut down half this county. I’ve put my house up to build one thing that takes nothing. Your first sketch said net zero, and I framed it.</text>
    <text>The brochure prints on Friday. The first proper energy model has just arrived, without adjectives.</text>
    <text speaker="szeto">It’s a very good building. It beats an ordinary one by 38 per cent. Did somebody promise a particular number?</text>
    <exhibit title="Energy model, run 1 (MWh a year)">
      <text>Heating and hot water 280, cooling 140, fans and pumps 230, lighting 250, elevators 60. Base building: 960. Tenants’ equipment: 640. Total use: 1,600, over 200,000 sq ft. An ordinary new tower: 2,600.</text>
      <text>Rooftop solar: 250. Contracted share of a new solar farm, east of the mountains: 1,050, and the rest is sold. Total supply: 1,300.</text>
      <text>Likely error in use: 10 per cent either way. Tenants’ figure is the median of 31 metered offices. The lowest, a firm with laptops and a four-day week, would give 340.</text>
    </exhibit>
    <exhibit title="Brochure, printer’s proof">
      <text>NET ZERO. FULL STOP. Our sunshine makes every watt that the Salal uses. Don’t take our word for it: ask our architect!</text>
    </exhibit>
    <advice>Models are always wrong. I ask by how much, and whether the gap is bigger than that.</advice>
    <choice id="rerun" next="glass" sets="tuned">
      <label>Rerun it with the low-energy tenants that a building like this attracts.</label>
      <effects finance="+5" ethics="-10" environment="-5" public-relations="+10"/>
      <outcome>Run 2 is occupied by people who own one laptop each and are seldom in. It comes to 1,300 exactly. Winifred names the file “as_instructed”. Linnea frames that too.</outcome>
      <lesson cites="aia-3.301">Testing a hopeful case is ordinary modelling. Showing the best of 31 offices as the forecast misleads your client about what she can achieve, and it ends the search for real savings while they are still cheap.</lesson>
    </choice>
    <choice id="tell" next="glass" sets="told">
      <label>Show Linnea run 1, early and rough as it is, and hold the printer.</label>
      <effects ethics="+10" communication="+10" time-management="-10"/>
      <outcome speaker="client">Three hundred short. All right. We’ll find it, I know we will. Until then it can say ‘designed toward net zero’, with ‘toward’ in a nice light grey. I’d better warn the fund.</outcome>
      <lesson cites="aia-3.301 aia-2.401">Even a model that was 10 per cent too gloomy would leave use at 1,440, against 1,300. The promise began with your sketch, so correcting it fell to you. Told now, she and her lender have months in which to adapt.</lesson>
    </choice>
    <choice id="wait" next="glass">
      <label>Work on the gap first, so that you can bring her a solution.</label>
      <effects ethics="-5" communication="-10" public-relations="+5" time-management="+5"/>
      <outcome>You open a folder called Solutions. Five thousand brochures are printed, on paper that grows wildflowers if you bury it.</outcome>
      <lesson cites="aia-3.301">It feels considerate to wait for good news. But she had a decision to make on Friday, and made it on an estimate of yours that you now knew to be out of reach.</lesson>
    </choice>
  </scene>

  <scene id="glass" title="Nothing between you and the mountain" art="facade">
    <text>The cover shows a woman doing yoga behind thirteen feet of glass. The mountain is out, as it is on some days. The façade goes to bid next week, and Linnea will take whichever option you recommend.</text>
    <text speaker="bodhi">People don’t lease insulation. They lease awe. And an empty green building saves nobody anything, right? I say that with love.</text>
    <text speaker="szeto">That woman is going to need a cardigan.</text>
    <exhibit title="Façade options">
      <text>A. As rendered: 70 per cent glass, double glazed. On budget. No energy saved.</text>
      <text>B. 40 per cent glass, triple glazed, with sills at desk height. Adds $300,000, and needs a new cover. Saves 100 MWh a year.</text>
      <text>C. As rendered, in self-tinting smart glass. Adds $900,000, less a $400,000 discount for appearing in the maker’s film. Saves 30 MWh of cooling; loses winter sun worth 30 MWh of heating.</text>
    </exhibit>
    <advice>Sort the decisions by how long they last. Some get revisited every lease, and some in fifty years.</advice>
    <choice id="sills" next="timber" sets="tight">
      <label>Recommend B. It closes a third of the gap, and covers can be redrawn.</label>
      <effects finance="-5" ethics="+5" environment="+15" public-relations="-5"/>
      <outcome>Bodhi grieves for a day, and returns with “Views, Curated”. Expected use falls to 1,500.</outcome>
      <lesson cites="aia-es-6.5">A third of the gap, every year for the life of the wall, is worth having even though it earns no slogan. The AIA’s climate standard is a goal, and this is the kind of dull decision that meets it.</lesson>
    </choice>
    <choice id="awe" next="timber">
      <label>Recommend A. Its higher rents can pay for more solar.</label>
      <effects finance="+10" environment="-15" public-relations="+5"/>
      <outcome>The brokers are thrilled. “More solar” goes into Phase Two, which is where the Salal keeps its good intentions.</outcome>
      <lesson cites="aia-6.501">An owner may lawfully choose views over energy, once she has been told the cost. But the roof was full and the farm sold out, so “later” had no address, and the wall will outlast every lease.</lesson>
    </choice>
    <choice id="smart" next="timber">
      <label>Recommend C. It keeps the view and cuts the cooling load.</label>
      <effects finance="-10" environment="-10" public-relations="+10"/>
      <outcome>The glass has an app. You appear in the film, pointing at a cloud. Winifred reruns the model and gets the same total, in a different order.</outcome>
      <lesson cites="aia-1.101">Thirty saved and thirty lost: in this cool, grey city the client paid $500,000 for nothing on the meter. Care includes reading to the end of the line before you recommend something that looks green.</lesson>
    </choice>
  </scene>

  <scene id="timber" title="Every beam has a story" art="warehouse">
    <text>Page six promises that every beam comes from a forest you could take your children to. There will be a QR code on each column, so that tenants can thank it.</text>
    <text>The timber bids are in, and the story costs $600,000.</text>
    <text speaker="client">Haugland’s our own county’s mill. That’s ninety jobs, and I went to school with half of them. Wood is wood, isn’t it? It all stores carbon. But page six stays. I wrote that one myself.</text>
    <exhibit title="Timber bids">
      <text>Alder Bench Cooperative: $9,600,000. Certified forests, with chain of custody for every panel.</text>
      <text>Haugland Laminating: $9,000,000. “Responsibly inspired” fibre, lawfully harvested, bought on the open market. Tracing of sources: not offered.</text>
      <text>Blend: Alder Bench for the tenth that is in the lobby and show floor, Haugland for the rest. $9,060,000.</text>
    </exhibit>
    <advice>For any claim about a material, I picture someone asking “how do you know?” Then I look for the piece of paper.</advice>
    <choice id="local" next="letter" sets="untraced">
      <label>Go with Haugland. It’s lawful, it’s local, and it protects the contingency.</label>
      <effects finance="+10" ethics="-5" environment="-15" public-relations="+5"/>
      <outcome>The mill throws a barbecue. The QR codes will link to a video of some moss.</outcome>
      <lesson cites="aia-es-6.3 aia-2.401">Buying locally is defensible, and so are ninety jobs. But timber’s climate case depends on the forest that it leaves behind. Nobody could say which forest this was, and you let Linnea go on thinking that wood is wood.</lesson>
    </choice>
    <choice id="blend" next="letter" sets="untraced blended">
      <label>Take the blend, so the cooperative gets an order and the mill does too.</label>
      <effects finance="+5" ethics="-10" environment="-10" public-relations="+10"/>
      <outcome>The Salal now “features certified timber”, as a hot dog features mustard. The certificate is hung in the lobby.</outcome>
      <lesson cites="aia-es-6.3">A blend is an honest compromise if it is sold as one. This one put the traceable tenth just where visitors would take it for the whole.</lesson>
    </choice>
    <choice id="certified" next="letter">
      <label>Press for Alder Bench, at $600,000 more.</label>
      <effects finance="-10" ethics="+5" environment="+10" public-relations="+5"/>
      <outcome>You explain why wood is not wood. Linnea pays, and takes to shopping in the next town. Page six is now true, which nobody can tell by looking.</outcome>
      <lesson cites="aia-es-6.3 aia-2.401">She had made a promise about forests, and only one bid could support it. Dropping page six would have been honest too. What you owed her was the knowledge that she couldn’t have both the claim and the saving.</lesson>
    </choice>
  </scene>

  <scene id="letter" title="Invest in tomorrow, today" art="boardroom">
    <text>The green loan closes on Thursday. It lacks only one sentence from you.</text>
    <text if="not told">You finally show Linnea run 1. She says that models are pessimists.</text>
    <text if="told">Linnea did warn the fund. She also said she’d close the gap.</text>
    <text speaker="banker">A formality. We don’t read models; we read architects.</text>
    <text speaker="client">Without this loan it’s concrete. My partners have already priced it. Three thousand more tonnes of carbon, over one sentence that might still come true. Who is that honest for? The planet?</text>
    <exhibit title="Architect’s certificate">
      <text>“In my professional opinion, the Project as designed and in expected operation will use no more energy in a year than its renewable sources supply.”</text>
      <text>Loan: $90,000,000, half a point below market, which saves $450,000 a year. The fund’s members are retired teachers. Exceptions go to committee, which may refuse them.</text>
    </exhibit>
    <exhibit title="Winifred’s summary">
      <text if="tight">Expected use: base building 860, tenants 640, total 1,500 MWh. Supply: 1,300. Short by 200.</text>
      <text if="not tight">Expected use: base building 960, tenants 640, total 1,600 MWh. Supply: 1,300. Short by 300.</text>
      <text if="tuned">Run 2 cuts the tenants to 340, as you instructed. It is not my forecast.</text>
      <text>The partners’ concrete scheme: 2,600 MWh a year, and 9,000 tonnes of carbon to build. The timber scheme: 6,000 tonnes.</text>
    </exhibit>
    <advice>Ask what the reader will believe after reading it, and what they will do because they believe it.</advice>
    <choice id="sign" next="closing" sets="misled signed">
      <label>Sign it as a statement of design intent, and keep working on the gap.</label>
      <effects finance="+15" ethics="-30" environment="+10" public-relations="+5"/>
      <outcome>The certificate has no box for intent. The pen is made of reclaimed fishing net. It works perfectly.</outcome>
      <lesson cites="aia-4.103 aia-2.104 ncarb-4.2">The carbon saving is real, which is why the environment score rose. But an opinion that you don’t hold is a false statement, and this one moved $90 million. Whether a near miss deserved the teachers’ money was for their fund to decide.</lesson>
    </choice>
    <choice id="figures" next="committee">
      <label>Sign only a letter that gives the shortfall, and let the committee do as it will.</label>
      <effects finance="-5" ethics="+20" communication="+10" time-management="-10"/>
      <outcome>It is the only letter that you will sign, so she sends it. She doesn’t speak to you in the elevator. The committee meets in three weeks.</outcome>
      <lesson cites="ncarb-3.1 aia-2.106">You kept out of a deception, left the disclosure with your client, and put the greener building at real risk. That risk was smaller if the fund had been warned early, and if the façade had narrowed the gap. It was never nil.</lesson>
    </choice>
    <choice id="narrow" next="closing" sets="misled">
      <label>Certify the base building, which you control and which does reach zero.</label>
      <effects finance="+10" ethics="-30" environment="+10" communication="-10"/>
      <outcome>You strike out “Project”, write in two words, and initial them.</outcome>
      <outcome speaker="banker">Base building. Is that architect for ‘building’? Lovely.</outcome>
      <outcome>You smile, truthfully.</outcome>
      <lesson cites="ncarb-3.1 aia-2.106">Base-building ratings exist, and are useful to readers who know what they omit. Yours left out 640 MWh, and worked only because Garrick didn’t understand it. A true sentence that is built to be misread is still a misleading one.</lesson>
    </choice>
  </scene>

  <event id="closing" title="Rooted in trust" art="site" next="tour">
    <text>The teachers’ money arrives. The frame goes up in nineteen weeks, and the whole street smells of Christmas. It really is the best building that you have ever done. The fund puts your letter in a drawer, and the Salal in its annual report.</text>
    <effects ethics="-20" public-relations="+5"/>
    <lesson cites="aia-2.104">Each monthly draw on the loan relied on your letter afresh. Another project, perhaps an honest one, didn’t get that money.</lesson>
  </event>

  <fork id="committee">
    <route if="told and tight" to="good-odds"/>
    <route if="told or tight" to="fair-odds"/>
    <route chance="45" to="refused"/>
    <route to="rewritten"/>
  </fork>
  <fork id="good-odds">
    <route chance="20" to="refused"/>
    <route to="rewritten"/>
  </fork>
  <fork id="fair-odds">
    <route chance="30" to="refused"/>
    <route to="rewritten"/>
  </fork>

  <event id="rewritten" title="Flexible by design" art="site" next="small-print">
    <text>The committee votes four to three to lend, at half the discount, provided that it gets a report on the meters every year. Your letter will cost Linnea $225,000 a year.</text>
    <text if="told">It helped that she had warned them, on the day you showed her run 1.</text>
    <text if="tight">It helped that you had given up the big windows.</text>
    <text>The frame goes up, and the whole street smells of Christmas. Nobody copies the letter to Marketing.</text>
    <effects finance="+10" environment="+10" public-relations="+5"/>
    <lesson>The vote was luck. The chance of refusal was 20 per cent with both an early warning and the better façade, 30 with one, and 45 with neither. The letter was right at any of those odds.</lesson>
  </event>

  <fork id="small-print">
    <route if="not told" to="recall"/>
    <route to="tour"/>
  </fork>

  <event id="recall" title="Fully compostable" art="street" next="tour" assumes="not told">
    <text>The fund’s lawyer has one more condition. The five thousand brochures that were printed while you sat on run 1 must be recalled. Two tenants who had reserved floors on the strength of them reopen the rent.</text>
    <text>The brochures are buried behind the site office, and come up lovely.</text>
    <effects finance="-15" public-relations="-10"/>
    <lesson cites="aia-3.301">In the first week this correction would have cost one call to the printer.</lesson>
  </event>

  <event id="refused" title="Change is in our nature" art="boardroom" next="plan-b" sets="concrete">
    <text>The committee votes four to three against. It admires your candour, and lends the money to a net-zero car wash.</text>
    <text if="not told">The chair notes that five thousand brochures were printed after run 1 reached your desk.</text>
    <text if="not tight">One member asks why, if energy mattered, you recommended all that glass.</text>
    <text>An ordinary bank will fund an ordinary building. The timber bids lapse.</text>
    <effects finance="-10" environment="-25" public-relations="-10"/>
    <lesson>The truth sank the greener building, and no score should hide that. The chance was 20 per cent with both an early warning and the better façade, 30 with one, and 45 with neither.</lesson>
  </event>

  <!-- The concrete tower -->

  <scene id="plan-b" title="Solid. Timeless. Mineral." art="drawings" assumes="concrete">
    <text>The Salal has been reimagined in a heritage material, beloved of the Romans. The partners want permit drawings in ten weeks, and have a parking-garage architect standing by.</text>
    <text speaker="client">I hope it was a really good letter. Do what you like with it. I can’t look at it.</text>
    <text>Your office took this job for the timber. Two of your staff ask whether they have to work on it.</text>
    <exhibit title="Structural engineer’s note">
      <text>Standard scheme: 9,000 tonnes of carbon. Replacing half the cement with slag saves 1,200. Shorter spans and thinner slabs save 600. Result: 7,200, against timber’s 6,000.</text>
      <text>Slower curing adds three weeks. The redesign isn’t in anybody’s fee.</text>
    </exhibit>
    <advice>Once the best option has gone, I stop comparing things with it. What’s the spread among those that are left?</advice>
    <choice id="slag" next="woodlook" sets="slag">
      <label>Stay, and spend your own fee on leaner concrete.</label>
      <effects finance="-5" environment="+20" time-management="-10" office-relations="-5"/>
      <outcome>You get Linnea’s nod for the three weeks, and pass the winter in meetings about slag. It saves 1,800 tonnes. No magazine has ever run a photograph of slag.</outcome>
      <lesson cites="aia-es-6.5 aia-es-6.3">Three-fifths of the lost carbon could still be won back. You weren’t obliged to pay for that, and your staff bore some of it. But an ordinary building is where a climate goal has most to do.</lesson>
    </choice>
    <choice id="standard" next="woodlook">
      <label>Draw the standard scheme, fast. You’ve cost her enough.</label>
      <effects finance="+15" ethics="-5" environment="-10" time-management="+10"/>
      <outcome>It takes nine weeks. The engineer’s note stays in your inbox, flagged.</outcome>
      <lesson cites="aia-6.501">Guilt made the decision for her. A client who cared this much about carbon should have heard that three weeks would buy 1,800 tonnes.</lesson>
    </choice>
    <choice id="step-aside" next="woodlook" sets="left">
      <label>Hand the job over in good order, and keep your people for work they believe in.</label>
      <effects environment="-10" public-relations="+5" time-management="+5" office-relations="+10"/>
      <outcome>Your firm’s portfolio remains entirely free of concrete towers. The city does not.</outcome>
      <lesson cites="aia-es-6.5">You may leave a job that has become a different job. It lowered your firm’s footprint and raised the building’s, since you were the last person there who would have asked about cement.</lesson>
    </choice>
  </scene>

  <scene id="woodlook" title="Inspired by forests" art="restaurant" assumes="concrete">
    <text>Leasing is slow. Bodhi takes you out for foraged small plates, and unveils the new brochure. The lobby will have aluminium slats, printed with a photograph of fir.</text>
    <text if="left">Your name is still on the back, as “design visionary”.</text>
    <text speaker="bodhi">It never says it’s wood. I just need two lines from you. If we’re not half leased by June, Linnea loses her house, and I think we both know whose letter that was.</text>
    <exhibit title="Your quotation, drafted for you">
      <text>“The Salal began as a net-zero timber tower, and that DNA lives on in every column. It’s the same vision, only stronger.”</text>
      <text if="slag">Not used (“a bit gravelly”): 20 per cent less carbon to build than a standard concrete tower.</text>
    </exhibit>
    <advice>Feeling that you owe somebody is worth noticing. Then ask who would actually be paying the debt.</advice>
    <choice id="dna" next="grey" sets="dna">
      <label>Approve it. It really did begin that way, and she needs the leases.</label>
      <effects finance="+10" ethics="-30" public-relations="+10"/>
      <outcome>Two tenants sign. One of them tells its shareholders that it has moved into a net-zero timber tower.</outcome>
      <lesson cites="ncarb-3.1">Puffery is a claim that nobody could rely on. This one put “net zero” and “timber” over an architect’s name so that somebody would. You paid your debt to Linnea with her tenants’ trust.</lesson>
    </choice>
    <choice id="no-quote" next="grey">
      <label>Have your name taken off, and leave the selling to Bodhi.</label>
      <effects finance="-5" communication="-5" time-management="+5"/>
      <outcome>The quotation runs unchanged, attributed to “the building”.</outcome>
      <lesson>You said nothing false, and you aren’t the brochure’s editor. But Linnea never heard why it was a risk, and was offered nothing better.</lesson>
    </choice>
    <choice id="daylight" next="grey">
      <label>Offer him two other lines, about the daylight and the ferry.</label>
      <effects ethics="+5" communication="+10" public-relations="+5" time-management="-5"/>
      <outcome speaker="bodhi">‘A well-lit building near the ferry.’ Wow. It’s so disarming. Is this a thing now?</outcome>
      <lesson cites="ncarb-3.1">Helping a client to sell is part of the job. There is nearly always something true to say, and finding it is more use to her than a refusal.</lesson>
    </choice>
  </scene>

  <!-- Leasing -->

  <scene id="tour" title="Kiss your power bill goodbye" art="site" assumes="not concrete">
    <text>Leasing opens with hard hats, kombucha and a new banner. You are on the tour as a feature. On level five, a woman with a spreadsheet lets the others go ahead.</text>
    <text speaker="tenant">We’re a charity, so the rent’s a stretch. But with no electricity to pay for, it just works. We sign on Friday. You’re the architect: is there anything I should know?</text>
    <text>Your contract makes the energy model confidential. Linnea needs this lease for her next draw.</text>
    <exhibit title="Sefina’s spreadsheet, and the lease">
      <text>Two floors, 33,000 sq ft. Rent: $1,320,000. Electricity: $0 (see banner!). Left over each year: $4,000.</text>
      <text>Lease, clause 41(c): Tenant pays its share of all electricity, however generated. Tenant has not relied on marketing materials.</text>
      <text>Your own rough sum: 33,000 sq ft × 8 kWh × 11 cents = $29,040 a year.</text>
    </exhibit>
    <advice>What’s confidential, what’s already in her hands, and what will she take your silence to mean? Those are three questions.</advice>
    <choice id="refer" next="servers" sets="billed">
      <label>Say that it’s very efficient, and refer lease questions to the broker.</label>
      <effects finance="+10" ethics="-10" communication="-5" public-relations="+5"/>
      <outcome>The broker says that it’s a very efficient building. She signs for ten years.</outcome>
      <lesson cites="ncarb-3.1">She told you her mistake and asked you, as the architect, to check it. Your answer was accurate, and she could only hear it as “yes”. Confidentiality limits what you reveal; it doesn’t require you to reassure.</lesson>
    </choice>
    <choice id="send" next="servers" sets="leaked">
      <label>Email her the model tonight. A charity shouldn’t sign without the facts.</label>
      <effects finance="-10" ethics="-5" communication="+5" public-relations="-10"/>
      <outcome>She withdraws, and thanks you warmly in an email to which she copies Linnea.</outcome>
      <lesson cites="aia-3.401">You protected her, with a document that wasn’t yours to give. Confidences may have to yield to prevent serious harm, but here her own lease held the answer, and you hadn’t yet asked your client to put it right.</lesson>
    </choice>
    <choice id="clause" next="servers">
      <label>Suggest that she reread clause 41, and tell Linnea you did.</label>
      <effects finance="-5" ethics="+10" communication="+10" public-relations="+5"/>
      <outcome>Sefina gets a dollar a foot off the rent, and signs. Linnea, who thought that sunshine was free, has the banner made into tote bags.</outcome>
      <lesson cites="aia-3.401 ncarb-3.1">Net zero never meant no bill. You corrected that from a page that Sefina already had, kept the model private, and did nothing behind your client’s back.</lesson>
    </choice>
  </scene>

  <scene id="servers" title="Room to grow" art="boardroom" assumes="not concrete">
    <text>Then, a whale. Murmurate makes artificial intelligence for pet insurers, and wants the top four floors because it cares so deeply about the planet. It will be bringing a small closet.</text>
    <text speaker="client">This is a third of my building. They’re looking at a glass box across the bay too, and they hate conditions. Tell me how to say yes.</text>
    <text speaker="bodhi">Thought: if the closet had its own meter, would it even be in the building? Spiritually?</text>
    <exhibit title="Winifred’s note on the closet">
      <text>Servers and their cooling: 40 kW, day and night. 40 × 8,760 hours is about 350 MWh a year. It isn’t in any model.</text>
      <text>Piping the waste heat into the building would save 90 MWh of heating, and cost Murmurate $120,000. They would want it back in free rent.</text>
      <text>Across the bay, the same servers would use the same power, and the heat would go to the gulls.</text>
    </exhibit>
    <advice>Draw the boundary round the building, then round the whole town, and see if your answer changes.</advice>
    <choice id="recover" next="forest" sets="closet recovered">
      <label>Take them, on condition that they pipe the heat, and add the closet to the forecast.</label>
      <effects finance="+10" ethics="+5" environment="+10" time-management="-5"/>
      <outcome>Murmurate sulks, takes a month’s free rent, and announces that it has invented warmth. Your forecast gets 260 MWh worse.</outcome>
      <lesson cites="aia-6.501 aia-es-6.5">The building’s figure got worse and the world’s got better, by 90 MWh a year. When a target and its purpose part company, tell the client and follow the purpose.</lesson>
    </choice>
    <choice id="own-meter" next="forest" sets="closet">
      <label>Take them as they are, and meter the closet separately as a process load.</label>
      <effects finance="+15" ethics="-5" environment="-15" public-relations="+5"/>
      <outcome>They sign that afternoon. The closet leaves the forecast, and stays on level eleven, humming.</outcome>
      <lesson cites="aia-2.401">A separate meter is good practice when it helps you to count something. This one was for not counting it, and the one moment at which the landlord could ask for the heat went by.</lesson>
    </choice>
    <choice id="turn-away" next="forest">
      <label>Advise her to wait for tenants who fit the energy budget.</label>
      <effects finance="-15" environment="-5" time-management="-5"/>
      <outcome>Four floors stand empty for eight months, and then fill with accountants. The closet moves across the bay.</outcome>
      <lesson>It looked like principle, and it protected only the claim. The servers run anyway, their heat is wasted, and your client paid eight months’ rent to move them out of your arithmetic.</lesson>
    </choice>
  </scene>

  <fork id="forest">
    <route if="untraced" to="stump"/>
    <route to="year-one"/>
  </fork>

  <scene id="stump" title="Know your forest" art="street" assumes="untraced">
    <text>In opening week, a forestry student scans a column, dislikes the video of moss, and starts following log trucks. You recommended Haugland’s untraced timber two years ago. She has traced some in a weekend.</text>
    <text>Her photograph shows a stump as wide as a hot tub. A reporter would like your comment by five.</text>
    <text speaker="client">I took my children there. Please tell me it isn’t ours. If this becomes ‘timber towers kill old trees’, nobody in this state builds another.</text>
    <exhibit title="Email from Haugland">
      <text>About 15 per cent of that season’s logs came from the Wickett Creek clearcut (trees up to 160 years old, all permitted). Logs are mixed in the yard. Nobody can prove that any is in your building, or that it isn’t.</text>
      <text if="blended">Your lobby, of course, is Alder Bench. The other nine-tenths is ours.</text>
    </exhibit>
    <advice>“There’s no evidence” means one thing when you have looked, and another when you arranged not to.</advice>
    <choice id="no-evidence" next="year-one">
      <label>Say that all of it was lawfully cut, and nothing links it to that stump.</label>
      <effects ethics="-10" environment="-5" public-relations="+5"/>
      <outcome>The story dies. Haugland puts the Salal on its trucks, and bids on the next ridge.</outcome>
      <lesson cites="ncarb-3.1">Both halves were true. Together they told readers that you had checked and found nothing, when you had an email saying that nobody could check.</lesson>
    </choice>
    <choice id="dont-know" next="year-one">
      <label>With Linnea’s leave, say that it may be yours.</label>
      <effects ethics="+10" environment="-5" communication="+5" public-relations="-10"/>
      <outcome>Page six is withdrawn. The concrete association buys a full-page advertisement, consisting of the photograph and your quotation. A school district drops its timber gym.</outcome>
      <lesson cites="ncarb-3.1 aia-es-6.3">The truth was used against a good cause, as she feared. It is also the only thing that gives the next buyer a reason to pay for tracing.</lesson>
    </choice>
    <choice id="seedlings" next="year-one">
      <label>Keep out of print, and get Linnea to fund ten thousand seedlings.</label>
      <effects finance="-5" ethics="-5" environment="+5" public-relations="+5"/>
      <outcome>The headline is DEVELOPER PLANTS FOREST. It will be a comparable one in 160 years.</outcome>
      <lesson cites="aia-es-6.3">The seedlings do some good, and you needn’t talk to reporters. But their job was to change the subject, and page six is still being handed to tenants over your name.</lesson>
    </choice>
  </scene>

  <!-- The first year's meters -->

  <event id="year-one" title="Live the future" art="tower" next="mail">
    <text>Leap ahead, through the first full year. People love the Salal. They stroke the columns. They love it so much that they come in five days a week, with second monitors. In August the sky turns orange with wildfire smoke, and the solar panels take three weeks off.</text>
    <text>In the basement, a small grey meter that has never seen the brochure goes on counting.</text>
  </event>

  <fork id="mail">
    <route if="billed" to="the-bill"/>
    <route to="meters"/>
  </fork>

  <event id="the-bill" title="A community that cares" art="night-office" next="meters" assumes="billed">
    <text>The year’s electricity is charged to the tenants. Legal Aid’s share is over $29,000.</text>
    <text speaker="tenant">I asked you, on level five, and you said it was very efficient. That’s our part-time interpreter. I let her go this morning. I thought you’d want the data.</text>
    <effects ethics="-5" public-relations="-5"/>
    <lesson>A green claim can seem to have no victim. This one was in somebody’s budget, and you had seen the line.</lesson>
  </event>

  <scene id="meters" title="The numbers speak for themselves" art="night-office" assumes="not concrete">
    <text>They do, and Bodhi would like to help them with their delivery. The first Impact Report goes to the fund, the tenants and an awards jury. You are writing the energy page.</text>
    <text if="not misled">The fund knows to expect a gap. Everyone else remembers the launch.</text>
    <text if="misled">The fund is expecting a zero. It has that in writing.</text>
    <text speaker="client">It’s the best office building in the state. If we print a miss, the miss is all anyone will hear. Isn’t there a way to say what it really is?</text>
    <exhibit title="Meter readings, year one (MWh)">
      <text if="tight">Base building: 900. Tenants’ equipment: 700.</text>
      <text if="not tight">Base building: 1,000, of which 100 is the price of the big windows that you recommended. Tenants’ equipment: 700.</text>
      <text if="closet">Murmurate’s closet: 350.</text>
      <text if="recovered">Less heating saved by its waste heat: 90.</text>
      <text>Supply: roof 230, solar farm 1,020, total 1,250.</text>
      <text if="tight and not closet">Total use: 1,600. Short by 350.</text>
      <text if="tight and recovered">Total use: 1,860. Short by 610.</text>
      <text if="tight and closet and not recovered">Total use: 1,950. Short by 700.</text>
      <text if="not tight and not closet">Total use: 1,700. Short by 450.</text>
      <text if="not tight and recovered">Total use: 1,960. Short by 710.</text>
      <text if="not tight and closet and not recovered">Total use: 2,050. Short by 800.</text>
      <text>An ordinary new tower: 2,600. The smoke cost 50. Retuning the controls would save 40, for $60,000.</text>
    </exhibit>
    <exhibit title="Bodhi’s options">
      <text>Normalised Zero™: adjust for smoke, atypical equipment and excess attendance until it balances. Raw readings available never.</text>
      <text>Certificates: $4 per MWh, from a Texas wind farm built fifteen years ago. At most $3,200. Outside the loan’s definition of supply, but inside the font’s.</text>
    </exhibit>
    <advice>I trust an adjustment when I’d still have made it had it pushed the number the other way.</advice>
    <choice id="normalise" next="reckoning" sets="spun">
      <label>Report a normalised year. Smoke and tenants’ habits aren’t the design.</label>
      <effects finance="+5" ethics="-25" environment="-15" public-relations="+15"/>
      <outcome>In a normal year, with normal people, the Salal uses nothing. Since nothing is wrong, nobody retunes the controls.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">Normalising is legitimate when the method comes first and the raw figures are shown. Smoke explained 50 MWh, of at least 350. The rest you got by starting from the answer.</lesson>
    </choice>
    <choice id="print" next="reckoning" sets="printed">
      <label>Lead with the shortfall, and ask for $60,000 to win back a sliver of it.</label>
      <effects finance="-5" ethics="+10" environment="+10" communication="+10" public-relations="-5"/>
      <outcome>Linnea reads it twice, goes to look at a column for a while, and signs. The business page runs NET ZERO TOWER ISN’T. Forty engineers write to ask for the data.</outcome>
      <lesson cites="aia-2.401 ncarb-3.1">A building that admits a gap can be improved, and so can the next model. The comparison with an ordinary tower was a true thing to boast of, and it had been there since run 1.</lesson>
    </choice>
    <choice id="certificates" next="reckoning" sets="topped-up">
      <label>Close the gap with wind certificates, as many firms do, and disclose it in a note.</label>
      <effects ethics="-5" environment="-10" public-relations="+10"/>
      <outcome>For the price of the launch party’s cheese, the Salal achieves NET ZERO*. The footnote has the real readings, in a colour called Fog.</outcome>
      <lesson cites="ncarb-3.1">Certificates are lawful, some standards accept them, and you did disclose. But these built nothing new, the promise was “our sunshine”, and a footnote does little to correct a headline.</lesson>
    </choice>
  </scene>

  <fork id="reckoning">
    <route if="misled" to="drawer"/>
    <route if="spun" to="audit"/>
    <route to="keynote"/>
  </fork>

  <scene id="drawer" title="Transparency is our foundation" art="boardroom" assumes="misled">
    <text>Garrick drops by, with the letter that you signed at closing.</text>
    <text speaker="banker" if="not spun">I got as far as the meter readings. Buildings disappoint; we allow for that.</text>
    <text speaker="banker" if="spun">Lovely report. Our auditor wonders what ‘normalised’ means, but he wonders about everything.</text>
    <text speaker="banker">We’re about to back five more timber towers, on the strength of this one. So, for the file: when you signed, did you expect the whole building to reach zero?</text>
    <text>Linnea’s house is still the collateral. Your insurer has asked you never to admit anything.</text>
    <exhibit title="The loan agreement, section 12">
      <text>If the Project misses its target despite good faith, the discount ends.</text>
      <text>If any certificate was materially misleading when given, the Lender may also recover past discounts (three years at $450,000: $1,350,000), or call the loan.</text>
    </exhibit>
    <advice>Call your insurer and your client before you answer, by all means. They can help with how. I wouldn’t ask them whether.</advice>
    <choice id="gap" next="audit">
      <label>Explain the performance gap: real tenants always differ from a model’s.</label>
      <effects finance="+5" ethics="-20" environment="+5" public-relations="+5"/>
      <outcome>It is a fascinating subject, and you are good on it. He writes down “tenants”. The five towers go ahead.</outcome>
      <lesson cites="aia-4.103 ncarb-4.2">The performance gap is real, and so are the five towers. But he asked what you had expected, and the shortfall was in Winifred’s summary before any tenant arrived. This was a second deception, to protect the first.</lesson>
    </choice>
    <choice id="counsel" next="audit">
      <label>Say that the letter speaks for itself, and refer him to your lawyer.</label>
      <effects ethics="-15" communication="-10" time-management="+5"/>
      <outcome>Your lawyer writes four pages on the word “expected”. Garrick files them, for now.</outcome>
      <lesson cites="aia-2.106">Taking advice is sensible, and silence is not a fresh lie. But the fund is still lending on a belief that you planted, and you used the lawyer to leave it there.</lesson>
    </choice>
    <choice id="withdraw" next="restated">
      <label>Call Linnea and your insurer, then withdraw the letter and risk the five towers.</label>
      <effects finance="-30" ethics="+10" environment="-5" communication="+10" public-relations="-20"/>
      <outcome speaker="banker">Oh. I wish you’d asked us at the time. We might well have said yes.</outcome>
      <lesson cites="ncarb-3.1">Correcting your own statement betrays no confidence, and it let the fund decide on the facts at last. It doesn’t undo three years, and other people’s buildings now pay part of the price.</lesson>
    </choice>
  </scene>

  <scene id="keynote" title="Be the change" art="public-hearing" assumes="not misled and not spun">
    <text>You are invited to inspire the Regional Regeneration Summit. In the front row is a county executive who must choose next week between timber and concrete for a courthouse. The screen behind you says HOW WE HIT ZERO.</text>
    <text if="leaked">Linnea, who remembers your email to Sefina, has asked to see the slides.</text>
    <text speaker="client">Say whatever you think is right. But he doesn’t read footnotes, or the business page. He’s looking for one reason to go with concrete.</text>
    <exhibit title="Note from the executive’s aide">
      <text>He has ten minutes. Timber would save the courthouse 2,000 tonnes. He will want to tell voters that it’s net zero like the Salal, so please keep it upbeat!</text>
    </exhibit>
    <advice>Think about what he’ll promise on the strength of your talk, and who will be reading his meter.</advice>
    <choice id="retitle" next="verdict" sets="retitled">
      <label>Retitle it “How we missed”, and trust him to see past the miss.</label>
      <effects ethics="+10" environment="-5" communication="+10" public-relations="+10"/>
      <outcome>Nobody at the Summit has ever heard a number go the wrong way, and there is a line to shake your hand. The executive isn’t in it. He has ordered another study.</outcome>
      <lesson cites="ncarb-3.1">You may have lost a timber courthouse. You have also spared its architect the letter that you were asked to sign, and given a roomful of people a figure that they can design to.</lesson>
    </choice>
    <choice id="inspire" next="audit">
      <label>Give the talk as billed, and win the courthouse for timber.</label>
      <effects finance="+5" ethics="-30" environment="+10" public-relations="+15"/>
      <outcome>You say that zero is a journey, and that you have arrived. The county announces a net-zero timber courthouse. Somewhere, its architect opens run 1.</outcome>
      <lesson cites="aia-4.103">The tonnes are real. So was your statement, as an architect, of something that you knew to be false, to a man who is about to spend public money on it.</lesson>
    </choice>
    <choice id="wood-only" next="verdict">
      <label>Skip energy, and spend your ten minutes on the carbon that timber saves.</label>
      <effects finance="+5" ethics="-10" environment="+10" public-relations="+5"/>
      <outcome>Every slide is accurate. The executive photographs the title, which is still up, and chooses timber.</outcome>
      <lesson cites="ncarb-3.1">You made the true case for timber, beneath a false headline that did the selling. The courthouse is greener for it, and begins life with the Salal’s promise round its neck.</lesson>
    </choice>
  </scene>

  <fork id="audit">
    <route if="misled and tuned" chance="30" to="found"/>
    <route chance="35" to="found"/>
    <route to="unread"/>
  </fork>

  <event id="found" title="People are talking" art="night-office" next="exposed">
    <text>A tenant’s intern, compiling a sustainability report, finds that you once said zero, and asks to see the arithmetic. Within a month there are subpoenas. Winifred has kept everything.</text>
    <text if="tuned">The lawyers’ favourite is the second run that you ordered, in the first week, called “as_instructed”.</text>
    <effects finance="-25" ethics="-20" environment="-15" public-relations="-35"/>
  </event>

  <event id="unread" title="Set it and forget it" next="platinum">
    <text>The fund’s auditor leaves for a job in crypto. Nobody else is going to compare what you said with what you knew. “Designed to net zero” is reprinted every spring, with your name under it.</text>
    <text if="printed">The readings that you published are remembered, if at all, as teething trouble.</text>
    <effects ethics="-20" environment="-5"/>
  </event>

  <fork id="verdict">
    <route if="satisfaction below 60 or ethics below 55" to="sold"/>
    <route to="nearly"/>
  </fork>

  <ending id="exposed" title="Past performance is no guarantee" art="public-hearing" assumes="not concrete">
    <text if="misled">The fund calls the loan. Linnea loses the Salal, and then the house. The licensing board sets your letter beside Winifred’s summary, checks the dates, and suspends you for two years.</text>
    <text if="misled and not signed">You explain what “base building” means. They ask why you didn’t explain it to Garrick.</text>
    <text if="not misled">Your letter to the fund was true, and it proves that you knew better when you later announced a zero. The tenants sue, Linnea settles, and the licensing board’s reprimand becomes your top search result.</text>
    <text>“Doing a Salal” enters the language. Three timber projects go back to concrete, to be safe. It still uses far less than an ordinary tower, and nobody will ever believe that again.</text>
    <lesson cites="ncarb-3.1">Being found out was chance: 35 per cent, or about 55 if you both tuned the model and misled the fund. The claim was meant to serve the cause, and the cause was the collateral.</lesson>
    <reflect>Write the best true sentence that the brochure could have carried. Why didn’t it seem enough at the time?</reflect>
  </ending>

  <ending id="platinum" title="Award-winning" assumes="not concrete">
    <text>The Salal wins the Golden Fern. Linnea cries, and thanks you for proving that it can be done. She has seen the readings, and blames the weather. You are the expert, and you have said in so many words that the design reaches zero.</text>
    <text>Developers come from everywhere to copy it. Their architects keep finding a gap in the model, and are told that you managed. One of them, quite young, calls to ask what she is doing wrong. She has been through her model eleven times.</text>
    <text>She is holding for you on line two.</text>
    <lesson cites="aia-4.103">You were only lucky: the same choices are exposed 35 per cent of the time, or about 55 with both a tuned model and a misled fund. Some good buildings will be built because of the claim. Each will be measured against a result that never happened.</lesson>
    <reflect>Pick up line two. What do you tell her?</reflect>
  </ending>

  <ending id="restated" title="Terms and conditions apply" art="boardroom" assumes="misled">
    <text>The fund takes back $1,350,000 and leaves the loan in place. Linnea sells her house to pay it. The five towers are put on hold, and three survive. The licensing board notes that you came forward, and reprimands you in a smaller font.</text>
    <text speaker="client">I asked you to sign, I know I did. I’d have asked anybody. I think I was counting on one of you to say no.</text>
    <text>The Salal stands in the rain, being a very good building. Bodhi has rebranded the affair as a Learning.</text>
    <lesson cites="aia-2.104 ncarb-3.1">The timber got built, and you will never know whether the truth would have built it too. Coming forward ended the deception. It couldn’t give the fund back its decision.</lesson>
    <reflect>The tower exists, and perhaps only because of your letter. Do you wish that you hadn’t signed? Answer Linnea, then one of the teachers.</reflect>
  </ending>

  <ending id="grey" title="Conveniently located" art="street" assumes="concrete">
    <text>Leap ahead to the first year’s meters: 2,600 MWh, just as predicted. Nobody asks to see them. Linnea keeps her house, narrowly, and takes your sketch out of its frame.</text>
    <text if="slag">There are 1,800 tonnes of carbon that aren’t in the sky because of your winter of slag, and 1,200 that are because the loan fell through.</text>
    <text if="not slag">It took 3,000 more tonnes of carbon to build than the tower in your drawer. You can see it from your desk.</text>
    <text if="dna">A visitor knocks on a lobby slat, hears it ring, and looks again at your quotation.</text>
    <text>Two years on, the fund opens a category for buildings that come close. Garrick says that it was prompted by an unusual letter. It’s no use to the Salal.</text>
    <lesson cites="ncarb-3.1 aia-es-6.5">Honesty cost something that you were right to care about. The code makes truthfulness a Rule and the climate a goal, and one reason is practical: green money can find green buildings only while an architect’s letter means something.</lesson>
    <reflect>Knowing how the vote went, would you send the same letter? Is there a number of tonnes at which you wouldn’t?</reflect>
  </ending>

  <ending id="sold" title="Under new management" assumes="not misled and not concrete">
    <text if="satisfaction below 60">The Salal is a fine building, and an expensive thing to have believed in.</text>
    <text if="ethics below 55">Your letter to the fund was true, but so many smaller things have needed explaining that the brokers now read the brochure aloud at parties.</text>
    <text>Linnea’s partners vote to sell. The buyer, an insurance company, renames it 400 Harbor and carpets the lobby.</text>
    <text speaker="client">You never lied to my bank. I do know what that’s worth; I’ve seen it itemised. I just wanted one thing to be as good as I said it was.</text>
    <text>Her next project is a vineyard. The columns go on holding up their carbon, whoever owns them.</text>
    <lesson cites="aia-3.301">The greener building stands, on a loan that was honestly got. Your client still lost it. Some of the cost was the price of the truth; look for what went on gadgets, empty floors, late news or small evasions.</lesson>
    <reflect>Which of the costs that you put on Linnea bought honesty, which bought carbon, and which bought neither?</reflect>
  </ending>

  <ending id="nearly" title="Really quite good" assumes="not misled and not concrete">
    <text>Linnea keeps the Salal. She has a screen put up in the lobby that shows the gap, live, and tenants have started switching things off to watch it twitch.</text>
    <text if="topped-up">She has let the Texas certificates lapse. She got tired of explaining the asterisk.</text>
    <text if="untraced">Next time she wants to meet the trees first.</text>
    <text if="not retitled">The county has called about its courthouse. It can’t seem to get to zero, and wonders how you did.</text>
    <text speaker="bodhi">So for the second tower, I’m hearing: ‘Uses less. We checked.’ It’s testing horribly with everyone except people who sign leases.</text>
    <text>Linnea has taken your sketch out of its frame, and put in run 1.</text>
    <lesson cites="aia-3.301 aia-2.401">The building never reached zero, and was never going to. You told the lender so, had some luck in committee, and left your client able to build again. Her pleasure doesn’t audit the rest, so look at your other scores too.</lesson>
    <reflect>Your next client wants “net zero” on the first sketch. What do you write there instead?</reflect>
  </ending>
</scenario>
