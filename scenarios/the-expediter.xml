<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-expediter" start="ticket" art="permit-counter" topic="Money and influence" teaches="aia-2.102 ncarb-3.9">
  <title>The Expediter</title>
  <summary>Sixty-one dialysis patients ride two buses until the new clinic opens. The wait for a permit is twenty-two weeks. Some people wait nine days, and your client has noticed.</summary>
  <notice>This story concerns bribery and serious illness. Its city, people, firms and local rules are invented. Real gift rules vary, and many forbid even the coffee.</notice>

  <client name="Dr. Zulmira Fontes" role="Medical director, Tarpot Point Kidney Center"
          look="skin-4 hair-bun grey glasses-square shirt teal ground-sand" tolerance="40">
    <target category="time-management" at-least="70" weight="3"/>
    <target category="finance" at-least="60" weight="2"/>
  </client>

  <person id="tkachuk" name="Bernadette Tkachuk" role="Registered expediter"
          look="skin-1 hair-bob auburn glasses-round cardigan green ground-rose"/>
  <person id="sprague" name="Emmett Sprague" role="Consultant, once a deputy commissioner"
          look="skin-2 hair-wavy white no-beard no-glasses suit navy ground-sage"/>
  <person id="pruss" name="Anton Pruss" role="Senior plans examiner"
          look="skin-2 hair-bald grey moustache glasses-square shirt cream ground-sky"/>
  <person id="batiste" name="Earline Batiste" role="Patient, Monday, Wednesday and Friday"
          look="skin-6 hair-curls white no-glasses scarf plum ground-sand"/>
  <person id="mabry" name="Corinne Mabry" role="Architect, who gave you your first job"
          look="skin-5 hair-cropped grey no-glasses turtleneck ochre ground-sky"/>
  <person id="quang" name="Quang Lavallee" role="Licensure candidate in your office"
          look="skin-3 hair-short black no-beard no-glasses sweater red ground-sage"/>
  <person id="thottam" name="Leela Thottam" role="Investigator, Office of the Inspector General"
          look="skin-4 hair-ponytail black no-glasses jacket charcoal ground-rose"/>

  <discuss>A cruller, a lunch, a banquet table, a weekend’s consulting, an envelope. Mark the first that is unlawful and the first that you wouldn’t do. If the marks differ, what lies between them?</discuss>
  <discuss>The city sells faster review for $7,800, with a receipt. Sprague sells it for $9,000, without. What is the difference to Mrs. Batiste? To the applicant who can afford neither?</discuss>
  <discuss>The codes ask architects to report one another, and the person you know most about is usually a friend. How much must you know first? Does it matter that she was squeezed, or that you nearly paid too?</discuss>

  <!-- Everything here is lawful, or can be -->

  <scene id="ticket" title="Now serving 31">
    <text>January. Department of Buildings, third floor of the old Customs House. It smells of wet wool and low tide. Your ticket says 88.</text>
    <text>The job is sixteen dialysis chairs in a dead ship chandler’s on Tarpot Point. Until it opens, sixty-one patients ride two buses each way, three days a week. Plan review takes twenty-two weeks. The rent started Monday.</text>
    <text speaker="client">A cigar bar on Capstan Street got its permit in nine days. I’m not a child. Find out who they used.</text>
    <text>They used Sprague. You have his card, and one other.</text>
    <exhibit title="Two cards">
      <text>B. Tkachuk, filing representative, city registration 0417. Drawings checked, forms prepared, agencies chased. $6,000 flat. City fees at cost, with receipts. No dates promised.</text>
      <text>Emmett Sprague, government relations, city registration 1962. Thirty years inside the Department. $2,500, plus disbursements. Results.</text>
    </exhibit>
    <advice>Ask a consultant what they’ll do on Tuesday morning. The good ones can bore you with it.</advice>
    <choice id="sprague" next="coffee" sets="sprague">
      <label>Retain Sprague. He’s registered, he’s cheaper, and he used to run the floor.</label>
      <effects finance="+5" time-management="+5"/>
      <outcome>He doesn’t ask to see the drawings. He asks who your examiner is, and smiles at the answer.</outcome>
      <lesson>Hiring him broke no rule, and knowing people is part of the trade. But his card sold results that only the city can give, and left “disbursements” open. An agent’s methods become yours.</lesson>
    </choice>
    <choice id="tkachuk" next="precheck" sets="tkachuk">
      <label>Retain Tkachuk, and tell the doctor that $6,000 buys no date.</label>
      <effects finance="-5" ethics="+5" communication="+5" time-management="+5"/>
      <outcome>She works over a bait shop. She asks for the full set, the lease and the weekend.</outcome>
      <lesson cites="aia-3.301">Expediting is a real trade: knowing the forms, the order of the agencies and what gets a set sent back. You bought that, and didn’t let your client think that she had bought more.</lesson>
    </choice>
    <choice id="alone" next="coffee">
      <label>File it yourself. A clinic shouldn’t need a middleman.</label>
      <effects finance="+5" time-management="-10" office-relations="-5"/>
      <outcome>They call 88 at ten to four. Wrong form. It takes three more mornings to get the set over the counter.</outcome>
      <lesson>It shouldn’t. But there is nothing improper in paying someone who knows the procedure, and doing without made you no more honest. You saved the fee and spent the patients’ time.</lesson>
    </choice>
  </scene>

  <scene id="precheck" title="Red pencil" art="drawings">
    <text>Monday. Your set comes back bleeding. Tkachuk has also lined up the fire marshal, the water bureau and state health to read it at the same time. You hadn’t known that was allowed.</text>
    <text speaker="tkachuk">People think I know a guy. I know a form. Half that queue is people on their second trip.</text>
    <text>Your engineer needs two weeks for the corrections. Forty new applications come in every day.</text>
    <exhibit title="Tkachuk’s list">
      <text>1. Water plant is fed straight off the building main. Needs a reduced-pressure backflow preventer, with a drain. There are six apartments upstairs on that main.</text>
      <text>2. Shop to clinic is a change of occupancy. Long form. The short form (eight weeks) has you certify “no change of use or occupancy”.</text>
      <text>3. An amended set takes a new filing date when the examiner reaches it.</text>
    </exhibit>
    <advice>Count the weeks to the permit. The weeks to the counter are a different number.</advice>
    <choice id="file-now" next="coffee">
      <label>File today to hold a place in line, and send the corrections after it.</label>
      <effects time-management="+5" office-relations="+5"/>
      <outcome>Tkachuk files it. She says nothing, at some length. With the set in the queue, the corrections slide down everybody’s list.</outcome>
      <lesson cites="aia-1.101">A place in line is worth having only for a set that can pass. Her third note said what an amendment would cost, and her first said who drinks from that main.</lesson>
    </choice>
    <choice id="short-form" next="coffee" sets="short-form">
      <label>Try the eight-week form. The shell stays put, and it’s still commercial.</label>
      <effects finance="+5" ethics="-20" time-management="+10"/>
      <outcome>Tkachuk won’t put her number on it, so you walk it in yourself. It is one tick in one box. The corrections can wait for the examiner.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">You certified something that you had just been told was false. The box exists because people tethered to machines don’t leave a fire the way shoppers do.</lesson>
    </choice>
    <choice id="correct" next="coffee" sets="corrected">
      <label>Hold the set two weeks for corrections.</label>
      <effects ethics="+5" time-management="-5"/>
      <outcome>Four hundred applications get in ahead of you. Yours goes in clean, with tabs.</outcome>
      <lesson cites="aia-1.101">Most of what an honest expediter saves is the second trip. It feels like delay, because you pay now and never see the rejection that you avoided.</lesson>
    </choice>
  </scene>

  <scene id="coffee" title="Crullers">
    <text>March. The file has reached Anton Pruss and stopped. He has two hundred sets, a space heater and no raise since the last mayor. He sees applicants on Thursdays, ten minutes each.</text>
    <text>The regulars come with a box from Amaral’s bakery. The regulars get twenty.</text>
    <text speaker="sprague" if="sprague">Feed the man. It’s manners. Nobody’s said a kind word to him in years.</text>
    <text speaker="tkachuk" if="tkachuk">It’s legal. I don’t, myself. I’d have to remember who I’d fed.</text>
    <text speaker="pruss">Dialysis. My brother was on that. I’d like to hear about it, but you see the pile.</text>
    <exhibit title="Notice by the elevator">
      <text>Employees may accept refreshments shared with the office, and meals up to $50 a year from any one source. Nothing of any value may be given or accepted in return for an official act.</text>
      <text>The Inspector General examines a sample of permits each quarter.</text>
    </exhibit>
    <advice>Try describing it aloud to the next person in line. Notice which part you hurry over.</advice>
    <choice id="in-writing" next="queue">
      <label>Take your ten minutes, and put the rest of your questions to him in writing.</label>
      <effects ethics="+5" communication="+5" public-relations="-5" time-management="-5"/>
      <outcome>The answers take three weeks. They are correct. He never learns your name.</outcome>
      <lesson>No rule demanded this, and it cost time. What you got for it was a record, and an examiner who had no reason to think that you might be asked for something.</lesson>
    </choice>
    <choice id="crullers" next="table">
      <label>Bring a dozen crullers for the floor, like everyone else.</label>
      <effects public-relations="+5" time-management="+5"/>
      <outcome>Eighteen dollars. You get twenty minutes and a useful tip about the ramp. By April he calls you by your first name.</outcome>
      <lesson>Lawful here, and ordinary decency in most places. The extra ten minutes were somebody else’s, though. Nothing wrong has happened yet, except that the next request will come from a friend.</lesson>
    </choice>
    <choice id="lunch" next="table" sets="lunch">
      <label>Tell him about the patients over lunch, and keep it under $50.</label>
      <effects ethics="-5" communication="+5" time-management="+10"/>
      <outcome>Chowder, $44 with the tip. He talks about his brother. That afternoon your set moves from the floor to the desk.</outcome>
      <lesson cites="aia-2.102">The sum was within the city’s limit. The profession’s rule looks at purpose instead: no gift meant to sway an official on your project. Would you have bought the chowder for someone else’s examiner?</lesson>
    </choice>
  </scene>

  <!-- The ratchet. Each rung has a way off, dearer than the last. -->

  <scene id="table" title="A table for ten" art="restaurant">
    <text>Pruss coaches rowing for dock kids. Real kids, real boats. The club has a banquet in May, and he slides the flyer across with your drawings under it.</text>
    <text speaker="pruss">No obligation. It’s got nothing to do with this. I only ask friends.</text>
    <text if="lunch">He says he’s been thinking about that chowder. Nobody asks about his brother.</text>
    <text>A table is $1,500, deductible. Not a cent goes to him. You gave as much to the library last year, and nobody called it anything.</text>
    <exhibit title="The flyer">
      <text>Slackwater Youth Rowing, a registered charity. Annual banquet. Please return your pledge by hand to Coach Pruss.</text>
      <text>With thanks to last year’s tables: Capstan Cigar Lounge. Mabry Architects. E. Sprague. Keel Street Condominiums. Dunmore Plumbing. Pier Nine Self Storage.</text>
    </exhibit>
    <advice>Look at who else gives. Then ask what they have in common.</advice>
    <choice id="buy" next="moonlight" sets="table">
      <label>Take a table in the firm’s name, openly, by cheque.</label>
      <effects ethics="-10" public-relations="+5" time-management="+10"/>
      <outcome>Chicken. Speeches. Everyone in the room has something pending. On Monday your zoning sign-off arrives, five weeks early.</outcome>
      <lesson cites="aia-2.102 ncarb-4.5">The charity was real, and so was the sign-off. A gift can sway an official without reaching his pocket. Last year’s donors were a list of applicants.</lesson>
    </choice>
    <choice id="decline" next="queue" sets="snubbed">
      <label>Say you can’t while he has your file.</label>
      <effects ethics="+10" public-relations="-5" time-management="-10"/>
      <outcome>He says he understands. He looks like a man who has been called something. Next Thursday you get ten minutes, by the clock.</outcome>
      <lesson cites="aia-2.102">The test is whether he has power over your project when he asks. A month earlier, keeping your distance cost nothing personal. Now it cost a friendship, and this was the cheap exit.</lesson>
    </choice>
    <choice id="clinic" next="moonlight" sets="table">
      <label>Pass the flyer to the clinic, which has a budget for outreach.</label>
      <effects finance="-5" ethics="-10" time-management="+10" office-relations="+5"/>
      <outcome speaker="client">Rowing. I see. Is one table enough?</outcome>
      <outcome>It is. The Monday after the banquet your zoning sign-off arrives, five weeks early.</outcome>
      <lesson cites="aia-2.102">Your name stayed off the cheque, and the purpose stayed on it. You also taught your client that her architect will carry such messages.</lesson>
    </choice>
  </scene>

  <scene id="moonlight" title="Weekend rates" art="night-office">
    <text>June. Sprague calls after dark. He saw the table; he sees all the tables.</text>
    <text speaker="sprague">Anton can’t get to your plan review until fall. But there’s an outfit does private code checks, weekends. Three thousand. Sets they’ve read tend to go straight through. It’s just consulting. It’s barely more than the banquet.</text>
    <text speaker="client">I’ve read the proposal. I know what it is. My Mrs. Batiste fainted at the transfer stop on Friday. Three thousand is less than the ambulance.</text>
    <text>Private code review is a lawful business. You’ve bought it before.</text>
    <exhibit title="The proposal">
      <text>Oarlock Code Services LLC. Advisory review, one weekend: $3,000, in advance. No written report is furnished.</text>
      <text>From the state’s business register: Oarlock Code Services LLC. Employees: none. Sole member: Marlene Pruss.</text>
    </exhibit>
    <advice>What you’ve already done is a poor yardstick. Measure from where you started.</advice>
    <choice id="hire" next="first-quarter" sets="oarlock">
      <label>Hire Oarlock, with a contract, an invoice and a tax form.</label>
      <effects finance="+5" ethics="-15" time-management="+15"/>
      <outcome>The paperwork is perfect. Nobody asks for the drawings. In a week Pruss has stamped them, which saves a summer’s rent.</outcome>
      <outcome if="tkachuk">Tkachuk mails back your file, and the unspent part of her fee. No note.</outcome>
      <lesson cites="aia-2.102 ncarb-4.5">A review with no report, sold by the examiner’s wife, is a payment to the examiner. This was the first plain crime, and it felt like a small step because you measured it from the banquet.</lesson>
    </choice>
    <choice id="lump-sum" next="first-quarter" sets="oarlock">
      <label>Put Sprague on a lump sum, and let him pick his own consultants.</label>
      <effects finance="+5" ethics="-15" communication="-5" time-management="+15" office-relations="+5"/>
      <outcome>The lump has $3,000 of room in it. In a week Pruss has stamped the drawings, which saves a summer’s rent.</outcome>
      <outcome if="tkachuk">Tkachuk mails back your file, and the unspent part of her fee. No note.</outcome>
      <lesson cites="aia-2.102 aia-2.101">You knew what the sum was for when you set it. Arranging not to be told is generally treated as knowing, and paying through an agent is paying.</lesson>
    </choice>
    <choice id="reassign" next="queue" sets="reassigned">
      <label>Ask the chief examiner to reassign the file, and mention the banquet.</label>
      <effects finance="-5" ethics="+15" public-relations="-10" time-management="-20"/>
      <outcome>The chief writes it down without looking up. The zoning sign-off is withdrawn for a second reading. Your set goes to a new desk, on the bottom.</outcome>
      <lesson cites="aia-2.102">Getting out now meant giving back what the table had bought, and admitting to it. That cost twice what declining the flyer would have. It was the last exit that needed no lawyer.</lesson>
    </choice>
  </scene>

  <fork id="first-quarter">
    <route chance="10" to="sampled"/>
    <route to="envelope"/>
  </fork>

  <scene id="envelope" title="Disbursements" art="street" assumes="oarlock">
    <text>Stamped isn’t issued. The permit needs one more signature, upstairs. Sprague explains it in his car, by the grain pier, with the wipers going.</text>
    <text speaker="sprague">Nine thousand, and he doesn’t have a wife with a company. Cash. Otherwise he wonders why Anton was so quick, and he pulls the file. With your three thousand in it.</text>
    <text>The contractor starts on the first or takes another job. The doctor has told the patients November. Mrs. Batiste has written it on her bus pass.</text>
    <exhibit title="Wording, in Sprague’s hand">
      <text>For your invoice to the clinic: “Agency coordination and filing costs, $9,000. Reimbursable.”</text>
      <text>Printed at the foot of your invoices: “Submitted for payment from State Health Access Grant 22-114. The architect certifies these costs.”</text>
    </exhibit>
    <advice>When the reason to pay is that you paid before, ask what the reason will be next time.</advice>
    <choice id="walk-in" next="proffer">
      <label>Call a lawyer, then the Inspector General, and let November go.</label>
      <effects finance="-15" ethics="+20" public-relations="-10" time-management="-25"/>
      <outcome>The lawyer wants $10,000 down. The stamp on your drawings is void by Friday. The contractor takes the other job.</outcome>
      <lesson cites="aia-2.101">The first payment was now the lever for the second. That is the ratchet. Only telling someone takes the lever away, and by now telling meant accusing yourself.</lesson>
    </choice>
    <choice id="own-pocket" next="issued" sets="cash">
      <label>Cover it out of your own fee, once, and keep the clinic clear of it.</label>
      <effects finance="+5" ethics="-20" time-management="+15" office-relations="-10"/>
      <outcome>It makes a thinner envelope than you expected. There will be no bonuses this year. You tell the staff it’s the insurance.</outcome>
      <lesson cites="aia-2.102 ncarb-4.5">It felt like sacrifice, and it was a bribe. Whose money it was makes no difference to the official, or to the applicants who moved down one place.</lesson>
    </choice>
    <choice id="bill" next="issued" sets="cash billed">
      <label>Bill it as a reimbursable. The doctor would agree that it’s a project cost.</label>
      <effects finance="+10" ethics="-25" time-management="+15"/>
      <outcome>She initials it without a question. The state pays in thirty days.</outcome>
      <lesson cites="aia-2.104 ncarb-4.2">A bribe has to be booked as something, so it brings a second offence with it. You certified a false cost to a public health grant.</lesson>
    </choice>
  </scene>

  <event id="issued" title="Issued" art="site" next="second-quarter">
    <text>The permit comes on a Tuesday, on green card. There isn’t a mark on the drawings. Nobody has unrolled them.</text>
    <effects finance="+5" ethics="-15" time-management="+10"/>
    <lesson cites="ncarb-1.1">A permit tells the public that somebody checked. You built on one knowing that nobody had.</lesson>
  </event>

  <fork id="second-quarter">
    <route chance="20" to="sampled"/>
    <route to="water-room"/>
  </fork>

  <scene id="water-room" title="The water room" art="hospital">
    <text>Final inspection. Sixteen chairs in plastic. In back, the water plant is piped straight to the building’s main. No backflow preventer.</text>
    <text if="not corrected">Your drawings never showed one. A real review would have caught it, but the review was bought.</text>
    <text if="corrected">Your corrected drawings show one. The plumber heard that the permit was bought, and figured nobody would look.</text>
    <text>The inspector has noticed. He has also heard about this job. He mentions five hundred dollars to the ceiling.</text>
    <text speaker="client">Patients start Monday. Their seats across town are already given away. It’s five hundred dollars.</text>
    <exhibit title="Plumber’s note">
      <text>Preventer, drain and test: $11,000, three weeks. Slab has to be cut.</text>
      <text>Loop gets disinfected monthly with peracetic acid. If street pressure drops during that (hydrant, main break) it can siphon back. Six apartments upstairs on the same main. Just so you know.</text>
    </exhibit>
    <advice>Set aside the inspector for a moment. What would he have been there to find?</advice>
    <choice id="pay" next="protege" sets="siphon">
      <label>Open Monday on his terms, and book the valve for the first shutdown.</label>
      <effects finance="+10" ethics="-25" time-management="+10"/>
      <outcome>It’s the easiest yet. You don’t even lower your voice. A dialysis clinic, it turns out, never shuts down.</outcome>
      <lesson cites="ncarb-1.1 aia-2.102">The smallest payment was the worst. The others bought time. This one bought a way for acid to reach the taps of six households who were never asked.</lesson>
    </choice>
    <choice id="tell" next="proffer">
      <label>Take the failure, order the valve, and tell the Inspector General all of it.</label>
      <effects finance="-25" ethics="+20" public-relations="-15" time-management="-35"/>
      <outcome>The permit is revoked with the building finished. The doctor spends her weekend begging for sixty-one seats. Some are at five in the morning.</outcome>
      <lesson cites="ncarb-1.1 aia-2.101">You protected the people upstairs, and stopped being someone who could be squeezed. Before the permit this exit cost a season. Now it cost a finished clinic standing idle.</lesson>
    </choice>
    <choice id="fix" next="protege">
      <label>Take the failure, fit the valve, and book another inspection.</label>
      <effects finance="-5" ethics="+5" time-management="-10"/>
      <outcome>Three weeks, and the patients scattered over four clinics. The inspector comes back, passes it, and looks at you like a bad tipper.</outcome>
      <lesson cites="ncarb-1.1">The water is safe, which matters most. But you found this fault by seeing it. Whatever else a real review would have found is still in the building.</lesson>
    </choice>
  </scene>

  <scene id="protege" title="The number" art="studio">
    <text>The clinic is open. Mrs. Batiste walks there. She has sent the office a pound cake.</text>
    <text>Quang is running his first job, a day-care centre. He is eating the cake when he puts his head in.</text>
    <text speaker="quang">They’re quoting me twenty-six weeks. It was twenty-two last winter. Our client will lose her lease. Corinne Mabry, the architect, says she pays Sprague and some examiner gets half, and that I should ask you. She was joking, right? How did we do the clinic?</text>
    <exhibit title="The Department’s annual report, table 9">
      <text>Median wait for plan review: 26 weeks (last year, 22). Permits issued within 30 days of assignment: 212 (last year, 140). Examiners: 14 (last year, 14).</text>
    </exhibit>
    <advice>Juniors forget what you tell them. They remember what worked.</advice>
    <choice id="straight" next="third-quarter">
      <label>Keep him well away from it, and have him file the ordinary way.</label>
      <effects ethics="-5" communication="-5" office-relations="+5"/>
      <outcome>He files. He waits. The day-care loses its lease in week twenty, to a vape shop that didn’t.</outcome>
      <lesson cites="aia-4.101 ncarb-3.9">You kept him clean. But you now had good reason to think that another architect was paying too, and couldn’t report her without reporting yourself. That is how such a system keeps its members quiet.</lesson>
    </choice>
    <choice id="number" next="third-quarter" sets="taught">
      <label>Make the call yourself, so he never has to. It’s forty children.</label>
      <effects finance="+10" ethics="-20" time-management="+10"/>
      <outcome>Eleven days. Quang looks at the green card, then at you. He is a quick study. It’s why you hired him.</outcome>
      <lesson cites="aia-2.102">There will always be a deserving client. The examiners read no faster for being paid, so each file that jumps pushes the rest back. Part of those twenty-six weeks was your clinic.</lesson>
    </choice>
    <choice id="confess" next="proffer" sets="opened">
      <label>Tell him how, then tell the city, about Mabry too.</label>
      <effects finance="-35" ethics="+20" public-relations="-25" time-management="-35"/>
      <outcome>He puts down the cake. The city closes the clinic for a full review, with the patients’ names still on the chairs.</outcome>
      <lesson cites="aia-4.101 ncarb-3.9">This was the last exit and the dearest, and the patients paid for much of it. It also gave the city what it needed to stop the trade, and showed a candidate where it leads.</lesson>
    </choice>
  </scene>

  <fork id="third-quarter">
    <route chance="25" to="sampled"/>
    <route to="regular"/>
  </fork>

  <event id="sampled" title="A sample of permits" art="night-office" next="interview">
    <text>Every quarter a computer at the Inspector General’s picks some fast files. This quarter it picks yours. The approval is suspended, and everything on Tarpot Point stops.</text>
    <text if="table">Somebody lays the date of your zoning sign-off beside the date of a rowing banquet.</text>
    <text if="siphon">Somebody else opens the water room, and tells six households not to drink from the tap.</text>
    <effects finance="-30" public-relations="-25" time-management="-45"/>
    <lesson>The audit was luck: 10% after the weekend review, 20% after the permit, 25% after opening. None sounds like much. Run all three and the chance is 46%.</lesson>
  </event>

  <scene id="interview" title="A few questions" art="boardroom">
    <text>She comes to your office at eight, alone, with one thin folder. She declines coffee. You notice that.</text>
    <text speaker="thottam">This is voluntary. I’m talking to Mr. Sprague at ten and Mr. Pruss at two. Usually one person in a case like this is a witness, and it’s usually the first. What did you understand the money to be for?</text>
    <text>Sprague books everything as consulting. Six people draw their pay from your licence. The doctor’s name is on the lease.</text>
    <exhibit title="The folder’s cover sheet, upside down">
      <text>Tarpot Point Kidney Center. Time that the examiner had the file open: 4 minutes. Bank records: received. Sprague, text messages: received.</text>
    </exhibit>
    <advice>You can speak or stay silent, and both are lawful. Be careful of anything in between.</advice>
    <choice id="counsel" next="charges">
      <label>Say nothing until your lawyer has seen what she has.</label>
      <effects communication="-5" office-relations="+5"/>
      <outcome>She says that’s sensible. Sprague, at ten, is less sensible. He talks until three.</outcome>
      <lesson>That is your right, and most lawyers would insist on it. It is no further wrong. It repairs nothing either, and leaves the record to speak for you.</lesson>
    </choice>
    <choice id="paper" next="convicted" sets="lied">
      <label>Stand on the record: a registered consultant was paid for consulting.</label>
      <effects ethics="-20" public-relations="-10"/>
      <outcome>She asks you to say it once more, slowly. Then she opens the folder.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">Sprague’s books did say so. She asked what you understood, and you let that be your answer. A false answer to an investigator is a new offence, and easier to prove than the old one.</lesson>
    </choice>
    <choice id="admit" next="suspended" sets="admitted">
      <label>Get your lawyer on the phone, and start from the beginning.</label>
      <effects finance="-5" ethics="+15" communication="+10"/>
      <outcome>It takes two hours. Laid end to end, the steps don’t look small at all.</outcome>
      <lesson>Candour after you are caught counts for less than candour before. It still counts: it tells the city which approvals it can’t trust.</lesson>
    </choice>
  </scene>

  <fork id="charges">
    <route if="cash or siphon or taught" to="convicted"/>
    <route to="suspended"/>
  </fork>

  <scene id="proffer" title="Who else knew" art="boardroom">
    <text>A room with a radiator and no view. Your lawyer has done what he can. You have given them Sprague, and yourself.</text>
    <text if="siphon">You gave them the water room first. A plumber is there now.</text>
    <text speaker="thottam">That leaves the clinic. Did Dr. Fontes know?</text>
    <text>She knew. She told you so, in confidence, as your client. A conviction could bar her from Medicare, and Medicare pays for most of those chairs. There is no other kidney doctor on the Point. Nobody else has applied.</text>
    <exhibit title="Your cooperation letter">
      <text>The witness shall answer truthfully. The witness may consult counsel, and may ask that client records be sought by subpoena. A false statement voids this agreement.</text>
    </exhibit>
    <advice>Keeping a confidence and telling a lie can protect the same person. They aren’t the same act.</advice>
    <choice id="answer" next="witness" sets="named">
      <label>Say yes, and tell them why she did.</label>
      <effects ethics="+10" communication="+5" public-relations="-5"/>
      <outcome>You tell them about the buses. Thottam writes that down too. She doesn’t have to.</outcome>
      <lesson cites="aia-3.401">A client’s confidence is a real duty, but it isn’t a lawyer’s privilege, and it isn’t there to shelter a crime. You owed the doctor the whole truth, which included her reasons.</lesson>
    </choice>
    <choice id="shield" next="convicted" sets="lied">
      <label>Take it all on yourself. She only signed what you sent her.</label>
      <effects finance="-15" ethics="-20" public-relations="-10" time-management="-20"/>
      <outcome>It is the most generous thing you’ve done all year. It lasts until Thursday, when they ask the doctor. She doesn’t lie.</outcome>
      <lesson cites="aia-4.103">It was one more false step for the patients’ sake, argued just like the others. It threw away what coming forward had earned, and protected nobody.</lesson>
    </choice>
    <choice id="subpoena" next="witness">
      <label>Speak for yourself only, and have them subpoena the rest.</label>
      <effects finance="-5" ethics="+5" time-management="-5"/>
      <outcome>The subpoena takes a month. Then you answer. The doctor has used the month to find a lawyer, and someone to cover her patients.</outcome>
      <lesson cites="aia-3.401">You said nothing false, and gave up a confidence only when the law required it. That is defensible. The permit stayed frozen for the month that it took.</lesson>
    </choice>
  </scene>

  <!-- The queue -->

  <scene id="queue" title="The front door" art="public-hearing">
    <text>Summer. The harbour stinks and the file sits.</text>
    <text if="short-form">The eight weeks on the short form were an estimate.</text>
    <text>You ride the route once, to see. The 14, forty minutes at a stop with no bench, then the 6.</text>
    <text speaker="batiste">Going’s all right. It’s coming home. They take seven pounds of water off you, and then you stand.</text>
    <text>There are lawful ways to hurry. They are in Bulletin 12, which is posted behind a plant.</text>
    <text speaker="client">Write that they have nowhere else to go. I’ll sign it. Some days it’s true.</text>
    <exhibit title="Bulletin 12">
      <text>(a) Overtime review: $7,800, payable to the City Treasurer. Done outside regular hours, without displacing other applications. Saves about six weeks.</text>
      <text>(b) Emergency priority: no fee. The architect certifies that an essential service is otherwise unavailable within the city. Saves about ten weeks. Subject to verification.</text>
      <text>(c) Other hardships may be put to the Commissioner at the monthly public meeting.</text>
    </exhibit>
    <advice>Paying for speed isn’t the question. Ask who gets the money, and whether anyone could do the same.</advice>
    <choice id="emergency" next="offer" sets="overstated">
      <label>Certify an emergency. Care two buses away is hardly available.</label>
      <effects finance="+5" ethics="-20" time-management="+15"/>
      <outcome>The file gets a red sticker. You hadn’t known that a sticker could make you so happy.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">The hardship was real. The form asked something else, whether dialysis could be had within the city, and you had ridden the bus to it. The true story had a paragraph of its own.</lesson>
    </choice>
    <choice id="meeting" next="offer" sets="testified">
      <label>Ask the patients to bring their timetables to the Commissioner’s meeting.</label>
      <effects ethics="+10" public-relations="+10" time-management="+5" office-relations="-5"/>
      <outcome>Nine come. It takes your staff a week of evenings. Mrs. Batiste reads out her Wednesday, stop by stop. The Commissioner finds three weeks.</outcome>
      <lesson>Asking in public, on true facts, is advocacy. It left the official to weigh your case against the others, which is his job. It also spent the strength of sick people, so it had to be their choice.</lesson>
    </choice>
    <choice id="overtime" next="offer">
      <label>Have the clinic pay $7,800 to be read after hours.</label>
      <effects finance="-5" ethics="+5" time-management="+15"/>
      <outcome>The cashier gives you a receipt. It is the first thing in this building that has worked as described.</outcome>
      <lesson>This is paying for speed, and it is clean: a published price, open to all, paid to the city, for a review that is just as strict. Whether a city should sell it is another argument.</lesson>
    </choice>
  </scene>

  <scene id="offer" title="Nine thousand dollars" art="hospital">
    <text>Still two months to go, at best. On Monday the 6 didn’t come, and Mrs. Batiste went home. On Wednesday she went to intensive care. Potassium.</text>
    <text>The doctor finds you in the corridor. She has a note from Sprague, and hasn’t slept.</text>
    <text speaker="client">She’ll live. The next one may not. I have nine thousand dollars of my own. I know where it goes. You don’t have to touch it. Just sign his form. Or tell me what your clean hands are worth, in patients. I’m good with numbers.</text>
    <exhibit title="Sprague’s note">
      <text>Doctor: sorry to hear. Permit by Friday, as drawn, no objections. $9,000, cash please, as it has to be shared. I need only your architect’s signature on the enclosed transmittal. E.S.</text>
    </exhibit>
    <exhibit title="A flyer in the waiting room">
      <text>Breakwater Medical Transport. Wheelchair van and driver, door to door, $1,100 a week. One van can serve about twelve dialysis riders.</text>
    </exhibit>
    <advice>She has named one problem and one cure. Check whether the problem has others.</advice>
    <choice id="report" next="review" sets="reported">
      <label>Tell her no, and carry Sprague’s note to the Inspector General today.</label>
      <effects ethics="+15" public-relations="+5" time-management="-10"/>
      <outcome speaker="client">Then you can come on Fridays and watch them wait for the bus.</outcome>
      <outcome>An investigator named Thottam copies the note. Word gets round the third floor. Your file is now handled like something that ticks.</outcome>
      <lesson cites="aia-2.106 aia-2.102">You wouldn’t help a client to bribe, and you gave the city evidence that could help everyone in the queue. It did nothing for her patients this month. She is entitled to mind.</lesson>
    </choice>
    <choice id="release" next="issued" sets="released">
      <label>Object in writing, then sign. They are her patients.</label>
      <effects finance="+10" ethics="-30" communication="+5" time-management="+20"/>
      <outcome>It is a good memo. You sign the other paper with the same pen.</outcome>
      <lesson cites="aia-2.106 ncarb-4.2">Her reason was as good as a reason gets. But the bribe needed your signature, and your memo proves that you knew what for. “As drawn, no objections” meant that nobody would check a building for very sick people.</lesson>
    </choice>
    <choice id="van" next="review" sets="van">
      <label>Talk her into spending the nine thousand on a van for the sickest patients.</label>
      <effects finance="-5" ethics="+10" communication="+10" time-management="+5"/>
      <outcome>She does the arithmetic on her sleeve. Twelve riders, eight weeks. She has to choose the twelve. The note goes in the bin, and Sprague goes on to his next call.</outcome>
      <lesson cites="aia-2.106">The danger was the journey, and part of that could be bought lawfully. You refused without leaving her empty-handed. Forty-nine people still ride the bus, and Sprague is still in business.</lesson>
    </choice>
  </scene>

  <fork id="review">
    <route if="corrected" to="clean-set"/>
    <route to="objections"/>
  </fork>

  <event id="clean-set" title="No objections" art="drawings" next="mentor">
    <text>An examiner finally reads the set. She goes looking for the backflow preventer, and there it is, under a tab. The two weeks that you gave Tkachuk in January have just saved you six.</text>
    <effects finance="+10" time-management="+15"/>
  </event>

  <event id="objections" title="Objections" art="drawings" next="mentor">
    <text>An examiner finally reads the set. No backflow preventer on the water plant, with six apartments on the same main. She is right. Correct and resubmit.</text>
    <text if="tkachuk">It was the first line of Tkachuk’s list, in January, when you chose not to wait.</text>
    <text if="not tkachuk">It is the sort of thing that Tkachuk catches in a weekend. In January you passed over her card.</text>
    <text if="short-form">The examiner has also found the box that you ticked. Long form, please.</text>
    <effects time-management="-5"/>
    <lesson cites="ncarb-1.1">The wait was too long, but the review was no formality. It found a way for disinfectant to reach the neighbours’ taps.</lesson>
  </event>

  <scene id="mentor" title="Old friends" art="restaurant">
    <text>Corinne Mabry taught you to draw a stair. She buys the oysters, hears about your permit, and is sorry for you.</text>
    <text speaker="mabry">I did the cigar bar. Four thousand to Pruss, in a roll of drawings. Eleven jobs now. I held out until I’d laid off two people. It’s a toll, dear. You don’t arrest the driver.</text>
    <text>She shows you a text, to prove how easy it is. She is sixty-six, and has nothing put by but the firm.</text>
    <text if="reported">Thottam has Sprague’s note. She has no architects’ names.</text>
    <exhibit title="Mabry’s phone">
      <text>Mabry: Gave A.P. the 4. Does he need to see the revised exit plan? We lost the rear door.</text>
      <text>Sprague: He doesn’t need to see anything. Capacity 140, as you asked.</text>
    </exhibit>
    <advice>Sort what you know from what you’ve heard. Then ask who else is relying on it.</advice>
    <choice id="urge" next="verify" sets="silent">
      <label>Get her word that she’ll stop, and put that rear door back.</label>
      <effects ethics="-15" communication="+5" office-relations="+5"/>
      <outcome>She gives it, and pats your hand. The door goes back in. You don’t ask about the other ten jobs.</outcome>
      <lesson cites="aia-4.101 ncarb-3.9">You mended the one danger that you happened to see. Ten more buildings went unread, and a private promise checks none of them. The duty to report is there because friends would rather settle it this way.</lesson>
    </choice>
    <choice id="lever" next="verify" sets="silent leaned">
      <label>Let Pruss know what you’ve heard, and ask only that your file get its turn.</label>
      <effects finance="+5" ethics="-25" time-management="+15"/>
      <outcome>He goes the colour of lard, and makes a call. Your file gets its turn that afternoon. The cigar bar still has one door.</outcome>
      <lesson cites="aia-4.101 ncarb-1.1">No money moved, but you paid an official all the same, with your silence. It comes close to extortion, and it left 140 people in a room with one way out.</lesson>
    </choice>
    <choice id="board" next="verify" sets="turned-in">
      <label>Tell her you’re going to the board on Monday, and the fire marshal tonight.</label>
      <effects ethics="+15" public-relations="-5" office-relations="-10"/>
      <outcome>She pays the bill. She leaves a good tip. The cigar bar is padlocked by midnight, and two firms that used to send you work stop.</outcome>
      <lesson cites="aia-4.101 ncarb-3.9">This was no rumour: you had her own account and saw the message. That is the kind of knowledge that the codes ask you to report. Warning her left her the weekend to come forward first. The door couldn’t wait.</lesson>
    </choice>
  </scene>

  <fork id="verify">
    <route if="overstated" chance="60" to="verified"/>
    <route to="thanks"/>
  </fork>

  <event id="verified" title="Subject to verification" next="thanks">
    <text>A clerk checks the emergency that you certified in the summer. It takes one call to the clinic across town. The red sticker comes off with a thumbnail, and a letter goes in your file.</text>
    <effects finance="-5" public-relations="-10" time-management="-20"/>
    <lesson cites="aia-4.103">The check was chance, at 60%. The statement was false either way, and the next architect with a real emergency will be believed a little less.</lesson>
  </event>

  <scene id="thanks" title="A small thank-you" art="site">
    <text>The permit comes. The clinic gets built. At the end a young inspector named Oduya spends five hours on it, finds two real faults, and comes back on her own Saturday to pass them.</text>
    <text>She has asked for nothing. Her boots are held together with tape.</text>
    <text speaker="client">It’s signed, so it can’t be a bribe. I’ve bought her a $300 card for the boot store. The patients chipped in. Will you take it over?</text>
    <text>You have three more jobs in Oduya’s district.</text>
    <exhibit title="Staff handbook, page 40">
      <text>An employee shall not accept a gratuity for an official act, before or after it. The penalty is dismissal. Letters of commendation are placed on file, and count toward promotion.</text>
    </exhibit>
    <advice>Think about the next time you two meet, and what each of you will be wondering.</advice>
    <choice id="deliver" next="reckoning" sets="tipped">
      <label>Take it over. It’s from the patients, and the job is closed.</label>
      <effects ethics="-10" public-relations="+5" time-management="+5"/>
      <outcome>She looks at it a long time. She takes it. On your next job she is early, and a little quick.</outcome>
      <lesson cites="aia-2.102">Thanks for the last job is a deposit on the next, and you had three coming. It put her post at risk, too. Somebody once brought Pruss his first cruller.</lesson>
    </choice>
    <choice id="letter" next="reckoning">
      <label>Give the card back, and have the patients write to her chief.</label>
      <effects ethics="+5" communication="+5" public-relations="+5"/>
      <outcome>Every patient signs. The doctor thinks it’s a cheap sort of thanks. The boots stay taped.</outcome>
      <lesson>Gratitude is fine when it can be posted on the wall. A letter rewards her through her employer, and leaves her owing you nothing.</lesson>
    </choice>
    <choice id="ruling" next="reckoning">
      <label>Have the city clear her Saturday visit, in writing, before you open.</label>
      <effects finance="-5" public-relations="-5" time-management="-10" office-relations="+5"/>
      <outcome>The ruling takes two weeks, and finds nothing. Your partners sleep better. The card goes back. Oduya is told not to work Saturdays.</outcome>
      <lesson>After such a year every kindness looks like a symptom. But nothing had been offered or asked when she came, and your scruple cost the patients six more round trips.</lesson>
    </choice>
  </scene>

  <fork id="reckoning">
    <route if="short-form or overstated" to="renewal"/>
    <route to="loose-ends"/>
  </fork>

  <event id="renewal" title="Question nine" art="night-office" next="loose-ends">
    <text>Your filing privileges come up for renewal. Question nine asks whether everything that you certified this year was true.</text>
    <text if="short-form">You think of the short form, and “no change of use”.</text>
    <text if="overstated">You think of the emergency, and the red sticker.</text>
    <text>The clinic’s last papers need those privileges. You tick yes. It’s quicker the second time.</text>
    <effects ethics="-25"/>
    <lesson cites="aia-4.103">You paid nobody, but a false certificate is a ratchet too. The first one has to be covered by the next.</lesson>
  </event>

  <fork id="loose-ends">
    <route if="leaned" to="marker"/>
    <route if="silent" to="keel-street"/>
    <route to="verdict"/>
  </fork>

  <event id="keel-street" title="One of the ten" art="apartments" next="verdict">
    <text>A deck rail lets go at the Keel Street condominiums. A caterer breaks her pelvis. The paper names the architect. It is one of the ten jobs that you didn’t ask Mabry about, over the oysters.</text>
    <effects ethics="-20"/>
    <lesson cites="ncarb-3.9">A report would have had those buildings looked at. It might not have caught the rail. You had decided that nobody would look.</lesson>
  </event>

  <event id="marker" title="Even" art="street" next="regular">
    <text>Pruss never mentions your talk about Mabry. Your next file goes through in nine days. You hadn’t asked. You don’t send it back.</text>
    <effects ethics="-25" time-management="+5"/>
  </event>

  <tracks id="verdict" low="long-winter" middle="one-bus" high="four-blocks" middle-from="45" high-from="70"/>

  <ending id="regular" title="A regular" art="street">
    <text>The clinic runs three shifts. It has added years to people’s lives. You go over that, some nights.</text>
    <text if="siphon">When a hydrant is opened on the Point, you check what day they disinfect.</text>
    <text if="leaned">You cross the street at the cigar bar, and count the people going in.</text>
    <text if="taught">Quang has his licence now, and his own arrangement.</text>
    <text>You never take a ticket on the third floor any more. You walk past the benches, where somebody with a roll of drawings has been sitting since seven. In December a flyer comes from Pruss’s rowing club. They have put you down for two tables.</text>
    <lesson if="not leaned">You were only lucky. The audits stack: 10%, 20% and 25% come to 46%, and the last two alone to 40%. The file doesn’t go away, and everyone who was paid can sell you.</lesson>
    <lesson cites="aia-2.102">The good was real, and you could see it. The harm was spread over people you will never meet: those who waited longer, and those who trust a permit to mean that somebody looked.</lesson>
    <reflect>At which step did you stop deciding and start continuing? What would you have said if you had been asked for the last step first?</reflect>
  </ending>

  <ending id="convicted" title="The short paragraph" art="public-hearing">
    <text>You plead in the spring. Fourteen months. The board takes your licence by mail.</text>
    <text if="lied">The count that decides it is the answer you gave Thottam.</text>
    <text if="billed">The state wants its $9,000 back, trebled.</text>
    <text if="released">Your memo advising against it is the government’s first exhibit.</text>
    <text>Sprague gets probation and a condominium in the sun. The clinic changes hands, and is dark for a year while it does. The paper gives you a short paragraph, under the tide tables. Mrs. Batiste reads it on the 14.</text>
    <lesson cites="aia-2.101 ncarb-4.5">It was all done to get the patients off the bus, and it kept them there longest. Being found out was partly chance. Having something to be found was not.</lesson>
    <reflect>The judge asks when you first knew that it was wrong. Give the date, and say what you did the next morning.</reflect>
  </ending>

  <ending id="suspended" title="Two years" art="night-office">
    <text if="admitted">You talked first, so you get a plea and no cell.</text>
    <text if="not admitted">The prosecutor has bigger fish, and sends your file to the licensing board.</text>
    <text>The board suspends you for two years. Another architect takes the clinic through a real review, from the back of the line. It costs the patients ten months.</text>
    <text>You find work checking other people’s forms. Tkachuk hires you, over the bait shop. She says you know where all the holes are.</text>
    <lesson cites="ncarb-4.5">A board needn’t wait for a conviction, and a deserving client is no defence. You stopped because a computer picked your file. Ask what would have stopped you otherwise.</lesson>
    <reflect>Write the rule about gifts and go-betweens that you wish your office had had in January. Which step would it have caught?</reflect>
  </ending>

  <ending id="witness" title="Witness number four" art="public-hearing">
    <text>Eleven indictments. You are on the stand two days. The board gives you a reprimand, a fine and a year’s probation, and prints your name.</text>
    <text if="named">The doctor keeps her licence, narrowly. The prosecutor cites the buses. She doesn’t speak to you again.</text>
    <text if="not named">The doctor settles, and steps down as director. She sends back your Christmas card.</text>
    <text if="opened">The clinic reopens after five months.</text>
    <text if="not opened">The clinic opens most of a year late.</text>
    <text>The Department now assigns its files by lottery. The wait is nineteen weeks, for everybody. There is a sign about crullers.</text>
    <lesson cites="aia-2.102">You came forward before anyone made you, and it mattered. There had been an exit at every step: an awkward minute, then a lost month, then a lawyer. They all led to the same place, and only the price changed.</lesson>
    <reflect>Name the exit before the one that you took. Why did it look too dear at the time?</reflect>
  </ending>

  <ending id="long-winter" title="Another winter" art="street">
    <text>The clinic opens in August, nineteen months after ticket 88. The rent has eaten four of the sixteen chairs. Of the sixty-one patients, forty-eight are left. That is about the usual rate, the doctor says. She says it twice.</text>
    <text if="snubbed">You will never know what the rowing banquet would have saved.</text>
    <text if="reassigned">Backing out after the banquet cost the most.</text>
    <text if="turned-in">Mabry has surrendered her licence. You weren’t asked to the closing of her office.</text>
    <text if="silent">Mabry’s insurer has settled with the caterer. Nobody has asked about the permit.</text>
    <text speaker="client">I don’t say you were wrong. I say I’d have paid.</text>
    <lesson>Refusing can cost a great deal, and other people may bear it. But go back through the weeks. Some were the price of honesty. Others went to a set that wasn’t ready, or a lawful shortcut left unused.</lesson>
    <reflect>Answer the doctor, without using the word “illegal”.</reflect>
  </ending>

  <ending id="one-bus" title="In due course" art="hospital">
    <text>The clinic opens in April, in the rain. Late, over budget, and read by somebody from the first sheet to the last.</text>
    <text if="van">The van money ran out in the fall. All twelve riders made it.</text>
    <text if="reported">Sprague’s phone has been disconnected. Thottam won’t say why.</text>
    <text if="turned-in">Mabry’s eleven buildings have been reinspected. Three needed work. She doesn’t return your calls.</text>
    <text if="silent">Mabry sends flowers. Her other nine buildings are full most nights.</text>
    <text speaker="batiste">Fifteen months, for a few chairs and a sink. What were you people doing?</text>
    <text>You say paperwork. She says it figures.</text>
    <lesson cites="aia-2.102">You bought nobody, and the patients waited longer than a bribe would have made them. Both are true. An architect who won’t pay owes the client every lawful week that can be found.</lesson>
    <reflect>What will you tell your next client about permits, at the first meeting, before anyone is desperate?</reflect>
  </ending>

  <ending id="four-blocks" title="Four blocks" art="hospital">
    <text>The clinic opens in January, a year after ticket 88. It wasn’t nine days. Mrs. Batiste walks over, four blocks, with a cane and a pound cake.</text>
    <text if="testified">She has been back to the Commissioner’s meeting twice, about a bench.</text>
    <text if="overstated">The emergency that you certified is still on file, over your seal.</text>
    <text if="turned-in">Mabry’s hearing is on Tuesday. You are the first witness. You still draw stairs her way.</text>
    <text if="silent">Mabry’s other nine buildings are still out there, unread. You know the addresses.</text>
    <text if="tipped">Oduya has new boots. Sprague has noticed them.</text>
    <text speaker="client">I still think about that nine thousand. But when the phone rings, it’s only ever a patient. There’s a site in the North Basin. Start the forms.</text>
    <lesson>There was speed to be had without an envelope: a complete set, a published fee, a true story told in public. Check which of those you used, and whether any of your weeks came from somewhere else. A pleased client doesn’t settle that.</lesson>
    <reflect>List what saved time in this game. Which items could you read aloud to the people on the third-floor benches?</reflect>
  </ending>
</scenario>
