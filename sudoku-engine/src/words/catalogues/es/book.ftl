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
    { $board ->
        [grids] Rellena cada cuadrícula de { $size }×{ $size } de modo que cada una de sus filas, columnas y cajas
       *[grid] Rellena la cuadrícula de modo que cada fila, cada columna y cada zona de borde grueso
    } contenga { $symbols ->
        [colours] cada color
        [symbols] cada símbolo
        [listed] cada uno de los símbolos { $list }
        [numbers] cada número del 1 al { $size }
       *[few_digits] cada dígito del 1 al { $size }
    } exactamente una vez.
