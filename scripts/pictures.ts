import { execFileSync } from 'node:child_process';
import { debianProgram } from './hosts/debian';

/** Saves a picture of the manual with a palette, which makes the file a third of the size. */
export async function savePicture(png: Buffer, path: string, colours = 200): Promise<void> {
  const convert = await debianProgram('convert', ['imagemagick']);
  execFileSync(convert, ['-', '+dither', '-colors', String(colours), '-strip', `PNG8:${path}`], { input: png });
}
