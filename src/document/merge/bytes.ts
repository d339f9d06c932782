import { isomorphicDecode, isomorphicEncode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { decode, type Decoded } from '../encoding';
import { conflictOver, mergeSagas, type Merged } from './merge';
import { eachOf, type Versions } from './pieces';

/** One character for each byte, which leaves a file of unknown encoding as it is. */
function byteForByte(bytes: Uint8Array): string {
  const decoded = decode(bytes);
  return isomorphicDecode('text' in decoded ? new TextEncoder().encode(decoded.text) : bytes);
}

/** Merges three files. The result has our encoding, unless only they changed it. */
export function mergeFiles(
  files: Versions<Uint8Array>,
  mergeTexts: (texts: Versions<string>) => Merged = mergeSagas,
): Merged & { bytes: Uint8Array } {
  const { base, ours, theirs } = eachOf(files, decode);
  if ('refused' in ours || 'refused' in theirs) {
    const why = `"${'refused' in ours ? 'ours' : 'theirs'}" is not UTF-8, so it could not be read. Save it again as UTF-8.`;
    const merged = conflictOver(eachOf(files, byteForByte), why);
    return { ...merged, bytes: isomorphicEncode(merged.text) };
  }
  const encodingOf = ({ encode }: Decoded): string => encode('a').join();
  const isOursNew = 'refused' in base || !base.text || encodingOf(base) !== encodingOf(ours);
  const baseText = 'text' in base ? base.text : legacyHookDecode(files.base, 'windows-1252');
  const merged = mergeTexts({ base: baseText, ours: ours.text, theirs: theirs.text });
  return { ...merged, bytes: (isOursNew ? ours : theirs).encode(merged.text) };
}
