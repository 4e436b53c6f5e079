opening-made-for = L'ouverture { $turn } est jouée d’office pour { $player }.
