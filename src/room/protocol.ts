import { Type, type Static, type TObject, type TLiteral, type TProperties } from '@sinclair/typebox';
import type { Operation } from 'fast-json-patch';
import type { Path, Question, TableView } from '../views/view-models';

/* Every message between a room and a table. What a table sends is a schema, and is checked when it arrives. */

function message<Name extends string, Rest extends TProperties>(
  type: Name,
  rest: Rest,
): TObject<{ type: TLiteral<Name> } & Rest> {
  return Type.Object({ type: Type.Literal(type), ...rest });
}

const text = Type.String();
const mapping = Type.Record(text, Type.Unknown());
const moment = Type.Object({ game: Type.Integer(), index: Type.Integer() });
const focus = Type.Object({
  page: text,
  subject: Type.Optional(text),
  search: Type.Optional(text),
  skip: Type.Optional(Type.Integer({ minimum: 0 })),
  moment: Type.Optional(moment),
});
const stepRef = Type.Object({ ...moment.properties, verb: text, scene: text });
const span = Type.Object({ start: Type.Integer(), end: Type.Integer() });
const drafts = Type.Record(text, mapping);
const sheetEdit = Type.Object({
  path: Type.Array(Type.Union([text, Type.Integer()]), { minItems: 1 }),
  value: Type.Optional(Type.Unknown()),
  was: Type.Optional(text),
});
type SheetEdit = Static<typeof sheetEdit>;

const picturePath = Type.Unsafe<Path>(
  Type.Union([
    Type.Tuple([Type.Literal('map'), Type.Literal('picture')]),
    Type.Tuple([Type.Literal('lore'), text, Type.Literal('picture')]),
  ]),
);

const intent = Type.Union([
  message('play', { move: mapping }),
  message('amend', { ref: stepRef, key: text, was: text, text }),
  message('erase', { ref: stepRef }),
  message('restore', { ref: stepRef }),
  message('edit', { edits: Type.Unsafe<[SheetEdit, ...SheetEdit[]]>(Type.Array(sheetEdit, { minItems: 1 })) }),
  message('rename', { kind: text, name: text, to: text }),
  // `key` is an entity's in the lore.
  message('reword', { key: text, was: text, to: text }),
  message('picture', { path: picturePath, name: text, base64: text }),
  message('start', { title: text, rules: text }),
  message('settle', { conflict: text, choice: text }),
]);

const hostingAction = Type.Union([
  message('free', { player: text }),
  message('address', { address: text }),
  message('renew', {}),
  message('stop', {}),
]);

/** What a browser that came by the `join` link can say besides. */
export const toLobby = Type.Union([message('sit', { player: Type.String({ maxLength: 40 }) }), message('stand', {})]);

export const toRoom = Type.Union([
  message('ready', { focus: Type.Optional(focus) }),
  message('look', { focus }),
  // `id` is unique among all tables. `seen` is the `stamp` of the view that the player was looking at.
  message('intent', { id: Type.String({ maxLength: 100 }), seen: Type.Optional(text), intent }),
  message('answer', { choice: Type.Optional(text) }),
  message('peek', { of: Type.Optional(Type.String()) }),
  message('picture', { path: text }),
  message('invite', {}),
  message('choose-bundles', {}),
  message('invitation-seen', {}),
  message('hosting', { action: hostingAction }),
  message('keep', { drafts }),
  message('physical-deck', { on: Type.Boolean() }),
  message('show-text', { at: Type.Optional(Type.Union([stepRef, span])) }),
]);

/** What a player asks to have written. The room answers each with `done`. */
export type Intent = Static<typeof intent>;
export type ToRoom = Static<typeof toRoom>;
export type ToLobby = Static<typeof toLobby>;
export type HostingAction = Static<typeof hostingAction>;

export type Link = 'host' | 'join' | 'watch';

export interface Attendance {
  seats: { player: string; isThere: boolean }[];
  watchers: number;
}

export interface InvitationView extends Attendance {
  /** For each address of the host, the likeliest first. */
  links: { address: string; join: string; watch: string }[];
  port: number;
  publicAddress?: string;
}

/** What has been typed and not yet sent, by the form or field that it was typed in. */
export type Drafts = Static<typeof drafts>;

/** A question that must be answered before an intent is carried out. No choice means "cancel". */
export interface Confirmation {
  title: string;
  detail: string;
  choices: string[];
}

export type ToTable =
  | { type: 'view'; view: TableView; stamp: string }
  | { type: 'progress'; fraction: number }
  | { type: 'done'; id: string; refused?: string; undrawn?: Question[] }
  | { type: 'confirm'; confirmation: Confirmation }
  | { type: 'picture'; path: string; url?: string }
  | { type: 'secret'; of?: string; text?: string }
  | { type: 'drafts'; drafts: Drafts }
  // Somebody has said "I don't see it". Everyone gets the same message.
  | { type: 'veto' }
  | { type: 'invitation'; invitation?: InvitationView; isAsked?: boolean }
  | { type: 'seats'; title: string; players: { name: string; isTaken: boolean }[]; refused?: string };

/** Over a socket, a view travels as what has changed since the last. */
export type ToBrowser =
  Exclude<ToTable, { type: 'view' }> | { type: 'patch'; patch: Operation[]; stamp: string } | { type: 'pong' };

/** Why a server has closed a socket: too many at the link, too many messages, or one that it could not handle. */
export type CloseReason = 'full' | 'hasty' | 'failed';
