<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" id="two-masters" start="offer" art="house" topic="Money and influence" teaches="aia-3.202 aia-3.201">
  <title>Two Masters</title>
  <summary>The most delightful client in New England is building a granite house, and has sued everyone who ever built her anything. She pays your fee. The masons’ payroll waits on your signature.</summary>

  <client name="Tibby Wetherell" role="Last of the Wetherell’s Mustard Wetherells"
          look="skin-1 hair-bob white no-beard no-glasses scarf red ground-sky" tolerance="35">
    <target category="finance" at-least="65" weight="3"/>
    <target category="time-management" at-least="60" weight="2"/>
    <target category="public-relations" at-least="65" weight="2"/>
  </client>

  <person id="anibal" name="Aníbal Furtado" role="Stonemason, of Furtado &amp; Daughter, builders"
          look="skin-3 hair-receding grey moustache no-glasses shirt green ground-sand"/>
  <person id="graca" name="Graça Furtado" role="The Daughter, who keeps the books"
          look="skin-3 hair-ponytail black no-beard glasses-square sweater ochre ground-sage"/>
  <person id="dex" name="Dex Lindgren" role="Director of Relationships, Valdobrena Bronze Windows"
          look="skin-2 hair-wavy blond stubble no-glasses turtleneck cream ground-rose"/>
  <person id="sayre" name="Prentiss Sayre" role="Mrs. Wetherell’s lawyer, more or less full time"
          look="skin-5 hair-bald grey goatee glasses-round suit navy ground-sand"/>
  <person id="judge" name="Judge Mildred Okimoto" role="Retired from the bench, and hears building disputes"
          look="skin-2 hair-bun grey no-beard glasses-round cardigan plum ground-sky"/>

  <discuss>The owner hires the architect, pays the architect and can dismiss the architect, who must then judge between her and the builder. Can that work? What would you put in its place on a job too small to afford a third party?</discuss>
  <discuss>A cheque from a supplier, a week in Italy, a client’s boathouse, a bowl of soup in the contractor’s kitchen: rank them by how far each would bend you. Do the rules rank them in the same order?</discuss>
  <discuss>Was it harder to be fair while Tibby was cold to you, or while she loved you? Is shading a certificate for nine workers a smaller wrong than shading it for one rich woman?</discuss>

  <!-- The first year: everyone is charming -->

  <scene id="offer" title="A small thank-you" art="restaurant">
    <text>Tibby Wetherell is building a granite house on Quansett Neck. She remembers your birthday. She has sued two architects, a decorator and the Episcopal diocese, and still has them all to lunch.</text>
    <text>She wants Valdobrena’s bronze windows, $410,000, bought direct, and needs only your blessing. While she goes to compliment the cook, their salesman slides you a folder. Your fee is already overspent.</text>
    <text speaker="dex">You’d pick us anyway, which is why I can offer it. Be as open with her as you like. We love transparency. We’re a window company.</text>
    <exhibit title="The Valdobrena Circle">
      <text>Members receive a design honorarium of 4% ($16,400), at no cost to their client. Or join us for six days of technical study at our works near Lake Como, with a companion. Both are conferred on receipt of the order.</text>
      <text>Frames are mitred and sealed by hand, and set by our own crew. Proven in Aspen, Scottsdale and Santa Fe.</text>
    </exhibit>
    <advice>I ask what has to happen before the present arrives. That’s usually what it’s buying.</advice>
    <choice id="honorarium" next="wall" sets="obliged cheque">
      <label>Get Tibby’s written consent to the honorarium, and put it toward your unbilled hours.</label>
      <effects finance="+10" ethics="-15" communication="+5" time-management="+5"/>
      <outcome speaker="client">But how clever! I adore it when somebody else pays you.</outcome>
      <outcome>She signs on a menu. The windows are ordered before the coffee.</outcome>
      <lesson cites="ncarb-2.2">Telling her was better than hiding it, but a supplier’s payment for specifying its product is one conflict that consent doesn’t cure. Tibby couldn’t know what you would have advised unpaid. Now neither can you.</lesson>
    </choice>
    <choice id="como" next="wall" sets="obliged como">
      <label>Take no money, but go and see the factory. Somebody should.</label>
      <effects ethics="-10" public-relations="+5"/>
      <outcome>The order goes in and the tickets come back. The factory takes ninety minutes, and the lake takes the rest. A design magazine photographs you on a boat.</outcome>
      <lesson cites="ncarb-2.2">A factory visit can be real diligence, when you or the client pay for it. Six days for two, conferred on receipt of the order, was the same commission in another currency.</lesson>
    </choice>
    <choice id="references" next="wall" sets="warned">
      <label>Leave the folder, hold up her order, and bill her for three weeks of looking at other makers.</label>
      <effects finance="-5" ethics="+10" time-management="-5"/>
      <outcome>You write that Valdobrena has never faced salt water or driven rain. Tibby calls it a beautiful letter, and orders the windows. You go along with it: they meet the code, on paper.</outcome>
      <lesson cites="ncarb-2.2 aia-1.101">She bought the same windows, so it may seem that you gained nothing. But she chose with independent advice, having been told that every reference was in a dry place. And you owe Valdobrena nothing.</lesson>
    </choice>
  </scene>

  <scene id="wall" title="Four feet to the left" art="site">
    <text>June. Furtado &amp; Daughter, nine on the payroll, have laid ninety feet of terrace wall so well that people stop their boats. Tibby has brought lobster rolls for the whole crew. She sits down where the dining room will be.</text>
    <text speaker="client">Oh. It hides the lighthouse. Aníbal, you angel, could it be four feet to the left? Before the garden tour?</text>
    <text speaker="anibal">For you, Mrs. Wetherell, Monday.</text>
    <text>They shake hands, both a little moved. You make it about $38,000. Nobody else has thought of anything so coarse.</text>
    <exhibit title="The contract, on changes and payment">
      <text>No change in the Work shall be paid for without a written order, signed by the Owner beforehand.</text>
      <text>The Owner’s trustees shall pay what the Architect certifies, and nothing else. The Architect shall decide claims in the first instance, showing partiality to neither party.</text>
    </exhibit>
    <advice>When two people agree that warmly, I wonder whether they’ve agreed to the same thing.</advice>
    <choice id="paper" next="summer" sets="papered">
      <label>Stop the masons until there is a price, and Tibby has signed under it.</label>
      <effects finance="-5" ethics="+5" communication="+10" time-management="-5"/>
      <outcome>It is like producing a prenuptial agreement at the altar. Both are offended. She signs nine days later, and the garden tour is shown a trench.</outcome>
      <lesson cites="aia-1.101">She didn’t know that she was spending $38,000, and he didn’t know that he was lending it. You were the only one there who knew both. A change order protects each from the other’s memory.</lesson>
    </choice>
    <choice id="note" next="summer" sets="noted">
      <label>Let them start, and record who asked for what in this week’s field report to both.</label>
      <effects communication="+5" public-relations="+5"/>
      <outcome>It is item 7. Tibby keeps your field reports in a lovely basket.</outcome>
      <lesson>A dated record is worth a good deal, and the work kept moving. But it proves only that she asked. It holds no price and no signature, and the contract wanted both.</lesson>
    </choice>
    <choice id="handshake" next="summer" sets="handshake">
      <label>Keep them working, and price it fairly at the end, from time sheets.</label>
      <effects finance="+5" ethics="-5" communication="-10" public-relations="+10" time-management="+5"/>
      <outcome>The wall moves. The garden tour is ravished, the budget shows no change at all, and Tibby tells everyone that you are the first architect who ever understood her.</outcome>
      <lesson cites="aia-1.101">Small jobs often run on trust, and usually get away with it. But the whole risk of this informality fell on the party who could least afford it, and you knew her history.</lesson>
    </choice>
  </scene>

  <tracks id="summer" low="side-door" middle="tea" high="boathouse" middle-from="60" high-from="76"/>

  <scene id="side-door" title="The side door" art="boardroom">
    <text>By August you have become an expense. Tibby never quarrels; she merely begins spelling your name correctly on envelopes. You are asked to call at the side door, where her lawyer receives you among the boots.</text>
    <text speaker="sayre">Mrs. Wetherell feels that she learns of costs rather late. Might I see each month’s certificate in draft? I’d only pencil a thought or two. No need to trouble the Furtados with our workings.</text>
    <text>It is true that she learns of costs late. Your own invoice has been under his paperweight since June.</text>
    <advice>I try any arrangement the other way round. Would I give the other side the same?</advice>
    <choice id="drafts" next="storm" sets="was-out pencilled">
      <label>Send him the drafts. You needn’t take a single one of his suggestions.</label>
      <effects finance="+15" ethics="-10" time-management="+5" public-relations="+5"/>
      <outcome>His thoughts are so reasonable that you take about half. They all run the same way. Your invoice is paid, and you are readmitted by the front door.</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">An owner may question a bill. But one side now had a private hearing before every ruling, and the other didn’t know that there was anything to answer.</lesson>
    </choice>
    <choice id="both" next="storm" sets="was-out">
      <label>Offer a monthly walk-through, with Graça Furtado there.</label>
      <effects finance="+10" ethics="+10" communication="+10" time-management="-5" public-relations="+5"/>
      <outcome>It eats a day a month. Sayre attends in galoshes, and finds a real error of $11,400, which Graça corrects on the spot. Tibby takes to bringing a thermos.</outcome>
      <lesson cites="aia-3.202">There was a fair complaint inside the improper request. You met the complaint, in a room where each side could hear what the other told you.</lesson>
    </choice>
    <choice id="sealed" next="storm" sets="was-out">
      <label>Say that he’ll see certificates once they’re signed, and ask about your invoice.</label>
      <effects ethics="+5" communication="-10" public-relations="-5" time-management="+5"/>
      <outcome>He says that he quite understands, and writes down the date and time.</outcome>
      <lesson>You kept the certificate your own. You also left a worried client no better informed, and raised your fee in the same breath, so that independence sounded like bargaining.</lesson>
    </choice>
  </scene>

  <scene id="tea" title="A matter of days" art="house">
    <text>By August you are on terms, which means tea but not dinner. Tibby pours.</text>
    <text speaker="client">It’s too silly. My trustees have to sell something whenever you sign, and they say that if you could only sign on the twenty-eighth, rather than the eighth, I’d save thousands. Nobody would get a penny less. You’re so busy, I’m sure it often takes you that long.</text>
    <text>It has, once or twice, taken you nearly that long.</text>
    <exhibit title="The foot of Graça Furtado’s last application">
      <text>Submitted August 1. Architect to certify, or give reasons, within seven days, per contract.</text>
      <text>Please note that we pay the crew weekly, and our line of credit is at 11½%. Thank you for the tomatoes.</text>
    </exhibit>
    <advice>When I’m told that something costs nobody anything, I look for whoever wasn’t invited.</advice>
    <choice id="amend" next="storm">
      <label>Tell Graça what Tibby wants, and let her name a price for waiting the twenty days.</label>
      <effects finance="-5" ethics="+10" communication="+10" public-relations="+5"/>
      <outcome>Graça names it to the cent. It is rather more than Tibby would save, and Tibby, who respects a horse trader, pays it for one month out of pride.</outcome>
      <lesson cites="aia-3.202">The parties may change their bargain; the architect may not change it for them by being slow. Once the delay had a price, it was plain who had been going to pay it.</lesson>
    </choice>
    <choice id="slow" next="storm" sets="slowed">
      <label>Move your site visit to the month’s end, and sign once you’ve seen the work.</label>
      <effects finance="+15" ethics="-10" time-management="+5"/>
      <outcome>Nothing could be more defensible. You are asked to dinner. Graça apologises for chasing you, and draws on her credit line.</outcome>
      <lesson cites="ncarb-2.4">Every figure was right, and the timing was partial. You made a nine-person firm lend money to a trust fund, and let them think that it was your calendar.</lesson>
    </choice>
    <choice id="deaf" next="storm">
      <label>Laugh as though she were joking, and go on signing on the eighth.</label>
      <effects ethics="+5" communication="-10" public-relations="-5" time-management="-5"/>
      <outcome>She laughs too. For the rest of the summer she is unable to decide on a doorknob.</outcome>
      <lesson>The Furtados were paid on time, and nobody was embarrassed. But you passed up an easy day on which to explain that, for this one task, you don’t act for her. She will find out on a hard one.</lesson>
    </choice>
  </scene>

  <scene id="boathouse" title="A napkin ring" art="house">
    <text>By August you are one of the family. You have a napkin ring. The dog has stopped getting up. After dinner Tibby walks you down to the boathouse, which has a bed, a stove and the whole Atlantic, and folds your hand round the key.</text>
    <text speaker="client">It’s yours until the house is done. You drive two hours each way for me, and I lie awake. Don’t be professional at me, I couldn’t bear it.</text>
    <text>She means it entirely. It rents for $3,000 a week. The Furtados’ trailer has a view of the door.</text>
    <advice>It’s easy to refuse a bribe. I find it much harder to imagine ruling against someone who has been kind.</advice>
    <choice id="key" next="storm" sets="was-family lodger">
      <label>Take the key. She pays you already, and you’d be on site every morning.</label>
      <effects finance="+5" ethics="-10" public-relations="+5" time-management="+10"/>
      <outcome>It is the happiest autumn of your life. Aníbal, who used to tell you when something worried him, now says that everything is fine.</outcome>
      <lesson cites="aia-3.201">The contractor signed knowing that the owner pays your fee. He didn’t sign up for a judge who lives on her kindness, and can be turned out of bed for a ruling.</lesson>
    </choice>
    <choice id="declare" next="storm" sets="was-family lodger">
      <label>Take it, once you have written to ask whether the Furtados have any objection.</label>
      <effects communication="+5" time-management="+5"/>
      <outcome speaker="graca">Do we object to the person who signs our cheques getting a present from the person who writes them? No. We’re thrilled. Where do I sign?</outcome>
      <lesson cites="ncarb-2.3">Disclosure and a written waiver are what the rule asks for, and you got them. Consider how free they were to say no, and whether their signature does anything about your gratitude.</lesson>
    </choice>
    <choice id="motel" next="storm" sets="was-family">
      <label>Give back the key, and put a motel on her bill.</label>
      <effects finance="-10" ethics="+10" public-relations="-10" time-management="-5"/>
      <outcome>She is really hurt, which you hadn’t expected, and tells the yacht club that you prefer the Sea Breeze Motor Court. The dog gets up.</outcome>
      <lesson cites="aia-3.201">It cost her money to be refused a gift, which is absurd. But an agreed expense leaves nothing owing, and you would soon need to be able to disappoint her.</lesson>
    </choice>
  </scene>

  <!-- November: the water -->

  <scene id="storm" title="Northeast" art="facade">
    <text>In November it blows from the northeast for two days. Water comes in under eleven windows, and lifts the walnut floor. Tibby’s late husband’s piano had been delivered early, as a surprise for the house. She is standing beside it in a raincoat, and is not being amusing.</text>
    <text speaker="client">Stone is supposed to keep out weather. I want to know what that man left out of my wall.</text>
    <text speaker="anibal">Forty-one years, I never had a wall leak.</text>
    <text>Putting it right could cost $150,000. Whose, depends on what you do next.</text>
    <exhibit title="Your notes, seaward side">
      <text>Twelve openings, with the same granite, cavity and copper flashing at each.</text>
      <text>Nos. 1 to 11: windows set. Wet below both bottom corners. Heads dry.</text>
      <text>No. 12: window delayed, opening closed with plywood and tape. Dry.</text>
    </exhibit>
    <exhibit title="The contract, on uncovering work">
      <text>The Architect may ask to see covered Work. If it proves defective, the Contractor bears the cost of uncovering and replacing it. If it conforms, the Owner does.</text>
    </exhibit>
    <advice>With a leak I start from whatever stayed dry. Then I ask who would like which answer.</advice>
    <choice id="maker" next="owing" sets="maker-report">
      <label>Have Valdobrena’s engineer look tomorrow. He knows the product, and he’s free.</label>
      <effects finance="+5" ethics="-10" time-management="+5"/>
      <outcome>He stays forty minutes, and finds that the windows are performing as designed. Tibby has his report copied for friends.</outcome>
      <lesson cites="aia-1.101 ncarb-2.4">A maker should be invited to look, as one of the suspects. You let it be the detective, though the one dry opening was the one without its window.</lesson>
    </choice>
    <choice id="test" next="owing" sets="tested">
      <label>Ask Tibby for $7,800 and two weeks for a spray test, with everyone watching.</label>
      <effects finance="-5" ethics="+10" communication="+5" time-management="-5" public-relations="+5"/>
      <outcome>With the window masked, the stone takes an hour of spray and stays dry. With the stone masked, water runs from the frame’s corners in four minutes. Tibby says that it wasn’t real rain.</outcome>
      <lesson cites="aia-1.101 aia-3.202">You tested one thing at a time, by someone with no stake, in front of those who would have to accept the result. It was the cheapest way to an answer that would stand up.</lesson>
    </choice>
    <choice id="uncover" next="owing" sets="uncovered">
      <label>Have the stone taken down at all eleven sills, so nothing is guessed at.</label>
      <effects finance="-15" environment="-10" time-management="-10" public-relations="-5"/>
      <outcome>Aníbal does it himself, without speaking, and four sills break. The copper is soldered like jewellery. Since it conforms, the $29,000 is Tibby’s to pay.</outcome>
      <lesson cites="aia-1.101">Thoroughness isn’t the same as care. One opening would have told you as much as eleven, and a hose would have told you more. Your own notes already pointed at the frames.</lesson>
    </choice>
  </scene>

  <fork id="owing">
    <route if="obliged" to="circle"/>
    <route to="kitchen"/>
  </fork>

  <scene id="circle" title="A member of the Circle" art="night-office" assumes="obliged">
    <text>Dex Lindgren calls at nine at night, just to see how you’re holding up.</text>
    <text speaker="dex" if="cheque">And that honorarium cleared all right, back in the spring? Good. It’s all on file.</text>
    <text speaker="dex" if="como">I came across that picture of you on the boat at Como. It’s all on file.</text>
    <text speaker="dex">No agenda. Only, masonry’s a porous material, isn’t it? We think of you as a friend.</text>
    <text>You must shortly decide between his windows and Aníbal’s wall. You are certain that you can do it fairly. The Furtados have never heard of the Valdobrena Circle.</text>
    <advice>Everyone I’ve known with a conflict felt perfectly impartial. I ask who’d be surprised to learn of it.</advice>
    <choice id="disclose" next="kitchen">
      <label>Repay Valdobrena, write to both sides, and ask if they still want you to be the judge.</label>
      <effects finance="-10" ethics="+15" communication="+10" public-relations="-5"/>
      <outcome>Sayre reserves his client’s rights. Graça takes two days, and answers that a stranger would need a month, and she hasn’t got one. Both sign.</outcome>
      <lesson cites="aia-3.201 ncarb-2.3">This didn’t undo the spring, but it gave the decision about your fitness to the people who bore the risk. It also left Dex with nothing on file.</lesson>
    </choice>
    <choice id="refund" next="kitchen" sets="hidden refunded">
      <label>Send him back every dollar tonight, so that there is no conflict left.</label>
      <effects finance="-5" ethics="-5"/>
      <outcome>You feel much cleaner. Valdobrena’s ledger now has two entries under your name, and the second is dated just after the storm.</outcome>
      <lesson cites="ncarb-2.3">Repaying ended the benefit. You still had a secret that one suspect could reveal, and so a reason to keep that suspect happy. The Furtados were entitled to weigh that.</lesson>
    </choice>
    <choice id="merits" next="kitchen" sets="hidden">
      <label>Tell him not to call again, log the call, and go strictly by the evidence.</label>
      <effects ethics="-10" time-management="+5" public-relations="+5"/>
      <outcome>You are magnificent. He says that he respects that enormously, and sends a ham.</outcome>
      <lesson cites="aia-3.201">The question was never whether you felt swayed. It was whether someone whose livelihood you were judging would want to know, and you didn’t ask because you knew the answer.</lesson>
    </choice>
  </scene>

  <scene id="kitchen" title="Kale soup" art="street">
    <text>Graça gives you Application 14 at her kitchen table, with soup. She lets you see the bank’s letter: their credit runs out on March 1.</text>
    <text if="slowed">Your month-end signatures have used up most of it.</text>
    <text if="not papered">Tibby recalls only admiring the lighthouse in June. With no change order, that $38,000 is unpaid.</text>
    <text speaker="graca">Line 9’s a little ahead of itself. It’ll be true by January. One of my guys has a baby in intensive care, and the health premium’s due. You know we’re good for it.</text>
    <text>You do know. You like them better than anyone you’ve worked with.</text>
    <exhibit title="Application for payment 14">
      <text>Line 4. Seaward wall, granite and flashing, complete: $148,000.</text>
      <text>Line 9. Paving granite, stored on site: $31,000. Materials stored elsewhere qualify only with the Owner’s prior consent.</text>
    </exhibit>
    <exhibit title="Under the soup bowl">
      <text>Hatch Ledge Quarry to Furtado &amp; Daughter. Your paving is sawn and in our yard, and will ship on payment of $31,000. Kindly remit promptly, as we have obligations of our own.</text>
    </exhibit>
    <advice>I notice which side I’m hoping for, and check that side’s figures twice.</advice>
    <choice id="strike" next="certificate" sets="struck">
      <label>Strike out line 9, and warn Tibby’s lawyer that the billing needs watching.</label>
      <effects finance="+10" public-relations="-5" communication="+5" time-management="+5"/>
      <outcome>Sayre has the word “fraud” in a letter by noon. Graça sells her father’s boat to pay the premium, and there is no more soup.</outcome>
      <lesson cites="aia-3.202">The line was false, and striking it was right. But she had pointed it out herself, and the contract had an honest way to the same money. You handed one side a weapon without trying it.</lesson>
    </choice>
    <choice id="pass" next="certificate" sets="padded">
      <label>Pass line 9. The stone exists, and Tibby is holding more than that in retainage.</label>
      <effects ethics="-20" time-management="+5" public-relations="+5"/>
      <outcome>Graça doesn’t thank you, which you appreciate. The $31,000 will go to the premium and the payroll. The quarry can wait until January.</outcome>
      <lesson cites="aia-4.103 ncarb-2.4">Partiality toward the weaker side is still partiality. The trustees would pay because you said that the stone was on Tibby’s land. You were generous with her money, and she wasn’t asked.</lesson>
    </choice>
    <choice id="joint" next="certificate">
      <label>Hand it back, and ask Tibby to pay the quarry and the Furtados by joint cheque.</label>
      <effects ethics="+10" communication="+5" time-management="+5" public-relations="+5"/>
      <outcome>Tibby agrees, and the stone comes early. It does nothing for the premium, so Graça sells her father’s boat. Tibby, hearing about the baby, sends an enormous bear.</outcome>
      <lesson cites="aia-3.202">You certified nothing untrue, and got the owner her stone and the builder one creditor fewer. It didn’t solve Graça’s problem. Some of what is hard in a builder’s life is not the certifier’s to mend.</lesson>
    </choice>
  </scene>

  <scene id="certificate" title="Line 4" art="drawings">
    <text>That leaves line 4: $148,000 for the seaward wall. The certificate is due tonight, and nine pay cheques on Friday.</text>
    <text speaker="client">I don’t ask you to say it’s his fault. Only to wait until we’re all sure. If I pay him, and he goes under, and it was the wall, I shall never see it again. You are my architect, aren’t you? I haven’t anybody else.</text>
    <text if="lodger">You are reading her message in her boathouse, by her stove.</text>
    <text>Valdobrena’s warranty must be enforced in Milan. The Furtados live four miles away.</text>
    <exhibit title="The contract, on withholding">
      <text>The Architect may withhold a certificate to the extent reasonably necessary to protect the Owner from loss for which the Contractor is responsible, including defective Work not remedied.</text>
      <text>Windows: furnished and set by the Owner’s supplier. Not in this contract. Retainage held to date: $96,000.</text>
    </exhibit>
    <exhibit title="What is known about the leak">
      <text if="tested">Independent spray test: no entry through masonry or flashing. Entry at the mitred corners of every frame tested.</text>
      <text if="uncovered">Eleven sills uncovered: flashing continuous, end dams soldered, weeps clear.</text>
      <text if="maker-report">Valdobrena’s engineer: “Entry is presumed to be through masonry by others. No testing was considered necessary.”</text>
      <text if="not tested">Your note, Tuesday, no rain: Aníbal taped the drain holes of three frames and poured a jug of water into each. All three ran out at the corners, onto the floor. The stone was never wet.</text>
    </exhibit>
    <advice>Before I hold back a dollar, I try to write the sentence that says what it’s for.</advice>
    <choice id="withhold" next="layoffs" sets="withheld">
      <label>Hold line 4 until the cause is agreed. It can always be paid later.</label>
      <effects finance="+20" ethics="-25" time-management="+5" public-relations="+5"/>
      <outcome>The form wants a reason. You write “defective masonry”, there being no box for anything else. Tibby sends round a case of burgundy.</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">Waiting looks neutral, but only one side could afford it, and “until agreed” gave the other a veto. You had evidence against the windows and none against the wall. The Furtados were charged for being within reach.</lesson>
    </choice>
    <choice id="certify" next="payday">
      <label>Certify line 4, and leave Tibby to her chances in Milan.</label>
      <effects finance="-10" ethics="+20" communication="+5"/>
      <outcome>You drive over to tell her before the trustees can. She hears you out, looking at the piano.</outcome>
      <outcome speaker="client">I see. And I pay you for this?</outcome>
      <lesson cites="aia-3.202 ncarb-2.4">She does pay you for this. Builders price a job on the promise that the certifier will be fair. Her loss was real, and it wasn’t their doing; if you proved wrong, she still held $96,000 of theirs.</lesson>
    </choice>
    <choice id="halve" next="layoffs" sets="withheld halved">
      <label>Certify half, which meets Friday’s payroll and leaves Tibby some security.</label>
      <effects finance="+10" ethics="-20" public-relations="+5" time-management="+5"/>
      <outcome>The form wants a reason for the other $74,000. You write “defective masonry”. Both sides are unhappy, which you have always heard is the sign of a fair result.</outcome>
      <lesson cites="aia-3.202">Impartial doesn’t mean halfway. The parties may compromise; the certifier has to find what is owed. No fact about the wall came to $74,000, and the method rewards whoever makes the largest claim.</lesson>
    </choice>
  </scene>

  <event id="layoffs" title="Friday" art="site" next="winter" assumes="withheld">
    <text if="halved">Half meets the payroll, but not the suppliers. It lasts three weeks.</text>
    <text>Aníbal lets five people go, in order of who has the fewest children. Then he covers the unfinished work against the frost, at his own expense. Graça files a lien and a demand for arbitration.</text>
    <effects ethics="-20" office-relations="-10"/>
    <lesson cites="ncarb-2.4">Money withheld from a small builder isn’t simply kept safe. It comes out of wages, within days or weeks, long before anyone rules on who was right.</lesson>
  </event>

  <event id="payday" title="Friday" art="site" next="winter" assumes="not withheld">
    <text>The trustees pay, and nine cheques clear. On Monday Tibby claims the whole $148,000 back from Furtado &amp; Daughter. The same day, she sends their crew the usual Christmas hampers, and sees no connection.</text>
    <effects office-relations="+5"/>
  </event>

  <tracks id="winter" low="counsel" middle="list" high="christmas" middle-from="65" high-from="89"/>

  <!-- December: where you stand now -->

  <scene id="counsel" title="Without prejudice" art="boardroom">
    <text>Tibby has added up the year, and you are out of favour. Sayre sees you in Providence.</text>
    <text if="was-family">Your napkin ring has come in the mail.</text>
    <text if="was-out">You remember the side door with some fondness.</text>
    <text speaker="sayre">She’s minded to name you as well. Design, supervision, the usual. I’d so much rather not. A standstill would hold off any suit for as long as we found you helpful.</text>
    <text>Your deductible is $50,000, and you employ three people. You still have the Furtados’ January and February applications to rule on.</text>
    <exhibit title="Proposed standstill agreement">
      <text>1. The Owner will not sue while this agreement lasts, and time limits are suspended. 2. The Architect will confer with Owner’s counsel before any decision or testimony. 3. The Owner may end this agreement at will.</text>
    </exhibit>
    <advice>Fear is an interest too. Who should hear about it before I sign anything?</advice>
    <choice id="standstill" next="spring" sets="leashed">
      <label>Sign it. Conferring isn’t agreeing, and your staff have mortgages too.</label>
      <effects finance="+15" ethics="-15" public-relations="+5" office-relations="+5"/>
      <outcome>Sayre never once tells you what to decide. He merely looks, now and then, a little disappointed, and you find that you have another look at the figures.</outcome>
      <lesson cites="aia-3.201 ncarb-2.4">Standstills are common. This one was revocable at will and tied to your rulings, so it paid you, in safety, for every decision that pleased her. Signing without your insurer may also have put your coverage at risk.</lesson>
    </choice>
    <choice id="defy" next="spring">
      <label>Refuse, and carry on certifying as if he had never spoken.</label>
      <effects ethics="+5" communication="-10" time-management="+5" public-relations="-5"/>
      <outcome>It feels splendid as far as the parking garage. All winter you can’t tell whether you are being fair, or frightened, or getting your own back.</outcome>
      <lesson cites="aia-3.201">You couldn’t be bought, but you now had a stake of your own in who was blamed, and only one side knew it. Your policy also expects prompt notice of a threatened claim.</lesson>
    </choice>
    <choice id="step-aside" next="spring">
      <label>Call your insurer, tell Graça of the threat, and ask that an outsider rule from here on.</label>
      <effects finance="-5" ethics="+10" communication="+10" time-management="-5"/>
      <outcome>The outsider costs $400 an hour, half of it the Furtados’, and takes a month to read the file. Your premium goes up. Sayre seems, if anything, to like you better.</outcome>
      <lesson cites="aia-3.201 ncarb-2.3">Once your own liability hung on the outcome, you were a party in all but name. Stepping aside cost both sides time and money, and it took away the point of threatening you.</lesson>
    </choice>
  </scene>

  <scene id="list" title="A few little things" art="facade">
    <text>In December you are on terms: a card, with a printed signature.</text>
    <text if="was-family">The napkin ring is being polished, indefinitely.</text>
    <text if="was-out">After the side door, it feels like an embrace.</text>
    <text>Tibby has been over the stonework with a roll of blue tape. From the road the house appears to have measles.</text>
    <text speaker="client">Three hundred and twelve. I’m told I needn’t release his retainage while there’s a list, so do put it on your letterhead. You’re always saying that you want things perfect.</text>
    <text>You are always saying that. A good many of them bother you too.</text>
    <exhibit title="The tape, sorted">
      <text>Stones “too pink”, “too grey” or “smug”: 204. Joints of uneven width, all within the specified range: 94. Joints pointed during a frost, now crumbling: 14, about $6,000 to redo.</text>
      <text>Specification: the sample panel is the standard for colour and workmanship. Panel approved in May, pink stones and all, and signed “Heaven! T.W.”</text>
    </exhibit>
    <advice>I separate what I would like from what they promised. Where was the standard written down?</advice>
    <choice id="fourteen" next="spring">
      <label>List fourteen joints, and hold back $6,000 for them.</label>
      <effects finance="-5" ethics="+10" communication="+5" time-management="-5"/>
      <outcome>Tibby is insulted by the 298, and Aníbal by the fourteen. He goes out that night with a flashlight and a key, scrapes one, and says a word in Portuguese.</outcome>
      <lesson cites="aia-3.202">The standard was the panel that both had accepted. By it she was owed fourteen joints, and you got them for her, from a man who had troubles enough.</lesson>
    </choice>
    <choice id="all" next="spring" sets="listed">
      <label>Issue all of it, as “items for review”, and let Aníbal answer each one.</label>
      <effects finance="+15" ethics="-15" time-management="+5" public-relations="+5"/>
      <outcome>It runs to nineteen pages, and freezes $96,000. Aníbal spends his Christmas writing “this is the colour of the stone” two hundred and four times.</outcome>
      <lesson cites="ncarb-2.4">On your letterhead her wishes became your findings, whatever the heading said. She had told you what the list was for.</lesson>
    </choice>
    <choice id="none" next="spring">
      <label>Decline to issue any list until the dispute about the leak is over.</label>
      <effects finance="-5" ethics="-5" communication="-5" public-relations="-5"/>
      <outcome>The tape weathers off by February. So does the mortar in fourteen joints.</outcome>
      <lesson cites="aia-3.202 aia-1.101">Her motive was bad, and fourteen of her complaints were good. An owner doesn’t forfeit sound mortar by behaving badly.</lesson>
    </choice>
  </scene>

  <scene id="christmas" title="Just between us" art="library">
    <text>On Christmas Eve you are one of the family, and asked to carve.</text>
    <text if="not was-family">In August you’d not have believed it.</text>
    <text if="not withheld">She has decided to find your certificate endearing.</text>
    <text>Tibby announces that she is giving the town a library, and that you shall design it. Everyone claps. Afterwards she takes your arm in the pantry.</text>
    <text speaker="client">Prentiss can have this heard in January or in May, and wonders which. You’ve been in their kitchen, darling. How long can they last? I only want it over kindly.</text>
    <text>The bank’s letter said March 1.</text>
    <advice>When I know something useful, I ask in which of my jobs I came to know it.</advice>
    <choice id="tell" next="spring" sets="told">
      <label>Tell her, and urge January. An owner should know if her builder may fail.</label>
      <effects finance="+15" ethics="-20" public-relations="+10"/>
      <outcome>She is stricken, and says those poor people, and that of course it must be January. She mentions it to Sayre, only so that he’ll understand. He asks for May.</outcome>
      <lesson cites="aia-3.202">An owner has a real interest in her builder’s solvency, and may ask the builder. But you were shown that letter as the certifier, and she had told you that the answer would set her lawyer’s calendar.</lesson>
    </choice>
    <choice id="defer" next="spring">
      <label>Say that she must ask Graça, and that the library must wait till it’s over.</label>
      <effects finance="-10" ethics="+15" communication="+5" public-relations="-10"/>
      <outcome speaker="client">But I’ve announced it. You do make it hard to be fond of you.</outcome>
      <outcome>It would have kept your office in work for three years. Someone else finishes the carving.</outcome>
      <lesson cites="aia-3.201 aia-3.202">She wasn’t bribing you, or didn’t know that she was. A favourite is never threatened, and has more to lose than anyone. With a commission pending from one side, nothing you said could be trusted by the other.</lesson>
    </choice>
    <choice id="bluff" next="spring" sets="bluffed">
      <label>Say that the Furtados have weathered worse, and keep their troubles out of her plans.</label>
      <effects ethics="-10" communication="-10" time-management="+10" public-relations="+5"/>
      <outcome>It works beautifully. She squeezes your arm and says that you are the only person who never handles her.</outcome>
      <lesson cites="aia-4.103">It protected the Furtados, by deceiving your client on a matter that she could lose money by. You could have declined to answer, but not while keeping both the library and the evening.</lesson>
    </choice>
  </scene>

  <fork id="spring">
    <route if="withheld" to="hearing"/>
    <route to="mediation"/>
  </fork>

  <!-- The reckoning -->

  <scene id="mediation" title="Undetermined" art="boardroom" assumes="not withheld">
    <text>The mediation is in its ninth hour when Dex Lindgren arrives with pastries.</text>
    <text speaker="dex">New windows, new floor, and we’ll restring the piano. All Milan needs is the architect’s letter saying that the cause was never determined. Without that, maybe windows, if nobody ever mentions us. Otherwise, see you in Italy.</text>
    <text>Tibby would drop her claim. The Furtados would keep their money. Graça, who hasn’t slept, is nodding.</text>
    <text speaker="anibal">The whole coast thinks my wall leaks. I lost two jobs already. This letter, it says it doesn’t?</text>
    <text speaker="judge">It’s your signature. I only keep the room.</text>
    <exhibit title="On the lid of the pastry box">
      <text>Valdobrena: now on the ocean! Fourteen coastal homes under way, from Maine to Montauk.</text>
    </exhibit>
    <advice>People may settle for whatever they like. I only ask what my own name is being put to, and who will read it next.</advice>
    <choice id="letter" next="ledger" sets="fudged">
      <label>Write Milan its letter. No lab ever had the frames, and all are made whole.</label>
      <effects finance="+20" ethics="-25" time-management="+10" public-relations="+5"/>
      <outcome>Everyone signs by seven. Aníbal reads your letter twice, folds it small, and goes to wait in the truck.</outcome>
      <lesson cites="aia-4.103 ncarb-3.1">You had determined the cause, and moved $148,000 on the strength of it. A settlement may leave blame unspoken. It can’t make it honest for you to say that you don’t know.</lesson>
    </choice>
    <choice id="finding" next="ledger" sets="published">
      <label>Put your finding against the windows in writing, for anybody’s use.</label>
      <effects finance="-10" ethics="+15" public-relations="+10" time-management="-10"/>
      <outcome>Dex takes the pastries with him. Sayre reads your finding, advises Tibby to drop her claim against the Furtados, and asks whether anyone knows a good hotel in Milan.</outcome>
      <lesson cites="ncarb-3.1 aia-3.202">It cleared the mason, and may warn fourteen other owners. It also lost your client a sure remedy, for the sake of strangers. No rule required that much, and she may fairly resent it.</lesson>
    </choice>
    <choice id="narrow" next="ledger" sets="narrow">
      <label>Write only that the masonry is sound, and let Tibby sell her silence if she likes.</label>
      <effects finance="+15" ethics="+5" environment="-5" time-management="+10" public-relations="+5"/>
      <outcome>By midnight she has her windows, though not her floor, and drops her claim. Aníbal has one true sentence to show people. Fourteen other houses will find out for themselves.</outcome>
      <lesson cites="ncarb-3.1">Every word was true, and the bargain was the parties’ to make. The price was paid by owners who weren’t in the room. Had the fault threatened lives rather than floors, silence would not have been open to you.</lesson>
    </choice>
  </scene>

  <scene id="hearing" title="Two words" art="public-hearing" assumes="withheld">
    <text>The arbitration is held in a Grange hall. Aníbal has worn his funeral suit. Tibby blows you a kiss.</text>
    <text if="told">It is May. The bank called their loan in March, on the date that you gave away in the pantry.</text>
    <text speaker="judge">You wrote ‘defective masonry’. I give an architect’s certificate great weight, since you were there and had no side. Is that your opinion today?</text>
    <text>You are under oath. Sayre has explained that an architect who changes a certificate is usually sued by both parties. Nobody has yet asked for your own notes.</text>
    <advice>I’d think about what the listener will believe when I’ve finished, and whether I believe it.</advice>
    <choice id="recant" next="hearing-after" sets="recanted">
      <label>Withdraw the two words, say that you never had grounds for them, and hand up your notes.</label>
      <effects finance="-25" ethics="+20" communication="+10" public-relations="-15"/>
      <outcome>The radiator can be heard. Tibby looks at you with no anger at all, like someone who has been left at a station.</outcome>
      <lesson cites="ncarb-3.1 aia-3.202">It was the same fact that you had in November, at many times the price. But the arbitrator was about to build on your certificate, and only you could tell her that it wouldn’t bear the load.</lesson>
    </choice>
    <choice id="complex" next="award">
      <label>Say that leaks often have several causes, and you can’t rule the wall out.</label>
      <effects finance="+10" ethics="-20" time-management="+5"/>
      <outcome>It is true of leaks in general. She writes it down as true of this one.</outcome>
      <lesson cites="ncarb-3.1">Nothing can ever be wholly ruled out, which is what made the answer safe. You chose true sentences for the false belief that they would leave.</lesson>
    </choice>
    <choice id="stand" next="award">
      <label>Confirm that it was your decision at the time, and leave causes to the experts.</label>
      <effects finance="+10" ethics="-20" communication="-10" public-relations="+5"/>
      <outcome>Tibby has two experts. The Furtados could afford none, and had been counting on you.</outcome>
      <lesson cites="aia-4.103 ncarb-2.4">She asked what you believe, and you let the certificate answer for you. The weight that she gave it was borrowed from every architect who has ruled against the person paying.</lesson>
    </choice>
  </scene>

  <event id="hearing-after" title="The award" art="public-hearing" next="with-interest">
    <text>The award takes a week. It gives the Furtados everything that you withheld, with interest, and spends a page on you.</text>
    <text if="hidden">By then Valdobrena’s ledger has been produced, with your name in it. That gets a second page.</text>
    <effects ethics="-20" public-relations="-5"/>
    <lesson cites="aia-4.103">The record now shows that you gave a reason for withholding which you didn’t believe. Owning up to it doesn’t take it off the record.</lesson>
  </event>

  <event id="award" title="The award" art="warehouse" next="inquiry" sets="ruined">
    <text>The award relies on the architect’s certificate, and goes to Tibby. Furtado &amp; Daughter is sold by the lot on a Saturday: the truck, the staging, and a set of chisels that came from São Miguel in 1961.</text>
    <effects ethics="-20" office-relations="-10"/>
    <lesson cites="aia-3.202">They had agreed to let the owner’s architect be their judge, because the profession promises that this is safe.</lesson>
  </event>

  <fork id="inquiry">
    <route if="hidden" chance="40" to="complaint"/>
    <route chance="35" to="complaint"/>
    <route to="good-table"/>
  </fork>

  <fork id="ledger">
    <route if="hidden" to="on-file"/>
    <route to="accounts"/>
  </fork>

  <event id="on-file" title="On file" art="night-office" next="discovery">
    <text>You have now judged a whole dispute about Valdobrena’s windows without telling the Furtados what Valdobrena gave you. That summer another owner sues the company, and asks for the membership list of the Circle.</text>
    <effects ethics="-30"/>
    <lesson cites="aia-3.201">Your certificate was right, and that doesn’t mend the silence. This story gives the list three chances in ten of coming out.</lesson>
  </event>

  <fork id="discovery">
    <route chance="30" to="complaint"/>
    <route to="accounts"/>
  </fork>

  <fork id="accounts">
    <route if="padded" to="receiver"/>
    <route if="fudged" to="said-so"/>
    <route if="satisfaction below 62" to="defendant"/>
    <route to="dry-house"/>
  </fork>

  <event id="receiver" title="Stored on site" art="site" next="line-nine" assumes="padded">
    <text>Hatch Ledge Quarry goes into receivership, still unpaid, with Tibby’s paving in its yard. Sayre comes out with Application 14, which you passed over the soup, and asks to be shown the stone.</text>
    <effects finance="-20" ethics="-40" public-relations="-15"/>
  </event>

  <event id="said-so" title="In circulation" art="street" next="undetermined" assumes="fudged">
    <text>Valdobrena has your letter laminated. It is shown to each new owner whose floor gets wet.</text>
    <effects ethics="-10"/>
  </event>

  <event id="complaint" title="A long envelope" art="night-office" next="the-board">
    <text if="ruined">The new masonry leaks exactly as the old did. Tibby sues Valdobrena, every file is produced, and Graça reads yours at night, after her shift. She writes to the licensing board.</text>
    <text if="not ruined">The list comes out, and somebody sends it to the licensing board.</text>
    <effects finance="-25" public-relations="-35"/>
  </event>

  <ending id="the-board" title="Not at home" art="public-hearing">
    <text>The board meets in a room without a view.</text>
    <text if="cheque">You produce the menu on which Tibby consented to your $16,400. It is passed along the table in silence.</text>
    <text if="como">They have the photograph of you on the boat.</text>
    <text if="hidden and refunded">They note that you gave it back when it became dangerous, and told nobody.</text>
    <text if="leashed">They read clause 2 of your standstill aloud.</text>
    <text if="ruined">They lay your own notes on the leak beside the words “defective masonry”, and suspend your licence for two years. It does not buy back the chisels.</text>
    <text if="not ruined">They accept that you ruled for the masons, against your benefactor. They reprimand and fine you all the same, and publish it.</text>
    <text>Tibby sends a marvellous letter of sympathy. Her suit arrives in the same mail.</text>
    <lesson cites="ncarb-2.4" if="ruined">The board didn’t ask you to have been right about a leak. It asked whether you had decided on the evidence. Being found out was chance; what there was to find was not.</lesson>
    <lesson cites="ncarb-2.2 ncarb-2.3" if="obliged">Taking a supplier’s reward for an order is an offence in itself. Nobody has to show that it changed your mind, since nobody ever could.</lesson>
    <reflect>At which moment did you first have something that you hoped one side wouldn’t learn? What did you call it at the time?</reflect>
  </ending>

  <ending id="good-table" title="A very good table" art="house" assumes="ruined">
    <text>Another firm rebuilds the seaward wall. It leaks, and Tibby has the windows quietly changed, saying that she had tired of bronze. You dine there most Sundays. Her friends all want houses.</text>
    <text if="listed">She has had your nineteen-page list bound, as a joke.</text>
    <text if="padded">The paving that you certified never came. That was put down to the Furtados too.</text>
    <text if="handshake">The terrace wall, which she got for a handshake, is much admired.</text>
    <text>One spring you go to a garden centre for some edging, and the man who carries it to your car is Aníbal Furtado. He sets it in the trunk so that it won’t shift.</text>
    <text speaker="anibal">I still think about that wall. I go over it and over it. What did I do wrong?</text>
    <lesson cites="aia-3.202 ncarb-2.4">You were only lucky: with these choices the board hears of it about one time in three, or three in five if you also hid a gift. A contented client is no evidence of a fair certificate. He believed you, and you could still tell him.</lesson>
    <reflect>He is waiting, with his hand on the lid of the trunk. What do you say?</reflect>
  </ending>

  <ending id="with-interest" title="With interest" art="street" assumes="recanted">
    <text if="not told">The money comes in time to save the firm, though not the crew. Furtado &amp; Daughter is now Furtado, the daughter and a boy. They do chimneys.</text>
    <text if="told">The money comes ten weeks after the bank did, and goes to the creditors. Aníbal does chimneys now, out of a borrowed truck.</text>
    <text if="papered">The terrace wall, at least, was paid for in the summer, thanks to the change order that offended everyone.</text>
    <text if="noted">Item 7 of your June field report wins them most of the terrace wall.</text>
    <text if="handshake">For the terrace wall they get nothing. There was only a handshake.</text>
    <text if="padded">You pay, yourself, for the paving that you certified and nobody delivered.</text>
    <text>Both sides sue you, as promised. In the corridor at one of the depositions, Graça stops.</text>
    <text speaker="graca">He has the page of the transcript in his wallet. So, thank you. You knew in November, though. I keep coming back to that.</text>
    <lesson cites="aia-3.202">A correction gave a man back his name, and it took courage. But a small builder lives from one certificate to the next, and interest doesn’t rehire a crew. Much of the duty to be fair is a duty to be fair on time.</lesson>
    <reflect>What did you know under oath that you didn’t know in November? If nothing, what changed?</reflect>
  </ending>

  <ending id="line-nine" title="Line 9" art="site" assumes="padded and not withheld">
    <text>You show him the place where it would have gone.</text>
    <text>Tibby has been wrong in eleven lawsuits, and is radiant to be right. Your insurer observes that the policy covers mistakes, and that this wasn’t one. You pay the $31,000 yourself. Sayre reopens every certificate that you ever signed, line 4 included, and the Furtados spend a year proving again what you had already found.</text>
    <text speaker="graca">I shouldn’t have asked. But I was desperate, and I was allowed to be. You were the one who was supposed to say no.</text>
    <text>The baby is home, and thriving. You can’t make that come out as an argument either way.</text>
    <lesson cites="aia-4.103 aia-3.202">You stood up to the strong party, and gave way to the one you liked. The rule about stored materials exists for just this risk. One kind falsehood spent the credit of all your true certificates, which was the only protection the Furtados had.</lesson>
    <reflect>Would you have passed line 9 for a contractor whom you disliked? What else could you have done about the premium?</reflect>
  </ending>

  <ending id="undetermined" title="No one’s fault" art="house" assumes="fudged">
    <text>The new windows are perfect, and so is the housewarming. Tibby makes a speech about how nobody was to blame. The piano is played.</text>
    <text>The Furtados were invited, and have sent a plant. They were paid for the seaward wall, and have not been asked to price a house since. People say that nothing was ever proved, in the tone in which that is said.</text>
    <text>In the fall a mason in Maine calls you. He is being blamed for some wet floors, he has been shown a letter, and he wonders if you ever had a theory.</text>
    <lesson cites="ncarb-3.1">You were fair about the money, and then traded away the finding. A professional statement outlives the deal that it was written for, and is read by people who don’t know that it was a courtesy.</lesson>
    <reflect>Everybody in the room but one wanted that letter. What do you tell the mason in Maine?</reflect>
  </ending>

  <ending id="defendant" title="In good company" art="restaurant" assumes="not withheld and not padded">
    <text>Having dropped her claim against the Furtados, Tibby has a gap in her calendar, and by summer she is suing you. It will take three years and your deductible.</text>
    <text if="warned">Your best exhibit is the beautiful letter in which you warned her about the windows.</text>
    <text if="obliged">Her best exhibit is your membership of the Valdobrena Circle.</text>
    <text if="told or listed or leashed">The Furtados survive, narrowly. They know what you did for her in December, and are civil.</text>
    <text if="not told and not listed and not leashed">Furtado &amp; Daughter still has nine on the payroll. Graça bids your next job three per cent under her usual figure, and says that the three per cent is what she adds for other architects.</text>
    <text if="struck">Sayre still quotes what you told him about their billing.</text>
    <text if="handshake">They never saw a cent for the wall that moved on a handshake.</text>
    <text>In September a stiff card arrives. You go, and are seated between the decorator and the bishop.</text>
    <lesson cites="aia-3.202">A fair ruling can lose you the client, and a duty that cost nothing wouldn’t need a rule. Still, go back over what she paid. Some of it was the price of fairness, and some may have been the price of your delay or your caution.</lesson>
    <reflect>What could you have told Tibby at the first lunch, so that November came as less of a betrayal?</reflect>
  </ending>

  <ending id="dry-house" title="Weather from the northeast" art="house" assumes="not withheld and not padded">
    <text if="narrow">The new windows go in before the fall gales.</text>
    <text if="published">Tibby replaces the windows herself, and is having the time of her life in the Italian courts.</text>
    <text>In November it blows for two days. She telephones at midnight to say that she is lying on the floor, and it is dry.</text>
    <text if="not papered">She has never paid in full for moving the terrace wall. Aníbal has stopped shaking hands.</text>
    <text if="struck">Sayre’s letter about line 9 got round, and the Furtados are now asked for a bond.</text>
    <text if="told or listed or leashed">The Furtados came through, no thanks to what you did for her in December. They won’t bid your work again.</text>
    <text if="pencilled or slowed">Graça has worked out what happened to last fall’s certificates, and what it cost.</text>
    <text speaker="client">You took his side, you know. I was going to sue, and Prentiss had it all typed. Then I thought, everyone else I know agrees with me, and look at the advice I get.</text>
    <text if="hidden">You thank her. Dex still has his file, and every Christmas he lets you know it with a card.</text>
    <text if="bluffed">You think of the pantry, and let it pass.</text>
    <text>You say that you didn’t take a side. She says yes, darling, that’s what was so rude.</text>
    <lesson cites="aia-3.202 ncarb-2.4">You served her as an adviser wherever you honestly could, and in the one place where you were a judge, you judged. Her forgiveness was hers to give. The certificate would have been just as right without it.</lesson>
    <reflect>Write the two sentences in which you will tell your next client when you act for them, and when you don’t.</reflect>
  </ending>
</scenario>
