import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { basename, extname, normalize } from 'pathe';
import type { SagaFile } from '../document/saga-file';
import { change, type Outcome } from '../document/steps';
import { refuse } from '../engine/kernel/problem';
import { mediaTypeOf, picturesIn, whyBadFile, whyBadPath, type Found } from '../lore/pictures';
import { pictureId } from '../views/seat';
import type { Seat } from '../views/view-models';
import type { PictureFolder } from './host';
import type { Intent } from './protocol';
import type { Room } from './room';

const folderName = 'pictures';

/** What the folder holds at each path that the saga names within it. */
export async function findPictures(folder: PictureFolder, file: SagaFile): Promise<Map<string, Found>> {
  const paths = picturesIn(file).flatMap(({ picture }) => (whyBadPath(picture) ? [] : picture));
  return new Map(await Promise.all(paths.map(async (path) => [path, await folder.find(normalize(path))] as const)));
}

/** A `data:` address. A table is given no file but a picture that the saga names. */
export async function pictureAt(
  { store, host: { pictures } }: Room,
  asked: string,
  { role }: Seat,
): Promise<string | undefined> {
  const path = picturesIn(await store.read())
    .map(({ picture }) => picture)
    .find((picture) => (role === 'host' ? picture : pictureId(picture)) === asked);
  if (!pictures || !path || whyBadPath(path) || whyBadFile(path, await pictures.find(normalize(path)))) return;
  return pictures.read(normalize(path)).then(
    (bytes) => `data:${mediaTypeOf(path)};base64,${toBase64(bytes)}`,
    () => undefined,
  );
}

/** Copies a picture to a name that no file has, and then names it in the saga. */
export async function addPicture(room: Room, intent: Extract<Intent, { type: 'picture' }>): Promise<Outcome> {
  const { pictures } = room.host;
  if (!pictures) return refuse('Save the saga in a folder first, as its pictures are kept beside it.');
  const bytes = fromBase64(intent.base64);
  const ending = extname(intent.name);
  const words = basename(intent.name, ending).match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['picture'];
  const stem = `${folderName}/${[...words.join('-').toLowerCase()].slice(0, 50).join('')}`;
  const naming = (file: SagaFile, path: string): Outcome => change(file, [{ path: intent.path, set: path }]);
  const why =
    room.store.readOnly ?? whyBadPath(intent.name.replaceAll(':', ' ')) ?? whyBadFile(intent.name, bytes.length);
  if (why) return refuse(why);
  const trial = naming(await room.store.read(), stem);
  if ('refused' in trial) return trial;
  const folder = await pictures.find(folderName);
  if ((typeof folder === 'object' ? folder.atPath : folder) === 'linked')
    return refuse(`"${folderName}" beside the saga is a link. Make it a folder of its own, and add the picture again.`);
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}${ending.toLowerCase()}`;
    if ((await pictures.find(path)) !== 'missing' || !(await pictures.create(path, bytes))) continue;
    // The folder that took it may be called "Pictures".
    const made = await pictures.find(path);
    return room.write((file) => naming(file, typeof made === 'object' ? made.spelled : path));
  }
}
