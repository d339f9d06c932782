import { spawnSync } from 'node:child_process';
import { debianProgram } from './debian';

/** What epubcheck says of a book. Debian's program is a jar, and its short run is quicker without the optimising compiler. */
export async function epubcheck(path: string): Promise<string> {
  const packages = ['epubcheck', 'default-jre-headless'];
  const jar = await debianProgram('epubcheck', packages);
  const java = await debianProgram('java', packages);
  const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Duser.language=en'];
  const { stdout, stderr } = spawnSync(java, [...flags, '-jar', jar, path], { encoding: 'utf8' });
  return stdout + stderr;
}
