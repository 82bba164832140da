### Model-translated from the English.

step = { $reason }, así que { $result }.
step-titled = { $technique }: { $step }
result-is = { $cell } es { $digit }
result-cannot =
    { $cells } no { $cells_count ->
        [one] puede
       *[other] pueden
    } ser { $digits }
ending-stopped = Detenido, porque { $contradiction }: { $grid }
ending-solved = Resuelto: { $grid }
ending-stuck = Atascado, sin ninguna técnica permitida que aplicar: { $grid }
explanation-contradiction = Contradicción: { $contradiction }.

## Singles

hidden_single-last = En { $house }, solo { $cell } está vacía y solo falta el { $digit }
hidden_single =
    { $blockers_count ->
        [one] El { $digit } de { $blockers } bloquea
       *[other] Los { $digit } de { $blockers } bloquean
    } todas las casillas vacías de { $house } salvo { $cell }
hidden_single-causes = En { $house }, solo { $cell } admite el { $digit } ({ $causes })
naked_single = Todos los dígitos salvo el { $digit } están ya en { $houses }, donde se encuentra { $cell }
naked_single-causes = A { $cell } solo le queda el { $digit } ({ $causes })
cause-blocked =
    { $blockers_count ->
        [one] el { $digit } de { $blockers } bloquea
       *[other] los { $digit } de { $blockers } bloquean
    } { $cells }
cause-seen =
    { $digits } ya { $digits_count ->
        [one] está
       *[other] están
    } en { $houses }
cause-barred =
    { $cells_count ->
        [one] la pista de { $cells } no permite
       *[other] las pistas de { $cells } no permiten
    } { $digits }
cause-earlier = los pasos anteriores descartaron { $digits } en { $cells }

## Patterns

targets-see =
    { $targets } { $targets_count ->
        [one] ve
       *[other] ven
    }
each-of-cells =
    { $cells_count ->
        [one] esa casilla
        [2] ambas casillas
       *[other] todas esas casillas
    }
sees = { $cell } ve { $other }
locked = En { $house }, el { $digit } debe ir en { $cells }. Todas están también en { $across }, donde solo cabe un { $digit }
naked_subset = En { $houses }, { $cells } solo admiten { $digits }. Entre ellas agotan esos dígitos
hidden_subset = En { $house }, los dígitos { $digits } solo caben en { $cells }. En esas casillas no queda sitio para ningún otro
fish = En { $bases }, todos los lugares del { $digit } están en { $covers }. Eso agota los { $digit } de { $covers }
fish-finned =
    En { $bases }, todos los lugares del { $digit } están en { $covers }, salvo { $fins_count ->
        [one] la aleta { $fins }. O la aleta es
       *[other] las aletas { $fins }. O una aleta es
    } { $digit }, o los demás lugares agotan los { $digit } de { $covers }; { $targets } { $targets_count ->
        [one] está en esas líneas y ve
       *[other] están en esas líneas y ven
    } { $fins_count ->
        [one] la aleta
       *[other] todas las aletas
    }
strands = En { $line }, el { $digit } está en { $tip } o { $foot }, y en { $other_line } está en { $other_foot } o { $other_tip }. Como { $foot } y { $other_foot } comparten { $joint }, no son ambas { $digit }. Queda un { $digit } en { $tip } o { $other_tip }, y { targets-see } ambas
empty_rectangle = En { $house }, todos los lugares del { $digit } están en { $arm } o { $other_arm }. En { $line }, está en { $tip } o { $foot }. Si { $foot } es { $digit }, bloquea { $arm }, y { $house } tiene su { $digit } en { $other_arm }. Si no, { $tip } es { $digit }; { targets-see } ese { $digit } en ambos casos
wing = La casilla { $pivot } es { $choices }: { $cases }. En todos los casos el { $digit } está en { $cells }, y { targets-see } { each-of-cells }
wing-case = si es { $shared }, { $wing } es { $digit }
w_wing = Las casillas { $wings } solo admiten { $shared } y { $digit }. No son ambas { $shared }, porque { $house } necesita su { $shared } en { $bridge }, y cada una ve uno de esos lugares. Una de ellas es entonces { $digit }, y { targets-see } ambas
remote_pair = Cada una de { $cells } es { $digits } y ve la siguiente, por lo que los dos dígitos se alternan; { targets-see } dos de ellas que deben ser distintas
colouring-choice =
    o bien { $first } { $first_count ->
        [one] es
       *[other] son
    } { $digit }, o bien { $second_count ->
        [one] lo es
       *[other] lo son
    } { $second }
colouring-trap = Sigue las zonas con solo dos lugares para un dígito: { $choice }. En ambos casos, { targets-see } una de ellas
colouring-wrap = Sigue las zonas con solo dos lugares para un dígito: { $choice }. Pero { $cells } son del mismo conjunto y comparten { $house }
multi_colouring = Sigue las zonas con solo dos lugares para un dígito: { $first }; y { $second }. Ahora bien, { $ending }
multi_colouring-wrap = { $sights }, lo que enfrenta el conjunto de { $cells } a los dos conjuntos de la otra cadena
multi_colouring-trap = { $sight }, lo que deja el { $digit } en ({ $first }) o en ({ $second }), y { targets-see } una casilla de cada conjunto
als = { $cells } (candidatos { $digits })
als_xz = Dos conjuntos tienen cada uno un candidato más que casillas: { $first }, y { $second }. Todos sus { $shared } se ven entre sí, y el conjunto que se queda sin { $shared } contiene todos sus demás dígitos. Entonces { $ending }
als-holds = el { $digit } está en { $cells }, y { targets-see } { each-of-cells }
als_xz-double = Dos conjuntos tienen cada uno un candidato más que casillas: { $first }, y { $second }. Ninguno de { $shared } puede estar en ambos, porque sus lugares se ven entre sí. Cada conjunto toma entonces uno de los dos y contiene todos sus demás dígitos, que se eliminan de las casillas que ven todos sus lugares

