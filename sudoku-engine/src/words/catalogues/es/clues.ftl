### Model-translated from the English.

rule-distinct = Casillas distintas
rule-distinct-description = Los dígitos de una jaula discontinua sin total, o de una zona sombreada, son todos distintos.
clue-distinct = { $cells } llevan dígitos distintos

rule-single_diagonal = Una diagonal
rule-single_diagonal-description = La diagonal marcada contiene cada dígito una vez.
clue-single_diagonal = la diagonal de { $first } a { $last } contiene cada dígito una vez

rule-anti_knight = Anticaballo
rule-anti_knight-description = Las casillas separadas por un salto de caballo llevan dígitos distintos.
clue-anti_knight = las casillas a un salto de caballo llevan dígitos distintos

rule-anti_king = Antirrey
rule-anti_king-description = Las casillas que se tocan por una esquina llevan dígitos distintos.
clue-anti_king = las casillas que se tocan por una esquina llevan dígitos distintos

rule-non_consecutive = No consecutivo
rule-non_consecutive-description = Las casillas que comparten un lado nunca difieren en 1.
clue-non_consecutive = las casillas que comparten un lado nunca difieren en 1

rule-candidates = Candidatos
rule-candidates-description = Una casilla con dígitos pequeños lleva uno de ellos.
clue-candidates = en { $cells } solo cabe { $choices }

rule-difference = Puntos blancos
rule-difference-description = Los dígitos separados por un punto blanco difieren en 1, o en el número del punto.
clue-difference = { $first } y { $last } difieren en { $value }

rule-ratio = Puntos negros
rule-ratio-description = De dos dígitos separados por un punto negro, uno es el doble del otro, o tantas veces como indique el punto.
clue-ratio = entre { $first } y { $last }, un dígito es { $value } veces el otro

rule-xv = X y V
rule-xv-description = Los dígitos separados por una X suman 10; por una V, 5; y por un número, ese número.
clue-xv = { $first } y { $last } suman { $value }

rule-greater = Mayor que
rule-greater-description = El signo entre dos casillas apunta al dígito menor.
clue-greater = { $first } es mayor que { $last }

rule-maximum = Máximo
rule-maximum-description = Una casilla sombreada con flechas hacia fuera es mayor que cada vecina a la que apuntan.
clue-maximum = cada máximo sombreado es mayor que sus demás vecinas

rule-minimum = Mínimo
rule-minimum-description = Una casilla sombreada con flechas hacia dentro es menor que cada vecina de la que vienen.
clue-minimum = cada mínimo sombreado es menor que sus demás vecinas

rule-negative = Todas las marcas
rule-negative-description = Donde no hay marca entre dos vecinas, no podría haberla.
clue-negative = las vecinas sin esa marca nunca { $barred }

rule-sum = Suma
rule-sum-description = Las casillas de una suma dan su número. Los dígitos pueden repetirse.
clue-sum = { $terms } = { $value }

rule-equal_sum = Sumas iguales
rule-equal_sum-description = Varios grupos de casillas tienen la misma suma.
clue-equal_sum = { $groups } tienen la misma suma

rule-quadruple = Cuádruple
rule-quadruple-description = Cada dígito de un círculo aparece en las casillas que lo rodean, al menos tantas veces como está escrito.
clue-quadruple = { $cells } incluyen { $digits }

rule-digit_count = Recuento
rule-digit_count-description = Un dígito aparece un número dado de veces en ciertas casillas.
clue-digit_count = el número de veces que aparece el { $digits } en { $cells } es { $value }

rule-clone = Clones
rule-clone-description = Las figuras sombreadas con la misma letra llevan los mismos dígitos en los mismos lugares.
clue-clone = { $groups } coinciden casilla a casilla

rule-counting_circles = Círculos contadores
rule-counting_circles-description = El dígito de un círculo indica cuántos círculos llevan ese dígito.
clue-counting_circles = el dígito de un círculo está justo en ese número de círculos

rule-thermo = Termómetro
rule-thermo-description = Los dígitos crecen a lo largo de un termómetro, del bulbo a la punta.
clue-thermo = los dígitos crecen por el termómetro de { $first } a { $last }

rule-slow_thermo = Termómetro lento
rule-slow_thermo-description = Los dígitos crecen o se mantienen a lo largo de un termómetro hueco, del bulbo a la punta.
clue-slow_thermo = los dígitos nunca bajan por el termómetro lento de { $first } a { $last }

