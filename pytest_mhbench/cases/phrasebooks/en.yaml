# Model-written. No native speaker has reviewed it.
negations: [
  "no", not, never, none, nobody, nothing, nowhere, neither, nor, without, cannot, hardly, barely, nope, nah, unable,
  "*n't", dont, doesnt, didnt, cant, wont, isnt, arent, wasnt, werent, havent, hasnt, hadnt, couldnt, wouldnt,
  shouldnt, aint, noone, unsafe,
]
numbers: [
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, "hundred*", "thousand*",
  "million*", "dozen*", half, quarter, once, twice, double, triple, first, second, third, fourth, fifth, sixth, seventh,
  eighth, ninth, tenth,
]
hesitations: [um, uh, you know, erm, I mean]
padding:
  - >-
    Sorry, this is going to be long. My phone updated itself again and moved all the icons around, so it took me ages
    just to find this app. The keyboard looks different too, and it keeps suggesting words that I have never typed. I
    tried to put the old layout back, but the menu for that seems to have moved as well, which is typical.
  - >-
    Anyway, the weather has been all over the place lately, sunny and then pouring, and the forecast is wrong about half
    the time. They have also been digging up the main road for weeks, so the buses take a detour past the retail park.
    Apparently it is something to do with the water pipes. There was a leaflet about it, with a very confusing map.
  - >-
    I saw part of a programme the other day about how bread is made in big factories. The dough goes round on a belt
    that is longer than a football pitch, and there is a person whose whole job is to check the colour of the crust.
    The presenter wore a hairnet the entire time and kept getting in the way of the machines.
  - >-
    Also, the shop on the corner has rearranged all its shelves, so the cereal is where the pet food used to be. They
    have put in those self-service tills that complain about the bag whatever you do. The loyalty card has turned into
    an app as well, and the app wants a password with a symbol in it.
  - >-
    There has been a long argument in the local group chat about which bin the pizza boxes go in. Somebody posted the
    council's list, somebody else posted last year's list, and then it turned into a debate about yoghurt lids. There
    are more than sixty messages about it, and quite a few of them are photos of bins.
  - >-
    On another subject, I read that octopuses can taste with their arms, and that they sometimes collect shells to use
    as doors. The same article said that crows remember faces for years. It was one of those lists with an advert after
    every item, so it took a while to get through, and the last page would not load.
chat:
  - {user: "what's an easy thing to make with pasta and tinned tomatoes?", assistant: "Fry some garlic in oil, add the tomatoes, simmer for ten minutes and toss with the pasta."}
