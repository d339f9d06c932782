# An example of tracks on the lore, of threads, and of private fields. Everyone in its scenarios is invented.
fifth-bundle: 1
id: debts
name: Debts and Secrets
version: 1.0
credit: Written for Fifth as an example
licence: CC BY-SA 4.0
text: There are two easy ways through a hard day, to borrow and to lie. Both give you awareness now, and both come back.

tracks:
  debt:
    title: We owe
    text: The favors that the family has had from her. Nobody lends a fourth.
    for: other
    max: 3
  owed:
    title: Favors owed in all
    text: At two or more, the neighbors come calling after each round.
  holder:
    title: In the hands of
    text: Who has a keepsake of the family's.
    for: entity
    kind: keepsake
    holds: word
  weight:
    title: Weight of the secret
    text: At three, it comes out.
    for: character
    max: 3
  strain:
    title: Strained by lies
    text: Each lie wears on the liar's custom. At three, the custom is marked.
    for: custom
    max: 3
  pledged: { holds: names, hidden: true }
  cornered: { holds: names, hidden: true }

moves:
  borrow:
    title: Ask a favor
    text: The Other lends you food, a tool or her good word. Say what it is, and gain two moments of awareness. The family owes her.
    when: [encounter]
    once: encounter
    who: main
    fields:
      favor: { kind: text, title: What she lends }
    conditions:
      - if: other
        else: There is nobody here to ask. Meet the Other first
      - if: other not in characters
        else: Family keeps no accounts. Ask someone from outside it
      - if: other.named
        else: A debt is owed to someone. Give the Other a name first
      - if: other.debt < 3
        else: '{other} has lent enough. Repay her first'
    effects:
      - { gain: main, amount: 2 }
      - add: debt
      - add: owed
      - open-thread: The family owes {other}
    log: '{main} asks a favor of {other}'
    story: '{main} asks a favor of {other}, and it is granted'
    eagerness: 4
  repay:
    title: Return a favor
    text: Spend a moment of awareness on what a creditor needs, and say what you do. When nothing more is owed to her, everyone here breathes easier and gains one.
    when: [encounter]
    once: encounter
    fields:
      to: { kind: other, title: Whom you repay }
      deed: { kind: text, title: What you do for her }
    conditions:
      - if: owed > 0
        else: The family owes nobody
      - if: to.debt > 0
        else: The family owes {to} nothing. Choose a creditor
    costs:
      awareness: 1
    effects:
      - { take: debt, for: to }
      - take: owed
      - { gain: present, if: to.debt is 0 }
      - { close-thread: 'The family owes {to}', if: to.debt is 0 }
      - { announce: quits, if: to.debt is 0 }
    log: '{who} returns a favor to {to}'
    story: '{who} returns a favor to {to}'
    eagerness: 3
  pledge:
    title: Pledge a keepsake
    text: Name something that the family would hate to lose, and hand it to a creditor. It clears all that she is owed.
    when: [encounter]
    once: game
    who: main
    fields:
      keepsake: { kind: entity, of: keepsake, title: What you hand over }
      to: { kind: other, title: Who takes it }
      past: { kind: text, title: How it came to the family }
    conditions:
      - if: owed > 0
        else: The family owes nobody
      - if: to.debt > 0
        else: The family owes {to} nothing. Choose a creditor
      - if: keepsake not in pledged
        else: That is pledged already. Name something else
    effects:
      - { take: owed, amount: to.debt }
      - { set: debt, for: to }
      - { set: holder, for: keepsake, to: to }
      - { add: pledged, name: keepsake }
      - close-thread: The family owes {to}
      - open-thread: Win back {keepsake}
    log: '{main} leaves {keepsake} with {to} as a pledge'
    story: '{main} leaves {keepsake} with {to} as a pledge'
    eagerness: 1
  redeem:
    title: Win back a keepsake
    text: Away from home, spend three moments of awareness, and tell what its holder asks of you. Its return renews your custom.
    when: [encounter]
    fields:
      keepsake: { kind: entity, of: keepsake, title: What you win back, from: pledged }
      price: { kind: text, title: What is asked of you }
    conditions:
      - if: pledged
        else: Nothing of the family's is pledged
      - if: here is not home
        else: Nobody will bring it to your door. Go out for it
    costs:
      awareness: 3
    effects:
      - { set: holder, for: keepsake, to: '"the family"' }
      - { take: pledged, name: keepsake }
      - renew: who.custom
      - close-thread: Win back {keepsake}
    log: '{who} wins back {keepsake}'
    story: '{who} brings {keepsake} home'

  hide:
    title: Keep a secret
    text: Write what you have done, seen or promised that the family must not learn. The best secrets touch a custom, a debt or someone at this table.
    when: [setup, between, encounter]
    fields:
      secret: { kind: text, title: What you are hiding, private: true }
    effects:
      - open-thread: '{who} is hiding something'
    log: '{who} has a secret'
    story: There is something that {who} does not say
  lie:
    title: Tell a lie
    text: Say what you tell them instead, and gain a moment of awareness. Your secret grows heavier, and your custom is strained.
    when: [encounter]
    once: encounter
    fields:
      lie: { kind: character, title: Who lies, from: present }
      words: { kind: text, title: What you tell them }
    who: lie
    conditions:
      - if: lie.secrets
        else: '{lie} has nothing to hide. Keep a secret first'
    effects:
      - gain: lie
      - { add: weight, for: lie }
      - { add: strain, for: lie.custom }
      - { mark: lie.custom, if: lie.custom.strain is 3 }
      - { say: '{lie.custom} has been bent too often, and is marked.', if: lie.custom.strain is 3 }
      - { set: strain, for: lie.custom, if: lie.custom.strain is 3 }
      - { add: cornered, name: lie, if: lie.weight is 3 }
      - { call: found-out, if: lie.weight is 3 }
    log: '{lie} lies'
    story: '{lie} lies'
  press:
    title: Press for the truth
    text: Spend a moment of awareness, and say what you have noticed about someone here. Her secret grows heavier.
    when: [encounter]
    once: encounter
    fields:
      whom: { kind: character, title: Whom you press, from: present }
      sign: { kind: text, title: What you have noticed }
    conditions:
      - if: whom is not who
        else: To tell your own secret, come clean
      - if: whom.secrets
        else: '{whom} has nothing to hide'
    costs:
      awareness: 1
    effects:
      - { add: weight, for: whom }
      - { add: cornered, name: whom, if: whom.weight is 3 }
      - { call: found-out, if: whom.weight is 3 }
    log: '{who} presses {whom} for the truth'
    story: '{who} presses {whom} for the truth'
    eagerness: 1
  come-clean:
    title: Come clean
    text: Tell your secret of your own free will. Everyone here gains as much awareness as it had weight, and your custom is eased.
    when: [encounter]
    effects:
      - reveal: secret
      - { gain: present, amount: weight }
      - { announce: hard-truth, if: weight is 2 }
      - set: weight
      - take: strain
      - close-thread: '{who} is hiding something'
    log: '{who} comes clean'
    story: '{who} can keep it in no longer'
    eagerness: 1
  found-out:
    title: Be found out
    text: Your secret comes out in the worst way. Say how. You lose two moments of awareness, and the family has a new need.
    when: [called]
    who: cornered
    fields:
      how: { kind: text, title: What gives you away }
    conditions:
      - if: who in cornered
        else: It is {cornered} whose secret has grown too heavy
    effects:
      - reveal: secret
      - { lose: who, amount: 2 }
      - set: weight
      - { take: cornered, name: who }
      - { need: hearts, text: 'Nobody knows whether to believe {who}.' }
      - close-thread: '{who} is hiding something'
    log: '{who} is found out'
    story: '{who} is found out'

