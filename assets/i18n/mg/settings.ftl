command-settings = Manova ny fandrindranao
command-server = Mandrindra ny bot ho an'ity server ity
command-forget-me = Mamafa izay fantatry ny bot momba anao

parameter-theme = Ny lokon'ny laka izay ianao irery no mahita azy
parameter-language = Ny fitenin'ny hafatra izay ianao irery no mahita azy
parameter-flip = Ahodina ny laka mba ho eo ambany ny vatonao rehefa misafidy hetsika ianao
parameter-pings = Ampandrenesina ianao rehefa anjaranao
parameter-text-board = Ampiana famaritana an-tsoratra ny laka, ho an'ny mpamaky efijery
parameter-challenges = Avela hihantsy anao ny hafa
parameter-global-leaderboard = Miseho ao amin'ny filaharana ankapobeny
parameter-allow-channel = Manampy fantsona ao amin'ny lisitr'ireo azo anombohana lalao
parameter-remove-channel = Manala fantsona amin'io lisitra io
parameter-all-channels = Mamafa io lisitra io, mba ho azo anombohana lalao ny fantsona rehetra
parameter-threads = Manokatra thread manokana isaky ny lalao
parameter-server-time = Ny fe-potoana ho an'ny lalao tsy nasiana, ohatra 3d na 10+5
parameter-server-theme = Ny lokon'ny laka hitan'ny rehetra
parameter-server-language = Ny fitenin'ny hafatra hitan'ny rehetra
choice-light = Mazava
choice-dark = Maizina
choice-contrast = Loko miavaka tsara
choice-auto = Mandeha ho azy
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

settings = **Ny fandrindranao** · fidio izay hovana
setting-theme = Lokon'ny laka
setting-language = Fiteny
setting-flip = Eo ambany ny vatonao
setting-pings = Fampandrenesana
setting-text-board = Laka an-tsoratra
setting-challenges = Azo hantsiana ianao
setting-global-leaderboard = Filaharana ankapobeny
setting-dm = Lalao miadana amin'ny DM
setting-forced-turns = Hetsika tsy maintsy atao
setting-is = { $title }: { $value }
server-settings = **Fandrindrana ity server ity**
    `allow-channel` Azo anombohana lalao: { $channels }
    `threads` Thread iray isaky ny lalao: **{ $threads }**
    `time` Fe-potoana mahazatra: **{ $time }**
    `theme` Lokon'ny laka: **{ $theme }**
    `language` Fiteny: **{ $language }**
    `keep-boards` Tazonina ny laka teo aloha: **{ $boards }**
    `strangers` Lalao amin'ny server hafa: **{ $strangers }**
    `news-channel` Tompondaka sy ankamantatra anio: { $news }
    -# Raha hanova ny iray, fidio ao amin'ny safidin'ny `/server` izy.
every-channel = **ny fantsona rehetra**
forget-question = Hofafana amin'ny server rehetra ve ny anaranao, ny naotinao, ny fandrindranao, ny ankamantatrao ary ny lalaonao tamin'ny solosaina? Hilavo lefona amin'ny lalaonao mbola mandeha ianao. Hitazona ny lalaony ireo nifanandrina taminao, fa tsy hisy ny anaranao. Tsy azo averina intsony izany.
forgotten = Vita. Tsy fantatro intsony ianao. Raha milalao indray ianao dia hanomboka hatramin'ny voalohany.
button-privacy = Tsiambaratelo
privacy-stored = Tehiriziko ny id sy ny anaranao ao amin'ny Discord, ny lalaonao, ny naotinao, ny fandrindranao ary ny fandrosoanao amin'ny ankamantatra sy ny lesona. Tsy afaka mamaky ny hafatrao aho.
privacy-erase = Mamafa ireo ny `/forget-me`. Mitazona ny lalaony ireo nifanandrina taminao, tsy misy ny anaranao, ary mijanona ny fandrarana.
privacy-policy = [Politikan'ny tsiambaratelo](<{ $link }>)
privacy-contact = Raha misy fanontaniana na olana, manorata amin'i { $account } ao amin'ny Discord, izay mitantana ity bot ity.

managers-only = Mila ny alalana **Manage Server** ity bokotra ity. Raha avelan'ity server ity hampiasa ny `/server` ianao, avereno izy.
too-many-channels = Fantsona { $most } fara fahabetsany no azo atao anaty lisitra. Manesora iray aloha, na avelao daholo amin'ny `all-channels`.
parameter-dm = Mampandre anao amin'ny DM ny anjaranao sy ny vokatry ny lalao miadana
parameter-forced-turns = Mandeha ho anao rehefa hetsika iray ihany no azo atao
parameter-keep-boards = Avela eo amin'ny fantsona ny laka teo alohan'ny lalao
parameter-strangers = Avela hilalao amin'olona any amin'ny server hafa ny mpikambana
settings-hidden = Tsy avelan'ny mpitantana ity bot ity hiseho amin'ny filaharana ankapobeny ianao.
