import { erase } from '../document/amend';
import type { SagaFile } from '../document/saga-file';
import { editSheets, type Consequences, type SheetEdit } from '../document/sheet-edits';
import { currentEnvironment, newSaga, type Outcome } from '../document/steps';
import { restore } from '../document/take-back';
import { refuse } from '../engine/kernel/problem';
import { whyPaused } from './host';
import { addPicture } from './pictures';
import type { Confirmation, Intent } from './protocol';
import { amend, rename, rewordEntity, rewordOnSheet, wordedBy, type Reworded } from './reword';
import type { Room } from './room';
import { settle } from './settling';

/** The host may do everything, a player may make her own moves, and a watcher may only say "I don't see it". */
export type Seat = { role: 'host' | 'watcher'; player?: undefined } | { role: 'player'; player: string };

export interface Sender {
  seat: Seat;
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
async function changeSheets(room: Room, edits: [SheetEdit, ...SheetEdit[]], { confirm }: Sender): Promise<Outcome> {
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
      () => ({ spots: prose }),
    );
    if (!unagreed.warning) return outcome;
    const [title, agree] = unagreed.removes
      ? [`Remove ${unagreed.removes}?`, 'Remove']
      : ['Change what has been played?', correct];
    const choices = [...(unagreed.fromNowOn ? [fromNowOn] : []), ...(unagreed.isPastFixed ? [] : [agree])];
    const choice = await confirm({ title, detail: unagreed.warning, choices });
    if (choice !== agree) return choice === fromNowOn ? room.play(unagreed.fromNowOn) : outcome;
    agreed = unagreed.warning;
  }
}

/** Changes a name or some words wherever the saga and its logs refer to them. */
async function reword(room: Room, work: (file: SagaFile) => Outcome<Reworded>): Promise<Outcome> {
  const outcome = await room.write(
    (file): Outcome<Reworded> => (file.unplayable ? refuse(file.unplayable) : work(file)),
    ({ spots = [] }) => ({ spots }),
  );
  if ('edits' in outcome && outcome.renaming) await room.host.renamed?.(outcome.renaming);
  return outcome;
}

export async function carryOut(room: Room, intent: Intent, sender: Sender): Promise<Outcome> {
  const { seat, seen } = sender;
  if (seat.role === 'watcher') {
    return intent.type === 'play' && 'veto' in intent.move
      ? room.play({ veto: intent.move.veto })
      : refuse('You are watching. Take a seat to play.');
  }
  if (intent.type === 'play') return room.play(intent.move, { seen, player: seat.player });
  if (seat.role !== 'host') return refuse('Only the host can change that.');
  if (intent.type === 'settle') return settle(room, intent);
  const paused = whyPaused(room.host);
  if (paused) return paused;
  switch (intent.type) {
    case 'amend':
      return reword(room, (file) => amend(file, intent.ref, intent.key, intent.was, intent.text));
    case 'restore':
      return room.write(
        (file) => restore(file, intent.ref.game, intent.ref.index),
        () => ({ spots: [], isMove: true }),
      );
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