tables:
  callers:
    title: The neighbors come calling
    text: After a round in which the family owes two favors or more, draw a need card. Say together which creditor it is.
    rows:
      - cards: [hearts]
        text: She comes only to eat and to gossip, and does not speak of the debt. Who finds that worse?
        story: A creditor comes to supper, and does not speak of the debt.
      - cards: [diamonds]
        text: Her own stores are low, and she cannot be sent away with nothing. Everyone loses a moment of awareness.
        story: A creditor comes hungry, and the family eats less.
        effects:
          - lose: cast.alive
      - cards: [clubs]
        text: She has been telling the whole valley what you owe. Who hears it, and from whom?
        story: Word of the family's debts goes round the valley.
        effects:
          - open-thread: The valley says that we do not pay
      - cards: [spades]
        text: She wants no goods. She wants the family to take her side in a quarrel.
        story: A creditor asks the family to take her side in a quarrel.
        effects:
          - { need: spades, text: A creditor has drawn us into her quarrel., if: needs.spades is 0 }

questions:
  - text: What would you take in place of what we owe?
    if: owed > 0
  - text: How much have you guessed about me?
    if: who.secrets

reactions:
  - on: round-ended
    if: owed >= 2
    effects:
      - draw: callers
  - on: quits
    if: owed is 0
    effects:
      - close-thread: The valley says that we do not pay

