import { erase } from '../document/amend';
import type { SagaFile } from '../document/saga-file';
import { editSheets, type Consequences, type SheetEdit } from '../document/sheet-edits';
import { currentEnvironment, newSaga, type Outcome } from '../document/steps';
import { restore } from '../document/take-back';
import { refuse } from '../engine/kernel/problem';
import type { Seat } from '../views/view-models';
import { whyPaused } from './host';
import { addPicture } from './pictures';
import type { Confirmation, Intent } from './protocol';
import { amend, rename, rewordEntity, rewordOnSheet, wordedBy, type Reworded } from './reword';
import { whyNotHers, whyNotHerWords } from './rights';
import type { Room } from './room';
import { settle } from './settling';

export interface Sender {
  seat: Seat;
  id: string;
  seen?: string;
  confirm(confirmation: Confirmation): Promise<string | undefined>;
}

function start(file: SagaFile, title: string, rules: string): Outcome {
  const { source, library } = file;
  if (!source.isEmpty) return refuse('This file is no longer empty, so it is left as it is.');
  const saga = newSaga({ title, rules: rules === library.ruleSets[0].id ? undefined : rules, ...currentEnvironment() });
  const edits = [{ start: source.length, end: source.length, text: /[^\n]$/.test(source.text) ? `\n${saga}` : saga }];
  return { edits, file: file.edited(edits) };
}

/** Asks before it changes what has been played, and then starts afresh, as the text may have changed meanwhile. */
async function changeSheets(
  room: Room,
  edits: [SheetEdit, ...SheetEdit[]],
  { confirm, seat, id }: Sender,
): Promise<Outcome> {
  const [fromNowOn, correct] = ['Change It from Now On', 'Correct the Past'];
  const prose = edits.flatMap(({ path, was }) => (was === undefined ? [] : { at: path, before: was || undefined }));
  for (let agreed: string | undefined; ;) {
    let unagreed: Consequences = {};
    const outcome = await room.write(
      (file) => {
        const edited = editSheets(file, edits);
        unagreed = 'edits' in edited && edited.warning !== agreed ? edited : {};
        return unagreed.warning ? refuse('The sheet is left as it was.') : edited;
      },
      { said: () => ({ spots: prose }), id },
    );
    if (!unagreed.warning) return outcome;
    const [title, agree] = unagreed.removes
      ? [`Remove ${unagreed.removes}?`, 'Remove']
      : ['Change what has been played?', correct];
    const mayAgree = seat.role === 'host' && !unagreed.isPastFixed;
    const choices = [...(unagreed.fromNowOn ? [fromNowOn] : []), ...(mayAgree ? [agree] : [])];
    if (!choices.length) return refuse(`${unagreed.warning} Only the host can do that.`);
    const choice = await confirm({ title, detail: unagreed.warning, choices });
    if (choice === fromNowOn && unagreed.fromNowOn) return room.play(unagreed.fromNowOn, { id });
    if (choice !== agree || !mayAgree) return outcome;
    agreed = unagreed.warning;
  }
}

/** Changes a name or some words wherever the saga and its logs refer to them. */
async function reword(room: Room, work: (file: SagaFile) => Outcome<Reworded>): Promise<Outcome> {
  const outcome = await room.write(
    (file): Outcome<Reworded> => (file.unplayable ? refuse(file.unplayable) : work(file)),
    { said: ({ spots = [] }) => ({ spots }) },
  );
  if ('edits' in outcome && outcome.renaming) await room.host.renamed?.(outcome.renaming);
  return outcome;
}

function amendAs(
  player: string | undefined,
  file: SagaFile,
  intent: Extract<Intent, { type: 'amend' }>,
): Outcome<Reworded> {
  const { ref, key, was, text } = intent;
  if (player === undefined) return amend(file, ref, key, was, text);
  const outcome = whyNotHerWords(file, player, intent) ?? amend(file, ref, key, was, text);
  const renamesElsewhere = 'edits' in outcome && was && outcome.renaming && outcome.edits.length > 1;
  return renamesElsewhere ? refuse('Other moves have that name too, so only the host can change it.') : outcome;
}

export async function carryOut(room: Room, intent: Intent, sender: Sender): Promise<Outcome> {
  const { seat, seen, id } = sender;
  const { player } = seat;
  // Whatever else a guest sends with it could tell who said it.
  if (seat.role !== 'host' && intent.type === 'play' && 'veto' in intent.move)
    return room.play({ veto: player && intent.move.veto === 'last' ? 'last' : '' }, { id });
  if (seat.role === 'watcher') return refuse('You are watching. Take a seat to play.');
  if (intent.type === 'play') return room.play(intent.move, { seen, player, id });
  const notHers = player === undefined ? undefined : whyNotHers(await room.store.read(), player, intent);
  if (notHers) return notHers;
  if (intent.type === 'settle') return settle(room, intent);
  const paused = whyPaused(room.host);
  if (paused) return paused;
  switch (intent.type) {
    case 'amend':
      return reword(room, (file) => amendAs(player, file, intent));
    case 'restore':
      return room.write((file) => restore(file, intent.ref.game, intent.ref.index), {
        said: () => ({ spots: [], isMove: true }),
      });
    case 'erase':
      return room.write((file) => erase(file, intent.ref));
    case 'edit': {
      const [edit, ...more] = intent.edits;
      const owner = more.length ? undefined : wordedBy(await room.store.read(), edit);
      return owner
        ? reword(room, (file) => rewordOnSheet(file, owner, edit))
        : changeSheets(room, intent.edits, sender);
    }
    case 'rename':
      return reword(room, (file) => rename(file, intent.kind, intent.name, intent.to));
    case 'reword':
      return reword(room, (file) => rewordEntity(file, intent.key, intent.was, intent.to));
    case 'picture':
      return addPicture(room, intent);
    case 'start':
      return room.write((file) => start(file, intent.title, intent.rules));
  }
}
