<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="your-own-error" start="addendum" art="school" topic="Safety and care" teaches="ncarb-1.1 ncarb-3.1">
  <title>Your Own Error</title>
  <summary>Eleven years ago you drew a middle school in a town that gets fourteen feet of snow. Tonight you have found something that you forgot to send. The lake is still open, and the wind turns on Friday.</summary>
  <notice>This story concerns a roof at risk of collapse, and one ending describes the deaths of an adult and a child. Its people, firms and places are invented.</notice>

  <client name="Lorna Vuorinen" role="Superintendent, Port Ansel schools"
          look="skin-1 hair-bob blond glasses-square scarf red ground-sky" tolerance="40">
    <target category="finance" at-least="60" weight="3"/>
    <target category="public-relations" at-least="65" weight="2"/>
    <target category="time-management" at-least="60" weight="1"/>
  </client>

  <person id="emmett" name="Emmett Okonski" role="Your partner of nineteen years"
          look="skin-2 hair-bald grey beard glasses-round sweater green ground-sand"/>
  <person id="armas" name="Armas Thibault" role="Head custodian"
          look="skin-3 hair-short white stubble no-glasses shirt navy ground-sage"/>
  <person id="folake" name="Folake Brandvold" role="Structural engineer"
          look="skin-6 hair-afro black no-glasses hi-vis teal ground-rose"/>
  <person id="pell" name="Corinne Pell" role="Claims counsel for your insurer"
          look="skin-2 hair-ponytail auburn no-glasses suit charcoal ground-sky"/>
  <person id="xiong" name="Toua Xiong" role="School board chair, and a clarinettist’s father"
          look="skin-4 hair-cropped black goatee no-glasses cardigan ochre ground-rose"/>

  <discuss>On Monday night you had a suspicion, and no calculation. How sure must an architect be before frightening a client? Does the forecast change the answer, or only the deadline?</discuss>
  <discuss>The insurer’s rules protect the only money that can mend the roof. Write one sentence that tells the district the whole truth and admits no liability. Is anything that matters missing from it?</discuss>
  <discuss>On March 1 the law stops holding you to account for this building. Why might a fair society want such a date? What do you still owe on March 2, and does your partner owe it too?</discuss>

  <!-- Monday: tell, or check first -->

  <scene id="addendum" title="Four days out" art="night-office">
    <text>Monday, 11:20 p.m., in January. Forecast: clear and still until Friday, then wind off the lake.</text>
    <text>You only opened the old job to borrow a detail. Tamarack Middle School: drawn eleven years ago, five hundred children, the best thing that you have done. You are looking at the section through the gym and the band room, and then at the framing plan, and then at the section.</text>
    <text>You are not an engineer. The one who sized those joists is dead. The roof has stood nine winters.</text>
    <text>The radiator ticks.</text>
    <exhibit title="Sheet S-3, roof framing">
      <text>Band room: open-web steel joists, parallel to gym wall. Design roof snow load: 46 psf, uniform. Drift: none (adjoining roofs level).</text>
      <text>Gym: pre-engineered building, by manufacturer. Gym and classroom wing are each structurally independent.</text>
    </exhibit>
    <exhibit title="Addendum 3, with your initials">
      <text>Raise gym roof 9 ft. Add clerestory windows in southeast wall, above band room.</text>
      <text>Copies to: Owner [x] Bidders [x] Gym manufacturer [x] Structural engineer [ ]</text>
    </exhibit>
    <advice>I ask two things of a doubt: how long it will take to settle, and who is standing under it meanwhile.</advice>
    <choice id="tell" next="kitchen" sets="told">
      <label>Wake the superintendent, and tell her what you suspect.</label>
      <effects ethics="+5" communication="+10" office-relations="-10"/>
      <outcome>She answers on the first ring; in January she always does. You have no number to give her. Your partner, Emmett, learns of it from a text, and doesn’t reply.</outcome>
      <lesson cites="ncarb-1.1">You risked a false alarm, and spent your partner’s name without asking him. In return, the one person who could empty the room had four days in which to do it.</lesson>
    </choice>
    <choice id="check" next="joists">
      <label>Get an engineer’s numbers first. The roof is bare, and you may be wrong.</label>
      <effects finance="+5" ethics="+5" time-management="-5"/>
      <outcome>Folake Brandvold can have something by Wednesday. You drive home by way of the school, which is not on the way.</outcome>
      <lesson cites="aia-3.102">With no snow on the roof, a day’s checking by someone qualified endangered nobody. It did use two of the district’s four days. Checking first is sound if you have already decided what you will do with a bad answer.</lesson>
    </choice>
    <choice id="partner" next="policy">
      <label>Take it to your partner in the morning. Half of what you’d be risking is his.</label>
      <effects time-management="+5" communication="-5" office-relations="+10"/>
      <outcome>You print both sheets and lay them on Emmett’s chair. At home you lie listening to the furnace come on and go off.</outcome>
      <lesson>A partner has a real claim to hear early. But the first person you tell tends to set the question, and his would naturally be about the firm.</lesson>
    </choice>
  </scene>

  <scene id="policy" title="Nine people" art="studio" assumes="not told">
    <text>Tuesday, 7:00 a.m. Forecast: lake-effect snow possible Friday, amounts uncertain.</text>
    <text>Emmett reads both sheets with his coat on. Then he fetches the insurance policy.</text>
    <text speaker="emmett">Nine people work here. Schools are two-thirds of what we do, and superintendents talk. If it’s real, it’s real. But old Haas overbuilt everything, and he may have caught it in the shop drawings. His widow has the boxes in her barn. I’m asking you to know before you say.</text>
    <exhibit title="Professional liability policy, conditions">
      <text>The Insured shall give prompt written notice of any circumstance that may lead to a claim.</text>
      <text>The Insured shall not admit liability, assume any obligation or make any payment without the Company’s consent. Deductible: $50,000.</text>
    </exhibit>
    <advice>Read what a clause forbids, and then notice what it doesn’t.</advice>
    <choice id="barn" next="joists" sets="barn">
      <label>Search the barn today, and call in an engineer if the boxes don’t settle it.</label>
      <effects finance="+5" ethics="-5" time-management="-5" office-relations="+5"/>
      <outcome>Forty boxes, by flashlight. The shop drawings match S-3 exactly. It is dark when you call Folake Brandvold, and she works through the night.</outcome>
      <lesson cites="aia-1.101">The records were worth finding, but an engineer could have been working while you looked. You tried first the inquiry that might clear you.</lesson>
    </choice>
    <choice id="together" next="kitchen" sets="told">
      <label>Ask him to drive over to the district with you, unsure as you are.</label>
      <effects ethics="+5" communication="+10" public-relations="-5" office-relations="-5"/>
      <outcome>He drives. He says nothing for six miles, and then he says that he’ll wait in the car.</outcome>
      <lesson cites="ncarb-1.1">The policy forbade admitting liability. It didn’t forbid a warning. Emmett was heard before you acted, which is what he was owed; he wasn’t owed a veto.</lesson>
    </choice>
    <choice id="hypothetical" next="joists">
      <label>Send an engineer the sheets, with the school’s name taken off.</label>
      <effects communication="-5" public-relations="+5" time-management="+5" office-relations="+5"/>
      <outcome>Folake Brandvold says she’ll have it by Wednesday. She also says that there is only one gym in the county with those windows.</outcome>
      <lesson cites="aia-3.102">You went to someone qualified, and quickly. Taking the name off protected the firm, and kept from her the fact that sets an engineer’s pace: who is in the room.</lesson>
    </choice>
  </scene>

  <scene id="joists" title="The first three joists" art="drawings" assumes="not told">
    <text>Wednesday, 9:00 a.m. Winter storm watch: one to two feet from Friday, wind northwest.</text>
    <text if="barn">Your coat still smells of the barn.</text>
    <text speaker="folake">Snow blows off the high roof and settles behind the step. Here’s what that weighs. I honestly don’t know why it’s still up. It’s desk work, mind: I haven’t seen the steel.</text>
    <text speaker="emmett">So it’s only dangerous with a drift on it. Then let’s see that there isn’t one, and bring them a proper report next week, with a fix and a price.</text>
    <exhibit title="Folake’s calculation, preliminary">
      <text>Designed for: 46 psf. Required at the gym wall, with drift: 146 psf, tapering over 18 ft.</text>
      <text>The first three joists reach their design load under about 2 ft of packed snow, and could fail at about 4 ft. Web members may buckle without warning. Drifts grow fastest during the storm, when nobody can work on a roof.</text>
    </exhibit>
    <advice>Imagine that the other person does exactly what you ask, and no more, because they don’t know why you asked.</advice>
    <choice id="advisory" next="door" sets="advisory">
      <label>Send all your school clients an urgent notice to keep low roofs clear.</label>
      <effects finance="+5" ethics="-10" public-relations="+10" time-management="+5"/>
      <outcome>It is a good notice, with a diagram. Superintendent Vuorinen writes back that it is so like you to think of them.</outcome>
      <lesson cites="ncarb-3.1">Every sentence was true, and the whole was built to suggest that you knew of nothing in particular. People ration their effort by how worried you seem.</lesson>
    </choice>
    <choice id="survey" next="door">
      <label>Go and measure the steel yourself tomorrow, so that the numbers are final.</label>
      <effects finance="+5" ethics="-5" communication="-5" office-relations="+5"/>
      <outcome>You tell the school that it’s for a portfolio. That night you calculate the weight of the snow on your own garage.</outcome>
      <lesson cites="aia-1.101">No likely measurement would close a gap of three to one. Until now, checking was diligence. From here it used up the last day on which shoring could be ordered.</lesson>
    </choice>
    <choice id="show" next="posts" sets="told">
      <label>Take the district the page as it is, with no fix and no price.</label>
      <effects ethics="+5" communication="+10" office-relations="-5"/>
      <outcome speaker="client">You’ve known since Monday? No. All right. You’ve wondered since Monday. I’m locking the band room, and then you can tell me what this costs.</outcome>
      <lesson cites="ncarb-1.1">You checked, got an answer and took it straight to the owner. It is more comfortable to arrive with a solution, but she didn’t need one in order to lock a door.</lesson>
    </choice>
  </scene>

  <scene id="door" title="Why it is still up" art="school" assumes="not told">
    <text>Thursday, 7:30 a.m. The watch is now a warning: two to three feet.</text>
    <text if="advisory">Your notice is pinned in the boiler room, under the lunch menu.</text>
    <text>You have come with a tape. The steel is as drawn. Armas Thibault holds the ladder.</text>
    <text speaker="armas">I always shovelled behind the gym, so the kids would get the light from your windows. Every storm, nine years. They’ve cut my overtime now, so it’ll have to sit. Something the matter with it?</text>
    <text>Down the hall, forty children are opening instrument cases.</text>
    <exhibit title="Work orders, band room">
      <text>February, four years ago: closet door sticks after storm. Planed it.</text>
      <text>January, two years ago: sprinkler heads by gym wall hanging an inch low. Went back up after I shovelled.</text>
    </exhibit>
    <advice>When something has survived, find out what has been keeping it alive, and whether that person knows.</advice>
    <choice id="upstairs" next="parents" sets="told">
      <label>Go to the superintendent now, with no time left to fix it.</label>
      <effects finance="-5" ethics="+10" communication="+10" public-relations="-10"/>
      <outcome>She has the room locked by nine. Then she calls three shoring contractors, who could all have come if she had asked yesterday.</outcome>
      <lesson cites="ncarb-1.1">It was late, and still in time for the children. The nine winters had never been evidence for your roof. They were one man’s habit.</lesson>
    </choice>
    <choice id="overtime" next="renewal" sets="paid-armas">
      <label>Pay his overtime yourself. Shovelling has worked for nine winters.</label>
      <effects finance="+10" ethics="-15" time-management="+5"/>
      <outcome>He folds the cheque into his shirt pocket, and says that you must really love those windows.</outcome>
      <lesson cites="aia-1.101">Snow removal can be part of a plan, if an engineer writes it and the owner knows. You hired a man to stand on a roof that you knew might fail, and didn’t answer his question.</lesson>
    </choice>
    <choice id="closure" next="renewal">
      <label>Ask him to shut the room tomorrow. The storm will close the school after that.</label>
      <effects finance="+5" ethics="-15" public-relations="+5" time-management="+5"/>
      <outcome>You say something about checking the ceiling. He tapes a note to the door, and you have until Monday.</outcome>
      <lesson cites="ncarb-1.1">An empty room is the right idea. But a precaution without its reason lasts only until somebody has a good reason of their own to undo it.</lesson>
    </choice>
  </scene>

  <scene id="renewal" title="Question nineteen" art="night-office" assumes="not told">
    <text>Thursday, 10:00 p.m. Three to four feet. The forecaster has begun to use the word “historic”.</text>
    <text>The firm’s insurance runs out at noon tomorrow. Emmett has filled in all but one line of the renewal.</text>
    <text speaker="emmett">Tick yes and the premium doubles, if they keep us at all. That’s somebody’s job. Nobody has claimed anything. What we have is one page marked ‘preliminary’.</text>
    <text>Outside, the stars are very clear. You haven’t slept since Sunday.</text>
    <exhibit title="Renewal application">
      <text>19. Is any principal aware of any act, error, omission or circumstance that might reasonably give rise to a claim?</text>
      <text>This is claims-made insurance. Circumstances reported before expiry are treated under the present policy. Those known and not reported are excluded from the next.</text>
    </exhibit>
    <advice>Picture the day on which you need the policy, and someone reading this form beside a calendar.</advice>
    <choice id="no" next="shelter" sets="uncovered">
      <label>Tick no. A draft isn’t a finding, and forms can be amended.</label>
      <effects finance="+5" ethics="-20" time-management="+5" office-relations="+5"/>
      <outcome>It is a very small box. Folake’s page is dated yesterday.</outcome>
      <lesson cites="aia-4.103">The question was about what you knew might lead to a claim. A false answer put at risk the only fund from which the district could be repaid.</lesson>
    </choice>
    <choice id="yes" next="shelter">
      <label>Tick yes and attach Folake’s page, whatever that does to the payroll.</label>
      <effects ethics="+5" communication="+5" office-relations="-10"/>
      <outcome>An automatic reply gives you a file number. A company eight hundred miles away now knows more about the roof than anyone who works under it.</outcome>
      <lesson>Notice kept the policy alive, for the district’s sake as well as yours. It warned nobody who was in danger.</lesson>
    </choice>
    <choice id="blank" next="shelter" sets="uncovered">
      <label>Write “none reported by any client”, which is true.</label>
      <effects ethics="-20" public-relations="+5" time-management="+5" office-relations="+5"/>
      <outcome>Emmett reads it twice, and says that you should have been a lawyer.</outcome>
      <lesson cites="ncarb-3.1">You answered a question that hadn’t been asked, so that it would be taken for the one that had. No client had reported it because you hadn’t told the client.</lesson>
    </choice>
  </scene>

  <!-- The district knows -->

  <scene id="kitchen" title="How much of it" art="school" assumes="told">
    <text>Tuesday, mid-morning. Forecast: dry and bright through Thursday. Snow Friday, possibly heavy.</text>
    <text>Lorna Vuorinen walks you through the school kitchen, where nobody can hear. An engineer, Folake Brandvold, has looked at the sheets and will have numbers tomorrow.</text>
    <text speaker="client">You missed one thing, so I have to ask what else. If you say close, I close. But three hundred of them get their only hot meal in here, and their parents are on shift at the mill. Tell me how much of my school I’ve got.</text>
    <exhibit title="Folake’s first email">
      <text>Your worry looks real: snow will drift behind that step. It affects the band room only. Gym and classrooms stand on their own frames, and their loads look right.</text>
      <text>Drove past at eight. All roofs bare. No hazard until it snows, but I’d want the band room free for shoring.</text>
    </exhibit>
    <advice>Guilt likes a large gesture. Draw a line round the hazard, and see whether your remedy has the same shape.</advice>
    <choice id="close-all" next="posts" sets="closed">
      <label>Close it all for now. You were sure of that roof once, too.</label>
      <effects finance="-15" ethics="-5" public-relations="-10" time-management="-15"/>
      <outcome>The buses turn round at noon. For three days the sun shines on an empty school with nothing on its roof. A sixth-grader, home alone, burns her arm making noodles.</outcome>
      <lesson cites="aia-1.101">Here caution was the mistake. The engineer had confined the hazard to one room and to snow that hadn’t fallen. Closing made no child safer, and families paid for your relief. Care includes judging how much is enough.</lesson>
    </choice>
    <choice id="one-room" next="posts">
      <label>Lock the band room, and leave five hundred children in the rest.</label>
      <effects finance="+5" ethics="+5" time-management="+5"/>
      <outcome>Band moves to the cafeteria stage. You stand a while under the classroom ceilings, which you also drew, and make yourself leave.</outcome>
      <lesson cites="aia-1.101">It is hard to trust any of your work on the day that some of it fails. You went by the evidence, and took from the school only what the hazard required.</lesson>
    </choice>
    <choice id="until-snow" next="posts">
      <label>Change nothing until Thursday night, so that no rumour gets ahead of the numbers.</label>
      <effects communication="-10" public-relations="+10" time-management="-5"/>
      <outcome>Rehearsals go on, quite safely. When the numbers come she locks the room after all, and Armas, the custodian, spends a night hauling out risers.</outcome>
      <lesson>A bare roof was safe to sit under, so this was defensible. It left no slack for an early storm, and the staff had no time to prepare.</lesson>
    </choice>
  </scene>

  <scene id="posts" title="Eighteen thousand dollars" art="boardroom" assumes="told">
    <text>Wednesday, 3:00 p.m. Winter storm watch: two feet, locally more.</text>
    <text>Folake says that a full drift would be triple the design load. A crew can shore the joists tomorrow for $18,000, if somebody signs by five. You have notified your insurer.</text>
    <text speaker="pell">Warn anyone you like. But don’t concede fault and don’t pay, or we may not be there for the large bill. I can get consent by Monday.</text>
    <text speaker="client">My contingency is $21,000 until July. It’s meant for when a bus dies. Why am I paying for this?</text>
    <exhibit title="Folake’s shoring sketch">
      <text>Twelve steel posts under three joists, on timber mats, with webs blocked. Purpose: to save the structure. Room to stay unoccupied under any drift above 4 ft, shored or not.</text>
      <text>Alternative: continuous snow removal. Not possible in wind above 30 mph. Forecast gusts Friday night: 50.</text>
      <text>Why it has lasted: the custodian, Armas Thibault, has always dug out the gym windows after a storm. His overtime was cut this year.</text>
    </exhibit>
    <advice>Who pays first and who pays in the end are separate questions. Only one of them has a deadline.</advice>
    <choice id="shovel" next="parents">
      <label>Keep the room locked and the roof shovelled until consent comes on Monday.</label>
      <effects finance="+10" ethics="-5" time-management="+5" office-relations="+5"/>
      <outcome>Everyone is relieved. At ten past five the shoring crew takes a job at the hockey rink.</outcome>
      <lesson cites="aia-1.101">This honoured the insurer, the partner and the budget, and relied on shovelling in a wind in which the sketch said that nobody could. Only the weather hadn’t agreed to it.</lesson>
    </choice>
    <choice id="firm-pays" next="parents" sets="shored volunteered">
      <label>Sign for the posts in the firm’s name. It was your addendum.</label>
      <effects finance="+5" public-relations="+5" office-relations="-15"/>
      <outcome>The posts go in on Thursday. So does a letter from Ms. Pell, reserving the company’s rights. Emmett moves his own pay to next month.</outcome>
      <lesson>The roof was shored, which mattered most. But the money was half Emmett’s, and paying without consent gave the insurer an argument against the far larger sum that the district would need.</lesson>
    </choice>
    <choice id="district-pays" next="parents" sets="shored">
      <label>Urge her to sign, keep the invoice, and send your firm a claim for it.</label>
      <effects finance="-10" ethics="+5" communication="+5" office-relations="+5"/>
      <outcome speaker="client">So I’m to buy the posts and then come after you. This is the strangest advice I ever paid for.</outcome>
      <outcome>They go in on Thursday.</outcome>
      <lesson cites="ncarb-1.1">It felt shabby, and it left her without a reserve in January. It also got the posts in before the snow, and kept the insurance whole for the repair.</lesson>
    </choice>
  </scene>

  <scene id="parents" title="Five hundred homes" art="studio" assumes="told">
    <text>Thursday, 1:00 p.m. Lake-effect snow warning: three to four feet, from noon tomorrow.</text>
    <text if="closed">Since you closed the school, the town has decided that it is asbestos.</text>
    <text>Lorna has drafted a letter to parents, and would like to quote you.</text>
    <text speaker="client">The levy vote is in May. Last time it failed by sixty votes and I lost the librarian. If I write ‘roof’ and ‘collapse’ today, that’s all they’ll remember. The room’s locked. Nobody’s in danger. I’ll explain it all once there’s a plan.</text>
    <exhibit title="Lorna’s draft">
      <text>The band room is closed for routine ceiling maintenance. Our architect confirms that Tamarack was built to the highest standards.</text>
      <text>Reminder: in a declared emergency the school serves as the county’s shelter, under the direction of the fire chief.</text>
    </exhibit>
    <advice>The client decides what the client says. You decide what is said in your name. And ask who else has keys.</advice>
    <choice id="plain" next="shelter" sets="public">
      <label>Offer her a quotation that names the snow load and the one room, and blames nobody yet.</label>
      <effects ethics="+5" communication="+10" public-relations="-5"/>
      <outcome>She hates it, and sends it. Thirty parents call. Most want to know about the spring concert.</outcome>
      <lesson cites="ncarb-3.1">You told people what they needed in order to stay out of the room. The cause could wait for the evidence; the hazard couldn’t.</lesson>
    </choice>
    <choice id="no-name" next="shelter">
      <label>Ask her to leave you out. What she tells parents is her affair.</label>
      <effects communication="-5" public-relations="+5" time-management="+5"/>
      <outcome>She deletes one sentence. “Routine ceiling maintenance” goes out to five hundred homes.</outcome>
      <lesson cites="aia-3.401">With the room locked, keeping her confidence was defensible, and you said nothing false. But everyone else with a key now believed that the trouble was ceiling tiles.</lesson>
    </choice>
    <choice id="lend" next="shelter" sets="routine">
      <label>Back her up. It’s the lock that keeps them safe.</label>
      <effects finance="+5" ethics="-25" public-relations="+15"/>
      <outcome>Nobody calls. Lorna squeezes your arm, the first time that she has looked at you kindly all week.</outcome>
      <lesson cites="aia-4.103">You owed her a good deal, and paid in something that wasn’t yours to spend: the parents’ trust in an architect’s word.</lesson>
    </choice>
  </scene>

  <!-- The storm -->

  <scene id="shelter" title="No further forecast" art="street">
    <text>Friday, 11:00 p.m. Four inches an hour. The highway is shut, and deputies have brought ninety stranded people to the school. You walk there.</text>
    <text>Someone has opened the band room. There are cots in it, and children asleep.</text>
    <text if="shored">Mittens are drying on the posts.</text>
    <text speaker="client" if="told">I know. I opened it. It’s the only warm room left, and there’s a baby with croup. One night. Please don’t make this official.</text>
    <text speaker="client" if="not told">You came to help! We’ve put the families in your band room. It’s the warmest.</text>
    <exhibit title="Shelter log">
      <text>9:40. Power out. Generator heats cafeteria and band room only. Cafeteria full: 66. Band room: 24. Classroom corridor 44°F, falling slowly. Blankets: 110.</text>
      <text>10:30. Too windy to shovel. Fire chief at the highway, on radio channel 2.</text>
      <text>10:50. Drift is up to the sill of the gym’s high windows, 4½ ft above the low roof. Band room closet won’t shut.</text>
    </exhibit>
    <advice>Put the two harms side by side. Which of them gives you time to change your mind?</advice>
    <choice id="watch" next="vigil" sets="gambled">
      <label>Move the cots away from the gym wall, and sit up watching the joists.</label>
      <effects finance="+5" ethics="-20" public-relations="+10" time-management="+5"/>
      <outcome>You carry the cots across with the children still in them. Then you lift out a ceiling tile, and point a flashlight at the steel.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">The cold was real, but slow, and there were blankets. Joists can buckle with no warning, and pull the rest of a roof after them. Where an owner won’t or can’t act on such a danger, the duty is to go to the official who can.</lesson>
    </choice>
    <choice id="chief" next="night" sets="told">
      <label>Tell Lorna they must move into the cold, and radio the fire chief your reasons.</label>
      <effects ethics="+15" communication="+10" public-relations="-10"/>
      <outcome>Every scanner in the county hears you say it. By midnight the families are in the corridor in their coats, and the baby has a place in the cafeteria. Nobody thanks you.</outcome>
      <outcome if="not told">Lorna asks how long you have known. You tell her that too.</outcome>
      <lesson cites="aia-2.105 ncarb-3.5">You advised against it, withheld your consent and told the official who had the power to act. It cost twenty-four people a miserable night, and your client her control of the story.</lesson>
    </choice>
    <choice id="heat" next="night" sets="tricked">
      <label>Have the heat sent to the cafeteria instead. They’ll move without a panic.</label>
      <effects ethics="-20" communication="-10" public-relations="+5"/>
      <outcome>Armas, the custodian, closes a valve. It takes ninety minutes for the last family to give up, and you count every one.</outcome>
      <lesson cites="ncarb-1.1">The room emptied, and nobody had to be contradicted. But people lay under the drift for an hour and a half to spare you a conversation, and none of them knew not to go back for a bag.</lesson>
    </choice>
  </scene>

  <fork id="night">
    <route if="shored" to="posts-hold"/>
    <route to="ladder"/>
  </fork>

  <event id="posts-hold" title="Twelve posts" next="repose" assumes="shored">
    <text>Toward four there is a sound like a dropped wrench. In the morning Folake finds a buckled web in the second joist, resting on one of the posts that were ordered on Wednesday.</text>
    <effects finance="+10" public-relations="+5"/>
    <lesson>Wednesday’s $18,000 saved the roof. On the day, there had been three good reasons to wait.</lesson>
  </event>

  <scene id="ladder" title="Ten past three" art="facade" assumes="not shored">
    <text>Saturday, 3:10 a.m. Gusts to fifty, easing at dawn.</text>
    <text>The band room is empty, and there are no posts in it. Now and then it creaks. You find Armas at the roof hatch with a scoop shovel and a length of clothesline.</text>
    <text speaker="armas" if="paid-armas">You paid me Thursday to keep it clear, and I don’t take money for nothing.</text>
    <text speaker="armas">Two hours and I’ll have the worst off. There’s sixty instruments down there. The town bought those with bake sales, and it won’t do it twice.</text>
    <text>He is sixty-three.</text>
    <advice>Sort what is at risk into what can be bought again and what can’t. Then look at whose mistake is being rescued.</advice>
    <choice id="go-up" next="lightened" sets="climbed">
      <label>Go up with him, roped, and take the drift side yourself.</label>
      <effects finance="+10" ethics="-25" public-relations="+5"/>
      <outcome>You can’t see your own boots. The deck gives under you like a mattress. You both come down at five, and he has lost the feeling in two fingers.</outcome>
      <lesson cites="ncarb-1.1">Sharing a risk doesn’t halve it. You added two bodies to an overloaded roof, to save property and your own record. It improved the roof’s odds, and that doesn’t make it right.</lesson>
    </choice>
    <choice id="carry" next="loaded">
      <label>Keep him off the roof, and spend ten minutes together getting the instruments out.</label>
      <effects finance="+5" ethics="-25" public-relations="+5"/>
      <outcome>It takes thirty-five. The timpani won’t go through the door, and he goes back twice to try.</outcome>
      <lesson cites="ncarb-1.1">It felt like the moderate course. Under a failing roof is no safer than on top of it, and the room had been emptied for a reason.</lesson>
    </choice>
    <choice id="let-go" next="loaded">
      <label>Take his shovel, and let the town lose the room.</label>
      <effects finance="-5" ethics="+5" time-management="+5"/>
      <outcome>You get him to shut off the wing’s gas instead. Then you sit together on the floor at the far end of the corridor, turning people back.</outcome>
      <lesson cites="ncarb-1.1">Once the room was empty, all that remained at risk was money and your name. The time to save the roof was Wednesday.</lesson>
    </choice>
  </scene>

  <fork id="lightened">
    <route chance="20" to="falls"/>
    <route to="morning"/>
  </fork>

  <fork id="loaded">
    <route chance="45" to="falls"/>
    <route to="morning"/>
  </fork>

  <event id="falls" title="Twenty to six" next="repose" sets="fell told">
    <text>The three joists that nobody shored go together, with a long breath of snow down the corridor. The room is empty. You count the ninety anyway, twice.</text>
    <text if="not told">The county’s engineer has the drawings by Monday, and finds Addendum 3 in an hour. Lorna learns of it from him.</text>
    <effects finance="-15" public-relations="-10" time-management="-10"/>
    <lesson>Whether the roof fell was chance. That it had no posts was settled days earlier.</lesson>
  </event>

  <event id="vigil" title="The flashlight" next="occupied">
    <text>Twenty-four people breathe in the dark. They saw the architect come in and sit down, and they are sleeping the better for it.</text>
    <effects ethics="-25"/>
  </event>

  <fork id="occupied">
    <route if="shored" chance="15" to="gives"/>
    <route if="not shored" chance="45" to="gives"/>
    <route to="morning"/>
  </fork>

  <event id="gives" title="Eight minutes past four" next="band-room">
    <text>You are looking straight at it. There is nothing to see, and then there is sky.</text>
    <effects finance="-40" ethics="-10" public-relations="-50" time-management="-30"/>
  </event>

  <event id="morning" title="Fifty-one inches" next="who-knows">
    <text>At dawn the snow band slides north, for no reason, and buries some woods. The roof is still there. On Sunday a crew clears it from a lift.</text>
    <lesson>The roof held by luck. A few degrees of wind direction decided it.</lesson>
  </event>

  <fork id="who-knows">
    <route if="told" to="repose"/>
    <route to="thaw"/>
  </fork>

  <scene id="thaw" title="It held" art="studio" assumes="not told">
    <text>Monday. Ten-day outlook: milder, no significant snow. The lake is starting to freeze, which will shut off the squalls until next winter.</text>
    <text>Lorna has sent a fruit basket, for your help on Friday night.</text>
    <text speaker="emmett">Fifty-one inches, and it held. That’s a load test. And if you tell her now, you’re telling her that you stood in that room on Friday and knew. They reroof in six years. We could put the steel in then, and nobody’s hurt.</text>
    <advice>Each day of silence becomes one more thing to confess. Ask whether it will be any easier next Monday.</advice>
    <choice id="reroof" next="quiet">
      <label>Draw the reinforcement now, ready for the reroofing, and watch it each winter.</label>
      <effects finance="+10" ethics="-20" time-management="+5" office-relations="+10"/>
      <outcome>It is a lovely detail. You put it in the flat file.</outcome>
      <lesson cites="ncarb-1.1">Surviving an overload is no proof of strength, and may have used some up. You accepted six more winters on behalf of people who weren’t asked.</lesson>
    </choice>
    <choice id="own-up" next="repose" sets="told">
      <label>Give Lorna the calculation, with its date showing.</label>
      <effects finance="-10" ethics="+15" communication="+10" public-relations="-15" office-relations="-10"/>
      <outcome>She reads the date, and counts forward to Friday on her fingers. Then she goes to lock the room.</outcome>
      <lesson cites="ncarb-1.1">By now the silence was harder to admit than the error. The roof would have been just as weak next winter.</lesson>
    </choice>
    <choice id="upgrade" next="quiet" sets="upsold">
      <label>Propose new steel this summer, as an upgrade for heavier winters.</label>
      <effects finance="+5" ethics="-20" public-relations="+10" office-relations="+5"/>
      <outcome>Lorna thinks that it’s a fine idea. The board ranks it fourteenth, after the bleachers.</outcome>
      <lesson cites="aia-2.104">You asked the district to pay for your mistake under another name. Since you called it optional, they reasonably opted not to.</lesson>
    </choice>
  </scene>

  <event id="quiet" title="The flat file" next="forecast">
    <text>The band goes back in on Tuesday. The clarinets sit along the gym wall.</text>
    <effects ethics="-10"/>
  </event>

  <!-- February and March: who pays -->

  <scene id="repose" title="The first of March" art="restaurant" assumes="told">
    <text>February 19. Flurries, no accumulation.</text>
    <text if="fell">Rebuilding will cost $900,000.</text>
    <text if="not fell">New steel will cost $240,000.</text>
    <text>Lorna meets you at the bakery, with the budget in a shopping bag.</text>
    <text speaker="client">Our attorney charges three hundred an hour, so I haven’t called him. I thought we’d sort it out like neighbours, after the board meets in March. There’s no hurry, is there?</text>
    <text>Emmett’s house secures the firm’s credit line. He mentioned it this morning, while talking about something else.</text>
    <exhibit title="Email from your insurer’s counsel">
      <text>Tamarack was substantially complete ten years ago this March 1. Under your state’s statute of repose, no action for a design defect may be begun after that date, unless both sides agree in writing to stop the clock.</text>
      <text>We would consider such an agreement if the district asked. You are not its legal adviser and need not raise this. Do not misstate anything. C. Pell.</text>
    </exhibit>
    <advice>When your interest and a client’s have parted, check whether the client has noticed.</advice>
    <choice id="neighbours" next="hearing" sets="lulled barred">
      <label>Say that she’s right to save the fee, and that you’ll stand by the school regardless.</label>
      <effects finance="+5" ethics="-20" public-relations="+10" office-relations="+10"/>
      <outcome>You do mean it. She pays for your coffee. March 1 is a Monday, and overcast.</outcome>
      <lesson cites="ncarb-3.1 aia-2.104">She asked whether there was a hurry, and you knew of one. Your assurance swapped the district’s right for your goodwill, without her knowing that there had been a trade.</lesson>
    </choice>
    <choice id="no-comment" next="hearing" sets="barred">
      <label>Say that you can’t discuss money, and turn to the drawings.</label>
      <effects ethics="-5" communication="-10" time-management="+10" office-relations="+10"/>
      <outcome>She says that of course she understands. March 1 comes and goes, with a little sleet.</outcome>
      <lesson cites="aia-3.201">Repose is a legitimate defence, and you said nothing false. Architects disagree about this one. But she still took you for her adviser, and you let her go on thinking so.</lesson>
    </choice>
    <choice id="lawyer" next="hearing" sets="tolled">
      <label>Tell her to spend the three hundred today, on someone who can sue you.</label>
      <effects finance="+5" ethics="+5" communication="+5" office-relations="-10"/>
      <outcome>You say that the two of you are on opposite sides in this. Her attorney sees the date in four minutes. Ms. Pell agrees to stop the clock, since the alternative is being sued next week. Emmett takes his lunch in the car.</outcome>
      <lesson cites="aia-3.201">You gave no legal advice and admitted nothing. You disclosed that your interest was against hers while she was still relying on you. It cost your partner a lawful defence.</lesson>
    </choice>
  </scene>

  <scene id="hearing" title="Item seven" art="public-hearing" assumes="told">
    <text>March 9. Freezing rain, and two hundred people at the school board’s hearing in spite of it.</text>
    <text if="routine">A mother has read out January’s letter, pausing at “our architect confirms”.</text>
    <text if="public">January’s letter told them the truth, so they are quieter than you feared.</text>
    <text if="closed">A father has itemised the wages that he lost when you closed the whole school.</text>
    <text if="barred">The district’s attorney has just explained March 1.</text>
    <text speaker="xiong">My daughter sits by that wall. I’m not a technical man. Was it the snow, or was it something somebody did?</text>
    <text>Armas, the custodian, is bringing more chairs.</text>
    <exhibit title="Statement drafted by the firm’s lawyer">
      <text>January’s storm was among the heaviest recorded. The plans were sealed by a licensed engineer and approved by the state. We note that custodial staff had lately ceased their practice of clearing the roof.</text>
    </exhibit>
    <exhibit title="Note from Ms. Pell">
      <text>If asked, you may say what happened. Do not say what it makes you liable for, or what anyone will pay.</text>
    </exhibit>
    <advice>What happened, how you feel about it and who will pay are three statements. You may not own all three.</advice>
    <choice id="facts" next="damage">
      <label>Tell them about the addendum that you didn’t send, and decline to say who will pay.</label>
      <effects ethics="+5" communication="+10"/>
      <outcome>It takes a minute and a half. When you won’t answer about the money, somebody boos. Mr. Xiong writes down “did not send”, and underlines it.</outcome>
      <lesson cites="ncarb-3.1">The facts were yours to give, and they cleared a custodian and a dead engineer. The money belonged also to a partner and an insurer. Stopping there sounded evasive, and wasn’t.</lesson>
    </choice>
    <choice id="pledge" next="damage" sets="pledged">
      <label>Say that the fault was yours, and that the firm will pay every dollar.</label>
      <effects finance="+5" public-relations="+15" office-relations="-20"/>
      <outcome>They applaud. It is the best that you have felt since January. Emmett is looking at his hands.</outcome>
      <lesson>Owning the error was honest. The promise was of money that you didn’t have unless the insurer paid, made in the very words that could excuse it from paying.</lesson>
    </choice>
    <choice id="statement" next="damage" sets="misled">
      <label>Read the agreed statement, and leave causes to the engineers.</label>
      <effects finance="+5" ethics="-25" public-relations="+10" time-management="+5" office-relations="+10"/>
      <outcome>At the third sentence, heads turn toward the back of the room. Armas sets down the chair that he is holding.</outcome>
      <lesson cites="ncarb-3.1">Three true sentences pointed at the weather, a dead man and a custodian. You knew the answer to Mr. Xiong’s question, and he left with a different one.</lesson>
    </choice>
  </scene>

  <fork id="damage">
    <route if="fell" to="reckoning"/>
    <route to="repair"/>
  </fork>

  <scene id="repair" title="New business" art="public-hearing" assumes="not fell">
    <text>10:40 p.m. Next winter is eight months out. The crowd has gone to scrape its windshields, and the board has still to decide about the roof.</text>
    <text speaker="client">Whatever I get back, I have to find the money by June, and the only thing that size is the reading programme. Three teachers. You know the building. What would you do?</text>
    <text>It is strange to be asked.</text>
    <exhibit title="Options before the board">
      <text>A. New beams under the drift, designed and checked by another firm, with a review of all Tamarack’s drawings: $240,000.</text>
      <text>B. The same beams, drawn free by your office in the evenings, with Ms. Brandvold’s calculations and no wider review: $195,000.</text>
      <text>C. Electric snow-melting mats: $45,000, and about 60,000 kWh a winter. Not on the generator. The building official would require posts, and the room closed, from December to March.</text>
    </exhibit>
    <advice>Ask what each option does on the worst night, and who would tell you if it was wrong.</advice>
    <choice id="others" next="reckoning" sets="steel">
      <label>Recommend the beams, with another firm in charge and going over all of your work.</label>
      <effects finance="-10" ethics="+5" public-relations="+5" time-management="+5"/>
      <outcome>It passes, four to three. You hand a rival every sheet of the school. They find two small things, and are gracious about it.</outcome>
      <lesson cites="aia-3.201">You had a stake in a cheap repair and in nothing else being found. Handing it over cost the district real money, and gave it an opinion that it could trust.</lesson>
    </choice>
    <choice id="ourselves" next="reckoning" sets="steel evenings">
      <label>Offer to draw the beams yourselves, free, and save a teacher.</label>
      <effects finance="+10" public-relations="+5" time-management="-5" office-relations="-10"/>
      <outcome>It passes easily. In the morning you explain to seven salaried people what “free” means.</outcome>
      <lesson cites="aia-es-5.1">Mending your own work is an honourable custom, and the beams will be sound. But the gift was made of your staff’s evenings, and nobody looked for a second unticked box.</lesson>
    </choice>
    <choice id="mats" next="reckoning" sets="mats">
      <label>Recommend the mats, which melt the drift and spare all three teachers.</label>
      <effects finance="+15" ethics="-5" environment="-20" time-management="+5"/>
      <outcome>It passes without debate. Nobody has read as far as the kilowatt-hours, and you don’t take them there.</outcome>
      <lesson cites="aia-2.401">With the room shut in winter it was safe, and the teachers are real. But the district now heats the sky to protect a room that it can’t use, with power that fails in storms. The board needed to hear that from you.</lesson>
    </choice>
  </scene>

  <!-- Conduct is judged before the client's mood is. -->

  <fork id="reckoning">
    <route if="gambled" to="complaint"/>
    <route if="misled or lulled" to="records"/>
    <route if="uncovered or pledged and barred" to="denied"/>
    <route if="pledged" chance="50" to="denied"/>
    <route if="volunteered and tolled" chance="20" to="denied"/>
    <route if="barred" to="unpaid"/>
    <route to="verdict"/>
  </fork>

  <event id="complaint" title="A photograph" art="permit-counter" next="consent-order">
    <text>In April a woman who slept in the band room reads about the hearing. She still has a picture from that night: her son on a cot, and behind him you, with a flashlight, looking up. She sends it to the licensing board.</text>
    <effects ethics="-15" public-relations="-15"/>
  </event>

  <event id="records" title="A records request" art="library" next="on-record">
    <text>In April the weekly paper asks for the district’s files, and somebody who used to work for you sends it the rest. It prints them in order of date, without comment.</text>
    <effects ethics="-20" public-relations="-15"/>
  </event>

  <event id="denied" title="Certified mail" art="studio" next="one-name">
    <text>Ms. Pell’s letter is courteous. The company will not be paying.</text>
    <text if="uncovered">She encloses your answer to question nineteen, and Folake’s page, dated the day before.</text>
    <text if="pledged">She quotes the board’s minutes: “every dollar”.</text>
    <text if="volunteered">She notes that in January you signed for the posts, two hours after she asked you not to.</text>
    <effects finance="-15" office-relations="-15"/>
  </event>

  <event id="unpaid" title="The date" art="boardroom" next="other-firm">
    <text>Lorna’s attorney asks whether you knew about March 1 when you sat with her in the bakery. She tells him that she would rather not find out.</text>
    <effects finance="-20" public-relations="-10"/>
  </event>

  <tracks id="verdict" low="other-firm" middle="other-firm" high="first-snow" middle-from="30" high-from="65"/>

  <ending id="band-room" title="The band room" assumes="gambled">
    <text>The joists by the gym wall go first, and drag the deck off its far bearing, over the place where you put the cots.</text>
    <text if="shored">The posts were for saving steel. Folake’s sketch had said so.</text>
    <text>Twenty-two people are dug out alive. The other two are a long-haul driver and a girl of six, who were only passing through.</text>
    <text>The inquiry spends ten minutes on Addendum 3. Anyone, its chairman says, might miss a box. It spends three days on that one week in January.</text>
    <lesson cites="ncarb-1.1 ncarb-3.5">The collapse was chance: 45 in 100 without posts and 15 with them, in this story. Who was under it was a decision. The error was eleven years old, and had harmed nobody when you found it.</lesson>
    <reflect>What would you have had to say at eleven o’clock, and to whom? Write the words, and then what stopped you.</reflect>
  </ending>

  <ending id="forecast" title="Chance of snow" art="night-office" assumes="not told">
    <text>Nobody ever finds out. The firm gets the new high school.</text>
    <text if="upsold">Your upgrade rises to eleventh on the list, and then falls to sixteenth.</text>
    <text if="climbed">Two of Armas’s fingers never come back from that night on the roof.</text>
    <text>Armas retires to his daughter’s. You keep a scoop shovel in the car, and you know the temperature of the lake as other people know their bank balance. Emmett goes to Portugal in February. You can’t leave town between November and April.</text>
    <text>Tonight the wind is west. By Thursday, they think, northwest.</text>
    <lesson cites="ncarb-1.1">You were only lucky, and you need to be lucky again every winter. Missing an addendum was an error. Leaving children under it is a choice, which one telephone call would still undo.</lesson>
    <reflect>If you died tonight, who would know to watch that roof? What follows from your answer?</reflect>
  </ending>

  <ending id="consent-order" title="Twenty-four people" art="boardroom" assumes="gambled">
    <text>The licensing board’s order runs to five pages. The addendum gets a paragraph. The rest concerns the hours between eleven and dawn.</text>
    <text if="misled or lulled">A last page deals with what you let the district believe afterwards.</text>
    <text>You say that nobody was hurt. A member asks what you did to bring that about, and you tell her about the flashlight.</text>
    <text>The suspension is for eighteen months. The first time it snows, you sleep for eleven hours.</text>
    <lesson cites="ncarb-3.5 aia-2.105">You were only lucky: the same night ends in deaths 45 times in 100 without posts, and 15 with them. A board judges what you knew and did, and gives no credit for the wind.</lesson>
    <reflect>Sitting up all night felt like taking responsibility. How did it differ from taking it?</reflect>
  </ending>

  <ending id="on-record" title="In order of date" art="street" assumes="misled or lulled">
    <text if="misled">On the left of the page is the statement that you read. On the right is Addendum 3, with its empty box. Armas had already handed in his keys; people had stopped speaking to him at the hardware store.</text>
    <text if="lulled">Ms. Pell’s email about March 1 is printed beside Lorna’s diary for February 19: “Bakery. Says no need for lawyer.” The district’s attorney thinks that a judge may have views on that.</text>
    <text>Nobody was under the roof when it mattered, and you had a hand in that. It isn’t what the town remembers.</text>
    <text speaker="client">I could have forgiven the roof. I had, actually.</text>
    <lesson cites="ncarb-3.1">The duty of candour outlasts the emergency. A firm may defend itself, and may keep silent about a good deal. It may not leave those who trust it believing what it knows to be untrue.</lesson>
    <reflect>Why was it harder to be straight when only money was at stake?</reflect>
  </ending>

  <ending id="one-name" title="The lease" art="studio">
    <text>Without the insurer there is only the firm, and the firm turns out to be some desks and a plotter. You pay the district what they fetch. It isn’t a third of the bill, and the reading programme makes up the rest.</text>
    <text if="climbed">Armas still can’t feel the two fingers that he took up on the roof with you.</text>
    <text>Seven people need references. Emmett puts his house on the market in October, a bad month for it.</text>
    <text speaker="emmett">I never minded that you made a mistake. I’ve made worse. I’d have liked us to get through it with something left to pay them with.</text>
    <lesson>Insurance is how a small firm keeps a large obligation. Giving true notice, and getting consent before you pay or promise, protects the client as much as you. Neither prevents a warning.</lesson>
    <reflect>Whose money did you put at risk, and which of them did you ask?</reflect>
  </ending>

  <ending id="other-firm" title="Somebody else’s drawings" art="site">
    <text if="tolled">The insurer settles in August, for most of it.</text>
    <text if="barred">The claim died on March 1, and the district pays for your error itself.</text>
    <text if="fell">A new band room goes up, by another architect. It has a very plain roof.</text>
    <text if="mats">The band room is shut until April, with its roof steaming.</text>
    <text if="closed">People still bring up the three sunny days when you closed the school.</text>
    <text>The levy fails by ninety votes. The district’s next job is advertised, and you aren’t shortlisted.</text>
    <text speaker="client">Nobody died. I do know that. I just can’t sell your name to this town again.</text>
    <text>In November it snows all night, and you find out in the morning.</text>
    <lesson cites="ncarb-1.1">Getting people out from under your mistake doesn’t earn you the client back. Some of what she lost was the price of the error. See how much was the price of delay, or of caution that bought nothing.</lesson>
    <lesson if="pledged and tolled">You were lucky that the insurer paid. After your promise at the hearing, it refuses in at least half of all games.</lesson>
    <reflect>Which of the district’s losses were fixed eleven years ago, and which did you add this winter?</reflect>
  </ending>

  <ending id="first-snow" title="Winter concert" art="school">
    <text>Because the clock was stopped, the insurer settles in August. The deductible takes your year’s profit, and Emmett’s.</text>
    <text if="fell">The new band room has the same windows over it, and twice the steel.</text>
    <text if="steel">The new beams are left exposed, and the children have painted them yellow.</text>
    <text if="evenings">The designer who drew them, in her evenings, has left for Duluth.</text>
    <text if="mats">The band winters on the cafeteria stage, while its own roof steams.</text>
    <text if="tricked">People still talk about the night that the heat failed, and you let them.</text>
    <text>In December Lorna sends a ticket, with no note. At the office, nothing now goes out until a second person has checked who gets it.</text>
    <text>The clarinets are flat. Partway through the second piece it begins to snow, and you notice that you hadn’t known it was going to.</text>
    <lesson cites="aia-1.101">The standard is reasonable care, and every career holds errors. What you control is the time between knowing and telling. Lorna’s goodwill doesn’t show who else paid, so look at your other scores too.</lesson>
    <lesson if="pledged and tolled">You were lucky that the insurer paid. After your promise at the hearing, it refuses in at least half of all games.</lesson>
    <reflect>Write the first three sentences of the call that you will one day have to make about a mistake of your own.</reflect>
  </ending>
</scenario>
