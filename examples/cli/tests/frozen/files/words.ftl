level-easy = Facile