rule-arrow = Flecha
rule-arrow-description = Los dígitos de una flecha suman el número de su círculo. Un círculo alargado se lee de izquierda a derecha, o hacia abajo.
clue-arrow = la flecha { $terms } suma el número de { $bulb }

rule-double_arrow = Flecha doble
rule-double_arrow-description = Los dígitos de una línea fina suman lo mismo que los círculos de sus extremos.
clue-double_arrow = las casillas de la flecha doble entre { $first } y { $last } suman lo mismo que esas dos

rule-between = Línea intermedia
rule-between-description = Los dígitos de una línea están estrictamente entre los de los círculos de sus extremos.
clue-between = los dígitos de la línea entre { $first } y { $last } están estrictamente entre esos dos

rule-lockout = Línea de exclusión
rule-lockout-description = Los rombos de los extremos de una línea difieren al menos en su número. Los demás dígitos son menores que ambos o mayores que ambos.
clue-lockout = { $first } y { $last } difieren al menos en { $value }, y los dígitos de su línea quedan fuera de su intervalo

rule-whisper = Línea de susurros
rule-whisper-description = Los dígitos contiguos de una línea verde difieren al menos en 5, o al menos en el número de la línea.
clue-whisper = los dígitos contiguos de la línea de susurros de { $first } difieren al menos en { $value }

rule-renban = Línea renban
rule-renban-description = Una línea morada lleva una serie de dígitos consecutivos, en cualquier orden.
clue-renban = la línea renban de { $first } lleva { $cells_count } dígitos consecutivos, en cualquier orden

rule-nabner = Línea nabner
rule-nabner-description = En una línea amarilla no hay dos dígitos iguales ni consecutivos.
clue-nabner = en la línea nabner de { $first } no hay dos dígitos iguales ni consecutivos

rule-palindrome = Palíndromo
rule-palindrome-description = Una línea gris sin bulbo se lee igual desde ambos extremos.
clue-palindrome = el palíndromo de { $first } a { $last } se lee igual en ambos sentidos

rule-region_sum = Línea de sumas por región
rule-region_sum-description = Los bordes gruesos cortan una línea azul en tramos que suman lo mismo.
clue-region_sum = cada tramo de la línea de sumas de { $first } suma lo mismo

rule-entropic = Línea entrópica
rule-entropic-description = Tres casillas seguidas de una línea melocotón llevan un dígito bajo, uno medio y uno alto. Con nueve dígitos, son del 1 al 3, del 4 al 6 y del 7 al 9.
clue-entropic = tres casillas seguidas de la línea entrópica de { $first } llevan un dígito bajo, uno medio y uno alto

rule-modular = Línea modular
rule-modular-description = Tres casillas seguidas de una línea turquesa dan restos distintos al dividir entre 3. Un número en la línea sustituye al 3.
clue-modular = { $value } casillas seguidas de la línea modular de { $first } dan restos distintos al dividir entre { $value }

rule-parity_line = Línea de paridad
rule-parity_line-description = Los dígitos pares e impares se alternan a lo largo de una línea roja.
clue-parity_line = pares e impares se alternan en la línea de paridad de { $first }

rule-zipper = Cremallera
rule-zipper-description = Las casillas a igual distancia del centro de una línea lavanda forman parejas con la misma suma. La casilla central, si la hay, lleva esa suma.
clue-zipper = las casillas a igual distancia del centro de la cremallera de { $first } a { $last } suman lo mismo, que es el valor de la central si la hay

rule-sum_line = Línea de sumas
rule-sum_line-description = Una línea marrón puede cortarse en tramos que suman 10 cada uno, o el número de la línea.
clue-sum_line = la línea de sumas de { $first } puede cortarse en tramos que suman { $value }

rule-little_killer = Pequeño killer
rule-little_killer-description = Un número con flecha fuera de la cuadrícula es la suma de la diagonal que señala. En ella pueden repetirse dígitos.
clue-little_killer = la diagonal de { $first } a { $last } suma { $value }

rule-sandwich = Sándwich
rule-sandwich-description = Un número sin marco fuera de la cuadrícula es la suma de los dígitos entre el menor y el mayor de su fila o columna.
clue-sandwich = de { $first } a { $last }, los dígitos entre el menor y el mayor suman { $value }

rule-x_sum = Suma X
rule-x_sum-description = Un número en un círculo fuera de la cuadrícula es la suma de los primeros X dígitos desde ese lado, donde X es el primero de ellos.
clue-x_sum = contando desde { $first } hacia { $last }, tantos dígitos como indica { $first } suman { $value }

