import * as vscode from 'vscode';
import type { Outcome } from '../document/steps';
import type { Move } from '../engine/kernel/fields';
import { offers, type Offer, type Question } from '../engine/kernel/offers';
import { refusalOf, whyNotNow } from '../engine/kernel/apply-move';
import { isInPlay, rulebookOf, type Position } from '../engine/kernel/rulebook';
import { isMapping } from '../engine/kernel/normalize';
import { builtIn } from '../engine/library';
import type { Room } from '../room/room';
import { sagaFor } from './active-saga';
import { plainLabel, plainNotice } from './plain-text';
import { askFor, cancelled } from './quick-picks';
import type { Services } from './services';
import { setting } from './settings';

function whyNoOffer(position: Position, verb: string | undefined): string {
  const { book, table } = position;
  const entry = book.moves.get(verb ?? '');
  if (!entry) return `That is not a move of ${book.rules.title}.`;
  if (!isInPlay(table, entry.bundle) || whyNotNow(table, entry)) return String(refusalOf(position, entry, {}));
  return `Nobody can do that now. ${entry.rule.rule} ${book.rules.whereabouts(table).next}`;
}

async function chooseOffer(legal: Offer[], next: string): Promise<Offer | undefined> {
  if (legal.length === 1) return legal[0];
  const items = legal.map((offer) => ({ offer, label: plainLabel(offer.label), description: offer.group }));
  return (await vscode.window.showQuickPick(items, { placeHolder: next, matchOnDescription: true }))?.offer;
}

/** What a move needs, and what it would be poor without. Any other words can be added at the table. */
function isWorthAsking({ key, asked, drawn, control }: Question, verb: string, physicalDeck: boolean): boolean {
  return drawn ? physicalDeck : asked || key === verb || key === 'answer' || control === 'many';
}

/** Plays a move, and asks for any real card or die that the room finds missing. Undefined if the player backs out. */
async function playWithDraws(room: Room, title: string, move: unknown): Promise<Outcome | undefined> {
  const outcome = await room.play(move);
  if (!('undrawn' in outcome) || !outcome.undrawn || !isMapping(move)) return outcome;
  const completed = { ...move };
  for (const question of outcome.undrawn) {
    const answer = await askFor(title, question);
    if (answer === cancelled) return undefined;
    completed[question.key] = answer;
  }
  return playWithDraws(room, title, completed);
}

async function playOffer(
  { rooms }: Services,
  document: vscode.TextDocument,
  { book, table }: Position,
  offer: Offer,
): Promise<Outcome | undefined> {
  const physicalDeck = setting('physicalDeck', document.uri);
  const needed = offer.questions.filter((question) => isWorthAsking(question, offer.verb, physicalDeck));
  // A form offers everything about a correction; one prompt after another should ask only for what is to change.
  const extras = offer.verb === 'adjust' ? await chooseExtras(offer) : [];
  const answers = new Map<string, unknown>();
  while (extras) {
    for (const question of extras.length ? [...extras, ...needed.filter(({ key }) => key === 'reason')] : needed) {
      // What is on offer, and its odds, may depend on the answers so far.
      const field = book.moves.get(offer.verb)?.fields[question.key];
      const options = field?.options?.(table, { ...offer.move, ...Object.fromEntries(answers) });
      const value = answers.get(question.key) ?? question.value;
      const answer = await askFor(offer.label, { ...question, options, value });
      if (answer === cancelled) return undefined;
      answers.set(question.key, answer);
    }
    const base = extras.length ? { [offer.verb]: offer.move[offer.verb] } : offer.move;
    const move: Move = { ...base, ...Object.fromEntries(answers) };
    const outcome = await playWithDraws(rooms.of(document), offer.label, move);
    if (!outcome || 'edits' in outcome) return outcome;
    const notice = vscode.window.showWarningMessage(
      plainNotice(outcome.refused),
      ...(answers.size ? ['Change My Answers'] : []),
    );
    if (!answers.size || !(await notice)) return outcome;
  }
  return undefined;
}

async function chooseExtras({ label, questions }: Offer): Promise<Question[] | undefined> {
  const items = questions
    .filter(({ control, key }) => control !== 'words' && key !== 'by')
    .map((question) => ({ question, label: question.label }));
  const picked = await vscode.window.showQuickPick(items, { title: label, placeHolder: 'What to change' });
  return picked && [picked.question];
}

/** With `given`, a move's fields or its verb's value, it asks only for a real draw: that is for keybindings and other extensions. */
async function playMove(services: Services, verb: string | undefined, given: unknown): Promise<{ refused?: string }> {
  const document = await sagaFor(given);
  if (!document) return { refused: 'No saga is open.' };
  const refuse = (refused: string): { refused: string } => {
    void vscode.window.showWarningMessage(plainNotice(refused));
    return { refused };
  };
  // "I don't see it" is one press, and asks nothing.
  const fields = given === undefined || given instanceof vscode.Uri ? (verb === 'veto' ? {} : undefined) : given;
  if (fields !== undefined) {
    const move = verb === undefined ? fields : { [verb]: '', ...(isMapping(fields) ? fields : { [verb]: fields }) };
    const outcome = await playWithDraws(services.rooms.of(document), 'Real cards or dice', move);
    if (!outcome) return { refused: 'Cancelled.' };
    return 'refused' in outcome ? refuse(outcome.refused) : {};
  }

  const file = await services.sagas.fileOf(document);
  if (file.unplayable) return refuse(file.unplayable);
  const { book, table } = file.position;
  const legal = offers(file.position).filter((offer) => verb === undefined || offer.verb === verb);
  if (!legal.length) return refuse(whyNoOffer(file.position, verb));
  const offer = await chooseOffer(legal, book.rules.whereabouts(table).next);
  const outcome = offer && (await playOffer(services, document, file.position, offer));
  return outcome && 'edits' in outcome ? {} : { refused: outcome?.refused ?? 'Cancelled.' };
}

/** A command for each built-in move, and one that lists every legal move, homebrew included. */
export function offerMoves(services: Services): vscode.Disposable {
  const verbs = new Set(builtIn.ruleSets.flatMap((rules) => [...rulebookOf(rules).moves.keys()]));
  return vscode.Disposable.from(
    ...[...verbs].map((verb) =>
      vscode.commands.registerCommand(`fifth.move.${verb}`, (given?: unknown) => playMove(services, verb, given)),
    ),
    vscode.commands.registerCommand('fifth.play', (given?: unknown) => playMove(services, undefined, given)),
  );
}