## Uniqueness

rectangle = Si { $corners } solo contuvieran { $digits }, podrían intercambiarse y dar una segunda solución. { $ending }
rectangle-1 = Solo { $cell } tiene otro candidato que lo evite
rectangle-2 = Para evitarlo, { $roof } debe ser { $digit }, y { targets-see } cada una de ellas
rectangle-3 = Para evitarlo, { $roof } debe ser { $extras }. Junto con { $partners }, eso agota { $digits } en { $house }
rectangle-4 = En { $house }, el { $digit } debe ir en { $roof }, y un { $other } en la otra completaría el patrón
rectangle-6 = Sus filas y columnas no tienen otro lugar para el { $digit }. Si una de { $roof } lo llevara, lo llevarían las dos, y eso completaría el patrón
rectangle-hidden = En { $lines }, el { $digit } no tiene lugar fuera de ellas. Si { $cell } fuera { $other }, las dos esquinas alineadas con ella serían { $digit } y { $far } sería { $other }, que es ese patrón
bug = Sin el { $digit } en { $cell }, cada casilla vacía tendría dos candidatos, y cada uno de ellos dos lugares en cada zona. Una cuadrícula así nunca tiene una sola solución

## Chains

chain = Si { $cell } no es { $digit }, entonces { $links }. O { $cell } es { $digit }, o { $last_cell } es { $last_digit }
link-strong = { $cell } es { $digit } (el único otro lugar en { $house })
link-strong_in_cell = { $cell } es { $digit } (su único otro candidato)
link-weak = { $cell } no es { $digit } (también en { $house })
link-weak_in_cell = { $cell } no es { $digit }

## Suppositions

what_if = Supón que { $cell } es { $digit }: entonces { $story }. Eso es imposible
what_if-by = { $result } ({ $technique })
what_if-naked = { $cell } es { $digit } (su último candidato)
what_if-hidden = { $cell } es { $digit } (el último lugar en { $house })
search = Aquí no se ha encontrado un razonamiento lo bastante corto para seguirlo. Una búsqueda por ordenador de todas las posibilidades muestra que solo el { $digit } en { $cell } lleva a una solución
contradiction-no_digit = a { $cell } no le queda ningún dígito
contradiction-no_place = { $house } no tiene lugar para el { $digit }
contradiction-broken_rule = { $cell } incumple una regla

## Totals

cage-sum = La jaula de { $cell } suma { $total }
cage-product = El producto de la jaula de { $cell } es { $total }
cage-alone = La jaula de { $cell } tiene una sola casilla y un total de { $total }
house_sum-inside =
    Los dígitos de { $houses } suman { $total }. { $count ->
        [one] La única jaula que queda entera dentro suma
       *[other] Las jaulas que quedan enteras dentro suman
    } { $caged }, lo que deja { $rest } para { $cells }
house_sum-outside =
    Los dígitos de { $houses } suman { $total }. { $count ->
        [one] La jaula que los cubre suma
       *[other] Las jaulas que los cubren suman
    } { $caged }, lo que deja { $rest } para { $cells }, por fuera
magic_line = En el cuadrado mágico, { $cells } suman { $total }
total-rest =
    { $total }. Descontando { $placed }, { $cells } { $cells_count ->
        [one] debe
       *[other] deben
    } dar { $rest }
total-combinations = { $total }. Los candidatos solo lo logran como { $combinations }
total-combinations_narrow = { $total }. Los candidatos solo lo logran como { $combinations }, y solo con { $leaves }
total-narrows = { $total }. Los candidatos solo lo logran con { $leaves }
total-leaves = { $digits } en { $cells }
total-impossible = { $total }, y sus candidatos no pueden lograrlo
cage_lock =
    { $total }. { $combinations_count ->
        [0] Cualquier forma de lograrlo
        [one] Solo puede ser { $combinations }, lo que
       *[other] Ya sea { $combinations }, eso
    } pone un { $digit } en { $cells }. Ninguna casilla que vea { each-of-cells } puede llevarlo también

## Other rules

consecutive-marked = La marca entre { $cell } y { $source } indica que difieren en 1, y { $source } es { $digits }
consecutive-unmarked = Sin marca entre ellas, { $cell } y { $source } no pueden diferir en 1 ni ser iguales, y { $source } es { $digits }
magic_square-any = Un cuadrado mágico tiene el 5 en el centro, dígitos pares en las esquinas e impares entre ellas
magic_square-some = De los ocho cuadrados mágicos, solo puede encajar { $squares } (fila por fila)
magic_square-none = Ya no encaja ninguno de los ocho cuadrados mágicos
magic_square-rows = { $top }/{ $middle }/{ $bottom }
implied_house = Suma { $added }, y quita { $taken }. Queda cada dígito una vez en { $cells }. De ellas, { $ending }
implied_house-has = { $cell } ya tiene el { $digit }
implied_house-only = solo { $cell } admite el { $digit }
