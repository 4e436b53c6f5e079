console-welcome =
    Fanorona ao amin'ny terminal. Soraty toy ny ao amin'ny Discord ny baiko:
      /learn                 ny fitsipika, amin'ny lesona fohy vitsivitsy
      /computer level:1      milalao amin'ny solosaina
      /challenge ANARANA     milalao amin'olona eto amin'ity fitendry ity
      e2-e3                  manao hetsika
      /press SORATRA         manindry [bokotra]
      /as ANARANA            manova izay manoratra
      undo                   manafoana ny dingana na hetsika farany
      resign                 milavo lefona, na miala amin'ny lesona
      help, quit
console-usage = Toy izao no fanoratra io baiko io: { $usage }
console-no-button = Tsy misy bokotra "{ $label }". Soraty ny /press, arahin'ny soratra iray ao anaty fononteny mahitsy etsy ambony.
console-hand-over = Raha hanohy amin'ny anaran'i { $name }, soraty ny /as { $name }
console-page-link = Milalaova amin'ny laka ao amin'ny navigatera: { $link }
console-saved = Voatahiry ny { $path }
console-not-saved = Tsy voatahiry ny { $path }: { $error }
console-in = afaka { $span }
console-mark-moved = vao nifindra
console-mark-left = niaingana
console-mark-taken = lany
console-mark-movable = afaka mifindra
console-mark-target = azo aleha
console-mark-threatened = azo hanina
console-mark-strong = teboka matanjaka
console-nothing-to-undo = Tsy misy dingana azo foanana eto.
console-left-exercise = Najanonao aloha izany. Tohizo amin'ny /learn na /puzzle.
console-not-steps = Soraty ny soratra iray ao anaty fononteny, na ny teboka misy ny vato sy ny teboka mifanila lalovany, toy ny e3-f4.
