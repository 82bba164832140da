### Chains through groups and sets, and the other techniques for experts. Model-translated.

-grave = Si cada casilla vacía tuviera dos candidatos, y cada dígito dos lugares en cada zona donde falta, las soluciones vendrían por pares. Por eso es verdadero uno de los candidatos de más que lo impiden.

grave = Sin { $extras }, cada casilla vacía tendría dos candidatos, y cada uno de ellos dos lugares en cada zona. Una cuadrícula así nunca tiene una sola solución. { $ending }
grave-extra = { $digits } en { $cell }
avoidable = Ninguna de { $corners } es una pista. Si acabaran solo con { $digits }, podrían intercambiarse y dar una segunda solución. { $ending }
deadly-4 = En { $house }, el { $digit } debe ir en { $roof }, y solo un candidato de más en la otra puede evitar ese patrón

sue_de_coq = Toma { $cells } con { $first }, y con { $second }. Esas { $count } casillas solo tienen { $count } dígitos que contener, contando cada uno una vez en su zona. Todos se usan
sue_de_coq-wing = { $cells } (para { $digits } en { $house })
aligned = Prueba a rellenar { $cells }, en ese orden, sin repetir dígito en una zona: { $cases }. No queda ninguna forma que use algunos de sus candidatos
aligned-case = { $digits } dejarían sin nada a { $cell }
fish-complex = En { $bases }, cada lugar del { $digit } está solo en una de ellas y está en { $covers }, salvo las aletas ({ $fins }). O una aleta es { $digit }, o los demás lugares agotan los { $digit } de { $covers }; en esas zonas, { targets-see } todas las aletas
template-none = Ninguna forma de colocar todos los { $digit } que faltan, uno en cada zona, usa { $cells }
template-all = Todas las formas de colocar los { $digit } que faltan, uno en cada zona, usan { $cells }

node-true = { $cells } es { $digit }
node-false =
    { $cells } no { $cells_count ->
        [one] es
       *[other] son
    } { $digit }
link-seen = { $fact } (también en { $house })
link-rest_of_house = { $fact } (lo único que queda en { $house })
link-rest_of_cell = { $fact } (su único otro candidato)
link-rest_of_set = { $fact } (a { $cells } solo les quedan { $digits })
chain-if = Si { $start }, entonces { $links }
chain-grouped = { $chain }. O { $first }, o bien { $last }
loop-continuous = { $chain }. La cadena vuelve a su inicio, lo que hace verdadero exactamente un extremo de cada enlace y deja a cada conjunto con todos sus demás dígitos
loop-discontinuous = { $chain }. Eso niega lo supuesto
als_chain = Cada uno de estos conjuntos tiene un candidato más que casillas: { $sets }. Cada uno se une al siguiente por un dígito que no pueden contener ambos: { $joints }. El primero se queda sin { $first } o el último sin { $last }, y ese conjunto contiene todos sus demás dígitos. Entonces { $ending }
forcing-cell = La casilla { $cell } es { $digits }. { $cases } En todos los casos, { $ends }
forcing-house = En { $house }, el { $digit } está en { $cells }. { $cases } En todos los casos, { $ends }
forcing-case = { $chain }.

## Techniques

