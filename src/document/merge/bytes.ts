import type { Library } from '../../engine/kernel/replay';
import { decode, type Decoded } from '../encoding';
import { conflictOver, mergeSagas, type Merged } from './merge';
import { eachOf, type Versions } from './pieces';

/** One character for each byte, which leaves a file of unknown encoding as it is. */
function byteForByte(bytes: Uint8Array): string {
  const decoded = decode(bytes);
  const plain = 'text' in decoded ? new TextEncoder().encode(decoded.text) : bytes;
  return Array.from(plain, (byte) => String.fromCharCode(byte)).join('');
}

/** Merges three files. The result has our encoding, unless only they changed it. */
export function mergeFiles(files: Versions<Uint8Array>, library?: Library): Merged & { bytes: Uint8Array } {
  const { base, ours, theirs } = eachOf(files, decode);
  if ('refused' in ours || 'refused' in theirs) {
    const why = `"${'refused' in ours ? 'ours' : 'theirs'}" is not UTF-8, so it could not be read. Save it again as UTF-8.`;
    const merged = conflictOver(eachOf(files, byteForByte), why);
    return { ...merged, bytes: Uint8Array.from(merged.text, (character) => character.charCodeAt(0)) };
  }
  const encodingOf = ({ encode }: Decoded): string => encode('a').join();
  const isOursNew = 'refused' in base || !base.text || encodingOf(base) !== encodingOf(ours);
  const baseText = 'text' in base ? base.text : new TextDecoder('windows-1252').decode(files.base);
  const merged = mergeSagas({ base: baseText, ours: ours.text, theirs: theirs.text }, library);
  return { ...merged, bytes: (isOursNew ? ours : theirs).encode(merged.text) };
}
