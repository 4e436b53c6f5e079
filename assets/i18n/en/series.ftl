opening-made-for = The opening { $turn } is made for { $player }.
