button-back = Miverina
button-end-turn = Mijanona
button-approach = Manindrona (A): mihinana { $count }
button-withdrawal = Misintona (W): mihinana { $count }

pad-stone = Tsindrio ny bokotry ny vato hafindra.
pad-stone-capture = Tsy maintsy mihinana ianao, ary ireo vato voamarika no afaka mihinana. Tsindrio ny bokotry ny iray amin'ireo.
pad-direction = Tsindrio ny zana-tsipìka iray hamindrana ny vato eo amin'ny { $point }.
pad-forced = Iray ihany no azon'ny vato eo amin'ny { $point } nihinanana, ka efa natao ho anao io dingana io.
pad-so-far = Hatreto: { $turn }, nihinana vato { $count }.
pad-go-on = Tsindrio ny zana-tsipìka iray raha mbola hihinana, na tsindrio ny **Mijanona**.
pad-capture = Afaka mihinana amin'ny fomba roa ity dingana ity. Iza no safidinao?
pad-approach = { $arrow } **{ $point }** manindrona (A), { $takes }
pad-withdrawal = { $arrow } **{ $point }** misintona (W), { $takes }
pad-played = Nanao { $turn } ianao.
