choice-en = English