technique-bug_2 = BUG, tipo 2
technique-bug_2-description = { -grave } Si todos los candidatos de más son el mismo dígito, lo pierden las casillas que los ven todos.
technique-bug_3 = BUG, tipo 3
technique-bug_3-description = { -grave } Si las casillas con candidatos de más comparten zona, cuéntalas como una sola con esos dígitos y busca un subconjunto desnudo con otras casillas.
technique-bug_4 = BUG, tipo 4
technique-bug_4-description = { -grave } Si dos casillas tienen candidatos de más y son los únicos lugares de x en una zona, una es x y la otra un candidato de más. Cada una pierde su otro dígito.
technique-unique_loop = Bucle único
technique-unique_loop-description = Seis o más casillas que tocan cada zona dos veces o ninguna no pueden acabar solo con x e y, que podrían intercambiarse. Razona con sus candidatos de más como en un rectángulo único de los tipos 1 a 4.
technique-avoidable_rectangle_1 = Rectángulo evitable, tipo 1
technique-avoidable_rectangle_1-description = { -deadly_pattern } Vale también para casillas ya rellenas, si ninguna es una pista. Con tres esquinas rellenas, la cuarta pierde el dígito que completaría el patrón.
technique-avoidable_rectangle_2 = Rectángulo evitable, tipo 2
technique-avoidable_rectangle_2-description = { -deadly_pattern } Dos esquinas están rellenas, sin ser pistas, y las otras dos tienen el mismo dígito de más. Una lo lleva, así que lo pierden las casillas que ven ambas.
technique-continuous_loop = Bucle continuo
technique-continuous_loop-description = Enlaces fuertes y débiles alternos vuelven a su inicio. Uno de cada dos candidatos del anillo es verdadero, así que lo que descartan ambos extremos de cualquier enlace débil es falso.
technique-discontinuous_loop = Bucle discontinuo
technique-discontinuous_loop-description = Una cadena que lleva de que un candidato sea verdadero a que sea falso demuestra que es falso. Una que lleva de falso a verdadero demuestra que es verdadero.
technique-sue_de_coq = Sue de Coq
technique-sue_de_coq-description = Toma dos o tres casillas donde se cruzan dos zonas, con al menos dos dígitos más que casillas. Añade casillas de cada zona que compartan distintos dígitos de esos, hasta tener tantos dígitos como casillas. Todos se usan, y cada uno se elimina del resto de su zona.
technique-aligned_pair = Exclusión de par alineado
technique-aligned_pair-description = Enumera las formas de rellenar dos casillas. Tacha las que agotarían los dos candidatos de una casilla que ve a ambas. Un candidato que no queda en ninguna es falso.
technique-grouped_chain = Cadena agrupada
technique-grouped_chain-description = Una cadena alterna en la que un nodo puede ser un grupo: los lugares de un dígito donde se cruzan dos zonas. Un grupo es verdadero si el dígito está en alguna de sus casillas, y tiene un enlace débil con lo que las ve todas.
technique-franken_fish = Pez franken
technique-franken_fish-description = Un pez en el que unas cajas sustituyen a algunas filas o columnas. Un lugar fuera de las zonas de cobertura, o en dos zonas base, es una aleta, y solo pierden el dígito las casillas que ven todas las aletas.
technique-als_xy_wing = ALS-XY-wing
technique-als_xy_wing-description = Un conjunto casi cerrado no puede compartir x con un segundo, ni y con un tercero. Solo puede quedarse sin uno de los dos, así que el segundo o el tercero contiene todos sus demás dígitos. Pierden z las casillas que ven todos los z de ambos.
technique-death_blossom = Flor de la muerte
technique-death_blossom-description = Cada candidato de una casilla, el tallo, quitaría un dígito a un conjunto casi cerrado, que contendría entonces todos los demás. Si todos los conjuntos tienen z, lo pierden las casillas que ven todos esos lugares.
technique-als_chain = Cadena de ALS
technique-als_chain-description = Una cadena XY con conjuntos casi cerrados en lugar de casillas. Dos vecinos no pueden contener a la vez el dígito que los une, así que el primero o el último contiene todos sus demás dígitos. Pierden z las casillas que ven todos los z de ambos.
technique-aligned_triple = Exclusión de trío alineado
technique-aligned_triple-description = Enumera las formas de rellenar tres casillas. Tacha las que agotarían los candidatos de una casilla que ve a las tres. Un candidato que no queda en ninguna es falso.
technique-set_chain = Cadena con conjuntos
technique-set_chain-description = Una cadena agrupada que también puede pasar por conjuntos casi cerrados. Dos dígitos cualesquiera de un conjunto así tienen un enlace fuerte, porque solo puede faltarle uno.
technique-grouped_continuous_loop = Bucle continuo agrupado
technique-grouped_continuous_loop-description = Un bucle continuo que puede pasar por grupos y conjuntos casi cerrados. Cada conjunto del anillo contiene además todos los dígitos que su enlace no usa.
technique-grouped_discontinuous_loop = Bucle discontinuo agrupado
technique-grouped_discontinuous_loop-description = Un bucle discontinuo que puede pasar por grupos y conjuntos casi cerrados.
technique-cell_forcing_chain = Cadena forzada de casilla
technique-cell_forcing_chain-description = Sigue una cadena desde cada candidato de una casilla. Uno es verdadero, así que lo que todas descartan es falso.
technique-house_forcing_chain = Cadena forzada de zona
technique-house_forcing_chain-description = Sigue una cadena desde cada lugar de un dígito en una zona. Uno es verdadero, así que lo que todas descartan es falso.
technique-mutant_fish = Pez mutante
technique-mutant_fish-description = Un pez cuyas zonas base, o cuyas zonas de cobertura, mezclan filas y columnas. También puede tener cajas y aletas, como un pez franken.
technique-template = Plantilla
technique-template-description = Una plantilla es una forma de colocar todo lo que falta de un dígito, una vez en cada zona. Un lugar que no está en ninguna es falso, y uno que está en todas es verdadero.
