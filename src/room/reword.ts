import { amendment, kindNamedBy, overtaken, type StepRef } from '../document/amend';
import type { SagaFile } from '../document/saga-file';
import type { SheetEdit } from '../document/sheet-edits';
import type { Change } from '../document/splice';
import { change, ledgerPath, newErrors, type Outcome } from '../document/steps';
import type { Spot } from '../document/take-back';
import { textAt } from '../document/values-at';
import type { Entity } from '../engine/kernel/entity';
import { refuse, type Path } from '../engine/kernel/problem';
import { reservedName } from '../engine/kernel/sheet-steps';
import { firstClause, matchName, onOneLine, quoted } from '../engine/kernel/spelling';
import { renameEdits } from '../language/rename';
import { moveRefOf } from '../language/saga-parts';
import { followingThreads } from '../language/thread-references';
import { Lore } from '../lore/lore';
import { gameLoreOf, keyOf, pathOf } from '../lore/passages';
import { keepingSettlements } from '../lore/settlements';
import { wordingOf } from '../lore/wording';
import type { Renaming } from './host';
import { keepingEntries } from './keep-entries';
import { movesOf, personsMetAt, termsNaming, writeName } from './person-names';

/* Words are never identity: wherever they are changed, one edit rewrites every reference to them. */

export interface Reworded {
  /** What the logs are to follow. */
  renaming?: Renaming;
  /** What "I don't see it" would put back. Words that others refer to have none. */
  spots?: Spot[];
}

const isAt = (path: Path, { wordsAt }: Entity): boolean => wordsAt?.join() === path.join();

/** Takes the group's own additions along to the new words, and refuses if a move would no longer fit. */
function finished(before: SagaFile, outcome: Outcome, to: string, more: Reworded): Outcome<Reworded> {
  if ('refused' in outcome) return outcome;
  const whole = keepingEntries(before, followingThreads(before, outcome), to);
  const why = whole.file.unplayable ?? newErrors(before, whole.file)[0]?.message;
  if (why) return refuse(`That would not fit the moves already played. ${why}`);
  return { ...whole, ...more, ...(whole !== outcome && { spots: [] }) };
}

/** A name may be part of a thread's words, as in "Reed was given a task". With `game`, no other game is changed. */
function renamed(outcome: Outcome, renaming: Renaming, game?: number): Outcome<Reworded> {
  const { file, to } = renaming;
  const whole = 'refused' in outcome ? outcome : keepingSettlements(file, outcome, game);
  return finished(file, whole, to, game === undefined ? { renaming } : {});
}

export function rename(file: SagaFile, kind: string, from: string, typed: string): Outcome<Reworded> {
  const result = renameEdits(file, { kind, name: from }, typed);
  if ('refused' in result) return result;
  const { edits, to } = result;
  if (!edits.length) return refuse(`${quoted(from)} has its name from somewhere else. Change it on its own page.`);
  return renamed({ edits, file: file.edited(edits) }, { kind, from, to, file });
}

/** `blank` is what stands for no words: a verb stays in its move without them. */
function setWords(file: SagaFile, changes: Change[], blank?: string): Outcome<Reworded> {
  const written = change(file, changes);
  const [first] = changes;
  if ('refused' in written || !first) return written;
  const ref = moveRefOf(first.path);
  const beginsThread = (saga: SagaFile): boolean =>
    [...(ref ? gameLoreOf(saga, ref.game).entities.values() : new Lore(saga).entities)].some((entity) =>
      isAt(first.path, entity),
    );
  const whole = [file, written.file].some(beginsThread) ? keepingSettlements(file, written, ref?.game) : written;
  const before = textAt(file, first.path) || blank;
  return finished(file, whole, textAt(written.file, first.path), {
    spots: whole === written ? [{ at: first.path, before }] : [],
  });
}

/** In one game only. `persons` are one person, under each name that she has. */
function namePerson(lore: Lore, persons: Entity[], typed: string, game: number): Outcome<Reworded> {
  const { file } = lore;
  const to = onOneLine(typed);
  if (!to) return refuse('The story goes on to name her, so she needs a name. Give her another.');
  if (reservedName(to, 'other')) return refuse(`${quoted(to)} is kept for your own notes. Start it with a capital.`);
  const names = persons.flatMap(({ name, card, isUnnamed }) => (isUnnamed && !card ? [] : name));
  const meetings = persons.flatMap((person) => (person.isUnnamed ? movesOf(lore, person, 'other') : []));
  const written = writeName(file, to, termsNaming(file, names, game), meetings);
  return renamed(written, { kind: 'person', from: names[0] ?? '', to, file }, game);
}

/** Someone or something else that has a name. */
function namesake(lore: Lore, own: Entity, name: string): Entity | undefined {
  const hasName = (entity: Entity): boolean => matchName(name, [entity.name, ...(entity.aliases ?? [])]) !== undefined;
  return lore.entities.find(
    (entity) => !entity.isUnnamed && hasName(entity) && keyOf(entity) !== lore.entries.mainOf(keyOf(own)),
  );
}

