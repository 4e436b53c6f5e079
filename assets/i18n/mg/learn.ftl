command-learn = Mianatra milalao ao anatin'ny minitra vitsy

button-learn = Fomba filalao
button-skip = Dinganina
button-next-lesson = Lesona manaraka
button-contents = Fizahan-takila
button-rules = Ny fitsipika
button-play-computer = Milalao amin'ny solosaina
button-try-puzzle = Ankamantatra

lesson = **Lesona { $number } amin'ny { $lessons }**
    { $text }
lesson-lines = Ianao no mitana ny Fotsy. Manaraka tsipika ny vato ka mifindra eo amin'ny teboka malalaka mifanila aminy. Ireo **teboka matanjaka**, toy ny e3, ihany no lalovan'ny tsipika mihorirana. Avy amin'ny teboka hafa, mitsangana na mitsivalana ihany no azon'ny vato aleha.
lesson-lines-task = Afindrao mihorirana ny vato iray.
lesson-lines-wrong = Tsy nihorirana io dingana io. Raiso ny vato eo amin'ny e3, izay teboka matanjaka, ary araho ny tsipika mihorirana.
lesson-lines-done = Mety hahatratra valo ny tsipika miainga amin'ny teboka matanjaka, fa efatra ihany amin'ny teboka malemy.
lesson-approach = **Manindrona** ianao rehefa mandroso mahitsy mankany amin'ny vaton'ny mpifanandrina ka mijanona eo akaikiny: lany ilay vato. Tsy mitsambikina azy na maka ny toerany mihitsy ianao.
lesson-approach-task = Hano ny vato eo amin'ny e3.
lesson-approach-wrong = Tsy nizotra mahitsy ho any amin'ny e3 io dingana io. Mandehana avy eo amin'ny c3 ho eo amin'ny d3.
lesson-approach-done = Nanatona ilay vato ianao, dia lany izy.
lesson-withdrawal = Mihinana koa ianao rehefa **misintona**: miainga eo akaikin'ny vaton'ny mpifanandrina, dia mihemotra mahitsy manalavitra azy.
lesson-withdrawal-task = Hano ny vato eo amin'ny d3.
lesson-withdrawal-wrong = Tsy nanalavitra mahitsy ny d3 io dingana io. Mandehana avy eo amin'ny e3 ho eo amin'ny f3.
lesson-withdrawal-done = Mampidi-doza toy ny mandroso ihany ny mihemotra.
lesson-whole-line = Rehefa mihinana ianao dia lany **ny andalana manontolo** amin'ny vaton'ny mpifanandrina ao aorian'ilay voalohany, mandra-pahatonga amin'ny banga na amin'ny vatonao.
lesson-whole-line-task = Mihinàna vato telo amin'ny dingana iray.
lesson-whole-line-wrong = Tsy nahalany telo izany. Manindròna ny andalana manomboka eo amin'ny d3.
lesson-whole-line-done = Telo indray miaraka! Ny banga teo amin'ny g3 no namonjy ny vato eo amin'ny h3.
lesson-choice = Indraindray ny dingana iray dia sady manindrona no misintona. Tsy azo atao miaraka izy roa, ka mila **misafidy** ianao.
lesson-choice-task = Mandehana eo amin'ny e3, ary fidio izay mihinana betsaka kokoa.
lesson-choice-wrong = Ireo vato roa ao aorianao no betsaka kokoa. Mandehana eo amin'ny e3 ary fidio ny misintona.
lesson-choice-done = Roa no lany tamin'ny fisintonana, fa iray ihany raha nanindrona.
lesson-compulsory = Raha afaka mihinana ianao dia **tsy maintsy** mihinana. Eto dia afaka mihinana ny vato iray, ka tsy mahazo mihetsika ilay faharoa.
lesson-compulsory-task = Tadiavo ilay hetsika tokana azo atao.
lesson-compulsory-wrong = Mitadiava vato afaka manindrona ny g2.
lesson-compulsory-done = Amin'ny tena lalao, ny vato afaka mihinana ihany no misy bokotra.
lesson-chains = Rehefa avy nihinana ny vato iray dia afaka mihinana indray, na mijanona. Misy fetra roa ny **fihinanana mitohy**: tsy mahazo mizotra amin'ny lalana mitovy indroa misesy, ary tsy mahazo miverina amin'ny teboka efa nisy azy nandritra io hetsika io.
lesson-chains-task = Mihinàna vato telo amin'ny hetsika iray.
lesson-chains-wrong = Mbola azo notohizana ny fihinanana. Miankavanana ho eo amin'ny d3, miakara ho eo amin'ny d4, ary miankavanana ho eo amin'ny e4.
lesson-chains-done = Dingana telo, vato telo lany. Ny fihinanana mitohy lava no matetika manapaka ny lalao.
lesson-paika = Rehefa tsy afaka mihinana ianao dia manao dingana tsotra iray, antsoina hoe **paika**. Tandremo: mety hanome vato hohanin'ny mpifanandrina izany.
lesson-paika-task = Manaova paika izay tsy ahafahan'ny Mainty mihinana ny vatonao.
lesson-paika-wrong = Handeha eo amin'ny f3 ny Mainty ka hanindrona ny vatonao. Aza manakaiky loatra.
lesson-paika-done = Voaro ianao. Amin'ny faran'ny lalao, samy miandry ny ankilany hanakaiky loatra ny roa tonta.
lesson-winning = **Mandresy** ianao rehefa lany vato na tsy afa-mihetsika ny mpifanandrina. Ady sahala ny lalao raha ifanarahana, raha miseho fanintelony ny toe-dalao iray, na rehefa afaka hetsika 100 tsy nisy fihinanana.
lesson-winning-task = Mandresè amin'ity hetsika ity.
lesson-winning-wrong = Mbola manana vato iray ny Mainty. Misintòna ho eo amin'ny e3, avy eo midìna ho eo amin'ny e2.
lesson-winning-done = Nandresy ianao!
lesson-tempo = Tsy misy mahazo mandalo fotsiny. Raha ratsy avokoa ny dingana azon'ny mpifanandrina atao, dia **paika tsotra** no mandresy.
lesson-tempo-task = Manaova paika izay tsy hamela dingana azo antoka ho an'ny Mainty.
lesson-tempo-wrong = Mbola hanana dingana azo antoka ny Mainty, ka ho ady sahala. Mandehana eo amin'ny c3, izay miambina ny a5, b4 ary a3.
lesson-tempo-done = Tsy maintsy mankeo amin'ny a5, b4 na a3 ny Mainty, ary mihinana azy ianao na aiza na aiza.
lesson-strong = Ny vato eo amin'ny **teboka matanjaka** dia manana lalana betsaka kokoa hamelezana sy handosirana. Mora tratra izy eo amin'ny teboka malemy amin'ny sisiny.
lesson-strong-task = Vato iray no anananao, roa ny azy. Tadiavo ilay dingana tokana mitazona ny ady sahala.
lesson-strong-wrong = Handresy ny Mainty raha eo ianao. Mandehana eo amin'ny b2, teboka matanjaka tsy ahafahany mihinana anao.
lesson-strong-done = Manana tsipika amin'ny lafiny rehetra ny vatonao eo amin'ny b2, ka tsy voafandriky ny vato roa.
lesson-less = Tsy ny mihinana betsaka indrindra foana no tsara indrindra. Alohan'ny hanisana izay haninao, jereo **izay afaka mihinana anao** avy eo.
lesson-less-task = Mihinàna amin'ny fomba tsy hahalany ny vatonao.
lesson-less-wrong = Hiala eo amin'ny d5 ho eo amin'ny d4 ny Mainty ka hihinana ny vatonao farany. Misintòna kosa ho eo amin'ny d3.
lesson-less-done = Vato iray no nohaninao fa tsy roa, nefa io ilay nampidi-doza. Ady sahala ny lalao.
lesson-stop = Tsy maintsy manomboka mihinana ianao, fa tsy voatery hanohy. **Mijanòna** raha hametraka ny vatonao amin'ny toerana ratsy ny dingana manaraka.
lesson-stop-task = Tadiavo ilay hetsika mandresy.
lesson-stop-wrong = Hamaly ny Mainty ka handresy. Misintòna avy eo amin'ny e2 ho eo amin'ny f2, dia fidio ny **Mijanona**.
lesson-stop-done = Na inona na inona hanin'ny Mainty, mamaly ianao ka mandresy. Ho resy ianao raha nanampy dingana iray.
lesson-sacrifice = Tsy maintsy mihinana koa ny mpifanandrina, na dia manimba azy aza izany. Raha roa ny vatonao ary iray ny azy, **omeo ny iray** mba hitarihana azy ho eo amin'izay tianao.
lesson-sacrifice-task = Ho lany ny vatonao eo amin'ny a4. Ataovy izay hahavoa ny Mainty amin'izany.
lesson-sacrifice-wrong = Hihinana vato iray ny Mainty ka ho ady sahala. Tsy maintsy tonga eo amin'ny c4 izy, koa andraso eo amin'ny e4.
lesson-sacrifice-done = Tsy maintsy misintona ho eo amin'ny c4 ny Mainty ka mihinana ny a4. Avy eo mankeo amin'ny d4 ianao ka mihinana ny vatony farany.
lesson-taking = Araka ny fomba, arahina **vela** ny lalao resy: mitana ny Mainty ilay nandresy ary manome vato. Isaky ny hetsika dia tsy maintsy mihinana **vato iray monja** ny Fotsy, ilay akaiky indrindra amin'ny andalana, tsy misy tohy. Rehefa dimy sisa ny an'ny Mainty dia ny fitsipika mahazatra no arahina.
lesson-taking-task = Hano ny vato farany omena, ary aza avela hihinana ny Mainty.
lesson-taking-wrong = Dimy sisa ny vaton'ny Mainty ka afaka mihinana izy: raha miala b4 ho c4 izy dia lany ny vatonao. Misintòna kosa ho eo amin'ny e3.
lesson-taking-done = Ny c3 ihany no lany fa tsy ny andalana manontolo. Tapitra ny fanomezana, ary voaro ny vatonao.
lesson-giving = Ianao indray no Mainty, ilay **manome**. Raha mbola mihoatra ny dimy ny vatonao dia tsy mihinana ianao, ary tsy maintsy mamela vato hohanin'ny Fotsy ny dingana tsirairay. Resy ianao raha tsy misy dingana toy izany. Tsy maintsy mihinana anefa ny Fotsy, ka voataonanao ho any amin'izay tianao.
lesson-giving-task = Omeo ny vato farany amin'ny fomba ahafahanao mamaly avy hatrany.
lesson-giving-wrong = Hohanin'ny Fotsy io vato io ka tsy ho tratranao izy. Atolory eo amin'ny e3 ny e4, ary avelao ao aoriany ny f3.
lesson-giving-done = Tsy maintsy mankeo amin'ny d3 ny Fotsy. Dimy sisa ny vatonao amin'izay, ka mandresy ny f3 ho e3. Andramo ny vela manontolo amin'ny `/computer variant:vela`.
lessons-finished = Izay ny fitsipika rehetra. Ataovy izao ny lalaonao voalohany!
lessons-all-done = Izay ny lesona farany. Andramo amin'ny lalao izao rehetra izao!

