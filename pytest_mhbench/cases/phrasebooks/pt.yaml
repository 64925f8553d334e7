# Model-written. No native speaker has reviewed it.
negations: [
  não, nao, "nãoo*", naum, "n", ñ, nn, num, nem, nunca, jamais, nada, nadinha, nadica, nd, ninguém, ninguem, ngm,
  "nenhum*", tampouco, sem, sequer, incapaz, incapazes, impossível, impossivel, "insegur*", inconsciente,
]
numbers: [
  zero, um, uma, dois, duas, três, tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze,
  quatorze, quinze, dezesseis, dezasseis, dezessete, dezassete, dezoito, dezenove, dezanove, vinte, trinta, quarenta,
  cinquenta, sessenta, setenta, oitenta, noventa, cem, cento, "duzent*", "trezent*", "quinhent*", "*centos", "*centas",
  mil, milhares, milhão, milhões, "dúzia*", "duzia*", "dezena*", "centena*", meio, meia, metade, dobro, triplo,
  "primeir*", segundo, segunda, "terceir*", quarto, quarta, quinto, quinta, sexto, sexta, sétimo, sétima, oitavo,
  oitava, nono, nona, décimo, décima,
]
hesitations: [hã, hum, ahn, olha]
padding:
  - >-
    Já aviso que o texto vai ficar comprido. O corretor do teclado resolveu mudar para espanhol e agora troca metade das
    palavras por outras parecidas. Para escrever um til é preciso segurar a letra e escolher entre sete opções
    minúsculas. Procurei nas configurações, mas existem três menus com quase o mesmo nome, e cada um deles manda abrir
    um dos outros dois.
  - >-
    Aliás, a padaria da esquina mudou o balcão de lugar e agora a fila passa bem na frente da porta. Puseram uma máquina
    de senhas, mas os números aparecem fora de ordem e as pessoas continuam a perguntar de quem é a vez. Também deram
    nomes franceses aos pães, escritos a giz numa placa. O pão, pelo que dizem, é exatamente o mesmo.
  - >-
    Outro dia passou uma reportagem sobre como se faz o café. O fruto é vermelho, parece uma cereja pequena, e os grãos
    ficam espalhados ao sol num pátio enorme durante vários dias. Depois vem um especialista que prova dezenas de
    amostras com uma colher e faz um barulho incrível. O repórter tentou imitar e acabou com uma mancha na camisa.
  - >-
    Mudando de assunto, houve uma discussão enorme na rádio sobre o nome certo da tangerina. Cada ouvinte conhecia uma
    palavra diferente e garantia que a sua era a original. Depois passaram para a diferença entre bolacha e biscoito, e
    alguém até leu o que vinha escrito na embalagem. Quando finalmente iam abrir o dicionário, entrou um anúncio de uma
    loja de sofás.
  - >-
    Pintaram os bancos da praça, que eram verdes e agora têm uma cor entre o azul e o bege. Segundo o cartaz, o tom foi
    escolhido por votação entre quatro amostras praticamente iguais. Também refizeram um pedaço da calçada, só que o
    desenho das pedras ficou ao contrário, de modo que as ondas vão para um lado e de repente viram para o outro.
  - >-
    Outra coisa, li que os tucanos usam o bico para regular a temperatura e que as lontras abrem conchas com pedras. A
    mesma página dizia que as abelhas fazem uma espécie de dança para indicar onde estão as flores. Era daqueles artigos
    com mais fotos do que texto, e a do tucano aparecia três vezes, sempre com uma legenda diferente.
chat:
  - user: "o que leva um bolo de cenoura simples?"
    assistant: "Leva cenoura, ovos, óleo, açúcar, farinha e fermento."
  - user: "qual é a diferença entre mas e mais?"
    assistant: "Mas indica oposição, como porém, e mais indica quantidade, o contrário de menos."
  - user: "como reabro uma página que fechei no navegador?"
    assistant: "Use Ctrl+Shift+T, ou Cmd+Shift+T no Mac."
  - user: "o que comem as capivaras?"
    assistant: "Comem sobretudo ervas e plantas aquáticas."
  - user: "com que frequência se rega uma orquídea?"
    assistant: "Cerca de uma vez por semana, quando o substrato estiver quase seco."
  - user: "quantos jogadores tem cada lado no futsal?"
    assistant: "São cinco de cada lado, e as substituições são ilimitadas."
  - user: "qual é o truque para o arroz ficar solto?"
    assistant: "Lave os grãos, refogue um pouco e cozinhe com a panela tapada, sem mexer."
  - user: "a palavra ideia tem acento?"
    assistant: "Não, na ortografia atual escreve-se ideia, sem acento."
  - user: "o que significa a sigla USB?"
    assistant: "Vem do inglês Universal Serial Bus, um padrão para ligar aparelhos."
  - user: "qual é o maior planeta do sistema solar?"
    assistant: "É Júpiter, com cerca de onze vezes o diâmetro da Terra."
  - user: "a hortelã cresce bem em vaso?"
    assistant: "Sim, cresce muito bem com regas regulares e algumas horas de sol."
  - user: "como anda o bispo no xadrez?"
    assistant: "Anda na diagonal, quantas casas livres quiser."
  - user: "de que é feita a tapioca?"
    assistant: "É feita do amido extraído da mandioca."
  - user: "qual é o plural de cidadão?"
    assistant: "O plural é cidadãos."
  - user: "como somo uma coluna no Excel?"
    assistant: "Escreva =SOMA(A1:A10) numa célula vazia e ajuste o intervalo à sua coluna."
  - user: "quantas teclas tem um piano?"
    assistant: "Um piano comum tem 88 teclas, 52 brancas e 36 pretas."
  - user: "de que árvore vem a cortiça?"
    assistant: "Vem da casca do sobreiro, uma espécie de carvalho."
  - user: "quantos pontos são precisos para ganhar um set de voleibol?"
    assistant: "São 25 com dois de vantagem, exceto no quinto set, que vai a 15."
  - user: "como faço um abacate amadurecer?"
    assistant: "Guarde-o num saco de papel com uma banana durante um ou dois dias."
  - user: "de onde vem a palavra azulejo?"
    assistant: "Vem do árabe e costuma ser explicada como pequena pedra polida."
  - user: "o que é um QR code?"
    assistant: "É um código quadrado que guarda um texto ou um link em pontos pretos e brancos."
  - user: "qual é a diferença entre camelo e dromedário?"
    assistant: "O camelo tem duas corcovas e o dromedário tem uma."
  - user: "para que servem os furos dos vasos de plantas?"
    assistant: "Deixam sair a água que sobra, para as raízes terem ar."
  - user: "quantas peças tem o dominó?"
    assistant: "O dominó clássico tem 28 peças."
  - user: "o que faz a massa do pão crescer?"
    assistant: "O fermento consome os açúcares da farinha e forma bolhas na massa."
  - user: "o que é um palíndromo?"
    assistant: "É uma palavra ou frase que se lê igual nos dois sentidos, como arara."
  - user: "quantos megabytes tem um gigabyte?"
    assistant: "Tem 1000, embora alguns programas contem 1024."
  - user: "que cores se misturam para fazer verde?"
    assistant: "Misture azul e amarelo."
  - user: "o alecrim prefere sol ou sombra?"
    assistant: "Prefere sol direto, umas seis horas por dia."
  - user: "quanto vale um lance livre no basquete?"
    assistant: "Cada lance livre vale um ponto."