/** Undefined if the new words only say that someone else was met, or if nothing else refers to her. */
function nameTheOther(file: SagaFile, { game, index }: StepRef, text: string): Outcome<Reworded> | undefined {
  const lore = new Lore(file);
  const persons = personsMetAt(file, game, index);
  const [person] = persons;
  if (!person || matchName(text, file.games[game]?.position.table.cast ?? [])) return undefined;
  if (!person.isUnnamed && namesake(lore, person, person.name)) return undefined;
  // To give her the name of someone known, or none, is to say who was met tonight, and leaves other games as they are.
  if (!person.isUnnamed && text.trim() && !namesake(lore, person, text)) {
    const outcome = rename(file, 'person', person.name, onOneLine(text));
    const at = [...ledgerPath(game), index, 'other'];
    const isOnlyHere = 'edits' in outcome && outcome.edits.length === 1 && textAt(file, at);
    return isOnlyHere ? { ...outcome, spots: [{ at, before: textAt(file, at) }] } : outcome;
  }
  const names = persons.map(({ name }) => name);
  const isAlone =
    termsNaming(file, names, game).every(({ path }) => moveRefOf(path)?.index === index) &&
    !(person.isUnnamed && movesOf(lore, person, 'other').length > 1);
  return isAlone ? undefined : namePerson(lore, persons, text, game);
}

/** Adds or changes the words of a move that has been played. `was` is what the view showed there. */
export function amend(file: SagaFile, ref: StepRef, key: string, was: string, text: string): Outcome<Reworded> {
  const amending = amendment(file, ref, key, was, text);
  if ('refused' in amending) return amending;
  const { field, changes } = amending;
  if (!changes.length) return { edits: [], file };
  const kind = kindNamedBy(field);
  if (kind) return rename(file, kind, was, text);
  return (
    (key === 'other' ? nameTheOther(file, ref, text) : undefined) ??
    setWords(file, changes, key === ref.verb ? '' : undefined)
  );
}

/** A place without a card is named by the first words of each scene there, or else as a journey's destination. */
function renamePlace(lore: Lore, place: Entity, typed: string): Outcome<Reworded> {
  const { file } = lore;
  const scenes = movesOf(lore, place, 'scene');
  if (!scenes.length) return rename(file, 'destination', place.name, typed);
  const to = onOneLine(typed);
  if (!to || firstClause(to) !== to) return refuse('Give the place a name with no comma, colon or full stop in it.');
  if (namesake(lore, place, to)) return refuse(`${quoted(to)} is taken in this saga. Choose another name.`);
  const changes = scenes.map((scene) => {
    const path = [...pathOf(scene), 'scene'];
    const setting = textAt(file, path).trim();
    return { path, set: to + setting.slice(firstClause(setting).length) };
  });
  return renamed(change(file, changes), { kind: 'place', from: place.name, to, file });
}

/** Changes the name or the words that a lore page shows. */
export function rewordEntity(file: SagaFile, key: string, was: string, to: string): Outcome<Reworded> {
  const lore = new Lore(file);
  const entity = lore.entity(key);
  const now = entity && wordingOf(file, entity);
  if (!entity || now === undefined) return refuse('That has changed in the file since it was shown. Look it up again.');
  if (now === to) return { edits: [], file };
  if (now !== was) return refuse(overtaken(now));
  if (entity.settledBy && entity.wordsAt) return setWords(file, [{ path: entity.wordsAt, set: to }]);
  if (entity.kind === 'place' && !entity.card) return renamePlace(lore, entity, to);
  if (entity.kind !== 'person') return rename(file, entity.kind, entity.name, to);
  const [meeting] = entity.isUnnamed ? movesOf(lore, entity, 'other') : [];
  if (meeting) return namePerson(lore, personsMetAt(file, meeting.game, meeting.index ?? 0), to, meeting.game);
  // A place or a mystery that is spoken of as a person takes her along.
  const owner = namesake(lore, entity, entity.name);
  return rename(file, (owner && wordingOf(file, owner) ? owner : entity).kind, entity.name, to);
}

/** The key of the entity whose name or words an edit of the sheets changes, if it does. */
export function wordedBy(file: SagaFile, { path, value }: SheetEdit): string | undefined {
  const entity = file.unplayable ? undefined : new Lore(file).entities.find((each) => isAt(path, each));
  return entity && !moveRefOf(path) && (value || entity.settledBy) ? keyOf(entity) : undefined;
}

export function rewordOnSheet(file: SagaFile, key: string, { path, value = '', was }: SheetEdit): Outcome<Reworded> {
  const entity = new Lore(file).entity(key);
  if (!entity || entity.settledBy) return rewordEntity(file, key, was ?? textAt(file, path), String(value));
  // A name that was discovered in play is on no sheet.
  return rename(file, entity.kind, textAt(file, path) || entity.name, String(value));
}