lessons-of-rules = **Ny fitsipika**
lessons-of-strategy = **Paikady**
lesson-lines-title = Tsipika sy teboka
lesson-approach-title = Manindrona
lesson-withdrawal-title = Misintona
lesson-whole-line-title = Ny andalana manontolo
lesson-choice-title = Fomba roa hihinanana
lesson-compulsory-title = Tsy maintsy mihinana
lesson-chains-title = Fihinanana mitohy
lesson-paika-title = Ny paika
lesson-winning-title = Mandresy
lesson-tempo-title = Tsy maintsy mihetsika
lesson-strong-title = Teboka matanjaka
lesson-less-title = Mihinana vitsy kokoa
lesson-stop-title = Mijanona aloha
lesson-sacrifice-title = Manome vato
lessons-of-vela = **Ny vela**
lesson-taking-title = Mihinam-bela
lesson-giving-title = Manome vato
rules-card = **Ny Fanorona amin'ny pejy iray**
    - Manaraka tsipika mankany amin'ny teboka foana akaiky ny vato. Ny Fotsy no manomboka.
    - Manatona vato fahavalo (**manindrona**) na mihataka aminy (**misintona**) mba hihinana azy sy ny andalany. Raha samy mety, misafidiana.
    - Raha afaka mihinana ianao, dia **tsy maintsy** mihinana.
    - Afaka mihinana indray io vato io, fa tsy amin'ny lalana mitovy misesy, ary tsy miverina amin'ny teboka efa nodiaviny.
    - **Mandresy** ianao rehefa lany vato na tsy afa-mihetsika ny mpifanandrina.
    - **Sahala** raha miverina intelo ny toerana, na 100 ny hetsika tsy misy fihinanana.
