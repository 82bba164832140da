### Model-translated from the English.

hint-stuck = Aquí no se puede aplicar ninguna técnica conocida.
hint-wrong_digit-where = Hay un dígito equivocado en { $place }.
hint-wrong_digit-cell = El dígito de { $cell } está mal.
hint-wrong_digit = El { $digit } de { $cell } está mal, así que bórralo.
hint-missing_note-where = A las notas en { $place } les falta un dígito necesario.
hint-missing_note-cell = A las notas de { $cell } les falta un dígito necesario.
hint-missing_note = El { $digit } no se puede descartar de { $cell }, así que vuelve a anotarlo.
hint-where = Fíjate en { $place }.
hint-technique = Fíjate en { $place }: { $techniques }.
hint-steps = { $steps }
hint-left_over = lo que queda de { $added } sin { $taken }
