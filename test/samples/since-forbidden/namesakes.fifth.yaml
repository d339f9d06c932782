fifth: 1
seed: namesakes
family:
  bundles: [crisis]
  marks: { hearts: 2 }
  places:
    3S: { name: Alder }
  customs:
    Spare Bowl: { value: loyalty }
    Linnet: { value: honor }
characters:
  Wren: { player: Ann, card: JH, age: 2, value: loyalty }
  Alder: { player: Bo, card: KC, age: 5 }
  Linnet: { player: Cy, card: JD, age: 1 }
games:
  - rounds: 2
    cast: [Wren]
    play:
      - draw: 7D
      - need: hearts
      - crisis: The Revolution
      - { recall: He hums, about: Alder, suit: hearts, by: Wren }
      - { hunt: Alder, card: QS }
      - { begin: Wren, at: 7D }
      - { adjust: Linnet, value: fairness }
      - { task: change, reason: Everyone knows }
      - { reform: Spare Bowl, as: Open Hand, value: honor }
      - encounter: Wren
      - other: Linnet
      - { appeal: heart, drew: clubs }
      - setback: offended
      - close
      - stay
      - encounter: Wren
      - { other: A bear, form: animal }
      - { appeal: heart, drew: hearts }
      - { enlist: Ash, card: red joker }
