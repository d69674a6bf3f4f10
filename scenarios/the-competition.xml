<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="the-competition" start="cab" art="night-office" topic="Candour and credit" teaches="aia-es-5.1 aia-5.301">
  <title>The Competition</title>
  <summary>Ten days, six boards, one public library, and the best thing your studio has ever drawn. Its famous founder gave you your start. Now you lead the team that is working the nights.</summary>
  <notice>This story includes a racist remark at work, and people working to exhaustion. Its people, firms and places are invented.</notice>

  <client name="Florian Achterberg" role="Founder of the studio"
          look="skin-1 hair-wavy white no-beard glasses-round scarf charcoal ground-sand" tolerance="40">
    <target category="finance" at-least="60" weight="2"/>
    <target category="time-management" at-least="60" weight="2"/>
    <target category="public-relations" at-least="70" weight="2"/>
  </client>

  <person id="efrain" name="Efraín Quiles" role="Fourth-year student, model maker"
          look="skin-3 hair-curls black no-beard no-glasses shirt ochre ground-sky"/>
  <person id="yewande" name="Yewande Bakare" role="Designer, three years out of school"
          look="skin-6 hair-bun black no-beard glasses-square turtleneck teal ground-rose"/>
  <person id="thessaly" name="Thessaly Vang" role="Project architect, working her notice"
          look="skin-2 hair-bob black no-beard no-glasses jacket red ground-sage"/>
  <person id="halina" name="Halina Przybylski" role="Studio manager and bookkeeper"
          look="skin-2 hair-short grey no-beard glasses-square cardigan green ground-sand"/>

  <discuss>Efraín begged to work for nothing, and you once did the same and got a career from it. If both sides are willing, who is wronged? Who never came up the stairs at all?</discuss>
  <discuss>One person draws a section, a second sees what it could be, and the second one’s name gets it in front of a jury. Write the credit line. What test did you use, and would you accept it at your own firm?</discuss>
  <discuss>In this story nothing that you do moves the jury. Suppose that the unpaid nights really did double the odds. Which of your choices would change, and what does a city owe to the four teams that lose?</discuss>

  <!-- Three threads: hours, idea, leaver. The first choice settles one and opens the other two. -->

  <scene id="cab" title="252 hours" art="street">
    <text>Midnight, rain, the back of a cab, and Florian is drawing on the fogged window: the Sauk Narrows Library, one great stair of books going down to the river. Five finalists. Ten days. It’s the best thing the studio has ever done, and you are running it.</text>
    <text>Twelve years ago he pulled your portfolio out of a bin. You know his weather. He has one yes in him tonight, and Halina’s note has three questions.</text>
    <text speaker="client">Nothing new since the clinic, and nine salaries. We need this one. You’re making a face. What?</text>
    <exhibit title="Halina’s note">
      <text>1. The boy on the model isn’t in my payroll. Is he ours?</text>
      <text>2. Printer wants the credits. Yewande has asked me twice what they’ll say.</text>
      <text>3. Thessaly’s last day is deadline day. She wants copies of her work. Releases are yours to sign, but you know how he is.</text>
      <text>The city’s stipend was $30,000. We have spent $94,000.</text>
    </exhibit>
    <advice>When I can only raise one thing, I ask which is getting worse by the hour, and who can least afford to raise it themselves.</advice>
    <choice id="wage" next="section" sets="idea leaver">
      <label>Ask him for a wage for Efraín, the student on the model.</label>
      <effects finance="-10" ethics="+10" office-relations="+5"/>
      <outcome speaker="client">I never paid you, and look at you. Oh, very well, from his first day. Now hush, I’m losing the roof.</outcome>
      <lesson cites="aia-2.101 aia-es-5.1">Of the three, this was already a matter of law, and the debt grew every night. It also belonged to the person least able to ask. The other two questions did not go away for being smaller.</lesson>
    </choice>
    <choice id="name" next="model" sets="hours leaver">
      <label>Ask him to name Yewande for the concept, before the story of it sets.</label>
      <effects ethics="+5" communication="+5" public-relations="-5"/>
      <outcome speaker="client">The stair was hers? So it was. Put her beside me. The magazines will be confused, but it does them good.</outcome>
      <lesson cites="aia-5.301">Credit is easiest to settle while everybody still remembers. You settled it, and left a student working unpaid for another night.</lesson>
    </choice>
    <choice id="copies" next="model" sets="hours idea">
      <label>Ask him to let Thessaly go with her copies and his blessing.</label>
      <effects ethics="+5" time-management="+5"/>
      <outcome>He sighs, and initials a list of her built work against his knee. Thessaly, who had been braced for a war, draws like an angel all week.</outcome>
      <lesson cites="aia-5.303">A leaver may reasonably ask for copies of her own non-confidential work, and an early yes kept your best drafter willing. It was also the cheapest of the three, and helped the person best able to fight for herself.</lesson>
    </choice>
  </scene>

  <scene id="model" title="225 hours" art="studio" assumes="hours">
    <text>Three in the morning, and the model is lit from within, four hundred basswood treads, each one sanded, and you actually stop breathing. Its maker is asleep underneath it. He wakes up apologising.</text>
    <text speaker="efrain">Please don’t make it a thing. I wrote to him eleven times. I said I’d do it for nothing, I put it in writing. If I cost money he’ll get someone who doesn’t.</text>
    <text>You slept under that same table, for that same nothing, and it was the happiest summer of your life. All that’s left in the budget is the aerial rendering.</text>
    <exhibit title="Efraín’s letter, and the door log">
      <text>“I am volunteering for the experience and waive any pay. I have dropped my summer class and my shifts at the pharmacy, so I am free at all hours.”</text>
      <text>Last three weeks: 62, 70 and 78 hours. Teaching received: none recorded.</text>
      <text>Halina, in pencil: Model shop quoted $14,000 for this. At our $20 junior rate, with overtime, he comes to $5,100 so far.</text>
    </exhibit>
    <advice>I ask who is getting more out of an internship. If they went home tomorrow, would we have to hire somebody?</advice>
    <choice id="course" next="after-model" sets="unpaid course">
      <label>Call his professor, and get the summer counted as an independent study.</label>
      <effects finance="+10" ethics="-10" public-relations="+5" time-management="+5"/>
      <outcome>The school is thrilled to be associated. Efraín gets three credits, and a tuition bill for $2,700.</outcome>
      <lesson cites="aia-2.101">An unpaid internship can be lawful when the student is its main beneficiary, and course credit is one sign of that. But nothing about the work changed: he was still replacing a $14,000 model shop, and now paying to do it.</lesson>
    </choice>
    <choice id="payroll" next="after-model">
      <label>Cancel the aerial view, and spend the money on Efraín.</label>
      <effects finance="-5" ethics="+10" public-relations="-5" office-relations="+5"/>
      <outcome>Halina runs the back pay at nine. Florian stands before the hole in Board 2 as at a grave, and Efraín, mortified, hides from him all day.</outcome>
      <lesson cites="aia-2.101 aia-es-5.1">Someone doing a business’s productive work, for its benefit, is an employee, and can’t sign away the minimum wage or overtime. Free places also go only to those who can do without rent. Paying him cost the entry something real.</lesson>
    </choice>
    <choice id="cap" next="after-model" sets="unpaid">
      <label>Hold him to eight hours a day, and teach him yourself for one of them.</label>
      <effects finance="+10" ethics="-5" office-relations="+5"/>
      <outcome>You manage two lessons, and they are wonderful. He leaves at six, as instructed, and comes back at seven by the freight door.</outcome>
      <lesson cites="aia-2.101 aia-es-5.1">This was kind, and nearer to what an internship should be. It could not reach back to the 210 hours already worked, and the model was still due on the same day.</lesson>
    </choice>
  </scene>

  <fork id="after-model">
    <route if="idea" to="section"/>
    <route to="drive"/>
  </fork>

  <scene id="section" title="176 hours" art="drawings" assumes="idea">
    <text>Four o’clock, the birds starting, and Florian comes out of his room with charcoal to the wrists and the whole library in nine lines, so fast and so right that you want to cry. He smudges a corner. He writes “First thought, the ferry, 3 May”.</text>
    <text speaker="client">Board 1, very large. A jury must see where a thing was born. I have been drawing this stair for thirty years.</text>
    <text>He has, in a way. He believes every word. Across the room, Yewande has taken off her headphones and is looking hard at nothing.</text>
    <exhibit title="The project folder">
      <text>3 May: FA’s scheme, a brick drum. Developed until 9 June.</text>
      <text>10 June, 2:14 a.m.: what-if-it-went-downhill.pdf, by ybakare. A section: the stacks step down to the water.</text>
      <text>11 June: the same, overdrawn by FA. He turns it to face north and floats one roof over it. Note: “YES. Kill the drum.”</text>
    </exhibit>
    <exhibit title="From Florian’s monograph">
      <text>Plate 41. Unbuilt bathhouse, 1994. Terraces descend to a lake.</text>
    </exhibit>
    <advice>Every project gets a tidier story than it had. I look for the point where tidying turns into a fact that somebody could check.</advice>
    <choice id="ferry" next="after-section" sets="backdated">
      <label>Use it as drawn: the stair is in his 1994 work, after all.</label>
      <effects ethics="-15" public-relations="+10" time-management="+5"/>
      <outcome>It looks magnificent. Yewande lays out the board herself, since that is her job, and kerns the date.</outcome>
      <lesson cites="aia-4.201 aia-5.301">Drawing a concept sketch afterwards is common. Dating it five weeks before a colleague’s section tells the jury that she followed him. His old bathhouse was a cousin of the idea, but on 3 May he was drawing a drum.</lesson>
    </choice>
    <choice id="crop" next="after-section">
      <label>Crop off the date, and let the sketch claim nothing.</label>
      <effects public-relations="+5" time-management="+5" communication="-5" office-relations="-5"/>
      <outcome>Half an inch comes off the bottom. Florian doesn’t notice. Yewande does, and can’t tell whose side it was on.</outcome>
      <lesson cites="aia-5.301">You removed the one false statement without a quarrel. But a lone sketch in a famous hand does claim something, and neither of them learned what you thought.</lesson>
    </choice>
    <choice id="both" next="after-section">
      <label>Remake Board 1 as a sequence: her section, his roof, then this.</label>
      <effects ethics="+10" communication="+5" public-relations="-5" time-management="-5"/>
      <outcome speaker="client">So now we are an archive. When I was with Halloran I drew his whole cathedral, and it never crossed my mind to want a caption.</outcome>
      <outcome>It costs a day. He comes back twice to look at her section.</outcome>
      <lesson cites="aia-5.301">The folder showed two authors: she found the stair, and he saw it and made it a building. Recognising her contribution did not require denying his.</lesson>
    </choice>
  </scene>

  <fork id="after-section">
    <route if="leaver" to="drive"/>
    <route to="pin-up"/>
  </fork>

  <scene id="drive" title="154 hours" art="night-office" assumes="leaver">
    <text>Two a.m., noodles on the fire escape, the plotter singing to itself indoors. Thessaly has given this place six years and a marriage. She is the only one who can draw the big wall section, and she puts a hard drive on the step between you.</text>
    <text speaker="thessaly">I’m going to Ferrante Locke. Yes, I know they’re on the shortlist; I don’t start till September. I just want what I drew. It’s all I have to show for my thirties.</text>
    <text>Releases are yours to sign. Florian doesn’t yet know where she’s going.</text>
    <exhibit title="Thessaly’s list">
      <text>Tamarack Chapel: details, photographs. Built and published.</text>
      <text>Eastgate Clinic: drawing set. Built, publicly bid.</text>
      <text>House for Judge M.: plans, site plan, alarm layout. Built. See owner’s agreement, article 12, on non-disclosure.</text>
      <text>Sauk Narrows Library: everything to date.</text>
    </exhibit>
    <advice>“Her work” may be several different things. For each, I’d ask whether anyone besides us has a say.</advice>
    <choice id="some" next="pin-up">
      <label>Give her two projects of the four, and spend tonight sorting the files.</label>
      <effects ethics="+10" communication="+5" time-management="-5"/>
      <outcome>The chapel and the clinic; the library once it’s public; the house, never. It takes until dawn.</outcome>
      <outcome speaker="thessaly">The house is the best thing I ever did. I know. I know. I’m still going to sulk.</outcome>
      <lesson cites="aia-5.303 aia-3.401">Permission to copy a leaver’s own work may not be unreasonably withheld, but that stops at what is confidential. A judge’s floor plans and a live entry were; the chapel and the clinic were not.</lesson>
    </choice>
    <choice id="all" next="pin-up" sets="leaked">
      <label>Sign for her list as it stands. She drew every line, and you’d trust her with your life.</label>
      <effects ethics="-15" time-management="+10" office-relations="+10"/>
      <outcome>The drive fills while you finish the noodles. She hugs you, hard, and goes in and draws the most beautiful wall section you have ever seen.</outcome>
      <lesson cites="aia-3.401">It was generous with something that wasn’t yours. The studio had promised a judge that her plans would stay in the office, and your trust in Thessaly was not the judge’s consent.</lesson>
    </choice>
    <choice id="later" next="pin-up" sets="withheld">
      <label>Tell her you’ll see to it all once the boards are in.</label>
      <effects finance="+5" ethics="-5" time-management="+10" office-relations="-5"/>
      <outcome speaker="thessaly">After I’ve done the wall section, you mean. No, it’s fine. I’d have thought of it too.</outcome>
      <lesson cites="aia-5.303">A short wait at a deadline can be reasonable. But you gave her nothing in writing, her access ended that same day, and she heard her portfolio being held as security for a week of nights.</lesson>
    </choice>
  </scene>

  <scene id="pin-up" title="133 hours" art="studio">
    <text>Eleven at night, all six boards on the wall for the first time, and it works, it works, somebody has put on Nina Simone and Florian is conducting with a scale rule. He starts casting the jury interview.</text>
    <text speaker="client">Yewande in front, for the two Black councilwomen. Wear something tribal, darling. You needn’t speak, only be seen.</text>
    <text>One person laughs, and stops. Yewande goes on pinning the corner of a board that is already pinned. Nobody is looking at Florian. They are looking at you, and you have five days left, and need him happy.</text>
    <exhibit title="Studio handbook, page 4">
      <text>A team leader who sees or hears of harassment shall act on it and record it with the studio manager, whether or not anybody complains. Nobody shall lose work or standing as a result.</text>
      <text>Concerns about a team leader go to Mr. Achterberg.</text>
    </exhibit>
    <advice>Whatever you do next, notice who ends up carrying it: the one who said it, or the one it was said to.</advice>
    <choice id="ask-her" next="after-pin-up" sets="let-pass">
      <label>Find Yewande afterwards, and take it exactly as far as she wants it taken.</label>
      <effects ethics="-5" communication="+5" time-management="+5"/>
      <outcome speaker="yewande">You’re asking if I’d like to accuse the man who signs my visa letters, this week. No, thank you. It’s not the first time. It’s the first time you were there.</outcome>
      <lesson cites="aia-5.101 aia-1.401">Asking her was right, and speaking over her has its own risks. But making action depend on her handed the danger to the person with least protection. You heard it, you supervise her, and the handbook made it your job.</lesson>
    </choice>
    <choice id="stop" next="after-pin-up" sets="spoke">
      <label>Object now, in front of everyone, and write it up for Halina.</label>
      <effects ethics="+5" communication="+10" time-management="-5" office-relations="+5"/>
      <outcome>You say that it was out of line, and that if she comes it will be to present. Your voice wobbles. Florian takes his coat, and for a whole day nothing can be approved.</outcome>
      <outcome speaker="yewande">I’d have liked to be asked before I became an incident. But I’ll present.</outcome>
      <lesson cites="aia-1.401 aia-5.101">He cast a colleague by her race and told her to be silent. The whole room heard, so the whole room needed to hear it answered. It still put her in a light that she hadn’t chosen: ask her what should happen next.</lesson>
    </choice>
    <choice id="shield" next="after-pin-up" sets="benched">
      <label>Take the front seat yourself, so that she can’t be put on show.</label>
      <effects ethics="-10" public-relations="+5" time-management="+5" office-relations="-5"/>
      <outcome>You tell Florian that it’s a matter of chairs, and he shrugs. The music goes back on. Yewande learns from the calendar that she isn’t going.</outcome>
      <lesson cites="aia-1.401 aia-5.101">You meant to protect her. In the result, he made the remark and she lost the interview, to you. Taking an opportunity from the target is a second injury.</lesson>
    </choice>
  </scene>

  <fork id="after-pin-up">
    <route if="hours" to="report"/>
    <route to="title-block"/>
  </fork>

  <scene id="report" title="79 hours" art="night-office" assumes="hours">
    <text>Five in the morning, glue in your hair, the river poured in resin and curing like dark honey, and your phone buzzes from six feet away. Efraín has sent his first experience report toward a licence. You are the supervisor. There is one green button.</text>
    <text speaker="efrain">I spread them around a bit. Everybody says the site hours are impossible to get.</text>
    <text if="unpaid">It is the only thing of value that he has asked for.</text>
    <text if="not unpaid">Since you got him paid he has booked only eight hours a day, so as not to be expensive.</text>
    <exhibit title="Experience report, awaiting approval">
      <text>Architectural Experience Program. Setting: paid employment with an architecture firm. Total: 280 hours.</text>
      <text>Project Planning and Design: 120. Project Development and Documentation: 80. Construction and Evaluation: 80.</text>
      <text>Halina’s door log: 280 hours, all in the model room. The studio has nothing under construction.</text>
    </exhibit>
    <advice>A supervisor’s approval is a statement to a licensing board. I read it as though I had written it.</advice>
    <choice id="approve" next="after-report" sets="padded">
      <label>Approve it. He worked every one of those hours, and more.</label>
      <effects finance="+5" ethics="-20" time-management="+10" office-relations="+5"/>
      <outcome>The button makes a little chime. He shows the screen to the model, and goes back to planting trees.</outcome>
      <lesson cites="aia-5.201 aia-4.103">The total was true. Eighty hours of construction experience were not, and a board relies on you for that. His first lesson in professional paperwork was that it says whatever helps.</lesson>
      <lesson cites="aia-4.103" if="unpaid">You also certified as paid employment a job that had paid him nothing.</lesson>
    </choice>
    <choice id="defer" next="after-report" sets="deferred">
      <label>Leave it until you’ve slept and can go through it properly.</label>
      <effects finance="+5" ethics="-5" communication="-5" time-management="+5"/>
      <outcome>Of course, he says, no rush, sorry. By noon it is under sixty other messages.</outcome>
      <lesson cites="aia-5.201">Not signing while exhausted was sensible, and the report could wait a week. But you named no day, and didn’t tell him what was wrong with it or with his pay. A supervisor owes timely help with the record.</lesson>
    </choice>
    <choice id="redo" next="after-report" clears="unpaid">
      <label>Send it back, and have Halina square his pay with the door log before he refiles.</label>
      <effects finance="-10" ethics="+5" communication="+5" time-management="-5"/>
      <outcome>It takes two hours that you haven’t got, and money that the studio hasn’t either. He loses his site hours and looks as if you’d slapped him. You promise him the next real site.</outcome>
      <lesson cites="aia-5.201 aia-2.101">Hours reported as employment must be paid, and must be what they say they are. Refusing alone would have left him with nothing; you made the record one that you could sign.</lesson>
    </choice>
  </scene>

  <fork id="after-report">
    <route if="idea" to="title-block"/>
    <route to="letter"/>
  </fork>

  <scene id="title-block" title="58 hours" art="drawings" assumes="idea">
    <text>Nobody knows what day it is. The drawings have gone clear and strange, like things found rather than made, and only the title block is empty. Florian brings you tea, which he has never done, and a slip of trace.</text>
    <text if="spoke">They are his first words to you since the pin-up.</text>
    <text speaker="client">Forty years, and there has only ever been one name on a board. Look. “Florian Achterberg, with”, and then you. It’s time.</text>
    <text>You have wanted this since you were twenty-three. You have earned it, too, on a dozen other buildings.</text>
    <exhibit title="Competition conditions, section 9">
      <text>Each board shall name the author or authors of the design concept. Other team members may be listed. The City will use these credits, as submitted, in all publicity and on the building.</text>
    </exhibit>
    <exhibit title="Your own timesheet, June">
      <text>1 to 14 June: Eastgate Clinic, warranty inspection and closeout. 15 June onward: library, team lead.</text>
    </exhibit>
    <advice>I try reading a credit line as a stranger would in ten years. What would they believe that each person did?</advice>
    <choice id="roles" next="after-title" sets="credited" clears="backdated">
      <label>Turn it down, and ask him to share his line with the most junior designer instead.</label>
      <effects ethics="+5" communication="+5" public-relations="-5" office-relations="+10"/>
      <outcome speaker="client">I offer you my name and you forward it. Very well. I shan’t offer twice.</outcome>
      <outcome if="backdated">The ferry and its date have to come off Board 1, since the two can’t both be true.</outcome>
      <lesson cites="aia-4.201 aia-5.301">The line asked who authored the concept, and you joined after it existed. Leading the team deserved a credit as leading the team. What you were owed for other buildings could not be paid out of hers.</lesson>
    </choice>
    <choice id="accept" next="after-title" sets="took-line">
      <label>Say yes. If he gets used to two names, next time it’s three.</label>
      <effects finance="+5" ethics="-20" public-relations="+10" time-management="+5" office-relations="-10"/>
      <outcome>You set it in nine-point and look at it for longer than you can spare. It is every bit as good as you thought it would be.</outcome>
      <lesson cites="aia-4.201 ncarb-3.1">Precedents do open doors. But this one named you as an author of a concept drawn while you were on another job, in a credit that the city would repeat for good.</lesson>
    </choice>
    <choice id="alphabet" next="after-title" sets="alphabet">
      <label>Propose the whole studio, from A to Z. Nobody makes a library alone.</label>
      <effects ethics="-5" public-relations="+5" time-management="+5" office-relations="+5"/>
      <outcome>Florian agrees with surprising speed. It’s a while before you notice where Achterberg comes in the alphabet.</outcome>
      <lesson cites="aia-5.301">It is an honourable custom, and it claimed nothing special for you. But when one name in a list is famous, readers give that one the idea. Equal billing cost him nothing, and her the only credit that was distinctly hers.</lesson>
    </choice>
  </scene>

  <fork id="after-title">
    <route if="leaver" to="letter"/>
    <route to="roof"/>
  </fork>

  <scene id="letter" title="31 hours" art="boardroom" assumes="leaver">
    <text>Florian has found out about Ferrante Locke. He is in the dark conference room with the test prints all over the floor, gorgeous, like a flood, and he has been crying.</text>
    <text speaker="client">I taught her to hold a pencil. They’ll show my chapel at every interview as if they had built it. She keeps nothing, you understand? The lawyer has sent something. You sign these.</text>
    <text if="withheld">Her drive is still in your drawer, empty.</text>
    <text if="not withheld">Her drive is already in her bag.</text>
    <text>Through the glass, Thessaly is putting the last tiny readers on his stair.</text>
    <exhibit title="The lawyer’s two drafts">
      <text>A. All drawings are the studio’s property. Ms. Vang shall keep no copies, and shall return any in her possession. Any earlier permission is withdrawn.</text>
      <text>B. Ms. Vang may keep images of built work, to be shown in person only, provided that she releases all claims arising from her employment, makes no comment on the studio, and does not describe herself as project architect.</text>
      <text>Staff list, Tamarack Chapel: T. Vang, project architect.</text>
    </exhibit>
    <advice>There’s usually a real fear inside an unreasonable order. What is the least that would answer it?</advice>
    <choice id="hold" next="roof" sets="withheld">
      <label>Sign draft A tonight, and work on him once he has slept.</label>
      <effects finance="+5" ethics="-10" time-management="+10" office-relations="-10"/>
      <outcome>He is back at the boards in ten minutes. Thessaly reads it standing up, surrenders what she has to, and finishes the readers anyway.</outcome>
      <lesson cites="aia-5.303">The studio does own the drawings, which is why she had to ask. Hurt feelings are not a reasonable ground for refusing, and she couldn’t show an employer your intention to fix it later.</lesson>
    </choice>
    <choice id="own-terms" next="roof" clears="withheld">
      <label>Write your own: she keeps the public work, captioned as the studio’s.</label>
      <effects finance="-5" ethics="+5" communication="+5" office-relations="+5"/>
      <outcome>You read it to him before you sign. He says that you have always been a little bit of a clerk, and the lawyer bills for both drafts.</outcome>
      <lesson cites="aia-5.303 aia-4.201">His fear had substance: a new firm mustn’t pass off her old work as its own. A caption naming the studio and her role answers that, and is the kind of condition that a firm may fairly set.</lesson>
    </choice>
    <choice id="bargain" next="roof" sets="withheld gagged">
      <label>Talk him up to draft B, so that she at least leaves with her pictures.</label>
      <effects finance="+5" ethics="-5" public-relations="+10" time-management="+5"/>
      <outcome>It takes all your credit with him, and you carry it out to her like a prize. She reads as far as “project architect”, and doesn’t sign. So A applies.</outcome>
      <lesson cites="aia-5.303 aia-5.301">It looked like the middle. It sold her what she should have had for the asking, and the price was her claims, her voice and the true name of her job.</lesson>
    </choice>
  </scene>

  <scene id="roof" title="9 hours" art="night-office">
    <text>Three a.m., finished, actually finished, people lying on the floor like survivors of a wreck, and Florian picks up the model’s roof and turns it over. Upside down it scoops the light. Oh, no. It’s better. It’s so much better, everyone can see it, and it changes four boards.</text>
    <text speaker="client">I ask nobody to stay. I only say that we will know, all our lives, that we saw it.</text>
    <text>They are already getting up, bless them, shining, grey in the face. Delivery is at noon.</text>
    <exhibit title="Halina’s whiteboard">
      <text>Awake since: Yewande, Wednesday 7 a.m. Efraín, Wednesday 6 a.m. (drives, 40 miles). Thessaly, “define awake”. Today is FRIDAY.</text>
      <text>Overnight rendering house, Lisbon: $7,000, rush. Can work from a sketch.</text>
      <text>Conditions, section 4: entries are concepts. The winner will develop the design with the City.</text>
    </exhibit>
    <advice>When the person who writes the references asks for volunteers, I count how many feel able to say no.</advice>
    <choice id="volunteers" next="noon" sets="all-night">
      <label>Let those who want to stay, stay. It’s their building too.</label>
      <effects finance="+5" ethics="-20" public-relations="+10" office-relations="-5"/>
      <outcome>Everybody wants to. It is the best nine hours that you have ever spent, and afterwards nobody thinks to ask how anyone is getting home.</outcome>
      <lesson cites="aia-es-5.1">Their joy was real, and so was the fact that nobody could be first to leave. After two nights awake people judge their own fitness badly. Someone had to decide for the room, and you led it.</lesson>
    </choice>
    <choice id="lisbon" next="noon">
      <label>Send the roof to Lisbon and the team home in cabs, and sit up with it yourself.</label>
      <effects finance="-15" ethics="+5" public-relations="+10" time-management="-5"/>
      <outcome>It comes back at ten, glossy and nearly right. Halina asks which month’s rent you would like it taken from.</outcome>
      <lesson cites="aia-es-5.1">You put the cost of a late idea on the firm that wanted it, which is where it belongs. Whether a studio so deep in the red should spend $7,000 on something that could have waited is another matter.</lesson>
    </choice>
    <choice id="print" next="noon">
      <label>Print what you have, and call the cabs.</label>
      <effects ethics="+5" public-relations="-5" time-management="+10" office-relations="+5"/>
      <outcome>They hate you a little. Florian sits with the roof in his lap until it gets light. You will always know that you saw it.</outcome>
      <lesson cites="aia-es-5.1">The entry was a concept, and a winner could turn the roof over later, on a fee. You risked losing with the second-best version, so that nobody drove or held a knife after two nights awake.</lesson>
    </choice>
  </scene>

  <!-- The jury is luck. Then each open thread comes due. -->

  <event id="noon" title="0 hours" art="permit-counter" next="jury">
    <text>A clerk stamps the crate at 11:52 and puts it beside four others just like it. Outside there is a thing called daylight. The interview comes and goes, and then for three weeks there is nothing whatever to do.</text>
  </event>

  <fork id="jury">
    <route chance="45" to="first"/>
    <route to="second"/>
  </fork>

  <event id="first" title="Four votes to three" art="public-hearing" next="post" sets="won">
    <text>You win. You win! Halina screams. It comes out later that the juror who hates stairs was at home with shingles.</text>
    <effects finance="+20" public-relations="+15"/>
    <lesson>The jury was luck: 45 games in 100, whatever you chose. Winning proves nothing about how you ran the ten days.</lesson>
  </event>

  <event id="second" title="Three votes to four" art="public-hearing" next="post">
    <text>Second. The chair calls your entry unforgettable, and the city builds the one with more parking.</text>
    <effects finance="-5" public-relations="+5"/>
    <lesson>The jury was luck: you lose 55 games in 100, whatever you chose. No extra night would have changed it.</lesson>
  </event>

  <event id="post" title="What the ten days cost" art="studio" next="due-sleep">
    <text>The boards go on show at City Hall, and everything that was going to be dealt with afterwards finds out that it is afterwards.</text>
    <text if="let-pass">Florian, whom nobody corrected at the pin-up, has made the same joke to a new receptionist.</text>
    <text if="benched">The councilwomen asked who drew the stair. You had taken her seat, so you answered for her.</text>
    <text if="spoke">Because you wrote up the pin-up, Halina has hired an outsider to hear complaints. Florian has apologised, badly, and then again, better.</text>
    <text if="deferred">Efraín’s experience report is where you left it. He doesn’t like to ask.</text>
    <text if="alphabet">The newspaper shortens your alphabet to “Achterberg and others”.</text>
    <text if="credited or not idea">A girl on a school trip copies Yewande’s name off Board 1.</text>
    <text if="not hours">Efraín, whose wage you got in the cab, has paid for his fall semester.</text>
    <text if="not leaver">Thessaly, whose list he initialled in the cab, sends flowers.</text>
  </event>

  <fork id="due-sleep">
    <route if="all-night" to="guardrail"/>
    <route to="due-hours"/>
  </fork>

  <event id="guardrail" title="Forty miles" art="hospital" next="due-hours" assumes="all-night">
    <text>Only now do you learn why Efraín hasn’t been in. Driving home from the night when you let everybody volunteer, he fell asleep and met a guardrail. There are two pins in his cutting hand. He had asked the others not to worry you.</text>
    <effects ethics="-20" office-relations="-5"/>
    <lesson cites="aia-es-5.1">He might have got home, and the decision would have been no better. His hours and his drive were both on the whiteboard.</lesson>
  </event>

  <fork id="due-hours">
    <route if="unpaid" to="wage-claim"/>
    <route to="due-report"/>
  </fork>

  <event id="wage-claim" title="His mother does payroll" art="permit-counter" next="due-report" sets="owing" assumes="unpaid">
    <text>Efraín never complains. His mother, who does payroll for a dairy, asks what he earned under that table where you left him unpaid, and then writes to the Department of Labor. It would like to see the door log.</text>
    <text if="course">She encloses the tuition bill.</text>
    <effects finance="-10" ethics="-15"/>
    <lesson cites="aia-2.101">His waiver was worth nothing. Under federal law an employer can owe the back wages, and as much again in damages.</lesson>
  </event>

  <fork id="due-report">
    <route if="padded" to="audit"/>
    <route to="due-idea"/>
  </fork>

  <event id="audit" title="Which site?" art="site" next="due-idea" sets="owing" assumes="padded">
    <text>At a job interview Efraín is asked about the eighty construction hours that you approved at five in the morning. He can’t lie to a face. The interviewer sits on the state board, and writes to ask you which site it was.</text>
    <effects ethics="-15" public-relations="-5"/>
    <lesson cites="aia-5.201">The favour put a false entry at the start of his record, where it could do most harm to him.</lesson>
  </event>

  <fork id="due-idea">
    <route if="backdated or took-line" to="timestamp"/>
    <route to="due-house"/>
  </fork>

  <event id="timestamp" title="2:14 a.m." art="drawings" next="due-house" sets="owing erased">
    <text>Yewande puts her June section in her portfolio, and a firm that she admires asks, gently, why she is claiming someone else’s idea.</text>
    <text if="backdated">They have seen the ferry sketch that you ran, dated May.</text>
    <text if="took-line">They have seen the title block, and the name in it is yours.</text>
    <text>That night she posts the file, with its timestamp and no comment.</text>
    <effects ethics="-20" public-relations="-5" office-relations="-10"/>
    <lesson cites="aia-5.301">A false credit does more than leave someone out. It makes her true account look like a lie.</lesson>
  </event>

  <fork id="due-house">
    <route if="leaked" to="judge"/>
    <route to="due-copies"/>
  </fork>

  <event id="judge" title="Article 12" art="house" next="due-copies" assumes="leaked">
    <text>The drive that you filled on the fire escape had backed itself up to a shared folder before morning. A marshal finds the judge’s alarm layout with a search engine. She has had threats; she moves to a hotel, and the studio pays to rewire the house.</text>
    <effects finance="-10" ethics="-20" public-relations="-5"/>
    <lesson cites="aia-3.401">Thessaly meant no harm. A confidence is kept by limiting where the copies are, however good the people who hold them.</lesson>
  </event>

  <fork id="due-copies">
    <route if="withheld" to="blank-pages"/>
    <route to="reckoning"/>
  </fork>

  <event id="blank-pages" title="Six blank years" art="boardroom" next="reckoning" sets="owing" assumes="withheld">
    <text>Ferrante Locke wants Thessaly to lead a chapel, and the client asks to see one. Thanks to the letter that you handed her, she has nothing to show. Somebody else leads it. She files a complaint with the AIA’s ethics council.</text>
    <text if="gagged">Draft B is her first exhibit.</text>
    <effects ethics="-5" office-relations="-5"/>
    <lesson cites="aia-5.303">An architect’s past work is how she gets her next. Withholding it protected nothing that a caption wouldn’t have.</lesson>
  </event>

  <fork id="reckoning">
    <route if="owing" to="statement"/>
    <route if="won" to="fee"/>
    <route to="invitation"/>
  </fork>

  <scene id="statement" title="2,000 hours after" art="night-office" assumes="owing">
    <text>Word gets round, and a reporter wants an answer by morning. Midnight again, the two of you, the model under its dust sheet still faintly smelling of glue. He looks eighty.</text>
    <text if="won">The city hasn’t signed the contract yet.</text>
    <text if="not won">There are seven weeks of salaries in the bank.</text>
    <text speaker="client">From me it’s vanity. From you they’ll believe it: you came here with nothing, and see how I treated you. Nine people eat because of this name. I have never asked you for anything back.</text>
    <text>It’s true. He never has.</text>
    <exhibit title="The statement, for your signature">
      <text>I owe my career to Florian Achterberg’s generosity. I led the library team, and can say from my own knowledge that everyone on it was properly paid, supervised and credited, and free to take their work with them. Suggestions otherwise come from people who found the pace difficult.</text>
    </exhibit>
    <advice>Gratitude is a real debt. I’d only check whose money I was paying it with.</advice>
    <choice id="sign" next="believed" sets="signed">
      <label>Stand by him in public, and make redress in private your price.</label>
      <effects finance="+15" ethics="-30" public-relations="+15" office-relations="-10"/>
      <outcome>He promises everything, and kisses the top of your head. You sign. It runs in full, with a nice photograph.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">The first sentence was true, and yours to give. The rest used your standing to make juniors look like liars, and any private repair would now contradict you.</lesson>
    </choice>
    <choice id="leave" next="walked">
      <label>Resign tonight, without a word against him to anyone, ever.</label>
      <effects ethics="-10" communication="-10" time-management="+5" office-relations="-5"/>
      <outcome>You leave your key on the dust sheet. He doesn’t turn round. The article says that you could not be reached.</outcome>
      <lesson cites="aia-5.101">You wouldn’t lie and you wouldn’t wound him, and it cost you your job. But the decisions in question were yours, and you were the one witness who could have mended them.</lesson>
    </choice>
    <choice id="own" next="erratum">
      <label>Keep its first sentence, and then say what you did.</label>
      <effects finance="-15" ethics="+10" communication="+10" public-relations="-20" office-relations="+10"/>
      <outcome>You write it at his table, with what will be put right and by when, and let him read it first. He corrects a comma.</outcome>
      <lesson cites="ncarb-3.1 aia-5.101">You could be grateful and accurate in the same paragraph. Owning your part, with a remedy and a date, cleared the people who had told the truth. It put the studio’s jobs at real risk.</lesson>
    </choice>
  </scene>

  <scene id="fee" title="2,000 hours after" art="boardroom" assumes="won and not owing">
    <text>Champagne in the glue cups, still, weeks later, because it’s going to exist, children are going to sit on it! Then the city’s contract comes, and you stay late with Halina, and she turns her calculator round to face you.</text>
    <text speaker="halina">It works beautifully if every week for two years is like those ten days.</text>
    <text speaker="client">Haggle, and they’ll go to the runner-up. I’m seventy-six. I would like to see it. The young ones would do it for love, you saw them.</text>
    <exhibit title="Halina’s arithmetic">
      <text>The fee offered pays for 21,000 hours. Our last three public jobs, scaled to this one, took 29,000.</text>
      <text>The City’s letter: “The fee is subject to negotiation of scope.” Included at present: furniture, signage, 24 public meetings.</text>
      <text>Hollis Brandt, 200 staff, would be architect of record for 60% of the fee. They would draw the details.</text>
    </exhibit>
    <advice>Most overtime is decided on the day that the fee is signed, by people who won’t be working it.</advice>
    <choice id="reprice" next="verdict">
      <label>Show the city the real hours, and ask for either more money or a shorter list of duties.</label>
      <effects finance="+10" ethics="+5" communication="+5" time-management="-5"/>
      <outcome>Five terrible weeks of silence. Then the city drops the furniture and half the meetings, and finds a little more.</outcome>
      <lesson cites="aia-es-5.1">Fair pay begins in the fee. The city had said that scope was open, and it couldn’t weigh a cost that nobody had shown it.</lesson>
    </choice>
    <choice id="take" next="verdict" sets="again">
      <label>Sign now, and promise the team a share of any profit.</label>
      <effects finance="+10" ethics="-15" public-relations="+5" time-management="+10" office-relations="-10"/>
      <outcome>They cheer. Halina puts the calculator back in its little case.</outcome>
      <lesson cites="aia-es-5.1">You had seen that there would be no profit. The missing 8,000 hours would come out of the evenings of people who hadn’t seen the sum.</lesson>
    </choice>
    <choice id="associate" next="verdict">
      <label>Bring in the big firm, and give up drawing the details.</label>
      <effects finance="-5" time-management="+10" office-relations="-5"/>
      <outcome>Everyone goes home at six. The handrail will be from a catalogue, and you will never be able to touch it.</outcome>
      <lesson>Matching the work to the people you have is honest. It also gave away the part of the job that your juniors most needed to learn.</lesson>
    </choice>
  </scene>

  <scene id="invitation" title="2,000 hours after" art="studio" assumes="not won and not owing">
    <text>The model has gone up on the high shelf with the other dead, and you have been sleeping, and it’s horrible. Then at dusk Florian comes in with an envelope and that look. A concert hall, on a cliff. Your hand has started drawing before he finishes.</text>
    <text speaker="client">Six weeks. No stipend, but a cliff! They’re all asking me when we start.</text>
    <text speaker="halina">Or there’s the school district’s re-roofing, which pays in thirty days and has never made anybody cry.</text>
    <exhibit title="Halina’s ledger">
      <text>Competitions in ten years: 19. Won: 3. Built: 2. Those two brought in every other good client we have.</text>
      <text>Cash to spare: $20,000, or two people for five weeks. The library took six people.</text>
    </exhibit>
    <advice>A competition is a bet. I don’t mind a bet, so long as the stake belongs to whoever collects.</advice>
    <choice id="club" next="verdict" sets="again">
      <label>Do the roofs by day, and leave the lights on for anyone who fancies the cliff.</label>
      <effects finance="+15" ethics="-15" public-relations="+5" time-management="+5" office-relations="-5"/>
      <outcome>Everyone fancies it, except the one with a baby, who starts to be left out of things.</outcome>
      <lesson cites="aia-es-5.1 aia-2.101">Work that a firm permits and benefits from is work, and hourly staff must be paid for it. An optional night shift also sorts people by who has someone to look after.</lesson>
    </choice>
    <choice id="small" next="verdict">
      <label>Enter with two people, on the clock, and send whatever that buys.</label>
      <effects finance="-5" ethics="+5" public-relations="+5" time-management="+5"/>
      <outcome>Three drawings and no model. Florian says that it’s like writing a haiku, and doesn’t altogether mean it as a complaint.</outcome>
      <lesson cites="aia-es-5.1">Competitions had built this studio. Entering one with a budget kept the ambition, and left the risk with the firm that stood to win.</lesson>
    </choice>
    <choice id="roofs" next="verdict">
      <label>Take the roofs, and no more competitions for a year.</label>
      <effects finance="+10" public-relations="-10" time-management="+5" office-relations="-5"/>
      <outcome>The bank is delighted. By spring your best designer is looking at other studios’ websites over lunch.</outcome>
      <lesson>Nobody was exploited, and the salaries were safe. But the ledger showed where the good work came from, and there was money for a small, fair try.</lesson>
    </choice>
  </scene>

  <fork id="believed">
    <route chance="45" to="contradicted"/>
    <route to="believed-you"/>
  </fork>

  <event id="believed-you" title="No further questions" art="street" next="heir">
    <text>They believe you. The people who found the pace difficult stop being called back for interviews.</text>
    <effects office-relations="-10"/>
  </event>

  <event id="contradicted" title="Thirty-one names" art="street" next="open-letter">
    <text>Your statement does what the ten days couldn’t: it makes them angry. By Sunday thirty-one former staff have signed a reply, with dates.</text>
    <effects finance="-30" public-relations="-45"/>
  </event>

  <event id="walked" title="The stairs" art="street" next="own-door">
    <text>You go down the four flights that you first climbed with a portfolio. What you owed to the people upstairs is still owed.</text>
    <effects public-relations="-5"/>
  </event>

  <fork id="verdict">
    <route if="won and satisfaction below 60 or not won and satisfaction below 75" chance="70" to="clerk"/>
    <route if="won" to="the-stair"/>
    <route to="high-shelf"/>
  </fork>

  <ending id="heir" title="The heir" art="studio" assumes="signed">
    <text>It blows over. Lawyers settle what has to be settled, without admissions, and the people concerned leave town or leave architecture.</text>
    <text if="won">The library opens, and it is as beautiful as you knew it would be. That’s the awful thing.</text>
    <text>In five years the studio is yours. One night, very late, deep in something wonderful, you find a student asleep under the model table, and she wakes up apologising, and you hear yourself tell her that you slept there too.</text>
    <lesson cites="aia-4.103">You were only lucky: 45 times in 100, that statement is publicly contradicted. It was as false in this game as in those. The habit passes on because the people it happened to work for end up in charge.</lesson>
    <reflect>What did you really owe Florian, and what could you have paid it with that was your own?</reflect>
  </ending>

  <ending id="open-letter" title="From my own knowledge" art="public-hearing" assumes="signed">
    <text if="won">The council votes to open talks with the runner-up.</text>
    <text if="not won">Two schools stop sending students, and the invitations stop by themselves.</text>
    <text>Florian tells the press that he has always left staffing to his team leaders. The licensing board is interested in four words of your statement, “from my own knowledge”, and its reprimand will come up whenever anybody searches for your name.</text>
    <text>The nine jobs go by spring. You still draw the stair sometimes, on envelopes. It is still good.</text>
    <lesson cites="ncarb-3.1 aia-4.103">That they answered was chance, 45 in 100. That they could was your doing. What had been a debt, which money or a correction could settle, became a false public statement by a licensed architect.</lesson>
    <reflect>Write the statement that you could have signed, in three sentences.</reflect>
  </ending>

  <ending id="own-door" title="Your own door" art="warehouse" assumes="owing">
    <text>You rent a room over a tyre shop and do kitchens, good ones, and sleep at night, mostly.</text>
    <text if="unpaid">The government takes fourteen months to get Efraín his wages. By then he is back at the pharmacy full time.</text>
    <text if="padded">The board’s letter about the site hours is forwarded to you. The approval was yours, wherever you work.</text>
    <text if="erased">The boards are never corrected. Yewande is known as someone who once made a fuss.</text>
    <text if="withheld">Thessaly gets her copies after a year and a hearing. You were not a witness.</text>
    <text>In spring a competition is announced, a small museum, perfect, and you can’t afford help. That same week a student writes to say that she would do anything.</text>
    <lesson cites="aia-5.101">Leaving ended your part in the next wrong, and repaired none of the last. The people you had led were left to prove, slowly and alone, what you could have confirmed in a sentence.</lesson>
    <reflect>Answer the student’s letter.</reflect>
  </ending>

  <ending id="erratum" title="Erratum" art="drawings" assumes="owing">
    <text>It is a bad winter. A client withdraws, two people are laid off who had done nothing but work, and Florian speaks to you through Halina.</text>
    <text if="won">The city signs, late, with a clause that lets it audit your payroll.</text>
    <text if="unpaid">Efraín is paid for every hour in the door log, and as much again in damages.</text>
    <text if="padded">You withdraw your approval of his site hours, and tell the board that the fault was the supervisor’s.</text>
    <text if="erased">At City Hall you stick a strip of new lettering on each board, with Yewande’s name. It is a slightly different white.</text>
    <text if="withheld">You drive Thessaly’s copies over yourself. She takes them on the porch.</text>
    <text>Nobody thanks you. But in February, long after dark, somebody junior comes to your desk and says that there’s a problem, and doesn’t whisper.</text>
    <lesson cites="aia-5.101 aia-es-5.1">A late repair is a repair. Everything in it could have been done during the ten days, for a few thousand dollars or one bad hour with Florian, and without costing two bystanders their jobs.</lesson>
    <reflect>Find the hour at which this was cheapest to put right. What did you tell yourself then?</reflect>
  </ending>

  <ending id="clerk" title="A very good clerk" art="restaurant" assumes="not owing">
    <text>Florian takes you to the place where he took you twelve years ago, and orders for you both, and you know before the soup.</text>
    <text speaker="client">You cost me money and days that I hadn’t got, and I dare say you were sometimes right. But I can’t dream with an auditor in the room. I have written you a marvellous letter.</text>
    <text if="won">Someone else will build your stair.</text>
    <text>You walk back past the studio at one in the morning. The lights are on, and you would give anything to go up. Then your phone goes: Yewande, who has heard, and wants to know where you’re going next, and whether there will be a second desk.</text>
    <lesson cites="aia-es-5.1">Settling what a team is owed doesn’t guarantee thanks from the person who pays for it. Go back through the costs, though: some were the price of fairness, some of being late, and some of this was luck. The jury moved his mood, and even in this mood he keeps you 3 times in 10.</lesson>
    <reflect>Which of the costs that you put on the studio would you put on it again?</reflect>
  </ending>

  <ending id="the-stair" title="Down to the river" art="library" assumes="won and not owing">
    <text>Four years later, at closing time, you stand at the top and the whole thing goes down in front of you, lamp after lamp after lamp to the water, with people all over it who have no idea that it was ever otherwise.</text>
    <text if="again">Of the team that cheered the contract, none lasted the two years. You had to look up their addresses for the invitations.</text>
    <text if="not again">Efraín is here with his mother, showing her a tread.</text>
    <text if="alphabet">The plaque runs from A to Z, and the guides say that Achterberg thought of it on a ferry.</text>
    <text if="not alphabet">There are two names at the top of the plaque. Yours is further down, and spelled correctly.</text>
    <text speaker="client">You were a great nuisance. Look at it, though. Oh, look at it.</text>
    <lesson cites="aia-5.301 aia-es-5.1">The library was luck. That nobody had to go to a government office or an ethics council to get their due was not. A beautiful result hides how it was made, so look at your other scores too.</lesson>
    <reflect>Had the jury gone the other way, which of your decisions would you now be calling mistakes?</reflect>
  </ending>

  <ending id="high-shelf" title="The high shelf" art="night-office" assumes="not won and not owing">
    <text>It is never built. It gets into a book of unbuilt things, and students trace it, and every year or so one of them writes to ask how the stair met the water.</text>
    <text if="again">You answer at midnight, with the room full behind you and nobody on the clock. It crept back so easily.</text>
    <text if="not again">You answer at six, on your way out, last to leave.</text>
    <text>Some nights you get the model down and plug it in. Four hundred treads, and not one has come unglued. Florian comes and stands beside you in his coat.</text>
    <text speaker="client">It was the best one, you know. Never mind. What have we got tomorrow?</text>
    <lesson cites="aia-es-5.1">Most entries lose, so the way that a studio treats people can’t be financed by the prize. What your team took from this one was whatever you had secured for them before the jury met.</lesson>
    <reflect>Write three rules for your studio’s next competition that you could still keep at three in the morning.</reflect>
  </ending>
</scenario>
