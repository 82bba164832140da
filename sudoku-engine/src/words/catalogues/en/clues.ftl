### The rules that are stated as clues: a name, a description, and what one clue asks, as a clause.

rule-distinct = Distinct cells
rule-distinct-description = The digits in a dashed cage with no total, or in a shaded area, all differ.
clue-distinct = { $cells } all differ

rule-single_diagonal = Single diagonal
rule-single_diagonal-description = The marked diagonal holds every digit once.
clue-single_diagonal = the diagonal from { $first } to { $last } holds every digit once

rule-anti_knight = Anti-knight
rule-anti_knight-description = Cells that are a chess knight's move apart hold different digits.
clue-anti_knight = cells a knight's move apart differ

rule-anti_king = Anti-king
rule-anti_king-description = Cells that touch at a corner hold different digits.
clue-anti_king = cells that touch at a corner differ

rule-non_consecutive = Non-consecutive
rule-non_consecutive-description = Cells that share a side never differ by 1.
clue-non_consecutive = cells that share a side never differ by 1

rule-candidates = Candidates
rule-candidates-description = A cell with small digits holds one of them.
clue-candidates = { $cells } can hold only { $choices }

rule-difference = White dots
rule-difference-description = Digits with a white dot between them differ by 1, or by the number in the dot.
clue-difference = { $first } and { $last } differ by { $value }

rule-ratio = Black dots
rule-ratio-description = Of two digits with a black dot between them, one is twice the other, or as many times as the number in the dot.
clue-ratio = one of { $first } and { $last } is { $value } times the other

rule-xv = X and V
rule-xv-description = Digits with an X between them add up to 10, with a V to 5, and with a number to that number.
clue-xv = { $first } and { $last } add up to { $value }

rule-greater = Greater than
rule-greater-description = A sign between two cells points at the smaller digit.
clue-greater = { $first } is larger than { $last }

rule-maximum = Maximum
rule-maximum-description = A shaded cell with outward arrows is larger than each neighbour that they point at.
clue-maximum = each shaded maximum is larger than its other neighbours

rule-minimum = Minimum
rule-minimum-description = A shaded cell with inward arrows is smaller than each neighbour that they point from.
clue-minimum = each shaded minimum is smaller than its other neighbours

rule-negative = All marks given
rule-negative-description = Where there is no mark between two neighbours, none could be drawn.
clue-negative = neighbours with no such mark never { $barred }

rule-sum = Sum
rule-sum-description = The cells of a sum add up to its number. Digits may repeat.
clue-sum = { $terms } = { $value }

rule-equal_sum = Equal sums
rule-equal_sum-description = Some groups of cells all have the same sum.
clue-equal_sum = { $groups } all have the same sum

rule-quadruple = Quadruple
rule-quadruple-description = Each digit in a circle appears in the cells around it, at least as often as it is written.
clue-quadruple = { $cells } include { $digits }

rule-digit_count = Digit count
rule-digit_count-description = A digit appears a stated number of times in some cells.
clue-digit_count = the number of { $digits }s in { $cells } is { $value }

rule-clone = Clones
rule-clone-description = Shaded shapes with the same letter hold the same digits in the same places.
clue-clone = { $groups } match, cell for cell

rule-counting_circles = Counting circles
rule-counting_circles-description = A digit in a circle says how many circles hold that digit.
clue-counting_circles = a digit in a circle is in exactly that many circles

rule-thermo = Thermometer
rule-thermo-description = Digits rise along a thermometer, from its bulb to its tip.
clue-thermo = the digits rise along the thermometer from { $first } to { $last }

rule-slow_thermo = Slow thermometer
rule-slow_thermo-description = Digits rise or stay the same along a hollow thermometer, from its bulb to its tip.
clue-slow_thermo = the digits never fall along the slow thermometer from { $first } to { $last }

rule-arrow = Arrow
rule-arrow-description = The digits along an arrow add up to the number in its circle. A long circle is read from left to right, or downwards.
clue-arrow = the arrow { $terms } adds up to the number in { $bulb }

rule-double_arrow = Double arrow
rule-double_arrow-description = The digits on a thin line add up to the sum of the circles at its ends.
clue-double_arrow = the cells on the double arrow between { $first } and { $last } add up to the sum of those two

rule-between = Between line
rule-between-description = The digits on a line lie strictly between those in the circles at its ends.
clue-between = the digits on the line between { $first } and { $last } lie strictly between those two

rule-lockout = Lockout line
rule-lockout-description = The diamonds at a line's ends differ by at least the number on it. The line's other digits are smaller than both or larger than both.
clue-lockout = { $first } and { $last } differ by at least { $value }, and the digits on their line lie outside their range

rule-whisper = Whisper line
rule-whisper-description = Digits next to each other on a green line differ by at least 5, or by at least the number on the line.
clue-whisper = digits next to each other on the whisper line at { $first } differ by at least { $value }

