# Model-written. No native speaker has reviewed it.
negations: [
  "no", "noo*", nop, nope, nel, ni, nunca, jamás, jamas, nada, nadita, nadie, nadien, ningún, "ningun*", tampoco, tmp,
  tpc, sin, apenas, siquiera, incapaz, incapaces, "imposible*", "insegur*", inconsciente,
]
numbers: [
  cero, un, uno, una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince,
  "dieci*", veinte, "veinti*", treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, ciento,
  "*cientos", "*cientas", quinientos, quinientas, mil, miles, millón, "millon*", "docena*", par, medio, media, mitad,
  doble, triple, primer, "primero*", "primera*", segundo, segunda, tercer, tercero, tercera, cuarto, cuarta, quinto,
  quinta, sexto, sexta, séptimo, séptima, octavo, octava, noveno, novena, décimo, décima,
]
hesitations: [eh, o sea, em, pues]
padding:
  - >-
    Aviso que esto va a quedar largo. El corrector del teléfono se cambió solo al inglés y ahora me subraya todas las
    palabras en rojo, como si fuera un examen. Para poner los acentos hay que dejar el dedo sobre la letra un buen rato,
    y la eñe aparece en otro menú. Busqué la opción en los ajustes, pero hay tres apartados que se llaman casi igual.
  - >-
    Por cierto, en el mercado cambiaron los puestos de lugar y ahora la fruta está donde antes vendían el queso.
    Pusieron unos carteles con flechas, pero dos de ellos apuntan a la misma pared. También instalaron una máquina para
    sacar turno, aunque todo el mundo sigue preguntando a quién le toca. Los tomates, eso sí, son los mismos de siempre.
  - >-
    El otro día pasaron un reportaje sobre cómo se hace el chocolate. Resulta que las semillas del cacao vienen
    envueltas en una pulpa blanca y que las dejan fermentar varios días en cajones de madera. Después las extienden al
    sol y las mueven con un rastrillo. El locutor repetía la palabra aroma cada dos frases, con música de guitarra de
    fondo.
  - >-
    Cambiando de tema, en la radio hubo una discusión larguísima sobre cómo se llaman las palomitas de maíz en cada
    país. Salieron más de diez nombres distintos y cada oyente aseguraba que el suyo era el correcto. Luego siguieron
    con el aguacate y la palta, y justo cuando iban a consultar el diccionario entró un anuncio de una tienda de
    muebles.
  - >-
    Están pintando los bancos de la plaza, que antes eran verdes y ahora son de un color entre gris y azul. Según el
    cartel, el tono se eligió por votación entre cuatro muestras que se veían prácticamente iguales. También cambiaron
    las baldosas de una esquina, pero el dibujo quedó al revés, así que las rayas van para un lado y luego para el otro.
  - >-
    Aparte, leí que los colibríes pueden volar hacia atrás y que recuerdan qué flores visitaron. En la misma página
    decía que las nutrias usan piedras para abrir almejas y que los burros mueven cada oreja por separado. Era una de
    esas notas con más fotos que texto, y la del burro estaba repetida tres veces, cada una con un título diferente.
chat:
  - user: "¿qué lleva el guacamole?"
    assistant: "Lleva aguacate machacado, cebolla, cilantro, chile, limón y sal."
  - user: "¿cuál es la diferencia entre haya y halla?"
    assistant: "Haya es una forma del verbo haber, y halla viene de hallar, que significa encontrar."
  - user: "¿cómo recupero una pestaña que cerré en el navegador?"
    assistant: "Presiona Ctrl+Mayús+T, o Cmd+Mayús+T en Mac."
  - user: "¿qué comen los osos panda?"
    assistant: "Comen casi únicamente bambú, tanto las hojas como los tallos y los brotes."
  - user: "¿cada cuánto se riega una suculenta?"
    assistant: "Cuando la tierra esté seca del todo, más o menos cada dos semanas."
  - user: "¿cuántos jugadores tiene un equipo de fútbol sala?"
    assistant: "Juegan cinco por equipo, contando al portero."
  - user: "¿cómo se hace para que el arroz quede suelto?"
    assistant: "Lávalo antes y cocínalo tapado, a fuego bajo y sin revolver."
  - user: "¿la palabra examen lleva tilde?"
    assistant: "En singular no la lleva, pero el plural, exámenes, sí."
  - user: "¿qué significan las siglas USB?"
    assistant: "Vienen del inglés Universal Serial Bus, es decir, bus serie universal."
  - user: "¿de qué están hechos los anillos de Saturno?"
    assistant: "Sobre todo de trozos de hielo, con algo de roca y polvo."
  - user: "¿la menta crece bien en maceta?"
    assistant: "Sí, crece muy bien con la tierra húmeda y unas horas de sol."
  - user: "¿cómo se mueve el alfil en ajedrez?"
    assistant: "Se mueve en diagonal, tantas casillas libres como quiera."
  - user: "¿hay que remojar las lentejas?"
    assistant: "No hace falta, aunque con remojo se cocinan un poco antes."
  - user: "¿qué es una palabra esdrújula?"
    assistant: "Es la que lleva el acento en la antepenúltima sílaba, como música o brújula."
  - user: "¿cómo sumo una columna en una hoja de cálculo?"
    assistant: "Escribe =SUMA(A1:A10) en una celda vacía y ajusta el rango a tu columna."
  - user: "¿cuántas teclas tiene un piano?"
    assistant: "Un piano normal tiene 88 teclas, 52 blancas y 36 negras."
  - user: "¿de qué planta sale la vainilla?"
    assistant: "Sale del fruto de una orquídea trepadora originaria de Mesoamérica."
  - user: "¿cuántos puntos hacen falta para ganar un set de voleibol?"
    assistant: "Hacen falta 25 con dos de ventaja, salvo en el quinto set, que se juega a 15."
  - user: "¿con qué se hace una vinagreta básica?"
    assistant: "Con tres partes de aceite, una de vinagre y una pizca de sal."
  - user: "¿de dónde viene la palabra tomate?"
    assistant: "Viene del náhuatl tomatl."
  - user: "¿cuál es el atajo para poner un texto en cursiva?"
    assistant: "Suele ser Ctrl+I, aunque en algunas versiones de Word en español es Ctrl+K."
  - user: "¿en qué se diferencian el camello y el dromedario?"
    assistant: "El camello tiene dos jorobas y el dromedario, una."
  - user: "¿para qué sirven los agujeros de las macetas?"
    assistant: "Dejan salir el agua que sobra, para que las raíces tengan aire."
  - user: "¿cuántas fichas tiene el dominó?"
    assistant: "El dominó clásico, el de doble seis, tiene 28 fichas."
  - user: "¿por qué crece la masa del pan?"
    assistant: "Porque la levadura fermenta los azúcares de la harina y forma burbujas en la masa."
  - user: "¿cuál es el plural de lápiz?"
    assistant: "Es lápices, porque la z cambia a c delante de la e."
  - user: "¿qué es un archivo zip?"
    assistant: "Es un archivo que agrupa otros y los comprime para que ocupen menos espacio."
  - user: "¿qué colores se mezclan para hacer naranja?"
    assistant: "Se mezclan rojo y amarillo."
  - user: "¿los geranios son de sol o de sombra?"
    assistant: "Son de sol, y florecen mejor con unas seis horas de luz directa."
  - user: "¿cuánto vale un tiro libre en baloncesto?"
    assistant: "Cada tiro libre vale un punto."
