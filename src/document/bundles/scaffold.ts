import { builtInIds } from '../../engine/homebrew';
import { fileStem } from '../file-names';
import { renderFlow } from '../render';

export const bundleFormatVersion = 1;

/** An id for a bundle of this name: plain letters, and none that a built-in bundle has. */
export function idFor(name: string): string {
  const stem = fileStem(name.normalize('NFKD').replace(/\p{M}/gu, ''));
  const id = (stem.match(/[a-z\d]+/g) ?? []).join('-').replace(/^[\d-]+/, '') || 'homebrew';
  return builtInIds.includes(id) ? `our-${id}` : id;
}

/** The text of a small bundle that works, with one of each usual part for its author to change. */
export function newBundle(name: string, id = idFor(name)): string {
  return `# Change anything here. Mistakes show in Problems as you type.
# "Fifth: Preview Bundle" shows it as a page of rules, and
# "Fifth: Choose Bundles" adds it to a saga.
fifth-bundle: ${bundleFormatVersion}
id: ${id} # Its moves start with this, as in ${id}/tend.
name: ${renderFlow(name)}
version: 0.1
credit: Your name
licence: CC BY-SA 4.0
text: The family keeps a fire that must never go out.

tracks:
  embers:
    text: How strongly the fire burns.
    start: 2
    max: 5

moves:
  tend:
    title: Tend the fire
    text: At home, spend a moment of awareness to feed the fire.
    when: [encounter]
    once: encounter
    conditions:
      - if: here is home
        else: The fire is at home. Go there first
    costs:
      awareness: 1
    effects:
      - add: embers
        amount: 2
    log: '{who} tends the fire' # A text that starts with { needs quotes.

reactions:
  - on: game-ended
    effects:
      - take: embers

milestones:
  ${id}-kept:
    title: ${renderFlow(`Keepers of ${name}`)}
    conditions:
      - text: End a game with four embers.
        if: embers >= 4

# Examples that are also tests. Run them in the Testing view.
scenarios:
  - name: Tending feeds the fire
    play:
      - encounter: Ash
      - ${id}/tend
    expect:
      - embers is 4
      - Ash.awareness is 4
  - name: The fire cannot be tended from afar
    given:
      at: { Ash: 7D }
    play:
      - encounter: Ash
    refuses:
      - move: ${id}/tend
        because: The fire is at home
`;
}
