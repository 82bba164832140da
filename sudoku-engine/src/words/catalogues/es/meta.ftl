### Model-translated from the English.

meta-title = Metasudoku
meta-description = Completa los bordes gruesos de modo que dividan la cuadrícula en cinco regiones de cinco casillas, sin que dos tengan la misma forma, ni siquiera giradas o reflejadas. Ningún borde puede quedar dentro de una región. Entonces debe haber una sola manera de rellenar la cuadrícula de modo que cada fila, cada columna y cada región contenga una vez cada dígito del 1 al 5.
meta-wrong_size =
    La región de { $cell } tiene { $size ->
        [one] 1 casilla
       *[other] { $size } casillas
    }, no 5.
meta-border_inside = El borde entre { $cell } y { $other } queda dentro de una región.
meta-same_shape = Las regiones de { $cell } y { $other } tienen la misma forma.
meta-no_solution = Estas regiones dejan un sudoku sin solución.
meta-multiple = Estas regiones dejan un sudoku con más de una solución.
meta-erase = El borde entre { $cell } y { $other } está mal, así que bórralo.
meta-draw =
    Traza el borde entre { $cell } y { $other }. Sin él, { $reason ->
        [shapes] no puede haber cinco regiones de formas distintas
        [givens] alguna región repetiría un dígito dado
        [solvable] el sudoku no tendría solución
       *[unique] el sudoku no tendría solución o tendría varias
    }.
