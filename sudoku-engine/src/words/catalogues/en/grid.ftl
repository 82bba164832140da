### The parts of a grid, and lists.

text = { $text }
cell = r{ $row }c{ $column }
cage = the cage at { $cell }
magic_square = the magic square
# Stands for a house, where two cells see each other by some other rule.
sight = each other's sight
sum = { $terms } = { $total }

## A house. A language may also have a form for .several of a kind, and for a .run of them.

house-row = row { $number }
    .several = rows { $numbers }
    .run = rows { $first } to { $last }
house-column = column { $number }
    .several = columns { $numbers }
    .run = columns { $first } to { $last }
house-box = box { $number }
    .several = boxes { $numbers }
house-region = region { $number }
    .several = regions { $numbers }
house-diagonal =
    { $number ->
        [1] the falling diagonal
       *[other] the rising diagonal
    }
house-window = window { $number }
    .several = windows { $numbers }
house-colour_group = colour group { $number }
    .several = colour groups { $numbers }
house-extra = extra area { $number }
    .several = extra areas { $numbers }
house-implied = the cells left over

## One of several overlapping grids, and some of its $houses.

grid-houses = { $houses } of { $grid }
grid-at = the grid at { $cell }
grid =
    { $place ->
        [top_left] the top left grid
        [top] the top grid
        [top_right] the top right grid
        [left] the left grid
        [right] the right grid
        [bottom_left] the bottom left grid
        [bottom] the bottom grid
        [bottom_right] the bottom right grid
       *[centre] the centre grid
    }

## What stands between items, and before the .last of $count, which is $next.

list-and = { ", " }
    .last = { " and " }
list-or = { ", " }
    .last = { " or " }
list-commas = { ", " }
list-clauses = { "; " }
    .last =
        { $count ->
            [2] { ", and " }
           *[other] { "; and " }
        }
list-then = { ", then " }
list-sentences = { " " }
list-plus = +
list-times = ×
