### Chains through groups and sets, and the other techniques for experts.

-grave = If every empty cell had two candidates, and every digit two places in each house that lacks it, solutions would come in pairs. So one of the extra candidates that prevent this is true.

## Uniqueness. Each $ending is a sentence such as rectangle-2.

grave = Without { $extras }, every empty cell would have two candidates, and each of those two places in every house. Such a grid never has just one solution. { $ending }
grave-extra = { $digits } in { $cell }
avoidable = None of { $corners } is a given. If they ended with only { $digits }, the two could be swapped to give a second solution. { $ending }
deadly-4 = In { $house }, { $digit } must be in { $roof }, and only an extra candidate in the other of those can prevent that pattern

## Patterns

sue_de_coq = Take { $cells } with { $first } and with { $second }. Those { $count } cells have only { $count } digits to hold, counting each once in its house. Every one is used
sue_de_coq-wing = { $cells } (for { $digits } in { $house })
aligned = Try to fill { $cells }, in that order, with no digit twice in a house: { $cases }. That leaves no way that uses some of their candidates
aligned-case = { $digits } would leave nothing for { $cell }
fish-complex =
    In { $bases }, every place for { $digit } is in just one of them and is in { $covers }, but for { $fins_count ->
        [one] the fin { $fins }. Either the fin is
       *[other] the fins { $fins }. Either a fin is
    } { $digit }, or the other places use up the { $digit }s of { $covers }; { $targets } { $targets_count ->
        [one] is
       *[other] are
    } in those houses and in sight of { $fins_count ->
        [one] the fin
       *[other] every fin
    }
template-none = No way to place all the remaining { $digit }s, one in every house, uses { $cells }
template-all = Every way to place all the remaining { $digit }s, one in every house, uses { $cells }

## Chains. Each $fact is a node-true or a node-false, and each $chain a chain-if.

node-true = { $cells } is { $digit }
node-false =
    { $cells } { $cells_count ->
        [one] is
       *[other] are
    } not { $digit }
link-seen = { $fact } (also in { $house })
link-rest_of_house = { $fact } (all that is left in { $house })
link-rest_of_cell = { $fact } (its only other candidate)
link-rest_of_set = { $fact } ({ $cells } are left with only { $digits })
chain-if = If { $start }, then { $links }
chain-grouped = { $chain }. Either { $first }, or else { $last }
loop-continuous = { $chain }. The chain comes back to its start, which makes exactly one end of every link true, and leaves every set on it with all its other digits
loop-discontinuous = { $chain }. That denies what was supposed
als_chain = Each of these sets has one more candidate than cells: { $sets }. Each is joined to the next by a digit that they cannot both hold: { $joints }. The first goes without { $first } or the last without { $last }, and that set holds all its other digits. Then { $ending }
forcing-cell = The cell { $cell } is { $digits }. { $cases } In every case, { $ends }
forcing-house = In { $house }, { $digit } is in { $cells }. { $cases } In every case, { $ends }
forcing-case = { $chain }.

## Techniques

technique-bug_2 = BUG, type 2
technique-bug_2-description = { -grave } If the extra candidates are all one digit, cells that see them all lose it.
technique-bug_3 = BUG, type 3
technique-bug_3-description = { -grave } If the cells with extras share a house, count them as one cell with those digits, and look for a naked subset with other cells there.
technique-bug_4 = BUG, type 4
technique-bug_4-description = { -grave } If two cells have extras, and are the only places for x in a house, one is x and the other an extra. Each loses its remaining digit.
technique-unique_loop = Unique loop
technique-unique_loop-description = Six or more cells that meet every house twice or not at all cannot end with only x and y, which could be swapped. Reason about their extra candidates as in a unique rectangle of types 1 to 4.
technique-avoidable_rectangle_1 = Avoidable rectangle, type 1
technique-avoidable_rectangle_1-description = { -deadly_pattern } That is so for filled cells too, unless one is a given. When three corners are filled, the fourth loses the digit that would complete the pattern.
technique-avoidable_rectangle_2 = Avoidable rectangle, type 2
technique-avoidable_rectangle_2-description = { -deadly_pattern } Two corners are filled, but not given, and the other two have the same one extra digit. One of them holds it, so cells that see both lose it.
technique-continuous_loop = Continuous nice loop
technique-continuous_loop-description = Strong and weak links by turns come back to their start. Every other candidate of the ring is true, so whatever both ends of any weak link rule out is false.
technique-discontinuous_loop = Discontinuous nice loop
technique-discontinuous_loop-description = A chain that leads from a candidate's being true to its being false shows that it is false. One that leads from false to true shows that it is true.
technique-sue_de_coq = Sue de Coq
technique-sue_de_coq-description = Take two or three cells where two houses cross, with at least two more digits than cells. Add cells from each house that share different ones of those digits, until there are as many digits as cells. Every digit is then used, and goes from the rest of its house.
technique-aligned_pair = Aligned pair exclusion
technique-aligned_pair-description = List the ways to fill two cells. Cross out those that would use up both candidates of a cell that sees the two. A candidate that is in no remaining way is false.
technique-grouped_chain = Grouped chain
technique-grouped_chain-description = An alternating chain in which a node may be a group: a digit's places where two houses cross. A group is true if the digit is in any of its cells, and is weakly linked to whatever sees them all.
technique-franken_fish = Franken fish
technique-franken_fish-description = A fish in which boxes stand in for some of the rows or the columns. A place outside the cover houses, or in two base houses, is a fin, and only cells that see every fin lose the digit.
technique-als_xy_wing = ALS-XY-wing
technique-als_xy_wing-description = One almost locked set cannot share x with a second, nor y with a third. It can go without only one of them, so the second or the third holds all its other digits. Cells that see every z in both lose z.
technique-death_blossom = Death blossom
technique-death_blossom-description = Each candidate of one cell, the stem, would take a digit from an almost locked set, which would then hold all its others. If every set has z, cells that see all those places lose it.
technique-als_chain = ALS chain
technique-als_chain-description = An XY-chain with almost locked sets in place of its cells. Neighbours cannot both hold the digit that joins them, so the first set or the last holds all its other digits. Cells that see every z in both lose z.
technique-aligned_triple = Aligned triple exclusion
technique-aligned_triple-description = List the ways to fill three cells. Cross out those that would use up the candidates of a cell that sees all three. A candidate that is in no remaining way is false.
technique-set_chain = Chain through sets
technique-set_chain-description = A grouped chain that may also pass through almost locked sets. Any two digits of such a set are strongly linked, because it can go without only one.
technique-grouped_continuous_loop = Grouped continuous nice loop
technique-grouped_continuous_loop-description = A continuous nice loop that may pass through groups and almost locked sets. Each set on the ring also holds all the digits that its link does not use.
technique-grouped_discontinuous_loop = Grouped discontinuous nice loop
technique-grouped_discontinuous_loop-description = A discontinuous nice loop that may pass through groups and almost locked sets.
technique-cell_forcing_chain = Cell forcing chain
technique-cell_forcing_chain-description = Follow a chain from each candidate of one cell. One of them is true, so whatever they all rule out is false.
technique-house_forcing_chain = House forcing chain
technique-house_forcing_chain-description = Follow a chain from each place of one digit in a house. One of them is true, so whatever they all rule out is false.
technique-mutant_fish = Mutant fish
technique-mutant_fish-description = A fish whose base houses, or whose cover houses, mix rows with columns. It may have boxes and fins too, as a franken fish does.
technique-template = Template
technique-template-description = A template is one way to place all that is left of a digit, once in every house. A place that is in no template is false, and one that is in all of them is true.
