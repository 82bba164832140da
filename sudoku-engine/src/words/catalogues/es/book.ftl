### Model-translated from the English.

book-puzzles = Sudokus
book-answers = Soluciones
book-contents = Índice
book-how_to_play = Cómo se juega
book-answers_on_page = Soluciones en la página { $page }
book-answers_on_pages = Soluciones en las páginas { $first }–{ $last }
book-puzzle = Sudoku { $number }
book-puzzle_range = Sudokus { $first }–{ $last }
book-rules = { $rules }
book-instructions =
    Rellena la cuadrícula de modo que cada fila, cada columna y cada zona de borde grueso contenga { $symbols ->
        [colours] cada color
        [letters] cada letra
        [symbols] cada símbolo
        [few_digits] cada dígito del 1 al { $size }
       *[digits] cada dígito
    } exactamente una vez.