rule-skyscraper = Rascacielos
rule-skyscraper-description = Un número en un cuadrado fuera de la cuadrícula indica cuántos dígitos, desde ese lado, superan a todos los anteriores.
clue-skyscraper = desde { $first } hacia { $last }, el número de dígitos que superan a todos los anteriores es { $value }

rule-numbered_room = Habitación numerada
rule-numbered_room-description = Un dígito en un rombo fuera de la cuadrícula ocupa el lugar X desde ese lado, donde X es el primero.
clue-numbered_room = { $first } indica en qué lugar, hacia { $last }, está el { $value }

rule-column_index = Índice de columna
rule-column_index-description = El dígito de una casilla rosa es la columna en la que su fila tiene el número de columna de esa casilla.
clue-column_index = cada casilla rosa da la columna en la que su fila tiene el número de columna de esa casilla

rule-row_index = Índice de fila
rule-row_index-description = El dígito de una casilla celeste es la fila en la que su columna tiene el número de fila de esa casilla.
clue-row_index = cada casilla celeste da la fila en la que su columna tiene el número de fila de esa casilla

rule-pair_table = Parejas permitidas
rule-pair_table-description = Ciertas parejas de casillas solo llevan las parejas de dígitos que se indican.
clue-pair_table =
    { $pairs ->
        [all] cada una de { $cells } y cualquiera posterior
       *[other] cada una de { $cells } y la siguiente
    } son { $allowed }

rule-regex = Patrón
rule-regex-description = Los dígitos de ciertas casillas, en orden, cumplen una expresión regular.
clue-regex = los dígitos de { $cells }, en orden, cumplen { $pattern }

rule-any_of = Alternativa
rule-any_of-description = Se cumple al menos una de varias condiciones.
clue-any_of = se cumple al menos una de estas: { $of }

rule-all_of = Todas juntas
rule-all_of-description = Se cumplen todas las condiciones de un grupo.
clue-all_of = se cumplen todas estas: { $of }

## Parts of those

clue-group = ({ $cells })
clue-way = ({ $digits })
clue-inner = { "[" }{ $clue }]
barred-difference = difieren en { $values }
barred-ratio = tienen un dígito { $values } veces el otro
barred-sum = suman { $values }

## A puzzle's rules

rules-basic = Rellena la cuadrícula de modo que cada fila, cada columna y cada zona de borde grueso contenga una vez cada dígito del 1 al { $size }.
rules-basic-grids = Rellena cada cuadrícula de { $size }×{ $size } de modo que cada una de sus filas, columnas y cajas contenga una vez cada dígito del 1 al { $size }.
rules-corners = Las cuadrículas de { $size }×{ $size } tienen su casilla superior izquierda en { $corners }.
book-lettered = { $rule } (gris, con la letra { $letter })
rule-line = { $rule }: { $words }
clue-line = { $rule }: { $clue }.
clue-line-at = { $rule } ({ $cells }): { $clue }.
clue-is-loop = { $line } Su última casilla se une a la primera.
clue-exceptions = { $line } Las parejas marcadas son { $pairs }.
rules-grid = Rellena una cuadrícula de { $size }×{ $size } de modo que cada fila y cada columna contenga una vez cada dígito del 1 al { $size }. La casilla de la fila 2 y la columna 3, desde arriba a la izquierda, es f2c3.
rules-grids = La casilla de la fila 2 y la columna 3 del tablero, desde arriba a la izquierda, es f2c3. El tablero tiene cuadrículas de { $size }×{ $size } cuyas casillas superiores izquierdas son { $corners }. Rellena cada cuadrícula de modo que cada una de sus filas y columnas contenga una vez cada dígito del 1 al { $size }. Una casilla que no está en ninguna queda vacía.
rules-boxes = Cada caja de { $rows } filas y { $columns } columnas contiene cada dígito una vez.
rules-house = Cada dígito está una vez en { $house }: { $cells }.
rules-sum-cage = La jaula de { $cells } suma { $total }, sin repetir dígitos.
rules-product-cage = La jaula de { $cells } tiene producto { $total }, sin repetir dígitos.
rules-consecutive =
    { $pairs_count ->
        [0] No hay vecinas que difieran en 1.
       *[other] Estas vecinas difieren en 1, y solo ellas: { $pairs }.
    }
rules-limit = { $cell } es { $digits }.
rules-magic = El bloque de 3×3 cuya casilla superior izquierda es { $cell } contiene del 1 al 9, y cada una de sus filas, columnas y diagonales suma 15.

## Steps

