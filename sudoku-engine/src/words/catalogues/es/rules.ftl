### Model-translated from the English.

level-easy = Fácil
level-easy-description = Todos los dígitos se encuentran buscando el único lugar para un dígito, o el único dígito para un lugar.
level-medium = Medio
level-medium-description = Necesita apuntamiento, reclamación o parejas, o los primeros pasos de sus propias reglas, como las combinaciones de una jaula.
level-hard = Difícil
level-hard-description = Necesita tríos, un X-wing, un XY-wing o una jaula oculta. Las anotaciones ayudan.
level-expert = Experto
level-expert-description = Necesita un pez espada, un XYZ-wing, coloreado simple o una jaula oculta ancha.
level-beyond = Más que experto
level-beyond-description = Tiene una sola solución, pero las técnicas de Experto no llegan a ella. Puede necesitar cadenas o suposiciones.

rule-jigsaw = Irregular
rule-jigsaw-description = Las zonas delimitadas tienen formas irregulares.
rule-diagonal = Diagonal
rule-diagonal-description = Cada una de las dos diagonales marcadas también contiene cada dígito una vez.
rule-windows = Ventanas
rule-windows-description = Cada ventana sombreada también contiene cada dígito una vez.
rule-colour_groups = Zonas de color
rule-colour_groups-description = Las casillas que comparten un tono o una letra en la esquina también contienen cada dígito una vez.
rule-extra_houses = Zonas extra
rule-extra_houses-description = Las casillas sombreadas que comparten una letra en la esquina también contienen cada dígito una vez.
rule-killer = Killer
rule-killer-description = Los dígitos de una jaula de línea discontinua suman el número de su esquina, y ninguno se repite.
rule-product = Producto
rule-product-description = Los dígitos de una jaula marcada con × dan su número al multiplicarse, y ninguno se repite.
rule-consecutive = Consecutivo
rule-consecutive-description = Las casillas vecinas con una barra entre ellas difieren en 1. Las vecinas sin barra, nunca.
rule-odd_even = Par e impar
rule-odd_even-description = Un círculo gris lleva un dígito impar, y un cuadrado gris uno par.
rule-pencil_marks = Anotaciones
rule-pencil_marks-description = Una casilla con dígitos pequeños lleva uno de ellos.
rule-segments = Segmentos
rule-segments-description = Una casilla con un visor lleva un dígito que enciende al menos los segmentos oscuros. El 1 va a la derecha, el 7 tiene tres segmentos, y el 6 y el 9 tienen seis.
rule-magic_square = Cuadrado mágico
rule-magic_square-description = El bloque de doble marco contiene del 1 al 9, y cada una de sus filas, columnas y diagonales suma 15.