milestones:
  good-name:
    title: A Good Name
    text: The family is known as one that pays, and is welcome further from home.
    conditions:
      - text: Repay a creditor in full, three times.
        on: quits
        times: 3
        within: saga
      - text: End a game owing nobody, with nothing pledged.
        if: owed is 0 and not pledged
    unlocks: [journey]
  open-hearts:
    title: Nothing Between Us
    text: The family has learned that the truth can be borne, and starts to ask what else is hidden.
    conditions:
      - text: Three times, come clean about a secret that weighs two.
        on: hard-truth
        times: 3
        within: saga
    unlocks: [mystery]

scenarios:
  - name: A favor is owed to the Other who lent it
    play:
      - encounter: Ash
      - { adjust: Ash, awareness: 1 }
      - other: Sedge
      - { debts/borrow: , favor: A dry boat }
    expect:
      - Sedge.debt is 1
      - Ash.awareness is 3
    refuses:
      - move: { debts/repay: , to: Marl }
        because: The family owes Marl nothing
  - name: Nobody lends a fourth favor
    given:
      tracks: { Sedge.debt: 3, owed: 3 }
    play:
      - encounter: Ash
      - other: Sedge
    refuses:
      - move: debts/borrow
        because: Sedge has lent enough
  - name: A stranger with no name lends nothing
    play:
      - encounter: Ash
      - { other: , card: QS }
    refuses:
      - move: debts/borrow
        because: Give the Other a name first
  - name: The last favor returned eases everyone
    given:
      tracks: { Sedge.debt: 1, owed: 1 }
    play:
      - encounter: Ash
      - { adjust: Birch, awareness: 1 }
      - { debts/repay: , to: Sedge, by: Ash }
    expect:
      - Sedge.debt is 0 and owed is 0
      - Birch.awareness is 2
  - name: A keepsake clears a debt, and is won back
    given:
      at: { Ash: 7D }
      tracks: { Sedge.debt: 2, owed: 2 }
    play:
      - encounter: Ash
      - { debts/pledge: , keepsake: Kettle, to: Sedge }
      - { debts/redeem: , keepsake: Kettle }
    expect:
      - Sedge.debt is 0 and owed is 0
      - Kettle.holder is "the family"
  - name: Two debts bring the neighbors
    given:
      cast: [Ash]
      tracks: { Sedge.debt: 2, owed: 2 }
    play:
      - encounter: Ash
      - close
      - stay
      - debts/callers: spades
    expect:
      - needs.spades is 1
  - name: A confession gives back the weight of the secret
    play:
      - { debts/hide: , by: Ash, secret: I let the fire go out. }
      - encounter: Ash
      - { adjust: Birch, awareness: 1 }
      - debts/lie: Ash
      - { debts/come-clean: , by: Ash }
    expect:
      - not Ash.secrets
      - Birch.awareness is 2
    refuses:
      - move: { debts/come-clean: , by: Birch }
        because: keeps no such secret
  - name: A secret that grows too heavy comes out
    given:
      tracks: { Ash.weight: 2 }
    play:
      - { debts/hide: , by: Ash, secret: I sold the seed corn. }
      - encounter: Ash
      - { debts/press: , whom: Ash, by: Birch }
      - { debts/found-out: , by: Ash }
    expect:
      - not Ash.secrets
      - Ash.weight is 0
      - needs.hearts is 2
  - name: The third lie marks a custom
    given:
      characters:
        Ash: { custom: Shared Bowl }
      tracks: { Shared Bowl.strain: 2 }
    play:
      - { debts/hide: , by: Ash, secret: I ate alone. }
      - encounter: Ash
      - debts/lie: Ash
    expect:
      - Ash.custom.marked