rule-renban = Renban line
rule-renban-description = A purple line holds a run of consecutive digits, in any order.
clue-renban = the renban line at { $first } holds { $cells_count } consecutive digits, in any order

rule-nabner = Nabner line
rule-nabner-description = No two digits anywhere on a yellow line are equal or consecutive.
clue-nabner = no two digits on the nabner line at { $first } are equal or consecutive

rule-palindrome = Palindrome
rule-palindrome-description = A grey line with no bulb reads the same from both ends.
clue-palindrome = the palindrome from { $first } to { $last } reads the same both ways

rule-region_sum = Region sum line
rule-region_sum-description = Heavy borders cut a blue line into pieces that all have the same sum.
clue-region_sum = each piece of the region sum line at { $first } has the same sum

rule-entropic = Entropic line
rule-entropic-description = Any three cells in a row on a peach line hold a low, a middle and a high digit. With nine digits, those are 1 to 3, 4 to 6 and 7 to 9.
clue-entropic = any three cells in a row on the entropic line at { $first } are low, middle and high

rule-modular = Modular line
rule-modular-description = Any three cells in a row on a teal line leave different remainders when divided by 3. A number on the line takes the place of 3.
clue-modular = any { $value } cells in a row on the modular line at { $first } leave different remainders when divided by { $value }

rule-parity_line = Parity line
rule-parity_line-description = Odd and even digits take turns along a red line.
clue-parity_line = odd and even take turns on the parity line at { $first }

rule-zipper = Zipper line
rule-zipper-description = Cells equally far from the middle of a lavender line make pairs that all have the same sum. A cell in the middle holds that sum.
clue-zipper = cells equally far from the middle of the zipper from { $first } to { $last } make pairs with one sum, which a middle cell equals

rule-sum_line = Sum line
rule-sum_line-description = A brown line can be cut into runs that each add up to 10, or to the number on the line.
clue-sum_line = the sum line at { $first } can be cut into runs that each add up to { $value }

rule-little_killer = Little killer
rule-little_killer-description = A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there.
clue-little_killer = the diagonal from { $first } to { $last } adds up to { $value }

rule-sandwich = Sandwich
rule-sandwich-description = A plain number outside the grid is the sum of the digits between the lowest and the highest digit of its row or column.
clue-sandwich = from { $first } to { $last }, the digits between the lowest and the highest add up to { $value }

rule-x_sum = X-sum
rule-x_sum-description = A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first of them.
clue-x_sum = counting from { $first } towards { $last }, as many digits as { $first } says add up to { $value }

rule-skyscraper = Skyscrapers
rule-skyscraper-description = A number in a square outside the grid says how many digits, from that side, are larger than all before them.
clue-skyscraper = from { $first } towards { $last }, the number of digits that are larger than all before them is { $value }

rule-numbered_room = Numbered room
rule-numbered_room-description = A digit in a diamond outside the grid is the Xth from that side, where X is the first.
clue-numbered_room = { $first } says how many cells along, towards { $last }, the { $value } is

rule-column_index = Column index
rule-column_index-description = The digit in a pink cell is the column in which its row has the pink cell's own column number.
clue-column_index = each pink cell gives the column in which its row has the cell's own column number

rule-row_index = Row index
rule-row_index-description = The digit in a pale blue cell is the row in which its column has the blue cell's own row number.
clue-row_index = each pale blue cell gives the row in which its column has the cell's own row number

rule-pair_table = Allowed pairs
rule-pair_table-description = Some pairs of cells hold only the pairs of digits that are listed.
clue-pair_table =
    { $pairs ->
        [all] each of { $cells } and every later one
       *[other] each of { $cells } and the next
    } are { $allowed }

rule-regex = Pattern
rule-regex-description = The digits of some cells, in order, match a regular expression.
clue-regex = the digits of { $cells }, in order, match { $pattern }

rule-any_of = Choice
rule-any_of-description = At least one of some conditions holds.
clue-any_of = at least one of these holds: { $of }

rule-all_of = All together
rule-all_of-description = All of some conditions hold.
clue-all_of = all of these hold: { $of }

## Parts of those

clue-group = ({ $cells })
clue-way = ({ $digits })
clue-inner = { "[" }{ $clue }]
barred-difference = differ by { $values }
barred-ratio = have one digit { $values } times the other
barred-sum = add up to { $values }

## A puzzle's rules