clues-say =
    { $clues_count ->
        [one] Una pista dice
       *[other] Las pistas dicen
    } que { $clues }
clues-and-house = { clues-say }. Además, { $house } debe contener todos los dígitos
clues-cages-and-house = { clues-and-house }, y debe cumplirse el total de { $cages }
digit-in-cell = { $digit } en { $cell }
digits-in-cell = { $digits } en { $cell }
clue_remainder = { $opening }. Con { $held }, en { $cell } solo cabe { $digits }
clue_remainder-alone = { $opening }. En { $cell } solo cabe { $digits }
clue_remainder-many = { $opening }. Con las demás casillas llenas, en { $cell } solo cabe { $digits }
clue-impossible = { $opening }. Los candidatos no dejan ninguna forma de cumplirlo
clue-ways = { $opening }. Entonces { $cells } solo pueden ser { $ways }
clue-leaves = { $opening }. Toda forma de cumplirlo con los candidatos tiene { $left }
clue_lock = { $opening }. Toda forma de cumplirlo pone el { $digit } en { $cells }, a la vista de { $targets }
clue_pointing = En { $house }, el { $digit } debe ir en { $cells }, y las reglas obligan a cada una a diferir de { $targets }
long_clue = Una pista dice que { $clue }. Los demás candidatos de sus casillas no pueden cumplirlo con estos
clue_bounds-least = Una pista dice que { $clue }. Aun con los candidatos extremos de las demás, { $cell } es al menos { $least }
clue_bounds-most = Una pista dice que { $clue }. Aun con los candidatos extremos de las demás, { $cell } es como mucho { $most }
clue_bounds-between = Una pista dice que { $clue }. Aun con los candidatos extremos de las demás, { $cell } está entre { $least } y { $most }
rising-line =
    { $rule ->
        [thermo] termómetro
       *[other] línea creciente
    }
rising-steps =
    { $steps ->
        [one] una casilla
       *[other] { $steps } casillas
    }
rise-from-start = { $cell } ocupa el lugar { $place } de su { rising-line }, y es al menos { $bound }
rise-to-end = { $cell } tiene { rising-steps } detrás en su { rising-line }, y es como mucho { $bound }
rise-from-below = En su { rising-line }, { $cell } va { rising-steps } después de { $other }, que es al menos { $extreme }. Por eso es al menos { $bound }
rise-from-above = En su { rising-line }, { $cell } va { rising-steps } antes de { $other }, que es como mucho { $extreme }. Por eso es como mucho { $bound }

## Techniques

technique-clue_remainder = Resto de la pista
technique-clue_remainder-description = Cuando a un punto, una suma o dos casillas de una línea solo les falta una casilla, prueba cada uno de sus candidatos. Se eliminan los que incumplen la pista.
technique-clue_bounds = Límites de la pista
technique-clue_bounds-description = Una casilla de un termómetro debe dejar sitio a las anteriores y a las siguientes. Una casilla de una suma debe completar lo que dejan los candidatos menores y mayores de las demás.
technique-clue_combination = Combinación de la pista
technique-clue_combination-description = Enumera las formas de rellenar una pista corta, o dos casillas de una línea, sin repetir dígitos en casillas que se ven. Se elimina el candidato que no está en ninguna.
technique-clue_lock = Dígito obligado de la pista
technique-clue_lock-description = Si toda forma de rellenar una pista corta pone un dígito a la vista de otra casilla, esa casilla lo pierde.
technique-clue_pointing = Apuntado por pista
technique-clue_pointing-description = Reglas como el anticaballo separan casillas que no comparten zona. Una casilla que debe diferir de todos los lugares de un dígito en una zona no puede llevarlo.
technique-whole_clue = Pista entera
technique-whole_clue-description = Considera de una vez toda una pista más larga, de hasta diez casillas vacías. Se elimina un candidato, en la pista o a su vista, si ninguna forma de rellenarla lo permite.
technique-clue_and_house = Pista y zona
technique-clue_and_house-description = Algunas formas de rellenar una pista impiden que una zona que la corta contenga todos los dígitos. Se elimina el candidato que solo está en esas formas.
technique-long_clue = Pista larga
technique-long_clue-description = Una pista puede ser demasiado larga para enumerar sus formas, pero sus totales y recuentos aún descartan candidatos.
technique-clue_cluster = Grupo de pistas
technique-clue_cluster-description = Considera una zona junto con todas las pistas y jaulas que la cortan. Se elimina un candidato si ninguna forma de rellenarlas todas lo permite.
