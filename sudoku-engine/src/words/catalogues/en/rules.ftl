### The names of rules and levels, and what each asks of a player.

level-easy = Easy
level-easy-description = Every digit can be found by looking for the only place for a digit, or the only digit for a place.
level-medium = Medium
level-medium-description = It needs pointing, claiming or pairs, or the first steps of its own rules, such as a cage's combinations.
level-hard = Hard
level-hard-description = It needs triples, an X-wing, an XY-wing or a hidden cage. Notes will help.
level-expert = Expert
level-expert-description = It needs a swordfish, an XYZ-wing, simple colouring or a wide hidden cage.
level-beyond = Beyond Expert
level-beyond-description = It has one solution, but the techniques of Expert do not reach it. It may need chains or what-ifs.

rule-jigsaw = Jigsaw
rule-jigsaw-description = The outlined areas have irregular shapes.
rule-diagonal = Diagonal
rule-diagonal-description = Each of the two marked diagonals also holds every digit once.
rule-windows = Windows
rule-windows-description = Each shaded window also holds every digit once.
rule-colour_groups = Colour groups
rule-colour_groups-description = The cells that share a tint or a corner letter also hold every digit once.
rule-extra_houses = Extra areas
rule-extra_houses-description = The shaded cells that share a corner letter also hold every digit once.
rule-killer = Killer
rule-killer-description = The digits in a dashed cage add up to the number in its corner, and none repeats.
rule-product = Product
rule-product-description = The digits in a dashed cage marked × multiply to its number, and none repeats.
rule-consecutive = Consecutive
rule-consecutive-description = Neighbours with a bar between them differ by 1. Neighbours without a bar never do.
rule-odd_even = Odd and even
rule-odd_even-description = A grey circle holds an odd digit, and a grey square an even one.
rule-pencil_marks = Pencil marks
rule-pencil_marks-description = A cell with small digits holds one of them.
rule-segments = Segments
rule-segments-description = A cell with a display holds a digit that lights at least the dark segments. The 1 is on the right, the 7 has three segments, and the 6 and the 9 have six.
rule-magic_square = Magic square
rule-magic_square-description = The block with a double frame holds 1 to 9, and each of its rows, columns and diagonals adds up to 15.