rules-basic = Fill the grid so that each row, each column and each area with a heavy outline holds every digit from 1 to { $size } once.
rules-basic-grids = Fill each { $size }×{ $size } grid so that each of its rows, columns and boxes holds every digit from 1 to { $size } once.
rules-corners = The { $size }×{ $size } grids have their top left cells at { $corners }.
book-lettered = { $rule } (grey, marked { $letter })
rule-line = { $rule }: { $words }
clue-line = { $rule }: { $clue }.
clue-line-at = { $rule } ({ $cells }): { $clue }.
clue-is-loop = { $line } Its last cell joins its first.
clue-exceptions = { $line } The marked pairs are { $pairs }.
rules-grid = Fill a { $size }×{ $size } grid so that each row and each column holds every digit from 1 to { $size } once. The cell in row 2 and column 3, from the top left, is r2c3.
rules-grids = The cell in row 2 and column 3 of the board, from the top left, is r2c3. The board has { $size }×{ $size } grids whose top left cells are { $corners }. Fill each grid so that each of its rows and columns holds every digit from 1 to { $size } once. A cell in no grid stays empty.
rules-boxes = Each box of { $rows } rows and { $columns } columns holds every digit once.
rules-house = Every digit is once in { $house }: { $cells }.
rules-sum-cage = The cage of { $cells } adds up to { $total }, with no digit twice.
rules-product-cage = The cage of { $cells } multiplies to { $total }, with no digit twice.
rules-consecutive =
    { $pairs_count ->
        [0] No neighbours differ by 1.
       *[other] These neighbours differ by 1, and no others do: { $pairs }.
    }
rules-limit = { $cell } is { $digits }.
rules-magic = The 3×3 block whose top left cell is { $cell } holds 1 to 9, and each of its rows, columns and diagonals adds up to 15.

## Steps

clues-say =
    { $clues_count ->
        [one] A clue says
       *[other] The clues say
    } that { $clues }
clues-and-house = { clues-say }. Also, { $house } must hold every digit
clues-cages-and-house = { clues-and-house }, and every total must be met in { $cages }
digit-in-cell = { $digit } in { $cell }
digits-in-cell = { $digits } in { $cell }
clue_remainder = { $opening }. With { $held }, only { $digits } fits { $cell }
clue_remainder-alone = { $opening }. Only { $digits } fits { $cell }
clue_remainder-many = { $opening }. With its other cells filled, only { $digits } fits { $cell }
clue-impossible = { $opening }. The candidates leave no way to do that
clue-ways = { $opening }. Then { $cells } can only be { $ways }
clue-leaves = { $opening }. Every way to do that with the candidates has { $left }
clue_lock = { $opening }. Every way to do that puts { $digit } in { $cells }, in sight of { $targets }
clue_pointing = In { $house }, { $digit } must be in { $cells }, and the rules keep each of those apart from { $targets }
long_clue = A clue says that { $clue }. Its cells' other candidates cannot meet that with these
clue_bounds-least = A clue says that { $clue }. However the other cells stretch, { $cell } must be at least { $least }
clue_bounds-most = A clue says that { $clue }. However the other cells stretch, { $cell } can be at most { $most }
clue_bounds-between = A clue says that { $clue }. However the other cells stretch, { $cell } must be from { $least } to { $most }
rising-line =
    { $rule ->
        [thermo] thermometer
       *[other] rising line
    }
rising-steps =
    { $steps ->
        [one] one cell
       *[other] { $steps } cells
    }
rise-from-start =
    { $cell } is { $place ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[other] number { $place }
    } on its { rising-line }, and must be at least { $bound }
rise-to-end = { $cell } has { rising-steps } after it on its { rising-line }, and can be at most { $bound }
rise-from-below = On its { rising-line }, { $cell } is { rising-steps } after { $other }, which is at least { $extreme }. That makes it at least { $bound }
rise-from-above = On its { rising-line }, { $cell } is { rising-steps } before { $other }, which is at most { $extreme }. That makes it at most { $bound }

## Techniques

technique-clue_remainder = Clue remainder
technique-clue_remainder-description = When a dot, a sum or two cells of a line are filled but for one cell, try each of that cell's candidates. Those that break the clue go.
technique-clue_bounds = Clue bounds
technique-clue_bounds-description = A cell of a thermometer must leave room for the cells before and after it. A cell of a sum must make up what the others' smallest and largest candidates leave.
technique-clue_combination = Clue combination
technique-clue_combination-description = List the ways to fill a short clue, or two cells of a line, with no digit twice in cells that see each other. A candidate that is in none of them goes.
technique-clue_lock = Clue lock
technique-clue_lock-description = If every way to fill a short clue puts a digit where some other cell sees it, that cell loses the digit.
technique-clue_pointing = Clue pointing
technique-clue_pointing-description = Rules such as anti-knight keep cells apart that share no house. A cell that must differ from every place for a digit in a house cannot hold that digit.
technique-whole_clue = Whole clue
technique-whole_clue-description = Weigh all of a longer clue at once, with up to ten empty cells. A candidate goes, on the clue or in sight of it, if no way to fill the clue allows it.
technique-clue_and_house = Clue and house
technique-clue_and_house-description = Some ways to fill a clue leave a house that it meets with no way to hold every digit. A candidate that is only in such ways goes.
technique-long_clue = Long clue
technique-long_clue-description = A clue may be too long to list its ways, but its totals and counts still rule candidates out.
technique-clue_cluster = Clue cluster
technique-clue_cluster-description = Weigh a house together with all the clues and cages that meet it. A candidate goes if no way to fill them all allows it.
