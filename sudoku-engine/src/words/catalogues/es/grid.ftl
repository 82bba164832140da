### Model-translated from the English. Every kind of house is feminine, so "de" never contracts.

text = { $text }
cell = f{ $row }c{ $column }
cage = la jaula de { $cell }
magic_square = el cuadrado mágico
sight = el alcance de la otra
sum = { $terms } = { $total }

house-row = la fila { $number }
    .several = las filas { $numbers }
    .run = las filas { $first } a { $last }
house-column = la columna { $number }
    .several = las columnas { $numbers }
    .run = las columnas { $first } a { $last }
house-box = la caja { $number }
    .several = las cajas { $numbers }
house-region = la región { $number }
    .several = las regiones { $numbers }
house-diagonal =
    { $number ->
        [1] la diagonal descendente
       *[other] la diagonal ascendente
    }
house-window = la ventana { $number }
    .several = las ventanas { $numbers }
house-colour_group = la zona de color { $number }
    .several = las zonas de color { $numbers }
house-extra = la zona extra { $number }
    .several = las zonas extra { $numbers }
house-implied = la zona restante

grid-houses = { $houses } de { $grid }
grid-at = la cuadrícula de { $cell }
grid =
    { $place ->
        [top_left] la cuadrícula superior izquierda
        [top] la cuadrícula superior
        [top_right] la cuadrícula superior derecha
        [left] la cuadrícula izquierda
        [right] la cuadrícula derecha
        [bottom_left] la cuadrícula inferior izquierda
        [bottom] la cuadrícula inferior
        [bottom_right] la cuadrícula inferior derecha
       *[centre] la cuadrícula central
    }

list-and = { ", " }
    .last = { " y " }
list-or = { ", " }
    .last =
        { $next ->
            [8] { " u " }
            [11] { " u " }
           *[other] { " o " }
        }
list-commas = { ", " }
list-clauses = { "; " }
    .last =
        { $count ->
            [2] { ", y " }
           *[other] { "; y " }
        }
list-then = { ", luego " }
list-sentences = { " " }
list-plus = +
list-times = ×
