import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { cardInWords, fullDeck, readCard } from '../engine/kernel/cards';
import type { Path } from '../engine/kernel/problem';
import type { Position } from '../engine/kernel/rulebook';
import { listAt } from '../engine/kernel/saga';
import { capitalised, fold, sentence } from '../engine/kernel/spelling';
import type { Subject } from '../engine/kernel/log-content';
import { isMapping } from '../engine/kernel/normalize';
import type { Game } from './game-log';
import { pronounsAndPlayer, fromBundles, introductionOf } from './bundle-content';

/** What a label means. `isByName` unless it went by an alias or by a card. */
export interface Meaning {
  subject: Subject;
  isByName: boolean;
  hasKind: boolean;
}

function subjectsAt(position: Position): Subject[] {
  const { table } = position;
  const characters = [...table.characters.keys()].map((name): Subject => {
    const details = pronounsAndPlayer(table, name);
    const about = [details && sentence(capitalised(details)), introductionOf(position, name)].join(' ').trim();
    return { kind: 'character', name, about, path: ['characters', name] };
  });
  const cards = fullDeck.map((card) => ({ kind: 'card', name: card, card, about: `The ${cardInWords(card)}.` }));
  const all = new Map<string, Subject>();
  const own = fromBundles(position, (logContent) => logContent.subjects?.(table));
  for (const subject of [...characters, ...own]) all.set(`${subject.kind}:${subject.name}`, subject);
  for (const card of cards) if (!all.has(`card:${card.name}`)) all.set(`card:${card.name}`, card);
  return [...all.values()];
}

/** Everything that a log's prose can refer to: as its game left it, and then whatever came later. */
export class Subjects {
  readonly all: Subject[];
  private readonly spellings = new Map<string, Meaning>();

  constructor(file: SagaFile, game?: Game) {
    const positions = new Set([game?.record.position ?? file.position, file.position]);
    const every = [...positions].flatMap(subjectsAt);
    const add = (spelling: string, meaning: Meaning): void => {
      if (!this.spellings.has(fold(spelling))) this.spellings.set(fold(spelling), meaning);
    };
    for (const isByName of [true, false]) {
      for (const subject of every) {
        for (const name of isByName ? [subject.name] : (subject.aliases ?? [])) {
          add(name, { subject, isByName, hasKind: false });
          add(`${subject.kind}: ${name}`, { subject, isByName, hasKind: true });
        }
      }
    }
    this.all = every.filter((subject) => this.meaningOf(`${subject.kind}: ${subject.name}`)?.subject === subject);
  }

  meaningOf(label: string): Meaning | undefined {
    const folded = fold(label);
    const known = this.spellings.get(folded) ?? this.spellings.get(folded.replace(/^(\w+) ?: ?/, '$1: '));
    const card = known ? undefined : readCard(folded.replace(/^card ?:/, ''));
    return known ?? (card === undefined ? undefined : this.spellings.get(fold(`card: ${card}`)));
  }

  /** The shortest label that means it: with its kind only if something else has its name. */
  labelOf(subject: Subject): string {
    return this.meaningOf(subject.name)?.subject === subject ? subject.name : `${subject.kind}: ${subject.name}`;
  }
}

/** Where the saga has a subject: on its sheets, or else in the first move that names it, this game's first. */
export function pathOf(file: SagaFile, { path, name, card }: Subject, game?: Game): Path {
  if (path && file.source.locate(path)?.rest.length === 0) return path;
  const names = (move: unknown): boolean =>
    isMapping(move) &&
    Object.values(move).some(
      (value) => typeof value === 'string' && (name === card ? readCard(value) === card : fold(value) === fold(name)),
    );
  for (const at of [...(game && name === card ? [game.at] : []), -1, ...file.games.keys()]) {
    const ledger = at < 0 ? listAt(file.source.sheets, 'creation') : listAt(file.games[at]?.raw, 'play');
    const index = ledger.findIndex(names);
    if (index >= 0) return [...ledgerPath(at), index];
  }
  return game ? ['games', game.at] : [];
}
