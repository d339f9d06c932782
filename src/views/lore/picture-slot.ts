import type { Path } from '../../engine/kernel/problem';
import { mostPictureBytes } from '../../lore/pictures';

/** Where a page's picture is named. The picture itself is sent only when a table asks for it. */
export interface PictureSlot {
  path: Path;
  file?: string;
  mostBytes: number;
}

export function pictureSlot(holder: Path, file: string | undefined): PictureSlot {
  return { path: [...holder, 'picture'], file, mostBytes: mostPictureBytes };
}
